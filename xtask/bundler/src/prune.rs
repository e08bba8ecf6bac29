//! Removes the modules and re-exports that were not reached.

use crate::reach::{GLOB, LIBRARY, Reached};
use syn::{Item, UseTree, Visibility};

pub fn keep_reached(items: &mut Vec<Item>, reached: &Reached) {
    prune_module(items, &[LIBRARY.to_owned()], reached);
}

fn prune_module(items: &mut Vec<Item>, route: &[String], reached: &Reached) {
    let route_to = |name: String| [route, &[name]].concat();
    items.retain_mut(|item| match item {
        Item::Mod(module) => {
            let route = route_to(module.ident.to_string());
            if let Some((_, items)) = &mut module.content {
                prune_module(items, &route, reached);
            }
            reached.contains(&route)
        }
        Item::Use(import) if import.vis != Visibility::Inherited => {
            prune_use(&mut import.tree, "", &|name| reached.contains(&route_to(name)))
        }
        _ => true,
    });
}

/// Whether anything is left of `tree`, which follows the path segment `parent`.
fn prune_use(tree: &mut UseTree, parent: &str, is_reached: &impl Fn(String) -> bool) -> bool {
    match tree {
        UseTree::Path(step) => prune_use(&mut step.tree, &step.ident.to_string(), is_reached),
        UseTree::Name(leaf) if leaf.ident == "self" => is_reached(parent.to_owned()),
        UseTree::Name(leaf) => is_reached(leaf.ident.to_string()),
        UseTree::Rename(leaf) => is_reached(leaf.rename.to_string()),
        UseTree::Glob(_) => is_reached(GLOB.to_owned()),
        UseTree::Group(group) => {
            let trees = std::mem::take(&mut group.items).into_iter();
            group.items = trees
                .filter_map(|mut tree| prune_use(&mut tree, parent, is_reached).then_some(tree))
                .collect();
            !group.items.is_empty()
        }
    }
}
