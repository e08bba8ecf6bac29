//! Finds what kept code may need without naming it: impls, their members, and traits in view.

use super::Reach;
use crate::prune::index::{Kind, NodeId, ScopeId};
use crate::prune::mentions::Wanted;
use crate::prune::operators;
use crate::prune::resolve::{Found, Target};
use crate::prune::summary::Header;

impl Reach<'_> {
    /// Whether code that never names this node may depend on it.
    pub(super) fn is_needed_unnamed(&mut self, node: NodeId) -> bool {
        let item = self.node(node);
        let root = self.scope(self.index().roots[self.tree_of(node)]).node;
        if self.tree_of(node) == 0 || !root.is_some_and(|root| self.is_kept(root)) {
            return false;
        }
        if self.exposed.contains(&item.scope)
            && self
                .scope(item.scope)
                .names
                .iter()
                .any(|(name, nodes)| nodes.contains(&node) && self.member_names.contains(name))
        {
            return self.follow_all(node, |_, _| true);
        }
        if item.inner_impls.iter().any(|header| self.may_apply(item.scope, header, 0)) {
            return true;
        }
        let in_view = self.in_view.contains(&item.scope);
        match &item.kind {
            Kind::Impl { header, trait_path } => {
                let trait_name = trait_path.as_ref().and_then(|path| path.last());
                !trait_name.is_some_and(|name| self.is_an_unused_operator(node, name))
                    && self.may_apply(item.scope, header, 0)
            }
            Kind::Member { owner, name } => {
                self.is_kept(*owner)
                    && name.as_ref().is_none_or(|name| {
                        self.member_names.contains(name) || self.is_required_from_outside(*owner)
                    })
            }
            Kind::MacroCall(headers) => {
                item.always_needed
                    || headers.iter().any(|header| self.may_apply(item.scope, header, 0))
            }
            Kind::Trait(_) => in_view && self.may_be_a_trait_in_use(&Target::Item(node), ""),
            Kind::Import(path) => {
                in_view
                    && self.follow_all(node, |reach, target| {
                        reach.may_be_a_trait_in_use(target, &path[path.len() - 1])
                    })
            }
            _ => item.always_needed,
        }
    }

    fn is_an_unused_operator(&self, node: NodeId, trait_name: &str) -> bool {
        let own = self.tree_of(node);
        operators::only_for_users(self.index().trees[own].setting.of, trait_name).is_some_and(
            |operator| !self.operators.iter().any(|&(used, user)| used == operator && user != own),
        )
    }

    /// Keeps what an import brings in, if any of it is `wanted`. Any other node is simply wanted.
    fn follow_all(&mut self, node: NodeId, wanted: impl Fn(&Self, &Target) -> bool) -> bool {
        let item = self.node(node);
        let Kind::Import(path) = &item.kind else { return true };
        let mut found = self.resolver.import(item.scope, path, Wanted::Anything);
        found.retain(|found| {
            !matches!(found.target, Target::ProcMacro(_)) && wanted(self, &found.target)
        });
        found.iter().for_each(|found| {
            self.take(
                Found { through: [&found.through[..], &[node]].concat(), ..found.clone() },
                item.scope,
            )
        });
        !found.is_empty()
    }

    fn may_be_a_trait_in_use(&self, target: &Target, name: &str) -> bool {
        match target {
            Target::Outside => name.starts_with(char::is_uppercase),
            &Target::Item(node) => match &self.node(node).kind {
                Kind::Trait(members) => {
                    self.node(node).always_needed
                        || members.iter().any(|name| self.member_names.contains(name))
                }
                Kind::MacroCall(_) => self.node(node).always_needed,
                _ => false,
            },
            _ => false,
        }
    }

    /// Whether every type and trait that an impl is for has been kept, or may lie outside.
    fn may_apply(&mut self, scope: ScopeId, header: &Header, depth: usize) -> bool {
        header.iter().all(|path| {
            let found = self.resolver.path(scope, path, Wanted::Type);
            found.is_empty()
                || found.iter().any(|found| match found.target {
                    Target::Item(node) if !found.doubtful && !self.is_kept(node) => {
                        match &self.node(node).kind {
                            // An alias that leads back to itself does not compile, so any answer will do.
                            Kind::Alias(meaning) => {
                                depth > 32
                                    || self.may_apply(self.node(node).scope, meaning, depth + 1)
                            }
                            Kind::MacroCall(_) => true,
                            _ => false,
                        }
                    }
                    _ => true,
                })
        })
    }

    /// Whether this is an impl of a trait whose members are not pruned along with the impl's.
    fn is_required_from_outside(&mut self, owner: NodeId) -> bool {
        let block = self.node(owner);
        let Kind::Impl { trait_path: Some(path), .. } = &block.kind else { return false };
        let found = self.resolver.path(block.scope, path, Wanted::Type);
        let is_pruned_trait = |found: &Found| {
            matches!(found.target, Target::Item(node) if matches!(self.node(node).kind, Kind::Trait(_)) && !self.node(node).always_needed)
                && !found.doubtful
        };
        found.is_empty() || !found.iter().all(is_pruned_trait)
    }
}
