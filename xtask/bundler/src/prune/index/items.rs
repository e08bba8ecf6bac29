//! The nodes of each kind of item, and of the items that macro calls make.

use super::{Contents, Expansion, Index, Kind, Node, NodeId, ScopeId};
use crate::exports::STANDARD_MACROS;
use crate::prune::expand;
use crate::prune::imports::{Import, imports_of};
use crate::prune::mentions::Mentions;
use crate::prune::summary::{self, Header, Summary};
use crate::tokens::{self, Tokens};
use crate::{attributes, load};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{ImplItem, Item, ItemMacro, TraitItem, Visibility};

/// The linker's attributes. `unsafe` wraps them in edition 2024.
const LINKED: [&str; 6] =
    ["no_mangle", "export_name", "link_section", "used", "unsafe", "global_allocator"];

const NUMBER_TYPES: [&str; 14] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64",
];

/// Past these, a call is judged roughly, which is quicker and keeps more. The depth is rustc's.
const DEEPEST_EXPANSION: usize = 128;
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
        let node = self.add(node);
        self.bind(tokens::name(name), node);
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
            let node = self.add(Node::new(scope, kind, leaf, &item.vis));
            match name {
                Some(name) => self.bind(name, node),
                None => self.scopes[scope].globs.push(node),
            }
        }
    }

    fn add_impl(&mut self, scope: ScopeId, block: &syn::ItemImpl) {
        let (generics, own_type, bounds) =
            (&block.generics, &block.self_ty, &block.generics.where_clause);
        let implemented = block.trait_.as_ref().map(|(_, path, _)| path);
        // The separator keeps two paths from reading as one.
        let head = quote::quote!(#generics #implemented, #own_type #bounds);
        let trait_path = implemented
            .map(|path| path.segments.iter().map(|segment| tokens::name(&segment.ident)).collect());
        let kind = Kind::Impl { header: summary::header_of(&Tokens::of(&head)), trait_path };
        let attributes = &block.attrs;
        let owner = self.add(Node::new(
            scope,
            kind,
            quote::quote!(#(#attributes)* #head),
            &Visibility::Inherited,
        ));
        for member in &block.items {
            let name = match member {
                ImplItem::Fn(function) => Some(tokens::name(&function.sig.ident)),
                ImplItem::Const(constant) => Some(tokens::name(&constant.ident)),
                _ => None,
            };
            self.add_member(owner, name, member.to_token_stream());
        }
    }

    fn add_trait(&mut self, scope: ScopeId, definition: &syn::ItemTrait) {
        let name_of = |member: &TraitItem| match member {
            TraitItem::Fn(function) => Some(tokens::name(&function.sig.ident)),
            TraitItem::Const(constant) => Some(tokens::name(&constant.ident)),
            _ => None,
        };
        let syn::ItemTrait { attrs, generics, supertraits, items, .. } = definition;
        let bounds = &generics.where_clause;
        let kind = Kind::Trait(items.iter().filter_map(name_of).collect());
        let head = quote::quote!(#(#attrs)* #generics, #supertraits #bounds);
        // A macro may add methods of any name.
        let always_needed = items.iter().any(|member| matches!(member, TraitItem::Macro(_)));
        let owner =
            self.add(Node { always_needed, ..Node::new(scope, kind, head, &definition.vis) });
        self.bind(tokens::name(&definition.ident), owner);
        for member in items {
            self.add_member(owner, name_of(member), member.to_token_stream());
        }
    }

    fn add_member(&mut self, owner: NodeId, name: Option<String>, code: TokenStream) {
        let (scope, inner_impls) = (self.nodes[owner].scope, self.impls_inside(&code));
        let node = Node::new(scope, Kind::Member { owner, name }, code, &Visibility::Inherited);
        self.add(Node { inner_impls, ..node });
    }

    /// An impl counts wherever it stands, even in a function that nothing calls.
    fn impls_inside(&self, code: &TokenStream) -> Vec<Header> {
        let mut summary = Summary::default();
        summary.add(&Tokens::of(code));
        self.with_called_macros(summary).headers
    }

    fn add_macro(&mut self, scope: ScopeId, item: &ItemMacro) {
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
            is_plain &= !tokens.declares_file(at) && !tokens.is_word(at, "macro_export");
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
