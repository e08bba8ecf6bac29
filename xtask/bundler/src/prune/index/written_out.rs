//! Replaces a library's macro call that declares `mod name;`, as `cfg_if!` may, by the items that it makes.
//! Only then can the module's file be put in its place.

use super::Index;
use super::items::DEEPEST_EXPANSION;
use super::macros::Site;
use crate::prune::expand;
use crate::tokens::{self, Tokens};
use crate::{attributes, load};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, ItemMacro};

impl Index<'_> {
    /// A call that cannot be replaced stays, and is refused if it is kept.
    pub(super) fn write_out_modules(&mut self, site: &Site, items: &mut Vec<Item>) {
        for mut item in std::mem::take(items) {
            match &mut item {
                Item::Mod(syn::ItemMod { attrs, ident, content: Some((_, inner)), .. }) => {
                    self.write_out_modules(&site.inside(tokens::name(ident), attrs), inner);
                }
                Item::Macro(call) if call.ident.is_none() => {
                    if let Some(mut made) = self.read_in_place_of(call, site) {
                        items.append(&mut made);
                        continue;
                    }
                }
                _ => {}
            }
            items.push(item);
        }
    }

    fn read_in_place_of(&mut self, call: &ItemMacro, site: &Site) -> Option<Vec<Item>> {
        let definition = self.definition_of(&call.mac.path, site)?;
        if !definition.declares_file && !Tokens::of(&call.mac.tokens).holds_file_declaration() {
            return None;
        }
        let mut items = self.made_by(call, &unspaced(&call.mac.tokens), site, 0)?;
        let tree = &mut self.trees[site.tree];
        for library in load::made_items(tree, call, &mut items, &mut self.sources).ok()? {
            self.open(self.roots[library]);
        }
        self.collect_rules(site, &items);
        self.write_out_modules(site, &mut items);
        Some(items)
    }

    /// `None` if an item mixes code of the rules with code of the `arguments`. Written out, a variable
    /// of the one could capture a namesake in the other.
    fn made_by(
        &self,
        call: &ItemMacro,
        arguments: &str,
        site: &Site,
        depth: usize,
    ) -> Option<Vec<Item>> {
        let rules = &self.definition_of(&call.mac.path, site)?.rules;
        let made = expand::call(rules, &call.mac.tokens).filter(|_| depth < DEEPEST_EXPANSION)?;
        let mut items = Vec::new();
        for mut item in syn::parse2::<syn::File>(made).ok()?.items {
            let mut own = std::mem::take(attributes::of_item(&mut item)?);
            let is_plain = match &item {
                Item::Use(_) | Item::Mod(syn::ItemMod { content: None, .. }) => true,
                _ => arguments.contains(&unspaced(&item.to_token_stream())),
            };
            own.splice(0..0, call.attrs.iter().cloned());
            *attributes::of_item(&mut item)? = own;
            match &item {
                _ if is_plain => items.push(syn::parse2(ungrouped(item.to_token_stream())).ok()?),
                Item::Macro(inner) if inner.ident.is_none() => {
                    items.extend(self.made_by(inner, arguments, site, depth + 1)?);
                }
                _ => return None,
            }
        }
        Some(items)
    }
}

fn unspaced(code: &TokenStream) -> String {
    code.to_string().replace(' ', "")
}

/// Without the invisible brackets that a macro puts round its fragments.
fn ungrouped(code: TokenStream) -> TokenStream {
    let mut plain = TokenStream::new();
    for token in code {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                plain.extend(ungrouped(group.stream()));
            }
            TokenTree::Group(group) => {
                plain.extend([tokens::regrouped(&group, ungrouped(group.stream()))]);
            }
            other => plain.extend([other]),
        }
    }
    plain
}
