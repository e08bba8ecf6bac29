//! Reads each crate into one syntax tree, with its modules inline and without what `cfg` rules out.

mod docs;
mod files;
pub mod lexemes;
mod loader;
mod outline;
mod place;
mod sift;
mod twins;
mod waiting;

pub use files::files_of_crate;
pub use loader::{module, root};
pub use outline::Outlines;
pub use waiting::{Waiting, waiting_number};

use crate::adapt::Setting;
use crate::editions::{Compiler, Migration};
use crate::graph::{Dependency, Project};
use crate::tree::{Layout, Tree};
use crate::{externs, naming};
use anyhow::Result;

/// An empty tree for each crate of the project, in its order.
pub fn trees<'a>(
    project: &'a Project,
    compiler: &'a Compiler,
    is_for_c: bool,
    uses_new_syntax: bool,
) -> Result<Vec<Tree<'a>>> {
    let modules = naming::module_names(project)?;
    let mut trees: Vec<Tree> = Vec::new();
    for (of, module) in project.crates.iter().zip(&modules) {
        let module_of = |(name, dependency): (&String, &Dependency)| match *dependency {
            Dependency::Inlined(index) => Some((name.clone(), modules[index].clone()?)),
            _ => None,
        };
        let dependency_modules = of.dependencies.iter().filter_map(module_of).collect();
        let setting = Setting {
            of,
            module: module.clone(),
            dependency_modules,
            target_edition: compiler.target_edition,
            is_for_c,
            migration: Migration::new(compiler, of, trees.len(), uses_new_syntax),
            namesakes: Default::default(),
            judges_cfg: project.cfg.as_deref(),
        };
        let file = syn::File { shebang: None, attrs: Vec::new(), items: Vec::new() };
        trees.push(Tree {
            externs: externs::Externs::of(&setting),
            setting,
            file,
            waiting: Vec::new(),
            redefined_macros: Default::default(),
            layout: Layout::default(),
            is_needed: true,
        });
    }
    Ok(trees)
}
