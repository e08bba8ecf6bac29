//! The definitions of macros, and which of them a call may mean.

use super::{Definition, Index, Scope, ScopeId};
use crate::attributes;
use crate::exports::HOLDERS;
use crate::prune::imports::{Import, imports_of};
use crate::prune::summary::Summary;
use crate::tokens::{self, Tokens};
use itertools::Itertools;
use proc_macro2::TokenStream;
use std::collections::BTreeSet;
use syn::{Item, ItemMacro};

impl Index<'_> {
    pub(super) fn collect_rules(&mut self, scope: ScopeId, items: &[Item]) {
        let Scope { tree, route, .. } = &self.scopes[scope];
        let route = route.clone();
        self.collect_rules_in(*tree, &route, &route, items);
    }

    fn collect_rules_in(
        &mut self,
        tree: usize,
        route: &[String],
        visible_in: &[String],
        items: &[Item],
    ) {
        for item in items {
            match item {
                Item::Macro(ItemMacro { ident: Some(name), mac, .. }) => {
                    let (route, visible_in) = (route.to_vec(), visible_in.to_vec());
                    let definition =
                        Definition { tree, route, visible_in, rules: mac.tokens.clone() };
                    self.definitions.entry(tokens::name(name)).or_default().push(definition);
                }
                Item::Mod(syn::ItemMod { attrs, ident, content: Some((_, items)), .. }) => {
                    let inner = [route, &[tokens::name(ident)]].concat();
                    let visible_in =
                        if attributes::mention(attrs, "macro_use") { visible_in } else { &inner };
                    self.collect_rules_in(tree, &inner, visible_in, items)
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
    pub(super) fn rules_of(&self, path: &syn::Path, scope: ScopeId) -> Option<&TokenStream> {
        let scope = Some(&self.scopes[scope]).filter(|scope| scope.tree > 0)?;
        let namesakes = self.definitions.get(&tokens::name(&path.segments.last()?.ident))?;
        let is_around = |it: &&Definition| {
            path.get_ident().is_some()
                && it.tree == scope.tree
                && scope.route.starts_with(&it.visible_in)
        };
        let definition = match namesakes.as_slice() {
            [only] => only,
            several => several.iter().filter(is_around).exactly_one().ok()?,
        };
        // In an exported macro, a path from `crate` has not been adapted yet.
        let mut is_adapted = true;
        if definition.route.first().is_some_and(|module| HOLDERS.contains(&module.as_str())) {
            Tokens::of(&definition.rules).walk(&mut |tokens, at| {
                let starts_path = tokens.is_word(at, "crate") && tokens.is_separator(at + 1);
                is_adapted &= !starts_path || tokens.is_mark(at - 1, '$');
            });
        }
        is_adapted.then_some(&definition.rules)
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
