//! Impls that a bundle holds only if rustc says that the program calls them.
//!
//! Names cannot tell whether `output.line(x)` needs the impl for tuples. So a library can list files as
//! `impls-on-demand`, and thereby promise that a program which compiles without an impl in them, and
//! calls none of its functions, means the same. The impls that the files' own macros make are kept or
//! left out with all those of their macro.

use crate::graph::Crate;
use crate::source::Location;
use std::path::Path;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, ItemMacro};

pub fn is_on_demand(library: &Crate, file: &Path) -> bool {
    let listed = library.package.metadata["bundle"]["impls-on-demand"].as_array();
    let names = listed.into_iter().flatten().filter_map(|name| name.as_str());
    names.map(|name| library.folder().join(name)).any(|listed| listed == file)
}

/// Leaves out of a file's `items` the impls in which none of the `called` functions stands.
pub fn keep_called(items: &mut Vec<Item>, file: &Path, called: &[Location]) {
    let is_called = |item: &Item| {
        let lines = item.span().start().line..=item.span().end().line;
        called.iter().any(|function| function.file == file && lines.contains(&function.line))
    };
    let mut idle_macros = Vec::new();
    items.retain(|item| match item {
        Item::Impl(block) if block.trait_.is_some() => {
            is_called(item) || !block.items.iter().any(|member| matches!(member, ImplItem::Fn(_)))
        }
        Item::Macro(ItemMacro { ident: Some(name), .. }) if !is_called(item) => {
            idle_macros.push(name.clone());
            true
        }
        Item::Macro(call) => !idle_macros.iter().any(|name| call.mac.path.is_ident(name)),
        _ => true,
    });
}
