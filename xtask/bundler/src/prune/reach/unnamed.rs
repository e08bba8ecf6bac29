//! Finds what kept code may need without naming it: impls, their members, and traits in view.

use super::Reach;
use super::contact::Subjects;
use crate::prune::index::{Kind, Node, NodeId, ScopeId};
use crate::prune::mentions::Wanted;
use crate::prune::operators;
use crate::prune::resolve::{Found, Target};
use crate::prune::summary::Header;
use crate::prune::usage::{standard, words};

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
        let in_view = self.viewers.contains_key(&item.scope);
        match &item.kind {
            Kind::Impl { header, trait_path, .. } => {
                let trait_name = trait_path.as_ref().and_then(|path| path.last());
                !trait_name.is_some_and(|name| self.is_an_unused_operator(node, name))
                    && (self.may_apply(item.scope, header, 0) || self.may_decide_inference(node))
                    && self.may_be_chosen(node)
            }
            Kind::Member { owner, name, .. } => {
                self.is_kept(*owner)
                    && name.as_ref().is_none_or(|name| {
                        self.stays_in_text(&item)
                            || self.may_be_called(name, *owner)
                            || self.is_required_from_outside(*owner)
                    })
            }
            Kind::MacroCall(headers) => {
                item.always_needed
                    || headers.iter().any(|header| self.may_apply(item.scope, header, 0))
            }
            Kind::Trait(_) => {
                in_view && self.may_be_a_trait_in_use(item.scope, &Target::Item(node), "")
            }
            Kind::Import(path) => {
                in_view
                    && !self.is_idle_standard_import(item.scope, path)
                    && self.follow_all(node, |reach, target| {
                        reach.may_be_a_trait_in_use(item.scope, target, &path[path.len() - 1])
                    })
            }
            _ => item.always_needed,
        }
    }

    /// The only impl of a kept trait may tell rustc a type that no other code names.
    fn may_decide_inference(&mut self, block: NodeId) -> bool {
        let item = self.node(block);
        let Kind::Impl { trait_path: Some(path), type_path, .. } = &item.kind else { return false };
        let traits = self.resolver.path(item.scope, path, Wanted::Type);
        let is_rival = |&other: &NodeId| match &self.index().nodes[other].kind {
            Kind::Impl { trait_path: Some(its_path), .. } => other != block && its_path == path,
            _ => false,
        };
        traits.iter().any(|it| matches!(it.target, Target::Item(node) if self.is_kept(node)))
            && !self.scope(item.scope).nodes.iter().any(is_rival)
            && self.may_apply(item.scope, &Vec::from_iter(type_path.clone()), 0)
    }

    /// Whether some kept item sees both the trait and the type of an impl, as far as they are known.
    fn may_be_chosen(&mut self, block: NodeId) -> bool {
        let Subjects { own_type, trait_name } = self.subjects_of(block);
        own_type.zip(trait_name).is_none_or(|(of, name)| self.usage.one_item_sees(&of, &name))
    }

    /// Whether a method is still made, because another that is kept has the same text.
    fn stays_in_text(&self, method: &Node) -> bool {
        method.made_by.is_some_and(|call| self.is_kept(call))
            && method.piece.as_ref().is_some_and(|piece| self.reached.pieces.contains(piece))
    }

    /// A trait's methods go by their names alone, and so do those of a macro's impl, since one
    /// declaration or one rule serves many types.
    fn may_be_called(&mut self, name: &str, owner: NodeId) -> bool {
        if !self.member_names.contains(name) {
            return false;
        }
        let block = self.node(owner);
        if block.made_by.is_some() || !matches!(block.kind, Kind::Impl { trait_path: None, .. }) {
            return true;
        }
        let own_type = self.subjects_of(owner).own_type;
        own_type.is_none_or(|of| self.usage.one_item_sees(&of, &words::as_member(name)))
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

    /// Whether it is known to bring in no trait with a method that is called.
    fn is_idle_standard_import(&self, scope: ScopeId, path: &[String]) -> bool {
        let [root, module, .., name] = path else { return false };
        ["std", "core"].contains(&root.as_str())
            && (standard::WITHOUT_TRAITS.contains(&module.as_str())
                || standard::method_of(name)
                    .is_some_and(|it| !self.is_called_in_view_of(scope, it)))
    }

    fn is_called_in_view_of(&self, scope: ScopeId, member: &str) -> bool {
        let mut viewers = self.viewers.get(&scope).into_iter().flatten();
        viewers.any(|viewer| self.called_in.get(viewer).is_some_and(|it| it.contains(member)))
    }

    fn may_be_a_trait_in_use(&self, scope: ScopeId, target: &Target, name: &str) -> bool {
        match target {
            Target::Outside => name.starts_with(char::is_uppercase),
            &Target::Item(node) => match &self.node(node).kind {
                Kind::Trait(members) => {
                    self.node(node).always_needed
                        || members.iter().any(|name| self.is_called_in_view_of(scope, name))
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
