//! A library as a formatted module.
//!
//! Each module's items start at the margin, as they did in its file, and a comment says where it ends.

use super::format;
use super::writer::Writer;
use crate::exports::STANDARD_MACROS;
use crate::load::{Imports, Tree};
use crate::source::Sources;
use crate::tokens::{self, Tokens};
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeSet;
use syn::parse::Parser;
use syn::visit_mut::VisitMut;
use syn::{AttrStyle, Attribute, Item, ItemMod, parse_quote};

pub struct Printer<'a> {
    pub out: &'a mut Writer,
    /// The library's place among the trees.
    pub number: usize,
    pub imports: &'a Imports,
    pub sources: &'a Sources,
    /// The standard macros that some crate defines anew.
    pub redefined: &'a BTreeSet<String>,
}

impl<'a> Printer<'a> {
    /// Empties the tree. `hidden_macros` are the standard macros that the binary has defined anew.
    pub fn write(&mut self, tree: &mut Tree, hidden_macros: &BTreeSet<String>) -> Result<()> {
        let name: syn::Ident = syn::parse_str(tree.setting.module.as_deref().unwrap_or_default())?;
        let restored = hidden_macros.iter().map(|name| quote::format_ident!("{name}"));
        let condition = Attribute::parse_outer.parse_str(&tree.setting.of.cfg_attribute())?;
        // It is public since another library may export it again.
        let mut module: ItemMod = parse_quote! {
            #(#condition)*
            #[allow(warnings)]
            pub mod #name { #(macro_rules! #restored { ($($all:tt)*) => { ::std::#restored! { $($all)* } } })* }
        };
        module.attrs.append(&mut tree.file.attrs);
        module.content.iter_mut().for_each(|(_, content)| content.append(&mut tree.file.items));
        RawMacroNames(self.redefined).visit_item_mod_mut(&mut module);
        self.write_module(module, &mut Vec::new())
    }

    fn write_module(&mut self, mut module: ItemMod, route: &mut Vec<String>) -> Result<()> {
        let outer_depth = route.len();
        let mut names = vec![module.ident.to_string()];
        self.out.write(&header(&module));
        // Modules that only hold one another share their first line and their last.
        while self.imports_of(route).is_none()
            && let Some((_, items)) = &mut module.content
            && matches!(items.as_slice(), [Item::Mod(only)] if only.attrs.is_empty())
            && let Some(Item::Mod(inner)) = items.pop()
        {
            route.push(tokens::name(&inner.ident));
            names.push(inner.ident.to_string());
            self.out.write(&format!(" {}", header(&inner)));
            module = inner;
        }
        self.out.write("\n");
        self.write_contents(module.content.unwrap_or_default().1, route)?;
        self.out.write(&format!("{} // mod {}\n", "}".repeat(names.len()), names.join("::")));
        route.truncate(outer_depth);
        Ok(())
    }

    fn write_contents(&mut self, items: Vec<Item>, route: &mut Vec<String>) -> Result<()> {
        let imports = self.imports_of(route);
        for import in imports.into_iter().flatten() {
            self.out.write(&format!("{import}\n"));
        }
        let mut items = items.into_iter().peekable();
        let mut is_first = imports.is_none();
        while let Some(item) = items.next() {
            if !std::mem::take(&mut is_first) {
                self.out.write("\n");
            }
            if let Item::Mod(inner) = item {
                route.push(tokens::name(&inner.ident));
                self.write_module(inner, route)?;
                route.pop();
            } else {
                let others = items.peeking_take_while(|next| !matches!(next, Item::Mod(_)));
                self.write_items([item].into_iter().chain(others).collect())?;
            }
        }
        Ok(())
    }

    fn write_items(&mut self, items: Vec<Item>) -> Result<()> {
        for line in format::lines(items)? {
            if line.starts_paragraph {
                self.out.write("\n");
            }
            if let Some(origin) = line.origin.and_then(|word| self.sources.locate(word)) {
                self.out.credit(0, origin);
            }
            self.out.write(&format!("{}\n", line.text));
        }
        Ok(())
    }

    fn imports_of(&self, route: &[String]) -> Option<&'a BTreeSet<String>> {
        self.imports.get(&(self.number, route.to_vec()))
    }
}

/// A library that is imported and never used leaves only empty modules.
pub fn has_code(items: &[Item]) -> bool {
    items.iter().any(|item| match item {
        Item::Mod(module) => module.content.iter().any(|(_, items)| has_code(items)),
        other => !matches!(other, Item::Use(_)),
    })
}

/// The module's attributes, and its first line.
fn header(module: &ItemMod) -> String {
    let ItemMod { attrs, vis, ident, .. } = module;
    let attrs = attrs.iter().map(|it| Attribute { style: AttrStyle::Outer, ..it.clone() });
    let declaration = format::text(parse_quote!(#(#attrs)* #vis mod #ident;));
    format!("{} {{", declaration.trim_end().trim_end_matches(';'))
}

/// The formatter rewrites the arguments of a standard macro, which another of that name may read
/// differently. It does not know such a name as a raw identifier.
struct RawMacroNames<'a>(&'a BTreeSet<String>);

impl VisitMut for RawMacroNames<'_> {
    fn visit_macro_mut(&mut self, call: &mut syn::Macro) {
        // The formatter also reaches the calls inside a standard macro.
        let mut holds_one = false;
        if !self.0.is_empty() && STANDARD_MACROS.iter().any(|name| call.path.is_ident(name)) {
            Tokens::of(&call.tokens).walk(&mut |tokens, at| {
                let name = tokens.macro_arguments(at).and_then(|_| tokens.word(at));
                holds_one |= name.is_some_and(|name| self.0.contains(&name));
            });
        }
        let name = call.path.segments.last_mut().map(|segment| &mut segment.ident);
        if let Some(name) = name.filter(|name| holds_one || self.0.contains(&name.to_string())) {
            *name = syn::Ident::new_raw(&name.to_string(), name.span());
        }
    }
}
