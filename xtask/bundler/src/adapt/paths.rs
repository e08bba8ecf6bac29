//! Paths that start at a crate's root, which is now a module.
//!
//! A path that starts with a dependency's bare name is left alone, since something nearer may shadow
//! that name. Pruning finds out, and asks for an import where one is needed.

use super::Adapter;
use crate::tokens::Tokens;
use cargo_metadata::Edition;
use proc_macro2::Delimiter;

const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];

impl Adapter<'_> {
    /// If such a path starts here, adapts it and returns the position to go on from.
    pub(super) fn adapt_path(&mut self, tokens: &Tokens, at: isize) -> Option<isize> {
        if tokens.is_separator(at) {
            return self.adapt_absolute_path(tokens, at);
        }
        match tokens.word(at)?.as_str() {
            "crate" if tokens.is_word(at - 1, "extern") => Some(at + 1),
            "crate" => {
                self.adapt_crate_keyword(tokens, at);
                Some(at + 1)
            }
            "pub" => self.adapt_visibility(tokens, at),
            "use" => self.adapt_import(tokens, at + 1),
            _ => None,
        }
    }

    pub(super) fn adapt_crate_keyword(&mut self, tokens: &Tokens, at: isize) {
        if let Some(module) = &self.setting.module {
            self.edits.insert(tokens.bytes(at..at + 1).end, format!("::{module}"));
        }
    }

    /// What was private to a library must stay so, or it could capture the binary's method calls.
    fn adapt_visibility(&mut self, tokens: &Tokens, at: isize) -> Option<isize> {
        let scope = Tokens::inside(tokens.delimited(at + 1, Delimiter::Parenthesis)?);
        (self.setting.module.is_some() && scope.positions().end == 1 && scope.is_word(0, "crate"))
            .then(|| {
                self.edits.replace(scope.bytes(0..1), format!("in {}", self.setting.root()));
                at + 2
            })
    }

    fn adapt_absolute_path(&mut self, tokens: &Tokens, at: isize) -> Option<isize> {
        let name = tokens.word(at + 2)?;
        let leading = tokens.is_leading_separator(at);
        // After `>`, only a crate can be followed by more of the path.
        let names_crate = leading || (tokens.is_mark(at - 1, '>') && tokens.is_separator(at + 3));
        let replacement = match self.setting.dependency_modules.get(&name) {
            Some(module) if names_crate => format!(" crate::{module}"),
            // Only the root can bring in `alloc` for such a path, and `std` has all that it has.
            None if names_crate && name == "alloc" => "::std".to_owned(),
            None if leading && self.is_2015() && !STANDARD_CRATES.contains(&name.as_str()) => {
                self.edits
                    .insert(tokens.bytes(at..at + 1).start, format!(" {}", self.setting.root()));
                return Some(at + 2);
            }
            _ => return None,
        };
        let spaced = tokens.get(at - 1).is_none_or(|before| {
            before.span().end() != tokens.get(at).map_or(before.span(), |it| it.span()).start()
        });
        self.edits.replace(
            tokens.bytes(at..at + 3),
            if spaced { replacement.trim_start() } else { &replacement },
        );
        Some(at + 3)
    }

    /// `at` follows the keyword `use`, or starts an entry of the list that follows it.
    fn adapt_import(&mut self, tokens: &Tokens, at: isize) -> Option<isize> {
        if let Some(list) = tokens.delimited(at, Delimiter::Brace).map(Tokens::inside) {
            for entry in
                list.positions().filter(|&entry| entry == 0 || list.is_mark(entry - 1, ','))
            {
                self.adapt_import(&list, entry);
            }
            return Some(at);
        }
        let name = tokens.word(at)?;
        if self.is_2015() && !["crate", "self", "super", "std", "core"].contains(&name.as_str()) {
            self.edits.insert(tokens.bytes(at..at + 1).start, format!("{}::", self.setting.root()));
            return Some(at + 1);
        }
        // An import of the crate under its own name would clash with the one that pruning adds.
        let module = self.setting.dependency_modules.get(&name)?;
        if tokens.is_word(at + 1, "as") && tokens.is_word(at + 2, &name) {
            self.edits.replace(tokens.bytes(at..at + 1), format!("crate::{module}"));
            return Some(at + 1);
        }
        if !tokens.is_separator(at + 1) && !tokens.is_word(at + 1, "as") {
            self.edits.replace(tokens.bytes(at..at + 1), format!("crate::{module} as {name}"));
            return Some(at + 1);
        }
        let leaves = Tokens::inside(tokens.delimited(at + 3, Delimiter::Brace)?);
        let own = leaves
            .positions()
            .find(|&leaf| leaves.is_word(leaf, "self") && !leaves.is_word(leaf + 1, "as"))?;
        self.edits.replace(tokens.bytes(at..at + 1), format!("crate::{module}"));
        self.edits.insert(leaves.bytes(own..own + 1).end, format!(" as {name}"));
        Some(at + 1)
    }

    /// In that edition, an import or an absolute path starts at the crate's own root.
    fn is_2015(&self) -> bool {
        self.setting.of.target.edition == Edition::E2015
    }
}
