//! Reads each crate into one syntax tree, with its modules inline and without what `cfg` rules out.

mod externs;
mod loader;
mod on_demand;
mod outline;
mod path_choices;
mod tree;

pub use externs::Extern;
pub use loader::{made_items, module, root};
pub use on_demand::is_on_demand;
pub use tree::{Imports, Layout, Splice, Tree, deferred_number};

use crate::adapt::Setting;
use crate::editions::{Compiler, Migration};
use crate::graph::{Dependency, Project};
use crate::source;
use crate::tokens::Tokens;
use anyhow::Result;
use std::collections::BTreeSet;

/// An empty tree for each crate of the project, in its order.
pub fn trees<'a>(
    project: &'a Project,
    compiler: &'a Compiler,
    is_for_c: bool,
    uses_new_syntax: bool,
) -> Result<Vec<Tree<'a>>> {
    let modules = module_names(project)?;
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
            deferred: Vec::new(),
            macro_calls: Default::default(),
            outlines: Default::default(),
            use_trees: Vec::new(),
            redefined_macros: Default::default(),
            layout: Layout::default(),
            is_needed: true,
            called: None,
        });
    }
    Ok(trees)
}

/// The module that each library becomes: its own name, unless the binary's root or another
/// library may want that.
fn module_names(project: &Project) -> Result<Vec<Option<String>>> {
    let binary = &project.crates[0];
    let start = binary.start_of(binary.target.src_path.as_std_path());
    let root = Tokens::of(source::lex(&source::read(&start.file)?, &start)?);
    let mut taken = BTreeSet::from(["std", "core", "alloc"].map(str::to_owned));
    root.walk(&mut |tokens, at| {
        taken.extend(
            tokens.word(at).filter(|_| {
                !tokens.is_separator(at + 1) || tokens.group(at + 3).is_some_and(has_self)
            }),
        )
    });

    let mut names = vec![None];
    for (index, library) in project.crates.iter().enumerate().skip(1) {
        let own = &library.target.name;
        // A module at the root hides whatever else the binary means by that name.
        let known_so = matches!(binary.dependencies.get(own), Some(&Dependency::Inlined(known)) if known == index);
        let mut name = if known_so { own.clone() } else { format!("{own}_crate") };
        while !taken.insert(name.clone()) {
            name += "_crate";
        }
        names.push(Some(name));
    }
    Ok(names)
}

fn has_self(leaves: &proc_macro2::Group) -> bool {
    let leaves = Tokens::inside(leaves);
    leaves.positions().any(|at| leaves.is_word(at, "self"))
}
