//! Edits a file's text so that it means, as part of the bundle, what it meant in its own crate.
//!
//! The edits are found among tokens, so they reach into macros, and they leave comments alone. What
//! cannot be adapted is marked and not refused, since it may yet be pruned.

mod builtins;
mod cfg;
mod namesakes;
mod paths;
mod quoting;
pub mod variables;

pub use builtins::BUILTINS;
pub use namesakes::refuse_namesakes;
pub use quoting::refuse_quoted_paths;

use crate::editions::Migration;
use crate::graph::Crate;
use crate::source::{self, Edits, Location};
use crate::tokens::Tokens;
use anyhow::Result;
use cargo_metadata::Edition;
use namesakes::Namesakes;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// A macro call or a `cfg` of this name holds the reason why the code there cannot be bundled.
pub const REFUSAL: &str = "cannot_be_bundled";

/// A crate's place in the bundle.
pub struct Setting<'a> {
    pub of: &'a Crate,
    /// Its module at the root, unless it is the binary.
    pub module: Option<String>,
    /// The modules of its inlined dependencies, by the names that it knows them by.
    pub dependency_modules: BTreeMap<String, String>,
    pub target_edition: Edition,
    pub is_for_c: bool,
    /// The name that the judge passes to `--cfg`.
    pub judges_cfg: Option<&'a str>,
    pub migration: Migration<'a>,
    pub namesakes: RefCell<Namesakes>,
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
    /// `None` if the text needs no change.
    pub fn adapt_file(&self, text: &str, tokens: &Tokens, start: &Location) -> Option<String> {
        self.adapt(text, tokens, start, &[], Region::Code)
    }

    /// Adapts the rules of another crate's macro, which this crate calls.
    pub fn adapt_called_macro(&self, rules: &str, start: &Location) -> Result<Option<String>> {
        Ok(self.adapt(
            rules,
            &Tokens::of(source::lex(rules, start)?),
            start,
            &[],
            Region::CalledMacro,
        ))
    }

    fn adapt(
        &self,
        text: &str,
        tokens: &Tokens,
        start: &Location,
        includers: &[PathBuf],
        region: Region,
    ) -> Option<String> {
        let mut adapter = Adapter {
            setting: self,
            start,
            includers,
            own_macros: Vec::new(),
            is_in_message: false,
            edits: Edits::default(),
        };
        adapter.visit(tokens, region);
        (!adapter.edits.is_empty()).then(|| adapter.edits.apply(text))
    }

    /// The path of the crate's root.
    pub fn root(&self) -> String {
        self.module.as_ref().map_or("crate".to_owned(), |module| format!("crate::{module}"))
    }
}

impl Adapter<'_> {
    fn visit(&mut self, tokens: &Tokens, region: Region) {
        let (outer_macros, was_in_message) = (self.own_macros.len(), self.is_in_message);
        let mut exported = false;
        let mut at = 0;
        while at < tokens.positions().end {
            at = if let Some(rules) = tokens.macro_rules(at) {
                self.escape_keyword(tokens, at + 2);
                let is_exported = std::mem::take(&mut exported) && self.setting.module.is_some();
                self.note_definition(tokens, at, is_exported);
                let own_region =
                    if is_exported { Region::ExportedMacro } else { Region::LocalMacro };
                self.visit(
                    &Tokens::inside(rules),
                    if region == Region::Code { own_region } else { region },
                );
                at + 4
            } else if let Some(group) = tokens.group(at) {
                let inside = Tokens::inside(group);
                exported |= tokens.is_attribute(at) && self.exports_macro(&inside);
                self.is_in_message |= builtins::is_message(tokens, at);
                match region {
                    _ if !tokens.is_attribute(at) => self.visit(&inside, region),
                    Region::ExportedMacro => self.visit(&inside, region),
                    _ => self.adapt_attribute(&inside),
                }
                self.is_in_message = was_in_message;
                at + 1
            } else {
                self.adapt_word(tokens, at, region)
            };
        }
        self.own_macros.truncate(outer_macros);
    }

    /// Returns the position to go on from.
    fn adapt_word(&mut self, tokens: &Tokens, at: isize, region: Region) -> isize {
        if tokens.is_mark(at, '$') && tokens.is_word(at + 1, "crate") {
            if region != Region::CalledMacro {
                self.adapt_crate_keyword(tokens, at + 1);
            }
            return at + 2;
        }
        self.escape_keyword(tokens, at);
        self.note_renaming(tokens, at);
        if region == Region::ExportedMacro || tokens.is_mark(at - 1, '$') {
            return at + 1;
        }
        self.adapt_builtin(tokens, at, region)
            .or_else(|| self.adapt_path(tokens, at))
            .unwrap_or(at + 1)
    }

    fn escape_keyword(&mut self, tokens: &Tokens, at: isize) {
        let (own, target) = (self.setting.of.target.edition, self.setting.target_edition);
        // A library's text is not the user's, so it is made fit for every edition.
        let newly_reserved = (own < Edition::E2024
            && tokens.is_word(at, "gen")
            && (target >= Edition::E2024 || self.setting.module.is_some()))
            || (own == Edition::E2015
                && target > own
                && tokens.is_any_word(at, &["async", "await", "try"]));
        if newly_reserved {
            self.edits.insert(tokens.bytes(at..at + 1).start, "r#");
        }
    }
}
