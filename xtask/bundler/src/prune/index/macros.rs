//! Macros, and the items that their calls make.

use super::{Index, Kind, Node, NodeId, Scope, ScopeId};
use crate::exports::{HOLDERS, STANDARD_MACROS};
use crate::prune::expand;
use crate::prune::imports::{Import, imports_of};
use crate::prune::mentions::Mentions;
use crate::prune::skim::Skim;
use crate::tokens::{self, Tokens};
use crate::{attributes, refuse};
use itertools::Itertools;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::{Item, ItemMacro, Visibility};

const NUMBER_TYPES: [&str; 14] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64",
];

/// Past these, a call is judged roughly, which is quicker and keeps more. The depth is rustc's.
const DEEPEST_EXPANSION: usize = 128;
const MOST_TOKENS_MADE: usize = 200_000;

/// A `macro_rules`, and the module that it stands in.
pub struct Definition {
    tree: usize,
    route: Vec<String>,
    /// The outermost module that can call it by its bare name. `#[macro_use]` hands it outwards.
    visible_in: Vec<String>,
    rules: TokenStream,
}

/// The outermost call whose items are being added.
pub struct Expansion {
    pub call: NodeId,
    depth: usize,
    tokens_made: usize,
}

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

    pub(super) fn add_macro(&mut self, scope: ScopeId, item: &ItemMacro) {
        if let Some(name) = &item.ident {
            let rules = item.mac.tokens.clone();
            let node = self.add(Node::new(scope, Kind::Macro, rules, &Visibility::Inherited));
            self.bind_macro(tokens::name(name), node);
        } else if self.add_expanded(scope, item).is_none() {
            self.add_rough(scope, item.to_token_stream());
        }
    }

    /// Adds nothing, unless it is sure what the call makes.
    fn add_expanded(&mut self, scope: ScopeId, item: &ItemMacro) -> Option<()> {
        let made = expand::call(self.rules_of(&item.mac.path, scope)?, &item.mac.tokens)?;
        let (depth, mut tokens_made) =
            self.expansion.as_ref().map_or((0, 0), |outer| (outer.depth, outer.tokens_made));
        // These are refused if they are kept, and the rough way keeps them if it might have to.
        let mut is_plain = true;
        Tokens::of(&made).walk(&mut |tokens, at| {
            tokens_made += 1;
            is_plain &= !refuse::declares_file(tokens, at) && !tokens.is_word(at, "macro_export");
        });
        if !is_plain || depth == DEEPEST_EXPANSION || tokens_made > MOST_TOKENS_MADE {
            return None;
        }
        let mut file: syn::File = syn::parse2(made).ok()?;

        let code = item.to_token_stream();
        let own = self.add(Node::new(scope, Kind::Expanded, code, &Visibility::Inherited));
        let call = self.nodes[own].made_by.unwrap_or(own);
        self.expansion = Some(Expansion { call, depth: depth + 1, tokens_made });
        self.collect_rules(scope, &file.items);
        for item in &mut file.items {
            if !attributes::of_item(item).is_some_and(|it| attributes::is_ruled_out(it)) {
                self.add_item(scope, item);
            }
        }
        match &mut self.expansion {
            Some(outer) if depth > 0 => outer.depth = depth,
            _ => self.expansion = None,
        }
        Some(())
    }

    /// `None` if the path may mean several macros, and in the binary, of which all is kept anyway.
    fn rules_of(&self, path: &syn::Path, scope: ScopeId) -> Option<&TokenStream> {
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

    /// A macro call, or another item that may define several things.
    pub(super) fn add_rough(&mut self, scope: ScopeId, code: TokenStream) {
        let mut skim = Skim::default();
        skim.add(&Tokens::of(&code));
        let is_known = |name: &String| {
            self.definitions.contains_key(name) || STANDARD_MACROS.contains(&name.as_str())
        };
        let calls_unknown = !skim.calls.iter().all(is_known);
        let mut skim = self.with_called_macros(skim);
        let arguments = Mentions::of(&code).paths.into_iter().filter(|(path, ..)| path.len() == 1);
        // Otherwise each mention of `u8` would keep every call that implements something for it.
        let may_be_defined =
            |name: &String| skim.names_by_variable || !NUMBER_TYPES.contains(&name.as_str());
        skim.names.extend(arguments.flat_map(|(path, ..)| path).filter(may_be_defined));

        let always_needed = calls_unknown
            || skim.affects_scope
            || skim.calls.iter().any(|name| name.starts_with('$'));
        let call =
            Node::new(scope, Kind::MacroCall(skim.headers), code, &syn::parse_quote!(pub(crate)));
        let node = self.add(Node { always_needed, ..call });
        for name in skim.names {
            if skim.defines_macros {
                self.bind_macro(name.clone(), node);
            }
            self.bind(name, node);
        }
    }

    pub(super) fn with_called_macros(&self, mut skim: Skim) -> Skim {
        let mut done = BTreeSet::new();
        while let Some(name) = skim.calls.difference(&done).next().cloned() {
            self.skim_macro(&name, &mut skim);
            done.insert(name);
        }
        // What a method's macros define stays inside it, but for their impls.
        let mut inner = Skim::calling(std::mem::take(&mut skim.member_calls));
        while let Some(name) = inner.calls.difference(&done).next().cloned() {
            self.skim_macro(&name, &mut inner);
            inner.calls.append(&mut inner.member_calls);
            done.insert(name);
        }
        skim.headers.extend(inner.headers);
        skim
    }

    fn skim_macro(&self, name: &str, skim: &mut Skim) {
        for definition in self.definitions.get(name).into_iter().flatten() {
            skim.add(&Tokens::of(&definition.rules));
        }
        skim.calls.extend(self.renamed.get(name).into_iter().flatten().cloned());
    }

    fn bind_macro(&mut self, name: String, node: NodeId) {
        self.macros.entry((self.scopes[self.nodes[node].scope].tree, name)).or_default().push(node);
    }
}
