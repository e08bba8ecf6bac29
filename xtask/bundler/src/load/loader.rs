//! Reads a crate's files, from its root through its modules.

use super::docs;
use super::place::Place;
use super::waiting::Waiting;
use crate::adapt::{BUILTINS, Setting};
use crate::graph::Dependency;
use crate::source::Sources;
use crate::tokens::{self, Tokens};
use crate::tree::{Layout, Splice, Tree};
use crate::{attributes, exports, externs};
use anyhow::{Result, bail, ensure};
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::ItemMod;
use syn::spanned::Spanned;
use syn::visit_mut::VisitMut;

/// Parsing recurses, so this keeps it within the stack.
const DEEPEST_NESTING: usize = 256;

/// Also returns the libraries that the files name.
pub fn root(tree: &mut Tree, sources: &mut Sources) -> Result<(syn::File, BTreeSet<usize>)> {
    let path = tree.setting.of.target.src_path.as_std_path();
    ensure!(
        !tree.setting.of.differs_by_platform,
        "crate `{}` is asked for with other features, or as another package, on each platform; ask for it in one way",
        tree.setting.of.package.name
    );
    let top = Position { open_files: Vec::new(), route: Vec::new(), place: Place::beside(path) };
    let mut loader = Loader::new(tree, top, sources);
    let (mut file, layout) = loader.read(path)?;
    let named = loader.named;
    match &tree.setting.module {
        Some(module) => exports::contain(&mut file.items, module),
        None => tree.layout = layout,
    }
    Ok((file, named))
}

/// The same, for one of the tree's waiting modules.
pub fn module(
    tree: &mut Tree,
    number: usize,
    sources: &mut Sources,
) -> Result<(ItemMod, BTreeSet<usize>)> {
    let Waiting { declaration, position, .. } = &tree.waiting[number];
    let mut module = declaration.clone();
    let mut loader = Loader::new(tree, position.clone(), sources);
    loader.read_module(&mut module)?;
    Ok((module, loader.named))
}

/// Where a loader is in its crate.
#[derive(Clone)]
pub struct Position {
    open_files: Vec<PathBuf>,
    pub route: Vec<String>,
    pub place: Place,
}

pub struct Loader<'a> {
    pub setting: &'a Setting<'a>,
    pub externs: &'a mut externs::Externs,
    pub waiting: &'a mut Vec<Waiting>,
    redefined_macros: &'a mut BTreeSet<String>,
    pub sources: &'a mut Sources,
    pub position: Position,
    /// Pruning does not look at the modules in a function, so they cannot wait for it.
    pub is_in_block: bool,
    /// Most files have none, and then no statement need be looked at for one.
    pub has_cfg: bool,
    pub splices: Vec<(Range<usize>, Splice)>,
    named: BTreeSet<usize>,
    pub failure: Option<anyhow::Error>,
}

impl<'a> Loader<'a> {
    fn new(tree: &'a mut Tree, position: Position, sources: &'a mut Sources) -> Self {
        let Tree { setting, externs, waiting, redefined_macros, .. } = tree;
        Self {
            setting,
            externs,
            waiting,
            redefined_macros,
            sources,
            position,
            is_in_block: false,
            has_cfg: true,
            splices: Vec::new(),
            named: BTreeSet::new(),
            failure: None,
        }
    }

