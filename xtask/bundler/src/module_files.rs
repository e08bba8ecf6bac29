//! Which file a `mod` declaration means, and so which files a crate has.

use crate::source;
use crate::tokens::Tokens;
use anyhow::{Result, bail};
use proc_macro2::Delimiter;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Where a module's submodules are looked for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Place {
    by_name: PathBuf,
    by_path_attribute: PathBuf,
}

impl Place {
    fn at(folder: PathBuf) -> Self {
        Self { by_name: folder.clone(), by_path_attribute: folder }
    }

    pub fn beside(file: &Path) -> Self {
        Self::at(file.with_file_name(""))
    }

    pub fn is_linked(&self) -> bool {
        self.by_name.is_symlink()
    }

    /// The place of `mod name { .. }`, which a `path` attribute may have moved.
    pub fn of_inline(&self, name: &str, moved: Option<&Path>) -> Self {
        Self::at(moved.map_or(self.by_name.join(name), |path| self.by_path_attribute.join(path)))
    }

    /// The file of `mod name;`, and the place of its own submodules.
    pub fn of_file(&self, name: &str, moved: Option<&Path>) -> Result<(PathBuf, Self)> {
        if let Some(file) = moved.map(|path| self.by_path_attribute.join(path)) {
            return Ok((file.clone(), Self::beside(&file)));
        }
        let folder = self.by_name.join(name);
        let (beside, inside) = (folder.with_extension("rs"), folder.join("mod.rs"));
        match (beside.is_file(), inside.is_file()) {
            (true, false) => {
                Ok((beside.clone(), Self { by_name: folder, ..Self::beside(&beside) }))
            }
            (false, true) => Ok((inside, Self::at(folder))),
            (true, true) => {
                bail!("both {} and {} exist; remove one", beside.display(), inside.display())
            }
            (false, false) => bail!("neither {} nor {} exists", beside.display(), inside.display()),
        }
    }
}

/// The text of all the code that a crate's root leads to, whatever its `cfg`s say.
pub fn text_of_crate(root: &Path) -> String {
    let mut found = HashMap::new();
    visit_file(root, &Place::beside(root), &mut found);
    found.into_values().collect()
}

/// `found` has each file's text, by its canonical path.
fn visit_file(file: &Path, place: &Place, found: &mut HashMap<PathBuf, String>) {
    if let Ok(canonical) = file.canonicalize()
        && canonical.is_file()
        && !found.contains_key(&canonical)
        && let Ok(text) = source::read(file)
    {
        let stream: proc_macro2::TokenStream = text.parse().unwrap_or_default();
        found.insert(canonical, text);
        visit_tokens(Tokens::of(stream), file, place, found);
    }
}

fn visit_tokens(tokens: Tokens, file: &Path, place: &Place, found: &mut HashMap<PathBuf, String>) {
    let mut stack = vec![(tokens, place.clone())];
    while let Some((tokens, place)) = stack.pop() {
        for at in tokens.positions() {
            if tokens.is_word(at - 1, "mod")
                && let Some(name) = tokens.word(at)
            {
                let paths = path_attributes(&tokens, at - 1);
                if let Some(body) = tokens.group(at + 1) {
                    let moved = paths.first().map(PathBuf::as_path);
                    stack.push((Tokens::inside(body), place.of_inline(&name, moved)));
                    continue;
                }
                for moved in paths.iter().map(|path| Some(path.as_path())).chain([None]) {
                    if let Ok((module, place)) = place.of_file(&name, moved) {
                        visit_file(&module, &place, found);
                    }
                }
            } else if tokens.is_word(at, "include")
                && let Some(arguments) = tokens.macro_arguments(at)
                && let Some(path) = path_at(&Tokens::inside(arguments), 0)
            {
                let included = file.with_file_name("").join(path);
                visit_file(&included, &Place::beside(&included), found);
            } else if let Some(group) = tokens.group(at)
                && !tokens.is_word(at - 2, "mod")
            {
                stack.push((Tokens::inside(group), place.clone()));
            }
        }
    }
}

/// Each `path = ".."` in the attributes of the module whose `mod` is here, under any `cfg_attr`.
fn path_attributes(tokens: &Tokens, keyword: isize) -> Vec<PathBuf> {
    let ends_item =
        |at| tokens.is_mark(at, ';') || tokens.delimited(at, Delimiter::Brace).is_some();
    let start = (0..keyword).rfind(|&at| ends_item(at)).map_or(0, |end| end + 1);
    let mut paths = Vec::new();
    Tokens::of(tokens.slice(start..keyword)).walk(&mut |tokens, at| {
        if tokens.is_word(at, "path") && tokens.is_mark(at + 1, '=') {
            paths.extend(path_at(tokens, at + 2));
        }
    });
    paths
}

fn path_at(tokens: &Tokens, at: isize) -> Option<PathBuf> {
    let literal: syn::LitStr = syn::parse2(tokens.slice(at..at + 1)).ok()?;
    Some(literal.value().into())
}
