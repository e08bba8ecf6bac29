//! Adds a crate or a module to the index when it is first looked into.

use super::macros::Site;
use super::{Contents, Index, Kind, NodeId, ROOT, Scope, ScopeId};
use crate::load::{self, Tree};
use crate::prune::summary::Summary;
use anyhow::Result;
use std::collections::{BTreeSet, HashSet};
use syn::{Item, Visibility};

impl<'a> Index<'a> {
    /// With all of the binary.
    pub fn of(trees: Vec<Tree<'a>>) -> Result<Self> {
        let modules: Vec<_> = trees.iter().filter_map(|it| it.setting.module.clone()).collect();
        let mut index =
            Self { trees, scopes: vec![Scope::default()], roots: vec![ROOT], ..Self::default() };
        for (tree, module) in (1..).zip(modules) {
            let root = index.add_module(ROOT, &module, &Visibility::Inherited, tree, Vec::new());
            index.scopes[root].contents = Contents::DeferredCrate;
            index.roots.push(root);
        }
        index.read_crate(ROOT)?;
        Ok(index)
    }

    pub fn open(&mut self, scope: ScopeId) {
        let result = match self.scopes[scope].contents {
            Contents::DeferredCrate => self.read_crate(scope),
            Contents::DeferredModule(number) => self.read_module(scope, number),
            _ => return,
        };
        if let Err(error) = result {
            self.scopes[scope].contents = Contents::Unreadable(format!("{error:#}"));
        }
    }

    fn read_crate(&mut self, root: ScopeId) -> Result<()> {
        let tree = self.scopes[root].tree;
        self.scopes[root].contents = Contents::InTree;
        let (mut file, named) = load::root(&mut self.trees[tree], &mut self.sources)?;
        self.add_items(root, &mut file.items, &named);
        self.trees[tree].file = file;
        Ok(())
    }

    fn read_module(&mut self, scope: ScopeId, number: usize) -> Result<()> {
        let tree = &mut self.trees[self.scopes[scope].tree];
        let (mut module, named) = load::module(tree, number, &mut self.sources)?;
        if let Some((_, items)) = &mut module.content {
            self.add_items(scope, items, &named);
        }
        self.scopes[scope].contents = Contents::ReadLater(Box::new(module));
        Ok(())
    }

    /// The `libraries` that the items name come first, since the items may call their macros.
    fn add_items(&mut self, scope: ScopeId, items: &mut Vec<Item>, libraries: &BTreeSet<usize>) {
        for &library in libraries {
            self.open(self.roots[library]);
        }
        let site = Site::of(&self.scopes[scope]);
        self.collect_rules(&site, items);
        self.write_out_modules(&site, items);
        for item in items {
            self.add_item(scope, item);
        }
    }

    /// The deferred modules that may hold an impl for something that is `kept`.
    pub fn deferred_with_impls(&self, kept: &HashSet<NodeId>) -> Vec<ScopeId> {
        let mut deferred = Vec::new();
        // By crate, the names that may mean one of its kept types or traits.
        let mut names = HashSet::new();
        for (id, scope) in self.scopes.iter().enumerate() {
            if let Contents::DeferredModule(number) = scope.contents {
                let outline = &self.trees[scope.tree].deferred[number].outline;
                names.extend(outline.aliases.iter().map(|alias| (scope.tree, alias)));
                deferred.push((id, outline));
            }
            for (name, nodes) in &scope.names {
                let may_be_kept = |node: &NodeId| match &self.nodes[*node].kind {
                    Kind::Type | Kind::Trait(_) => kept.contains(node),
                    Kind::Import(path) => path.last() != Some(name),
                    Kind::Alias(_) | Kind::MacroCall(_) => true,
                    _ => false,
                };
                if nodes.iter().any(may_be_kept) {
                    names.insert((scope.tree, name));
                }
            }
        }
        deferred.retain(|&(id, outline)| {
            let tree = self.scopes[id].tree;
            self.scopes[self.roots[tree]].node.is_some_and(|root| kept.contains(&root))
                && (outline.subjects.iter().any(|word| names.contains(&(tree, word)))
                    || self.make_impls(&outline.calls))
        });
        deferred.into_iter().map(|(id, _)| id).collect()
    }

    fn make_impls(&self, macros: &BTreeSet<String>) -> bool {
        !self.with_called_macros(Summary::calling(macros.clone())).headers.is_empty()
    }
}
