//! Every item of every crate as a node, and every module as a scope.

mod items;
mod macros;
mod reading;

use super::summary::Header;
use crate::load::Tree;
use crate::source::Sources;
use proc_macro2::TokenStream;
use std::collections::HashMap;
use std::rc::Rc;
use syn::{ItemMod, Visibility};

pub type NodeId = usize;
pub type ScopeId = usize;

pub const ROOT: ScopeId = 0;

pub enum Kind {
    Module(ScopeId),
    Type,
    /// With the paths that it stands for.
    Alias(Header),
    /// With the names of its members.
    Trait(Vec<String>),
    Value,
    Macro,
    /// A macro call whose items are known. Their nodes follow it.
    Expanded,
    /// Any other call, with the headers of its impls. What it defines is only known roughly.
    MacroCall(Vec<Header>),
    Import(Vec<String>),
    Glob(Vec<String>),
    /// An `extern crate` that stays.
    OutsideCrate,
    Impl {
        header: Header,
        trait_path: Option<Vec<String>>,
    },
    /// A member with no name is kept whenever its owner is.
    Member {
        owner: NodeId,
        name: Option<String>,
    },
}

pub struct Node {
    pub kind: Kind,
    pub scope: ScopeId,
    /// Its own code, without that of its members or items.
    pub code: TokenStream,
    pub is_private: bool,
    pub is_public: bool,
    /// It has an effect without being named.
    pub always_needed: bool,
    /// The impls inside it, such as those of a `const _` or of a function's macros.
    pub inner_impls: Vec<Header>,
    /// The macro call that it is kept or dropped with.
    pub made_by: Option<NodeId>,
}

#[derive(Default)]
pub struct Scope {
    pub tree: usize,
    pub route: Vec<String>,
    pub parent: Option<ScopeId>,
    /// The module's own node, unless it is the root.
    pub node: Option<NodeId>,
    pub contents: Contents,
    /// In the order of the text, each item before its members. `sweep` relies on that.
    pub nodes: Vec<NodeId>,
    pub names: HashMap<String, Vec<NodeId>>,
    pub globs: Vec<NodeId>,
}

#[derive(Default)]
pub enum Contents {
    /// They are in the syntax tree of its parent, or of its crate.
    #[default]
    InTree,
    DeferredCrate,
    /// With its place in `Tree::deferred`.
    DeferredModule(usize),
    ReadLater(Box<ItemMod>),
    /// With the reason, which is an error only if the module is kept.
    Unreadable(String),
}

/// A `macro_rules`, and the module that it stands in.
struct Definition {
    tree: usize,
    route: Vec<String>,
    /// The outermost module that can call it by its bare name. `#[macro_use]` hands it outwards.
    visible_in: Vec<String>,
    rules: TokenStream,
}

/// The outermost call whose items are being added.
struct Expansion {
    call: NodeId,
    depth: usize,
    tokens_made: usize,
}

/// It grows as modules are opened.
#[derive(Default)]
pub struct Index<'a> {
    pub trees: Vec<Tree<'a>>,
    pub sources: Sources,
    pub nodes: Vec<Rc<Node>>,
    pub scopes: Vec<Scope>,
    /// Each crate's root scope.
    pub roots: Vec<ScopeId>,
    /// `macro_rules` macros are in scope by their place in the text. Each crate's, by name.
    pub macros: HashMap<(usize, String), Vec<NodeId>>,
    /// The macros of all crates, by name.
    definitions: HashMap<String, Vec<Definition>>,
    /// The names that an import has replaced by another, which may be those of macros.
    renamed: HashMap<String, Vec<String>>,
    expansion: Option<Expansion>,
}

impl Scope {
    pub fn is_unreadable(&self) -> bool {
        matches!(self.contents, Contents::Unreadable(_))
    }
}

impl Node {
    fn new(scope: ScopeId, kind: Kind, code: TokenStream, visibility: &Visibility) -> Self {
        let is_private = match visibility {
            Visibility::Restricted(restricted) => restricted.path.is_ident("self"),
            other => matches!(other, Visibility::Inherited),
        };
        Self {
            kind,
            scope,
            code,
            is_private,
            is_public: matches!(visibility, Visibility::Public(_)),
            always_needed: false,
            inner_impls: Vec::new(),
            made_by: None,
        }
    }
}

impl Index<'_> {
    pub fn is_within(&self, inner: ScopeId, outer: ScopeId) -> bool {
        std::iter::successors(Some(inner), |&scope| self.scopes[scope].parent)
            .any(|scope| scope == outer)
    }

    fn add(&mut self, node: Node) -> NodeId {
        self.scopes[node.scope].nodes.push(self.nodes.len());
        let made_by = self.expansion.as_ref().map(|expansion| expansion.call);
        self.nodes.push(Rc::new(Node { made_by, ..node }));
        self.nodes.len() - 1
    }

    fn bind(&mut self, name: String, node: NodeId) {
        self.scopes[self.nodes[node].scope].names.entry(name).or_default().push(node);
    }

    fn add_module(
        &mut self,
        parent: ScopeId,
        name: &str,
        visibility: &Visibility,
        tree: usize,
        route: Vec<String>,
    ) -> ScopeId {
        let node = self.add(Node::new(
            parent,
            Kind::Module(self.scopes.len()),
            TokenStream::new(),
            visibility,
        ));
        self.bind(name.to_owned(), node);
        self.scopes.push(Scope {
            tree,
            route,
            parent: Some(parent),
            node: Some(node),
            ..Scope::default()
        });
        self.scopes.len() - 1
    }
}
