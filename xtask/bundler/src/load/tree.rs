//! A crate as the steps of the pipeline hand it on.

use super::externs::Externs;
use super::outline::{Outline, Outlines};
use crate::adapt::Setting;
use crate::module_files::Place;
use crate::source::{Location, Sources, TokenId};
use crate::tokens::Tokens;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use syn::{ItemMod, UseTree};

pub struct Tree<'a> {
    pub setting: Setting<'a>,
    /// Its root attributes and items. A library that nothing names is left empty.
    pub file: syn::File,
    /// The modules that were not read along with their parents.
    pub deferred: Vec<Deferred>,
    /// Where each macro call that is an item stands, by its `!`.
    pub(super) macro_calls: HashMap<TokenId, Position>,
    pub(super) outlines: Outlines,
    pub externs: Externs,
    /// The binary's imports, wherever they stand.
    pub use_trees: Vec<UseTree>,
    /// The standard macros that it defines anew.
    pub redefined_macros: BTreeSet<String>,
    /// Whether the binary reaches it. Pruning decides.
    pub is_needed: bool,
    pub layout: Layout,
    /// The functions that the program calls, once rustc has told.
    pub called: Option<Vec<Location>>,
}

impl Tree<'_> {
    /// Whether any of its code stands on this line.
    pub fn keeps(&self, place: &Location, sources: &Sources) -> bool {
        let mut found = false;
        Tokens::of(&self.file).walk(&mut |tokens, at| {
            let Some(span) = tokens.get(at).map(|token| token.span()) else { return };
            found |= span.start().line == place.line
                && sources.locate(span).is_some_and(|it| it.file == place.file);
        });
        found
    }
}

/// A file as text, and where its modules go. A syntax tree has no comments, so the binary is
/// printed from this.
#[derive(Default)]
pub struct Layout {
    pub text: String,
    pub path: PathBuf,
    pub splices: Vec<(Range<usize>, Splice)>,
}

impl Layout {
    /// Visits each place where `file` stands: this one, or a module inside it.
    pub fn each_of(&mut self, file: &Path, visit: &mut dyn FnMut(&mut Self)) {
        if self.path == file {
            visit(self);
        }
        for (_, splice) in &mut self.splices {
            if let Splice::File(module) = splice {
                module.each_of(file, visit);
            }
        }
    }
}

pub enum Splice {
    Text(String),
    /// The contents of a module, in place of its `;`.
    File(Layout),
    /// The first place in a file where an item may go.
    FirstItem,
    /// The end of the module that has this path in the crate.
    EndOf(Vec<String>),
}

/// The imports that modules now need, by crate and by the module's path in it.
pub type Imports = HashMap<(usize, Vec<String>), BTreeSet<String>>;

/// Where a loader is in its crate.
#[derive(Clone)]
pub struct Position {
    pub(super) open_files: Vec<PathBuf>,
    pub route: Vec<String>,
    pub place: Place,
}

/// The attribute that gives a declaration's place in `Tree::deferred`.
pub(super) const NUMBER: &str = "deferred_module";

/// A library's module is read only when it is reached. Until then, it is a bare declaration.
pub struct Deferred {
    pub(super) declaration: ItemMod,
    pub(super) position: Position,
    pub outline: Rc<Outline>,
}

pub fn deferred_number(module: &ItemMod) -> Option<usize> {
    let attribute = module.attrs.last().filter(|attribute| attribute.path().is_ident(NUMBER))?;
    attribute.parse_args::<syn::LitInt>().ok()?.base10_parse().ok()
}
