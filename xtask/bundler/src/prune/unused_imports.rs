//! Takes the imports of procedural macros out of the binary's text. Any use of one has been refused.

use crate::load::{Splice, Tree};
use crate::source::Sources;
use proc_macro2::Span;
use syn::UseTree;
use syn::spanned::Spanned;

struct Cutter<'a> {
    /// Where each leaf that is to go starts.
    leaves: &'a [Span],
    cuts: Vec<(Span, &'static str)>,
}

pub fn remove(binary: &mut Tree, leaves: &[Span], sources: &Sources) {
    let mut cutter = Cutter { leaves, cuts: Vec::new() };
    for tree in &binary.use_trees {
        if cutter.is_gone(tree) {
            cutter.cuts.push((tree.span(), "{}"));
        } else {
            cutter.cut_entries(tree);
        }
    }
    for (span, text) in cutter.cuts {
        if let Some(location) = sources.locate(span) {
            let splice = || (span.byte_range(), Splice::Text(text.to_owned()));
            binary.layout.each_of(&location.file, &mut |layout| {
                if layout.splices.iter().all(|(bytes, _)| *bytes != span.byte_range()) {
                    layout.splices.push(splice());
                }
            });
        }
    }
}

impl Cutter<'_> {
    fn is_gone(&self, tree: &UseTree) -> bool {
        match tree {
            UseTree::Path(step) => self.is_gone(&step.tree),
            UseTree::Group(group) => {
                !group.items.is_empty() && group.items.iter().all(|tree| self.is_gone(tree))
            }
            leaf => self.leaves.iter().any(|gone| {
                gone.file() == leaf.span().file() && gone.start() == leaf.span().start()
            }),
        }
    }

    fn cut_entries(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => self.cut_entries(&step.tree),
            UseTree::Group(group) => {
                for entry in group.items.pairs() {
                    if self.is_gone(entry.value()) {
                        self.cuts.push((entry.span(), ""));
                    } else {
                        self.cut_entries(entry.value());
                    }
                }
            }
            _ => {}
        }
    }
}
