//! A library as a formatted module.
//!
//! Judges count bytes, so it is indented by tabs, and modules add no indentation.

use super::Writer;
use crate::load::Tree;
use crate::prune::Imports;
use crate::source::Sources;
use crate::tokens::{self, Tokens};
use anyhow::{Result, anyhow};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeSet, HashSet};
use syn::{AttrStyle, Attribute, Item, ItemMod, parse_quote};

pub struct Printer<'a> {
    pub out: &'a mut Writer,
    /// The library's place among the trees.
    pub number: usize,
    pub imports: &'a Imports,
    pub sources: &'a Sources,
}

impl Printer<'_> {
    /// `hidden_macros` are the standard macros that the binary has defined anew.
    pub fn write(&mut self, tree: &Tree, hidden_macros: &BTreeSet<String>) -> Result<()> {
        let name: syn::Ident = syn::parse_str(tree.setting.module.as_deref().unwrap_or_default())?;
        let restored = hidden_macros.iter().map(|name| quote::format_ident!("{name}"));
        let (attributes, items) = (&tree.file.attrs, &tree.file.items);
        let mut module: ItemMod = parse_quote! {
            #[allow(warnings)]
            mod #name { #(macro_rules! #restored { ($($all:tt)*) => { ::std::#restored! { $($all)* } } })* }
        };
        module.attrs.extend_from_slice(attributes);
        module.content.iter_mut().for_each(|(_, content)| content.extend_from_slice(items));
        self.out.write("\n");
        self.write_module(&module, &mut Vec::new())
    }

    fn write_module(&mut self, module: &ItemMod, route: &mut Vec<String>) -> Result<()> {
        let attrs = module
            .attrs
            .iter()
            .map(|attribute| Attribute { style: AttrStyle::Outer, ..attribute.clone() })
            .collect();
        let (vis, ident) = (module.vis.clone(), module.ident.clone());
        let head = ItemMod {
            attrs,
            vis,
            ident,
            content: None,
            semi: Some(Default::default()),
            ..parse_quote!(
                mod head;
            )
        };
        self.out.write(&format(&[head.into()]).trim_end().trim_end_matches(';').to_owned());
        self.out.write(" {\n");
        for import in self.imports.get(&(self.number, route.clone())).into_iter().flatten() {
            self.out.write(&format!("{import}\n"));
        }
        let items = module.content.as_ref().map_or(&[][..], |(_, items)| items);
        for run in items.chunk_by(|a, b| !matches!(a, Item::Mod(_)) && !matches!(b, Item::Mod(_))) {
            if let [Item::Mod(inner)] = run {
                route.push(tokens::name(&inner.ident));
                self.write_module(inner, route)?;
                route.pop();
            } else {
                self.write_items(run)?;
            }
        }
        self.out.write(&format!("}} // {}\n", module.ident));
        Ok(())
    }

    fn write_items(&mut self, items: &[Item]) -> Result<()> {
        let text = format(items);
        let printed: TokenStream =
            text.parse().map_err(|error| anyhow!("the formatted library is not Rust: {error}"))?;
        // Formatting adds and drops punctuation, but keeps the words in their order.
        let written = items.iter().flat_map(|item| words(&item.to_token_stream()));
        let mut last_line = 0;
        for (printed, written) in words(&printed).into_iter().zip(written) {
            let line = printed.start().line;
            if let Some(origin) = (line > last_line).then(|| self.sources.locate(written)).flatten()
            {
                self.out.credit(line - 1, origin);
                last_line = line;
            }
        }

        let mut inside_literals = HashSet::new();
        Tokens::of(printed).walk(&mut |tokens, at| {
            if let Some(TokenTree::Literal(literal)) = tokens.get(at) {
                inside_literals.extend(literal.span().start().line..literal.span().end().line);
            }
        });
        for (number, line) in text.split_inclusive('\n').enumerate() {
            let levels = if inside_literals.contains(&number) {
                0
            } else {
                (line.len() - line.trim_start_matches(' ').len()) / 4
            };
            self.out.write(&("\t".repeat(levels) + &line[4 * levels..]));
        }
        Ok(())
    }
}

fn format(items: &[Item]) -> String {
    prettyplease::unparse(&syn::File { shebang: None, attrs: Vec::new(), items: items.to_vec() })
}

fn words(code: &TokenStream) -> Vec<Span> {
    let mut spans = Vec::new();
    Tokens::of(code).walk(&mut |tokens, at| {
        spans.extend(
            tokens
                .get(at)
                .filter(|token| matches!(token, TokenTree::Ident(_)))
                .map(TokenTree::span),
        )
    });
    spans
}
