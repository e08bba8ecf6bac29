//! The nodes of each kind of item.

use super::{Contents, Index, Kind, Node, NodeId, ScopeId};
use crate::prune::imports::{Import, imports_of};
use crate::prune::skim::{self, Header, Skim};
use crate::tokens::{self, Tokens};
use crate::{attributes, load};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{ImplItem, Item, TraitItem, Visibility};

/// The linker's attributes. `unsafe` wraps them in edition 2024.
const LINKED: [&str; 6] =
    ["no_mangle", "export_name", "link_section", "used", "unsafe", "global_allocator"];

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
                    Kind::Alias(skim::header_of(&Tokens::of(quote::quote!(#generics #meaning)))),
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
        if let Some(number) = load::waiting_number(module) {
            self.scopes[inner].contents = Contents::WaitingModule(number);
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
        let kind = Kind::Impl { header: skim::header_of(&Tokens::of(&head)), trait_path };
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
        let mut skim = Skim::default();
        skim.add(&Tokens::of(code));
        self.with_called_macros(skim).headers
    }
}
