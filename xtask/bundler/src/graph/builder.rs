//! Follows the dependencies from the binary.

use super::crates::{Crate, Dependency, MacroCrate, Provided, Selection, library_of, names_of};
use super::resolution::{Edge, Resolution, either, normal_dependencies};
use cargo_metadata::{Package, Target};
use itertools::Itertools;
use std::collections::HashMap;

struct Builder<'a> {
    resolution: &'a Resolution<'a>,
    selection: &'a Selection<'a>,
    crates: Vec<Crate>,
    /// Each comes after every link that starts at its `to`.
    links: Vec<Link>,
}

/// A dependency between two of the crates.
struct Link {
    from: usize,
    to: usize,
    condition: Option<String>,
}

pub fn crates(selection: &Selection, resolution: &Resolution) -> Vec<Crate> {
    let mut builder = Builder { resolution, selection, crates: Vec::new(), links: Vec::new() };
    builder.add(selection.package, selection.binary);

    // So backwards, a crate's condition is complete before it is handed on.
    let mut conditions = HashMap::from([(0, None::<String>)]);
    for Link { from, to, condition } in builder.links.into_iter().rev() {
        let on_this_way = match (conditions.get(&from).cloned().flatten(), condition) {
            (Some(outer), Some(own)) => Some(format!("all({outer}, {own})")),
            (outer, own) => outer.or(own),
        };
        let on_others = conditions.remove(&to).unwrap_or(on_this_way.clone());
        conditions.insert(to, either(on_others, on_this_way));
    }
    for (index, condition) in conditions {
        builder.crates[index].condition = condition;
    }
    builder.crates
}

impl Builder<'_> {
    fn add(&mut self, package: &Package, target: &Target) -> usize {
        let is_it = |known: &Crate| known.package.id == package.id && known.target == *target;
        if let Some(index) = self.crates.iter().position(is_it) {
            return index;
        }
        let index = self.crates.len();
        self.crates.push(Crate {
            package: package.clone(),
            target: target.clone(),
            features: self.resolution.features_of(package).unwrap_or_default(),
            dependencies: Default::default(),
            is_primary: package.id == self.selection.package.id,
            condition: None,
            differs_by_platform: false,
        });

        let mut edges = self.resolution.dependencies_of(package, self.crates[index].is_primary);
        if let Some(library) = library_of(package).filter(|_| target.is_bin()) {
            edges.push(Edge { name: library.name.clone(), package, condition: None });
        }
        for edge in edges {
            if let Some(dependency) = self.follow(&edge) {
                if let Dependency::Inlined(to) = dependency {
                    self.crates[to].differs_by_platform |= differs_by_platform(package, &edge);
                    self.links.push(Link { from: index, to, condition: edge.condition });
                }
                self.crates[index].dependencies.insert(edge.name, dependency);
            }
        }
        index
    }

    fn follow(&mut self, &Edge { package, .. }: &Edge) -> Option<Dependency> {
        let library = library_of(package)?;
        let mut provided = self.selection.provided.iter().map(|name| name.replace('-', "_"));
        let (name, id) = (package.name.to_string(), package.id.clone());
        if provided.any(|name| names_of(package).contains(&name)) {
            Some(Dependency::Provided(Provided { name: library.name.clone(), package: name, id }))
        } else if library.is_proc_macro() {
            let root = library.src_path.clone().into();
            Some(Dependency::ProcMacro(MacroCrate { package: name, id, root }))
        } else {
            self.resolution.features_of(package)?;
            Some(Dependency::Inlined(self.add(package, library)))
        }
    }
}

/// Whether `dependent` asks for it under one name in ways that one module cannot satisfy.
fn differs_by_platform(dependent: &Package, edge: &Edge) -> bool {
    let namesakes = normal_dependencies(dependent).filter(|it| match &it.rename {
        Some(name) => name.replace('-', "_") == edge.name,
        None => edge.package.name == it.name,
    });
    !namesakes.map(|it| (&it.name, &it.features, it.uses_default_features)).all_equal()
}
