//! Finds the library modules and re-exports that the binary's paths lead to.
//!
//! Local scopes are ignored, so a path may reach too much but never too little. A module that holds
//! nothing but `impl`s for other modules' types is not found.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::Visit;
use syn::{Ident, Item, ItemUse, UseTree, Visibility};

/// The names from a crate's root to a module or an import, after one name for the crate.
pub type Route = Vec<String>;

pub const LIBRARY: &str = "library";
const BINARY: &str = "binary";
pub const GLOB: &str = "*";

#[derive(Clone)]
struct Import {
    name: String,
    path: Vec<String>,
}

#[derive(Default)]
struct Module {
    imports: Vec<Import>,
    /// Every path in the module's code. A re-export is not among them: it counts only when used.
    paths: Vec<Vec<String>>,
}

pub struct Reached {
    library_name: String,
    modules: BTreeMap<Route, Module>,
    routes: BTreeSet<Route>,
    unexplored: Vec<Route>,
    /// The imports being followed. Globs may form a cycle.
    following: Vec<(Route, String)>,
}

impl Reached {
    pub fn from(binary: &[Item], library_name: &Ident, library: &[Item]) -> Self {
        let mut modules = BTreeMap::new();
        index(vec![BINARY.to_owned()], binary, &mut modules);
        let unexplored = modules.keys().cloned().collect();
        index(vec![LIBRARY.to_owned()], library, &mut modules);

        let library_name = library_name.to_string();
        let mut reached = Self {
            library_name,
            modules,
            routes: BTreeSet::new(),
            unexplored,
            following: Vec::new(),
        };
        while let Some(route) = reached.unexplored.pop() {
            for path in reached.modules[&route].paths.clone() {
                reached.follow(&route, &path);
            }
        }
        reached
    }

    pub fn contains(&self, route: &Route) -> bool {
        self.routes.contains(route)
    }

    /// Marks all that `path` passes through, and returns the modules that it may name.
    fn follow(&mut self, from: &Route, path: &[String]) -> Vec<Route> {
        let step = |modules: Vec<Route>, name| {
            modules.iter().flat_map(|module| self.look_up(module, name)).collect()
        };
        path.iter().map(String::as_str).fold(vec![from.clone()], step)
    }

    fn look_up(&mut self, module: &Route, name: &str) -> Vec<Route> {
        match name {
            "self" => return vec![module.clone()],
            "super" => return vec![module[..(module.len() - 1).max(1)].to_vec()],
            "crate" => return vec![module[..1].to_vec()],
            _ if name == self.library_name => return vec![self.enter(vec![LIBRARY.to_owned()])],
            _ if self.following.contains(&(module.clone(), name.to_owned())) => return Vec::new(),
            _ => {}
        }
        // A glob may bring in a trait that is used only for its methods, so it reaches everything.
        let wanted = |candidate: &String| name == GLOB || name == candidate;
        let is_wanted_child = |route: &&Route| {
            route.split_last().is_some_and(|(last, rest)| rest == module && wanted(last))
        };
        let children: Vec<Route> = self.modules.keys().filter(is_wanted_child).cloned().collect();
        let mut found: Vec<Route> = children.into_iter().map(|child| self.enter(child)).collect();

        self.following.push((module.clone(), name.to_owned()));
        for Import { name: imported, mut path } in self.modules[module].imports.clone() {
            if imported == GLOB {
                path.pop();
                path.push(name.to_owned());
            } else if !wanted(&imported) {
                continue;
            }
            self.routes.insert([module.as_slice(), &[imported]].concat());
            found.extend(self.follow(module, &path));
        }
        self.following.pop();
        found
    }

    fn enter(&mut self, module: Route) -> Route {
        if self.routes.insert(module.clone()) {
            self.unexplored.push(module.clone());
        }
        module
    }
}

fn index(route: Route, items: &[Item], modules: &mut BTreeMap<Route, Module>) {
    let mut module = Module::default();
    for item in items {
        match item {
            Item::Mod(child) => {
                let items = child.content.as_ref().map_or(&[][..], |(_, items)| items);
                index([route.clone(), vec![child.ident.to_string()]].concat(), items, modules);
            }
            Item::Use(import) => module.visit_item_use(import),
            _ => {
                module.visit_item(item);
                paths_in(item.to_token_stream(), &mut module.paths);
            }
        }
    }
    modules.insert(route, module);
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        for import in imports_in(&item.tree, Vec::new()) {
            if item.vis == Visibility::Inherited {
                self.paths.push(import.path.clone());
            }
            self.imports.push(import);
        }
    }
}

fn imports_in(tree: &UseTree, mut path: Vec<String>) -> Vec<Import> {
    let (last, name) = match tree {
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|tree| imports_in(tree, path.clone())).collect();
        }
        UseTree::Path(step) => {
            return imports_in(&step.tree, [path, vec![step.ident.to_string()]].concat());
        }
        UseTree::Glob(_) => (GLOB.to_owned(), GLOB.to_owned()),
        UseTree::Rename(leaf) => (leaf.ident.to_string(), leaf.rename.to_string()),
        UseTree::Name(leaf) if leaf.ident == "self" => {
            ("self".to_owned(), path.last().cloned().unwrap_or_default())
        }
        UseTree::Name(leaf) => (leaf.ident.to_string(), leaf.ident.to_string()),
    };
    path.push(last);
    vec![Import { name, path }]
}

/// Works on tokens, so that the paths inside macro calls are found too.
fn paths_in(tokens: TokenStream, paths: &mut Vec<Vec<String>>) {
    let mut path = Vec::new();
    let mut colons = 0;
    for token in tokens {
        match &token {
            TokenTree::Ident(name) if colons == 2 => path.push(name.to_string()),
            TokenTree::Ident(name) => {
                paths.push(std::mem::replace(&mut path, vec![name.to_string()]))
            }
            TokenTree::Group(group) => paths_in(group.stream(), paths),
            _ => {}
        }
        colons = if matches!(token, TokenTree::Punct(mark) if mark.as_char() == ':') {
            colons + 1
        } else {
            0
        };
    }
    paths.push(path);
}
