//! The definitions of macros, and which of them a call may mean.

use super::{Index, Scope};
use crate::attributes;
use crate::exports::{HOLDERS, STANDARD_MACROS};
use crate::prune::imports::{Import, imports_of};
use crate::prune::summary::Summary;
use crate::tokens::{self, Tokens};
use itertools::Itertools;
use proc_macro2::TokenStream;
use std::collections::BTreeSet;
use syn::{Attribute, Item, ItemMacro};

/// A module, as a place for macros.
#[derive(Clone)]
pub struct Site {
    pub tree: usize,
    pub route: Vec<String>,
    /// The outermost module that can call its macros by their bare names. `#[macro_use]` hands them outwards.
    visible_in: Vec<String>,
}

/// A `macro_rules`.
pub struct Definition {
    site: Site,
    pub rules: TokenStream,
    pub declares_file: bool,
}

impl Site {
    pub fn of(scope: &Scope) -> Self {
        Self { tree: scope.tree, route: scope.route.clone(), visible_in: scope.route.clone() }
    }

    pub fn inside(&self, module: String, attributes: &[Attribute]) -> Self {
        let route = [&self.route[..], &[module]].concat();
        let hands_outwards = attributes::mention(attributes, "macro_use");
        let visible_in = if hands_outwards { &self.visible_in } else { &route }.clone();
        Self { tree: self.tree, route, visible_in }
    }

    fn is_exported(&self) -> bool {
        self.route.first().is_some_and(|module| HOLDERS.contains(&module.as_str()))
    }
}

impl Index<'_> {
    pub(super) fn collect_rules(&mut self, site: &Site, items: &[Item]) {
        for item in items {
            match item {
                Item::Macro(ItemMacro { ident: Some(name), mac, .. }) => {
                    let definition = Definition {
                        site: site.clone(),
                        rules: mac.tokens.clone(),
                        declares_file: Tokens::of(&mac.tokens).holds_file_declaration(),
                    };
                    self.definitions.entry(tokens::name(name)).or_default().push(definition);
                }
                Item::Mod(syn::ItemMod { attrs, ident, content: Some((_, items)), .. }) => {
                    self.collect_rules(&site.inside(tokens::name(ident), attrs), items)
                }
                Item::Use(import) => {
                    for Import { name, mut path, .. } in imports_of(&import.tree) {
                        if let Some((name, own)) = name.zip(path.pop()).filter(|(a, b)| a != b) {
                            self.renamed.entry(name).or_default().push(own);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    /// `None` if the path may mean several macros, and in the binary, of which all is kept anyway.
    pub(super) fn definition_of(&self, path: &syn::Path, caller: &Site) -> Option<&Definition> {
        let name = tokens::name(&path.segments.last()?.ident);
        let namesakes = self.definitions.get(&name).filter(|_| caller.tree > 0)?;
        let is_meant = |Definition { site, .. }: &&Definition| {
            let module = self.trees[site.tree].setting.module.as_deref().unwrap_or_default();
            match Vec::from_iter(path.segments.iter().map(|it| &it.ident))[..] {
                [_] => site.tree == caller.tree && caller.route.starts_with(&site.visible_in),
                [root, library, _] => root == "crate" && library == module && site.is_exported(),
                _ => false,
            }
        };
        let definition = match namesakes.as_slice() {
            [only] => only,
            several => several.iter().filter(is_meant).exactly_one().ok()?,
        };
        // In an exported macro, a path from `crate` has not been adapted yet.
        let mut is_adapted = true;
        if definition.site.is_exported() {
            Tokens::of(&definition.rules).walk(&mut |tokens, at| {
                let starts_path = tokens.is_word(at, "crate") && tokens.is_separator(at + 1);
                is_adapted &= !starts_path || tokens.is_mark(at - 1, '$');
            });
        }
        is_adapted.then_some(definition)
    }

    /// Whether a macro of this name may be one of the bundle's.
    pub fn may_define_macro(&self, name: &str) -> bool {
        !STANDARD_MACROS.contains(&name) || self.definitions.contains_key(name)
    }

    pub(super) fn with_called_macros(&self, mut summary: Summary) -> Summary {
        let mut done = BTreeSet::new();
        while let Some(name) = summary.calls.difference(&done).next().cloned() {
            self.summarise_macro(&name, &mut summary);
            done.insert(name);
        }
        // What a method's macros define stays inside it, but for their impls.
        let mut inner = Summary::calling(std::mem::take(&mut summary.member_calls));
        while let Some(name) = inner.calls.difference(&done).next().cloned() {
            self.summarise_macro(&name, &mut inner);
            inner.calls.append(&mut inner.member_calls);
            done.insert(name);
        }
        summary.headers.extend(inner.headers);
        summary
    }

    fn summarise_macro(&self, name: &str, summary: &mut Summary) {
        for definition in self.definitions.get(name).into_iter().flatten() {
            summary.add(&Tokens::of(&definition.rules));
        }
        summary.calls.extend(self.renamed.get(name).into_iter().flatten().cloned());
    }
}