    fn read(&mut self, path: &Path) -> Result<(syn::File, Layout)> {
        let start = self.setting.of.start_of(path);
        let mut text = self.setting.migration.read(&start, false)?;
        if self.is_library() {
            text = docs::hide(&text);
        }
        let mut stream = self.sources.lex(&text, &start)?;
        let tokens = Tokens::of(&stream);
        self.survey(&tokens, self.position.route.len())?;
        if let Some(adapted) = self.setting.adapt_file(&text, &tokens, &start) {
            stream = self.sources.lex(&adapted, &start)?;
            if text.contains("include") {
                self.survey(&Tokens::of(&stream), self.position.route.len())?;
            }
            text = adapted;
        }
        let mut file: syn::File =
            syn::parse2(stream).map_err(|error| self.sources.error(error.span(), error))?;

        self.position.open_files.push(fs_err::canonicalize(path)?);
        let outer_splices = std::mem::take(&mut self.splices);
        let opening = file.attrs.last().map_or(0, |attribute| attribute.span().byte_range().end);
        self.splices.push((opening..opening, Splice::Opening));
        let outer_has_cfg = std::mem::replace(&mut self.has_cfg, text.contains("cfg"));
        self.visit_attributes_mut(&mut file.attrs);
        self.visit_items(&mut file.items, attributes::is_ruled_out(&file.attrs));
        self.splices.push((text.len()..text.len(), Splice::EndOf(self.position.route.clone())));
        let splices = std::mem::replace(&mut self.splices, outer_splices);
        self.has_cfg = outer_has_cfg;
        self.position.open_files.pop();
        self.failure.take().map_or(Ok((file, Layout { text, path: path.to_owned(), splices })), Err)
    }

    /// Notes the libraries that the tokens name and the standard macros that they define, and checks their depth.
    fn survey(&mut self, tokens: &Tokens, depth: usize) -> Result<()> {
        for at in tokens.positions() {
            for (name, dependency) in &self.setting.of.dependencies {
                if let &Dependency::Inlined(index) = dependency
                    && (tokens.is_word(at, name)
                        || tokens.is_word(at, &self.setting.dependency_modules[name]))
                {
                    self.named.insert(index);
                }
            }
            if tokens.macro_rules(at).is_some()
                && (tokens.is_any_word(at + 2, &exports::STANDARD_MACROS)
                    || tokens.is_any_word(at + 2, &BUILTINS))
            {
                self.redefined_macros.extend(tokens.word(at + 2));
            }
            match tokens.group(at) {
                Some(group) if depth >= DEEPEST_NESTING => {
                    return Err(self.sources.error(
                        group.span(),
                        format!("the code is nested more than {DEEPEST_NESTING} deep"),
                    ));
                }
                Some(group) => self.survey(&Tokens::inside(group), depth + 1)?,
                None => {}
            }
        }
        Ok(())
    }

    pub fn read_module(&mut self, module: &mut ItemMod) -> Result<()> {
        let name = tokens::name(&module.ident);
        let moved = attributes::path(&module.attrs).map_err(|span| self.sources.error(span, "a `path` that depends on the judge's cfg cannot be bundled; declare the module once for each cfg"))?;
        let moved = moved.as_deref();
        self.visit_attributes_mut(&mut module.attrs);
        if let Some((braces, items)) = &mut module.content {
            self.position.place = self.position.place.of_inline(&name, moved);
            self.visit_items(items, false);
            let end = braces.span.close().byte_range().start;
            self.splices.push((end..end, Splice::EndOf(self.position.route.clone())));
            return Ok(());
        }

        let path = self
            .find_file(&name, moved)
            .map_err(|error| self.sources.error(module.ident.span(), error))?;
        let (file, layout) = self.read(&path)?;
        self.splices.push((module.semi.span().byte_range(), Splice::File(layout)));
        module.attrs.extend(file.attrs);
        (module.content, module.semi) = (Some((Default::default(), file.items)), None);
        Ok(())
    }

    /// Also moves to the module's place.
    fn find_file(&mut self, name: &str, moved: Option<&Path>) -> Result<PathBuf> {
        let (file, place) = self.position.place.of_file(name, moved)?;
        if self.position.open_files.contains(&fs_err::canonicalize(&file)?) {
            bail!("the modules form a cycle: {} contains itself", file.display());
        }
        self.position.place = place;
        Ok(file)
    }

    pub fn is_library(&self) -> bool {
        self.setting.module.is_some()
    }
}
