//! Every item of every crate as a node, and every module as a scope.

mod items;
mod macros;
mod members;
mod reading;
mod written_out;

use super::macro_cuts::Piece;
use super::summary::Header;
use crate::exports::HOLDERS;
use crate::load::Tree;
use crate::source::{Sources, TokenId};
use crate::tokens;
use proc_macro2::TokenStream;
use std::collections::{HashMap, HashSet};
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
    Expanded(Callee),
    /// Any other call, with the headers of its impls. What it defines is only known roughly.
    MacroCall(Vec<Header>),
    Import(Vec<String>),
    Glob(Vec<String>),
    /// An `extern crate` that stays.
    OutsideCrate,
    Impl {
        header: Header,
        trait_path: Option<Vec<String>>,
        /// That of the type, or of what it refers to, unless it is a parameter or has no path.
        type_path: Option<Vec<String>>,
    },
    /// A member with no name is kept whenever its owner is.
    Member {
        owner: NodeId,
        name: Option<String>,
        /// The `MemberCall` that made it.
        call: Option<NodeId>,
    },
    /// A macro call in an impl, whose methods are known. Their nodes follow it.
    MemberCall(Callee),
}

/// The macro by which a call was expanded.
pub struct Callee {
    pub path: Vec<String>,
    /// The first token of its rules.
    pub rules: Option<TokenId>,
}

pub struct Node {
    pub kind: Kind,
    /// The name that it has in its scope, or nothing.
    pub name: String,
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
    /// For a member that a macro makes, the text that goes if it and all its like do.
    pub piece: Option<Piece>,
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
    /// It has a macro call that could not be expanded.
    pub has_rough_calls: bool,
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
    definitions: HashMap<String, Vec<macros::Definition>>,
    /// The names that an import has replaced by another, which may be those of macros.
    pub renamed: HashMap<String, Vec<String>>,
    /// What can be cut from the rules of macros.
    pub cuttable: HashSet<Piece>,
    expansion: Option<Expansion>,
}

impl Callee {
    fn of(call: &syn::Macro, rules: &TokenStream) -> Self {
        Self { path: tokens::names_in(&call.path), rules: TokenId::of_first(rules) }
    }
}

impl Scope {
    pub fn holds_exported_macros(&self) -> bool {
        self.route.first().is_some_and(|module| HOLDERS.contains(&module.as_str()))
    }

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
            name: String::new(),
            scope,
            code,
            is_private,
            is_public: matches!(visibility, Visibility::Public(_)),
            always_needed: false,
            inner_impls: Vec::new(),
            made_by: None,
            piece: None,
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
        let made_by = self.expansion.as_ref().map(|expansion| expansion.call).or(node.made_by);
        self.nodes.push(Rc::new(Node { made_by, ..node }));
        self.nodes.len() - 1
    }

    fn add_named(&mut self, name: String, node: Node) -> NodeId {
        let node = self.add(Node { name: name.clone(), ..node });
        self.bind(name, node);
        node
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
