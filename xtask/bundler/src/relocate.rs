//! Rewrites a crate's paths for its new place in a module.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::quote;
use syn::visit_mut::{self, VisitMut};
use syn::{Ident, Item, parse_quote};

/// Turns `crate::x` into `crate::module::x`.
pub fn under_module(items: &mut [Item], module: &Ident) {
    items.iter_mut().for_each(|item| Relocate(module).visit_item_mut(item));
}

struct Relocate<'a>(&'a Ident);

impl VisitMut for Relocate<'_> {
    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        // `pub(crate)` holds the bare path `crate`, and stays as it is.
        if path.segments.len() > 1 && path.segments[0].ident == "crate" {
            path.segments.insert(1, self.0.clone().into());
        }
        visit_mut::visit_path_mut(self, path);
    }

    fn visit_use_path_mut(&mut self, step: &mut syn::UsePath) {
        let (module, rest) = (self.0, &step.tree);
        if step.ident == "crate" {
            *step.tree = parse_quote!(#module::#rest);
        }
    }

    /// The body of a macro or of a macro call.
    fn visit_token_stream_mut(&mut self, tokens: &mut TokenStream) {
        let module = self.0;
        let mut rest = std::mem::take(tokens).into_iter().peekable();
        while let Some(token) = rest.next() {
            let path_goes_on =
                matches!(rest.peek(), Some(TokenTree::Punct(mark)) if mark.as_char() == ':');
            match token {
                TokenTree::Ident(name) if name == "crate" && path_goes_on => {
                    tokens.extend(quote!(#name::#module))
                }
                TokenTree::Group(group) => {
                    let mut inner = group.stream();
                    self.visit_token_stream_mut(&mut inner);
                    tokens.extend([TokenTree::Group(Group::new(group.delimiter(), inner))]);
                }
                token => tokens.extend([token]),
            }
        }
    }
}
