//! Starts from the binary, and keeps more until nothing more is needed.

use super::{Reach, Reached};
use crate::prune::index::Index;
use crate::prune::resolve::Resolver;
use crate::prune::usage::standard;
use anyhow::Result;
use std::collections::{BTreeSet, HashMap, HashSet};

pub fn from_binary(index: Index) -> Result<(Index, Reached)> {
    let mut reach = Reach {
        resolver: Resolver::new(index),
        reached: Reached::default(),
        unread: Vec::new(),
        read: HashSet::new(),
        member_names: HashSet::new(),
        usage: standard::usage(),
        unstudied: Vec::new(),
        subjects: HashMap::new(),
        operators: HashSet::new(),
        called_in: HashMap::new(),
        viewers: HashMap::new(),
        exposed: BTreeSet::new(),
    };
    let libraries: Vec<_> =
        reach.index().roots.iter().map(|&root| reach.scope(root).node).collect();
    for node in 0..reach.index().nodes.len() {
        if reach.tree_of(node) == 0 && !libraries.contains(&Some(node)) {
            reach.keep(node);
        }
    }
    while reach.read_all()? || reach.keep_unnamed() || reach.open_for_impls() {}
    Ok((reach.resolver.index, reach.reached))
}

impl Reach<'_> {
    // Each of these three steps returns whether it found anything to do.

    fn read_all(&mut self) -> Result<bool> {
        let has_work = !self.unread.is_empty();
        while let Some((node, scope)) = self.unread.pop() {
            self.read_node(node, scope)?;
        }
        Ok(has_work)
    }

    fn keep_unnamed(&mut self) -> bool {
        let known = self.index().nodes.len();
        self.update_usage();
        for node in 0..known {
            if !self.is_kept(node) && self.is_needed_unnamed(node) {
                self.keep(node);
            }
        }
        !self.unread.is_empty() || self.index().nodes.len() > known
    }

    fn open_for_impls(&mut self) -> bool {
        let modules = self.index().deferred_with_impls(&self.reached.kept);
        for &module in &modules {
            self.resolver.open(module);
            if self.scope(module).is_unreadable() {
                self.keep_module(module);
            }
        }
        !modules.is_empty()
    }
}
