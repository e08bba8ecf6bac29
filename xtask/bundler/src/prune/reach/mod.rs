//! Follows the binary's code to everything that it needs.

mod contact;
mod fixpoint;
mod named;
mod unnamed;

pub use fixpoint::from_binary;

use super::index::{Index, Kind, Node, NodeId, Scope, ScopeId};
use super::macro_cuts::Piece;
use super::resolve::{Found, Resolver, Target};
use super::usage::Usage;
use crate::load::Imports;
use proc_macro2::{Span, TokenStream};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

#[derive(Default)]
pub struct Reached {
    pub kept: HashSet<NodeId>,
    pub imports: Imports,
    /// The imports that bring in a macro, which can no longer be `pub`.
    pub macro_imports: HashSet<NodeId>,
    /// The rules of exported macros, as the crates that call them would have them.
    pub adapted_rules: HashMap<NodeId, TokenStream>,
    /// The macros that may have a call that was not expanded. Nothing is cut from their rules.
    pub whole_macros: HashSet<NodeId>,
    /// Those of the kept nodes.
    pub pieces: HashSet<Piece>,
    /// The binary's imports of procedural macros, by their leaves.
    pub unused_imports: Vec<Span>,
}

struct Reach<'a> {
    resolver: Resolver<'a>,
    reached: Reached,
    /// Each node's code, with a scope that it is read in. For a macro, that is where it is called.
    unread: Vec<(NodeId, ScopeId)>,
    read: HashSet<(NodeId, ScopeId)>,
    member_names: HashSet<String>,
    usage: Usage,
    /// The nodes that have been read, and that `usage` has not been told of.
    unstudied: Vec<NodeId>,
    subjects: HashMap<NodeId, contact::Subjects>,
    /// Each operator, with a crate whose kept code may use it.
    operators: HashSet<(char, usize)>,
    /// The member names that the kept code of each scope uses.
    called_in: HashMap<ScopeId, HashSet<String>>,
    /// Each scope whose traits kept code can see, with the scopes of that code.
    viewers: HashMap<ScopeId, BTreeSet<ScopeId>>,
    /// The modules that a macro was handed, or that a path with a macro variable leads into.
    exposed: BTreeSet<ScopeId>,
}

impl<'a> Reach<'a> {
    fn index(&self) -> &Index<'a> {
        &self.resolver.index
    }

    fn node(&self, node: NodeId) -> Rc<Node> {
        self.index().nodes[node].clone()
    }

    fn scope(&self, scope: ScopeId) -> &Scope {
        &self.index().scopes[scope]
    }

    fn tree_of(&self, node: NodeId) -> usize {
        self.scope(self.node(node).scope).tree
    }

    fn is_kept(&self, node: NodeId) -> bool {
        self.reached.kept.contains(&node)
    }

    fn keep(&mut self, node: NodeId) {
        self.keep_for(node, self.node(node).scope);
    }

    fn keep_module(&mut self, module: ScopeId) {
        if let Some(node) = self.scope(module).node {
            self.keep(node);
        }
    }

    fn keep_for(&mut self, node: NodeId, reader: ScopeId) {
        if self.read.insert((node, reader)) {
            self.reached.kept.insert(node);
            self.unstudied.push(node);
            self.unread.push((node, reader));
            let item = self.node(node);
            self.reached.pieces.extend(item.piece.clone());
            self.keep_module(item.scope);
            // An inherent impl is worth only what is kept of its members.
            if let Some(call) = item.made_by
                && !matches!(item.kind, Kind::Impl { trait_path: None, .. })
            {
                self.keep(call);
            }
        }
    }

    /// Keeps the imports by which something was found.
    fn keep_route(&mut self, found: &Found) {
        for (scope, import) in &found.imports {
            let scope = &self.resolver.index.scopes[*scope];
            let imports = self.reached.imports.entry((scope.tree, scope.route.clone()));
            imports.or_default().insert(import.clone());
        }
        found.through.iter().for_each(|&node| self.keep(node));
    }

    fn take(&mut self, found: Found, reader: ScopeId) {
        match found.target {
            Target::Module(module) => self.keep_module(module),
            Target::Item(node) if matches!(self.node(node).kind, Kind::Macro) => {
                self.reached.macro_imports.extend(&found.through);
                self.keep_for(node, reader);
            }
            Target::Item(node) => {
                self.keep(node);
                // The call may define a macro, whose names are looked up where that is called.
                if matches!(self.node(node).kind, Kind::MacroCall(_))
                    && self.index().macros.values().flatten().any(|&it| it == node)
                {
                    self.keep_for(node, reader);
                }
            }
            Target::Outside | Target::ProcMacro(_) => {}
        }
        self.keep_route(&found);
    }
}
