//! Reads a crate's files, without tests or documentation.

use anyhow::{Result, anyhow, bail, ensure};
use std::path::{Path, PathBuf};
use syn::ext::IdentExt;
use syn::visit_mut::VisitMut;
use syn::{Attribute, Item, ItemMod, parse_quote};

/// A file's text, with the line ends that rustc would see, and its syntax tree.
pub fn parse(file: &Path) -> Result<(String, syn::File)> {
    let text = fs_err::read_to_string(file)?.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let tree = syn::parse_file(&text)
        .map_err(|error| anyhow!("{}:{}: {error}", file.display(), error.span().start().line))?;
    Ok((text, tree))
}

/// The folder for the submodules of `module`, which is declared in a module whose folder is `parent`.
pub fn folder_of(module: &ItemMod, parent: &Path) -> PathBuf {
    parent.join(module.ident.unraw().to_string())
}

/// The file behind `mod name;`.
pub fn file_of(module: &ItemMod, parent: &Path) -> Result<PathBuf> {
    let moved = module.attrs.iter().any(|attribute| attribute.path().is_ident("path"));
    ensure!(!moved, "`mod {}` has a #[path] attribute, which cannot be bundled", module.ident);
    let folder = folder_of(module, parent);
    match [folder.with_extension("rs"), folder.join("mod.rs")] {
        [file, _] | [_, file] if file.is_file() => Ok(file),
        [beside, inside] => bail!("neither {} nor {} exists", beside.display(), inside.display()),
    }
}

pub fn is_test_only(module: &ItemMod) -> bool {
    module.attrs.contains(&parse_quote!(#[cfg(test)]))
}

/// The items of the crate whose root is `root`, with every module inline.
pub fn library(root: &Path) -> Result<Vec<Item>> {
    let mut tree = parse(root)?.1;
    inline_modules(&mut tree.items, root.parent().unwrap_or(Path::new("")))?;
    WithoutDocs.visit_file_mut(&mut tree);
    Ok(tree.items)
}

fn inline_modules(items: &mut Vec<Item>, folder: &Path) -> Result<()> {
    items.retain(|item| !matches!(item, Item::Mod(module) if is_test_only(module)));
    for item in items {
        let Item::Mod(module) = item else { continue };
        let mut items = match module.content.take() {
            Some((_, items)) => items,
            None => {
                let tree = parse(&file_of(module, folder)?)?.1;
                module.attrs.extend(tree.attrs);
                tree.items
            }
        };
        inline_modules(&mut items, &folder_of(module, folder))?;
        (module.content, module.semi) = (Some((Default::default(), items)), None);
    }
    Ok(())
}

struct WithoutDocs;

impl VisitMut for WithoutDocs {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| !attribute.path().is_ident("doc"));
    }
}
