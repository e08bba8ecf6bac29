//! The walk through a file's tokens, and through the files that it includes.

use super::builtins::{self, LARGEST_INCLUDE};
use super::{Adapter, Region, Setting};
use crate::source::{self, Edits, Location};
use crate::tokens::Tokens;
use anyhow::{Result, ensure};
use cargo_metadata::Edition;
use std::path::PathBuf;

const DEEPEST_INCLUDE: usize = 32;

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
        self.adapt_builtin(tokens, at, region, Self::included_code)
            .or_else(|| self.adapt_path(tokens, at))
            .unwrap_or(at + 1)
    }

    /// The file's code, adapted and on one line.
    fn included_code(&self, file: PathBuf) -> Result<String> {
        ensure!(!self.includers.contains(&file), "{} includes itself", file.display());
        ensure!(
            self.includers.len() < DEEPEST_INCLUDE,
            "include! is nested more than {DEEPEST_INCLUDE} deep"
        );
        let includers = [self.includers, std::slice::from_ref(&file)].concat();
        let start = Location { file, line: 1, ..self.start.clone() };
        let text = self.setting.migration.read(&start, true)?;
        let tokens = Tokens::of(source::lex(&text, &start)?);
        let adapted =
            self.setting.adapt(&text, &tokens, &start, &includers, Region::Code).unwrap_or(text);
        ensure!(
            adapted.len() as u64 <= LARGEST_INCLUDE,
            "{} comes to more than 16 MiB",
            start.file.display()
        );
        Ok(source::lex(&adapted, &start)?.to_string())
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
