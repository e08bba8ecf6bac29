//! The nodes of impls and traits, and of their members.

use super::macros::Site;
use super::{Callee, Index, Kind, Node, NodeId, ScopeId};
use crate::prune::macro_cuts::{self, Piece};
use crate::prune::{expand, summary};
use crate::source::TokenId;
use crate::tokens::{self, Tokens, names_in};
use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use std::iter::zip;
use syn::parse::{ParseStream, Parser};
use syn::{ImplItem, ImplItemFn, ImplItemMacro, TraitItem, Visibility};

impl Index<'_> {
    pub(super) fn add_impl(&mut self, scope: ScopeId, block: &syn::ItemImpl) {
        let (generics, own_type, bounds) =
            (&block.generics, &block.self_ty, &block.generics.where_clause);
        let implemented = block.trait_.as_ref().map(|(_, path, _)| path);
        // The separator keeps two paths from reading as one.
        let head = quote::quote!(#generics #implemented, #own_type #bounds);
        let kind = Kind::Impl {
            header: summary::header_of(&Tokens::of(&head)),
            trait_path: implemented.map(names_in),
            type_path: path_of(own_type)
                .filter(|path| generics.type_params().all(|it| tokens::name(&it.ident) != path[0])),
        };
        let attributes = &block.attrs;
        let owner = self.add(Node::new(
            scope,
            kind,
            quote::quote!(#(#attributes)* #head),
            &Visibility::Inherited,
        ));
        for member in &block.items {
            let (name, key) = match member {
                ImplItem::Fn(it) => (Some(&it.sig.ident), Some(it.sig.fn_token.span)),
                ImplItem::Const(constant) => (Some(&constant.ident), None),
                ImplItem::Macro(call) if self.add_member_call(owner, call).is_some() => continue,
                ImplItem::Macro(call) => (None, Some(call.mac.bang_token.span)),
                _ => (None, None),
            };
            self.add_member(owner, name.map(tokens::name), key, member.to_token_stream());
        }
    }

    pub(super) fn add_trait(&mut self, scope: ScopeId, definition: &syn::ItemTrait) {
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
        let node = Node { always_needed, ..Node::new(scope, kind, head, &definition.vis) };
        let owner = self.add_named(tokens::name(&definition.ident), node);
        for member in items {
            let key = match member {
                TraitItem::Fn(function) => Some(function.sig.fn_token.span),
                _ => None,
            };
            self.add_member(owner, name_of(member), key, member.to_token_stream());
        }
    }

    /// `key` is the token by which a macro's rules know the member.
    fn add_member(
        &mut self,
        owner: NodeId,
        name: Option<String>,
        key: Option<Span>,
        code: TokenStream,
    ) {
        let piece = key.filter(|_| self.expansion.is_some()).map(Piece::at);
        let member = self.member(owner, Kind::Member { owner, name, call: None }, code);
        self.add(Node { piece, ..member });
    }

    fn member(&self, owner: NodeId, kind: Kind, code: TokenStream) -> Node {
        let inner_impls = self.impls_inside(&code);
        Node {
            inner_impls,
            ..Node::new(self.nodes[owner].scope, kind, code, &Visibility::Inherited)
        }
    }

    /// Adds nothing, unless it is sure that the call makes only methods.
    fn add_member_call(&mut self, owner: NodeId, item: &ImplItemMacro) -> Option<()> {
        let (scope, arguments) = (self.nodes[owner].scope, &item.mac.tokens);
        let rules = &self.definition_of(&item.mac.path, &Site::of(&self.scopes[scope]))?.rules;
        let methods = methods_in(expand::call(rules, arguments)?)?;
        let is_list = has_one_entry_each(rules, arguments, &methods);
        let kind = Kind::MemberCall(Callee::of(&item.mac, rules));

        let bang = item.mac.bang_token.span;
        let node = Node::new(scope, kind, item.to_token_stream(), &Visibility::Inherited);
        let call = Some(self.add(Node { piece: Some(Piece::at(bang)), ..node }));
        for (number, method) in methods.iter().enumerate() {
            let piece =
                if is_list { Piece::Entry(TokenId::of(bang), number) } else { Piece::at(bang) };
            let kind = Kind::Member { owner, name: Some(tokens::name(&method.sig.ident)), call };
            let member = self.member(owner, kind, method.to_token_stream());
            self.add(Node { piece: Some(piece), made_by: call, ..member });
        }
        Some(())
    }
}

/// `None` unless the code is one or more methods.
fn methods_in(code: TokenStream) -> Option<Vec<ImplItemFn>> {
    let all = |input: ParseStream| {
        let mut methods = vec![input.parse()?];
        while !input.is_empty() {
            methods.push(input.parse()?);
        }
        Ok(methods)
    };
    all.parse2(code).ok()
}

/// Whether each method is named by one entry of the arguments, and can be cut along with that.
fn has_one_entry_each(
    rules: &TokenStream,
    arguments: &TokenStream,
    methods: &[ImplItemFn],
) -> bool {
    let entries = macro_cuts::entries(arguments);
    entries.len() == methods.len()
        && expand::takes_list(rules, arguments, &entries)
        && zip(&entries, methods).all(|(entry, method)| {
            let name = TokenId::of(method.sig.ident.span());
            entry.clone().into_iter().any(|token| TokenId::of(token.span()) == name)
        })
}

fn path_of(of: &syn::Type) -> Option<Vec<String>> {
    match of {
        syn::Type::Path(syn::TypePath { qself: None, path }) => Some(names_in(path)),
        syn::Type::Reference(reference) => path_of(&reference.elem),
        syn::Type::Group(fragment) => path_of(&fragment.elem),
        _ => None,
    }
}
