//! What in the whole bundle decides whether a finding matters.

use super::destructors;
use super::lints::{Change, Finding};
use crate::exports::STANDARD_MACROS;
use crate::tokens::Tokens;
use crate::tree::Tree;
use proc_macro2::Delimiter;

pub struct Surroundings {
    has_destructor: bool,
    passes_new_expression: bool,
}

impl Surroundings {
    pub fn of<'a>(trees: impl Iterator<Item = &'a Tree<'a>>) -> Self {
        let mut found = Self { has_destructor: false, passes_new_expression: false };
        for tree in trees {
            // A registry's containers have destructors, which only tidy up after themselves.
            let is_local = tree.setting.of.package.source.is_none();
            Tokens::of(&tree.file).walk(&mut |tokens, at| {
                found.has_destructor |= is_local && destructors::starts_one(tokens, at);
                if let Some(arguments) = tokens.macro_arguments(at)
                    && !tokens.is_any_word(at, &STANDARD_MACROS)
                {
                    found.passes_new_expression |= has_new_expression(&Tokens::inside(arguments));
                }
            });
        }
        found
    }

    /// Whether the change can show in this bundle.
    pub fn show(&self, finding: &Finding) -> bool {
        match finding.change {
            Change::DropOrder => finding.destructors.can_tell(self.has_destructor),
            Change::Fragment => self.passes_new_expression,
            _ => true,
        }
    }
}

/// Whether a `_` or a `const {}` stands where an argument of a macro may start.
fn has_new_expression(arguments: &Tokens) -> bool {
    let is_in_a_pattern_or_a_type = |at| {
        ['|', '<', '&'].iter().any(|&mark| arguments.is_mark(at - 1, mark))
            || arguments.is_any_word(at - 1, &["let", "for", "as"])
            || arguments.is_mark(at + 1, ':')
    };
    arguments.positions().filter(|&at| !is_in_a_pattern_or_a_type(at)).any(|at| {
        let inner = arguments.group(at).filter(|_| !arguments.has_word(at - 1));
        arguments.is_word(at, "_")
            || (arguments.is_word(at, "const")
                && arguments.delimited(at + 1, Delimiter::Brace).is_some())
            || inner.is_some_and(|group| has_new_expression(&Tokens::inside(group)))
    })
}
