//! Removes from the syntax trees what was not reached, meeting the items in the order of the index.

use super::index::{Contents, Kind, Node, NodeId, Scope, ScopeId};
use super::macro_cuts::{self, Piece};
use super::reach::Reached;
use std::collections::HashSet;
use std::rc::Rc;
use syn::{ImplItem, ImplItemMacro, Item, UseTree, Visibility, parse_quote};

pub struct Sweep<'a> {
    pub nodes: &'a [Rc<Node>],
    pub scopes: &'a mut [Scope],
    pub reached: &'a mut Reached,
    pub unused: &'a HashSet<Piece>,
}

/// The nodes of a module that have not been met yet.
type Remaining = std::vec::IntoIter<NodeId>;

impl Sweep<'_> {
    pub fn module(&mut self, scope: ScopeId, items: &mut Vec<Item>) {
        let mut written = self.scopes[scope].nodes.clone();
        written.retain(|&node| self.nodes[node].made_by.is_none());
        let mut remaining = written.into_iter();
        items.retain_mut(|item| self.item(item, &mut remaining));
    }

    fn is_next_kept(&self, remaining: &mut Remaining) -> bool {
        remaining.next().is_some_and(|node| self.reached.kept.contains(&node))
    }

    /// Whether it stays.
    fn item(&mut self, item: &mut Item, remaining: &mut Remaining) -> bool {
        if let Item::Use(import) = item {
            let mut brings_macro = false;
            let is_kept = leaves(&mut import.tree, &mut || {
                let leaf = remaining.as_slice()[0];
                brings_macro |= self.reached.macro_imports.contains(&leaf);
                self.is_next_kept(remaining)
            });
            if brings_macro && matches!(import.vis, Visibility::Public(_)) {
                import.vis = parse_quote!(pub(crate));
            }
            return is_kept;
        }
        let node = remaining.as_slice()[0];
        let is_kept = self.is_next_kept(remaining);
        match (item, &self.nodes[node].kind) {
            (Item::Mod(module), &Kind::Module(inner)) if is_kept => {
                if let Contents::ReadLater(read) = std::mem::take(&mut self.scopes[inner].contents)
                {
                    *module = *read;
                }
                module.content.iter_mut().for_each(|(_, items)| self.module(inner, items));
            }
            (Item::Impl(block), _) => {
                block.items.retain(|_| self.is_next_kept(remaining));
                for member in &mut block.items {
                    if let ImplItem::Macro(ImplItemMacro { mac, .. }) = member {
                        let (bang, is_unused) =
                            (mac.bang_token.span, &mut |it| self.unused.contains(&it));
                        mac.tokens = macro_cuts::cut_arguments(bang, &mac.tokens, is_unused);
                    }
                }
                return is_kept && (block.trait_.is_some() || !block.items.is_empty());
            }
            (Item::Trait(definition), _) => {
                definition.items.retain(|_| self.is_next_kept(remaining))
            }
            (Item::Macro(definition), _) => {
                if let Some(rules) = self.reached.adapted_rules.remove(&node) {
                    definition.mac.tokens = rules;
                }
                if is_kept
                    && definition.ident.is_some()
                    && !self.reached.whole_macros.contains(&node)
                {
                    let is_unused = &mut |piece| self.unused.contains(&piece);
                    definition.mac.tokens =
                        macro_cuts::cut_rules(&definition.mac.tokens, is_unused);
                }
            }
            _ => {}
        }
        is_kept
    }
}

/// Whether any leaf is left.
fn leaves(tree: &mut UseTree, is_next_kept: &mut impl FnMut() -> bool) -> bool {
    match tree {
        UseTree::Path(step) => leaves(&mut step.tree, is_next_kept),
        UseTree::Group(group) => {
            let trees = std::mem::take(&mut group.items).into_iter();
            group.items = trees
                .filter_map(|mut tree| leaves(&mut tree, is_next_kept).then_some(tree))
                .collect();
            !group.items.is_empty()
        }
        _ => is_next_kept(),
    }
}
