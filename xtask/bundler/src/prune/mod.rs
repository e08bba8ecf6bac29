//! Removes the library items that the binary cannot reach.
//!
//! There is no type checker here, so every doubt is settled by keeping more. A name keeps every item
//! that it might mean, and a method's name keeps its namesakes in the traits that are kept, and on the
//! types that the caller may handle. So whatever a name or a call resolved to is still there, and so are
//! its rivals. `usage` tells which types those are, and which impls nothing can use.
//!
//! A library's macro call stays if any item that it makes is reached, and goes otherwise. The
//! bundler expands `macro_rules` to find out. Where it cannot, as with two macros of one name in scope,
//! it keeps the call if the call's words may define something that is used. A function that nothing
//! calls stays if an impl inside it, or one that its macros make, may apply.

mod expand;
mod imports;
mod index;
mod macro_cuts;
mod mentions;
mod operators;
mod reach;
mod resolve;
mod summary;
mod sweep;
mod unused_imports;
mod usage;

use crate::load::{Imports, Tree};
use crate::source::Sources;
use anyhow::Result;
use index::Index;

pub struct Pruned<'a> {
    /// That of a library that is not reached at all is empty.
    pub trees: Vec<Tree<'a>>,
    pub imports: Imports,
    pub sources: Sources,
}

/// Fills the empty `trees` with the binary, and with what it reaches.
pub fn keep_reached(trees: Vec<Tree>) -> Result<Pruned> {
    let (index, mut reached) = reach::from_binary(Index::of(trees)?)?;
    let Index { mut trees, sources, nodes, mut scopes, roots, .. } = index;
    unused_imports::remove(&mut trees[0], &reached.unused_imports, &sources);
    let pieces = nodes.iter().filter_map(|node| node.piece.clone());
    let unused = pieces.filter(|piece| !reached.pieces.contains(piece)).collect();
    for (tree, root) in trees.iter_mut().zip(roots).skip(1) {
        tree.is_needed = scopes[root].node.is_some_and(|node| reached.kept.contains(&node));
        if !tree.is_needed {
            tree.file.attrs.clear();
        }
        let mut sweep = sweep::Sweep {
            nodes: &nodes,
            scopes: &mut scopes,
            reached: &mut reached,
            unused: &unused,
        };
        sweep.module(root, &mut tree.file.items);
    }
    Ok(Pruned { trees, imports: reached.imports, sources })
}
