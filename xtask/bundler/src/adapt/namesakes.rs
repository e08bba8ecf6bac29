//! A crate's own macro may have the name of a built-in one that the bundler expands.
//!
//! A call is left alone where a definition above it in its file is sure to be the one that it means. Any
//! other is taken for the built-in, and refused in the end if a namesake turns up that it might mean.

use super::{Adapter, BUILTINS, Region};
use crate::graph::Dependency;
use crate::source::{Location, Sources};
use crate::tokens::Tokens;
use crate::tree::Tree;
use anyhow::{Result, bail};
use proc_macro2::Span;
use std::collections::BTreeSet;

/// What the files of one crate have shown.
#[derive(Default)]
pub struct Namesakes {
    defined: BTreeSet<String>,
    exported: BTreeSet<String>,
    expanded: Vec<Call>,
}

struct Call {
    name: String,
    at: Location,
    /// Its line cannot be followed into the bundle, as in an included file.
    counts_as_kept: bool,
}

impl Adapter<'_> {
    /// `macro_rules` is at `at`.
    pub(super) fn note_definition(&mut self, tokens: &Tokens, at: isize, is_exported: bool) {
        let Some(name) = tokens.word(at + 2).filter(|it| BUILTINS.contains(&it.as_str())) else {
            return;
        };
        let mut attributes = (1..)
            .step_by(2)
            .map_while(|back| tokens.group(at - back).filter(|_| tokens.is_attribute(at - back)));
        if !attributes.any(|it| Tokens::inside(it).is_any_word(0, &["cfg", "cfg_attr"])) {
            self.own_macros.push(name.clone());
        }
        let mut namesakes = self.setting.namesakes.borrow_mut();
        namesakes.exported.extend(is_exported.then(|| name.clone()));
        namesakes.defined.insert(name);
    }

    /// If `as name` is here, it may give a macro that name, and hand it on.
    pub(super) fn note_renaming(&self, tokens: &Tokens, at: isize) {
        if tokens.is_word(at, "as") && tokens.is_any_word(at + 1, &BUILTINS) {
            let mut namesakes = self.setting.namesakes.borrow_mut();
            namesakes.defined.extend(tokens.word(at + 1));
            namesakes.exported.extend(tokens.word(at + 1));
        }
    }

    /// A call by the bare `name` was taken for the built-in.
    pub(super) fn note_expansion(&self, name: String, span: Span, region: Region) {
        let counts_as_kept = region == Region::CalledMacro || !self.includers.is_empty();
        let call = Call { name, at: self.start.of(span), counts_as_kept };
        self.setting.namesakes.borrow_mut().expanded.push(call);
    }
}

/// Stops at a kept call in `tree` that may not be of the built-in.
pub fn refuse_namesakes(tree: &Tree, trees: &[Tree], sources: &Sources) -> Result<()> {
    let own = tree.setting.namesakes.borrow();
    for Call { name, at, counts_as_kept } in &own.expanded {
        let exports_it = |dependency: &Dependency| match *dependency {
            Dependency::Inlined(it) => trees[it].setting.namesakes.borrow().exported.contains(name),
            _ => false,
        };
        if (own.defined.contains(name) || tree.setting.of.dependencies.values().any(exports_it))
            && (*counts_as_kept || tree.keeps(at, sources))
        {
            bail!(
                "{at}: `{name}!` may be the built-in macro or another of that name; write `std::{name}!` for the built-in, or rename the other"
            );
        }
    }
    Ok(())
}
