//! The nodes of each kind of item but impls and traits, and of the items that macro calls make.

use super::macros::Site;
use super::{Callee, Contents, Expansion, Index, Kind, Node, NodeId, ScopeId};
use crate::exports::STANDARD_MACROS;
use crate::prune::imports::{Import, imports_of};
use crate::prune::mentions::Mentions;
use crate::prune::summary::{self, Header, Summary};
use crate::prune::{expand, macro_cuts};
use crate::tokens::{self, Tokens};
use crate::{attributes, load};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{Item, ItemMacro, Visibility};

/// The linker's attributes. `unsafe` wraps them in edition 2024.
const LINKED: [&str; 6] =
    ["no_mangle", "export_name", "link_section", "used", "unsafe", "global_allocator"];

const NUMBER_TYPES: [&str; 14] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64",
];

/// Past these, a call is judged roughly, which is quicker and keeps more. The depth is rustc's.
pub const DEEPEST_EXPANSION: usize = 128;
const MOST_TOKENS_MADE: usize = 200_000;

impl Index<'_> {
    pub(super) fn add_item(&mut self, scope: ScopeId, item: &Item) {
        let (kind, name, visibility, attributes) = match item {
            Item::Mod(module) => return self.add_declared_module(scope, module),
            Item::Use(import) => return self.add_imports(scope, import),
            Item::Impl(block) => return self.add_impl(scope, block),
            Item::Trait(definition) => return self.add_trait(scope, definition),
            Item::Macro(call) => return self.add_macro(scope, call),
            Item::Struct(it) => (Kind::Type, &it.ident, &it.vis, &it.attrs),
            Item::Enum(it) => (Kind::Type, &it.ident, &it.vis, &it.attrs),
            Item::Union(it) => (Kind::Type, &it.ident, &it.vis, &it.attrs),
            Item::Type(it) => {
                let (generics, meaning) = (&it.generics, &it.ty);
                (
                    Kind::Alias(summary::header_of(&Tokens::of(quote::quote!(#generics #meaning)))),
                    &it.ident,
                    &it.vis,
                    &it.attrs,
                )
            }
            Item::Fn(it) => (Kind::Value, &it.sig.ident, &it.vis, &it.attrs),
            Item::Const(it) => (Kind::Value, &it.ident, &it.vis, &it.attrs),
            Item::Static(it) => (Kind::Value, &it.ident, &it.vis, &it.attrs),
            Item::ExternCrate(it) => (
                Kind::OutsideCrate,
                it.rename.as_ref().map_or(&it.ident, |(_, alias)| alias),
                &it.vis,
                &it.attrs,
            ),
            other => return self.add_rough(scope, other.to_token_stream()),
        };
        let mut node = Node::new(scope, kind, item.to_token_stream(), visibility);
        node.always_needed = LINKED.iter().any(|name| attributes::has(attributes, name));
        node.inner_impls = self.impls_inside(&node.code);
        self.add_named(tokens::name(name), node);
    }

    fn add_declared_module(&mut self, scope: ScopeId, module: &syn::ItemMod) {
        let (name, outer) = (tokens::name(&module.ident), &self.scopes[scope]);
        let route = [&outer.route[..], std::slice::from_ref(&name)].concat();
        let inner = self.add_module(scope, &name, &module.vis, outer.tree, route);
        if let Some(number) = load::deferred_number(module) {
            self.scopes[inner].contents = Contents::DeferredModule(number);
        }
        for item in module.content.iter().flat_map(|(_, items)| items) {
            self.add_item(inner, item);
        }
    }

    fn add_imports(&mut self, scope: ScopeId, item: &syn::ItemUse) {
        for Import { name, mut path, leaf } in imports_of(&item.tree) {
            if item.leading_colon.is_some() {
                path.insert(0, "::".to_owned());
            }
            let kind = if name.is_some() { Kind::Import(path) } else { Kind::Glob(path) };
            let node = Node::new(scope, kind, leaf, &item.vis);
            if let Some(name) = name {
                self.add_named(name, node);
            } else {
                let glob = self.add(node);
                self.scopes[scope].globs.push(glob);
            }
        }
    }

    /// An impl counts wherever it stands, even in a function that nothing calls.
    pub(super) fn impls_inside(&self, code: &TokenStream) -> Vec<Header> {
        let mut summary = Summary::default();
        summary.add(&Tokens::of(code));
        self.with_called_macros(summary).headers
    }

    fn add_macro(&mut self, scope: ScopeId, item: &ItemMacro) {
        if let Some(name) = &item.ident {
            let (name, rules) = (tokens::name(name), item.mac.tokens.clone());
            let holder = &self.scopes[scope];
            if holder.tree > 0 && !holder.holds_exported_macros() && self.expansion.is_none() {
                self.cuttable.extend(macro_cuts::pieces_of(&rules));
            }
            let node = Node::new(scope, Kind::Macro, rules, &Visibility::Inherited);
            let node = self.add(Node { name: name.clone(), ..node });
            self.bind_macro(name, node);
        } else if self.add_expanded(scope, item).is_none() {
            self.add_rough(scope, item.to_token_stream());
        }
    }

    /// Adds nothing, unless it is sure what the call makes.
    fn add_expanded(&mut self, scope: ScopeId, item: &ItemMacro) -> Option<()> {
        let site = Site::of(&self.scopes[scope]);
        let rules = &self.definition_of(&item.mac.path, &site)?.rules;
        let made = expand::call(rules, &item.mac.tokens)?;
        let kind = Kind::Expanded(Callee::of(&item.mac, rules));
        let (depth, mut tokens_made) =
            self.expansion.as_ref().map_or((0, 0), |outer| (outer.depth, outer.tokens_made));
        // These are refused if they are kept, and the rough way keeps them if it might have to.
        let mut is_plain = true;
        Tokens::of(&made).walk(&mut |tokens, at| {
            tokens_made += 1;
            is_plain &= !tokens.declares_file(at) && !tokens.is_word(at, "macro_export");
        });
        if !is_plain || depth == DEEPEST_EXPANSION || tokens_made > MOST_TOKENS_MADE {
            return None;
        }
        let mut file: syn::File = syn::parse2(made).ok()?;

        let code = item.to_token_stream();
        let own = self.add(Node::new(scope, kind, code, &Visibility::Inherited));
        let call = self.nodes[own].made_by.unwrap_or(own);
        self.expansion = Some(Expansion { call, depth: depth + 1, tokens_made });
        self.collect_rules(&site, &file.items);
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

    /// A macro call, or another item that may define several things.
    fn add_rough(&mut self, scope: ScopeId, code: TokenStream) {
        let mut summary = Summary::default();
        summary.add(&Tokens::of(&code));
        let is_known = |name: &String| {
            self.definitions.contains_key(name) || STANDARD_MACROS.contains(&name.as_str())
        };
        let calls_unknown = !summary.calls.iter().all(is_known);
        let mut summary = self.with_called_macros(summary);
        let arguments = Mentions::of(&code).paths.into_iter().filter(|(path, ..)| path.len() == 1);
        // Otherwise each mention of `u8` would keep every call that implements something for it.
        let may_be_defined =
            |name: &String| summary.names_by_variable || !NUMBER_TYPES.contains(&name.as_str());
        summary.names.extend(arguments.flat_map(|(path, ..)| path).filter(may_be_defined));

        let always_needed = calls_unknown
            || summary.affects_scope
            || summary.calls.iter().any(|name| name.starts_with('$'));
        let call = Node::new(
            scope,
            Kind::MacroCall(summary.headers),
            code,
            &syn::parse_quote!(pub(crate)),
        );
        let node = self.add(Node { always_needed, ..call });
        self.scopes[scope].has_rough_calls = true;
        for name in summary.names {
            if summary.defines_macros {
                self.bind_macro(name.clone(), node);
            }
            self.bind(name, node);
        }
    }

    fn bind_macro(&mut self, name: String, node: NodeId) {
        self.macros.entry((self.scopes[self.nodes[node].scope].tree, name)).or_default().push(node);
    }
}
