//! Edits a file's text so that it means, as part of the bundle, what it meant in its own crate.
//!
//! The edits are found among tokens, so they reach into macros, and they leave comments alone. What
//! cannot be adapted is marked and not refused, since it may yet be pruned.

mod builtins;
mod cfg;
mod paths;
mod walk;

pub use builtins::{BUILTINS, is_message};

use crate::editions::Migration;
use crate::graph::Crate;
use crate::source::{Edits, Location};
use cargo_metadata::Edition;
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

/// A macro call or a `cfg` of this name holds the reason why the code there cannot be bundled.
pub const REFUSAL: &str = "cannot_be_bundled";

/// A crate's place in the bundle.
pub struct Setting<'a> {
    pub of: &'a Crate,
    /// Its module at the root, unless it is the binary.
    pub module: Option<String>,
    /// The modules of its inlined dependencies, by the names that it knows them by.
    pub dependency_modules: HashMap<String, String>,
    pub target_edition: Edition,
    pub is_for_c: bool,
    /// The name that the judge passes to `--cfg`.
    pub judges_cfg: Option<&'a str>,
    pub migration: Migration<'a>,
    pub namesakes: RefCell<Namesakes>,
}

/// A crate's own macros that have the names of built-in ones, which the bundler expands.
///
/// A call is left alone where a definition above it in its file is sure to be the one that it means. Any
/// other is taken for the built-in, and refused in the end if a namesake turns up that it might mean.
#[derive(Default)]
pub struct Namesakes {
    pub defined: BTreeSet<String>,
    pub exported: BTreeSet<String>,
    pub expanded: Vec<BuiltinCall>,
}

pub struct BuiltinCall {
    pub name: String,
    pub at: Location,
    /// Its line cannot be followed into the bundle, as in an included file.
    pub counts_as_kept: bool,
}

/// The text of an exported macro is adapted twice, since only `$crate` is its own crate's.
#[derive(Clone, Copy, PartialEq)]
enum Region {
    Code,
    LocalMacro,
    ExportedMacro,
    /// An exported macro, in the setting of the crate that calls it.
    CalledMacro,
}

struct Adapter<'a> {
    setting: &'a Setting<'a>,
    start: &'a Location,
    /// The files that led here by `include!`.
    includers: &'a [PathBuf],
    /// The crate's own macros with a built-in's name that are in scope.
    own_macros: Vec<String>,
    /// It is inside a call that writes to standard error, which no judge compares.
    is_in_message: bool,
    edits: Edits,
}

impl Setting<'_> {
    /// The path of the crate's root.
    pub fn root(&self) -> String {
        self.module.as_ref().map_or("crate".to_owned(), |module| format!("crate::{module}"))
    }
}
