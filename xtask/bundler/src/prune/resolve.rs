//! Finds everything that a path may name, and the imports that it takes to get there: in a module, through
//! its globs, or among the crates and macros that every module of a crate can name.

use super::index::{Index, Kind, NodeId, ROOT, ScopeId};
use super::mentions::Wanted;
use crate::graph::MacroCrate;
use crate::load::Extern;
use crate::tokens::escaped;
use std::collections::{BTreeSet, HashMap};

#[derive(Clone, PartialEq)]
pub enum Target {
    Module(ScopeId),
    /// Any other item. The rest of the path, if any, names its members.
    Item(NodeId),
    /// Something in a crate that the judge has.
    Outside,
    ProcMacro(MacroCrate),
}

#[derive(Clone)]
pub struct Found {
    pub target: Target,
    /// The imports and globs that lead to it.
    pub through: Vec<NodeId>,
    /// The imports that modules must be given, in place of their crate's prelude.
    pub imports: Vec<(ScopeId, String)>,
    /// A glob led to it, and the real glob may not see it.
    pub doubtful: bool,
}

impl Found {
    fn new(target: Target) -> Self {
        Self { target, through: Vec::new(), imports: Vec::new(), doubtful: false }
    }

    fn after(mut self, earlier: &Self) -> Self {
        self.through.extend(&earlier.through);
        self.imports.extend_from_slice(&earlier.imports);
        self.doubtful |= earlier.doubtful;
        self
    }
}

pub struct Resolver<'a> {
    pub index: Index<'a>,
    pub globs: Globs,
    /// The imports being followed, since an import may be looked for among its own kind.
    following: Vec<NodeId>,
}

impl<'a> Resolver<'a> {
    pub fn new(index: Index<'a>) -> Self {
        let mut resolver = Self { index, globs: Globs::default(), following: Vec::new() };
        resolver.open(ROOT);
        resolver
    }

    /// `path` as it is written in `scope`.
    pub fn path(&mut self, scope: ScopeId, path: &[String], wanted: Wanted) -> Vec<Found> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let start =
            self.in_scope(scope, first, if rest.is_empty() { wanted } else { Wanted::Type });
        self.onwards(start, rest, wanted)
    }

    /// The rest of a path whose start has been found.
    pub fn onwards(
        &mut self,
        mut found: Vec<Found>,
        rest: &[String],
        wanted: Wanted,
    ) -> Vec<Found> {
        for (position, name) in rest.iter().enumerate() {
            let wanted = if position + 1 == rest.len() { wanted } else { Wanted::Type };
            let step = |so_far: Found| match so_far.target {
                Target::Module(module) => self
                    .in_module(module, name, wanted)
                    .into_iter()
                    .map(|next| next.after(&so_far))
                    .collect(),
                _ => vec![so_far],
            };
            found = found.into_iter().flat_map(step).collect();
        }
        // An import may bring a trait and its derive macro together, and only the trait be used.
        found.retain(|found| {
            !matches!(found.target, Target::ProcMacro(_)) || wanted != Wanted::Code
        });
        found
    }

    fn in_scope(&mut self, scope: ScopeId, name: &str, wanted: Wanted) -> Vec<Found> {
        match name {
            "crate" => return vec![Found::new(Target::Module(ROOT))],
            "::" => return vec![Found::new(Target::Outside)],
            _ => {}
        }
        let tree = self.index.scopes[scope].tree;
        let mut found = self.in_module(scope, name, wanted);
        if matches!(wanted, Wanted::Macro | Wanted::Anything) {
            let textual = self.index.macros.get(&(tree, name.to_owned())).into_iter().flatten();
            found.extend(textual.map(|&node| Found::new(Target::Item(node))));
        }
        let shadows = |found: &Found| {
            !found.doubtful
                && !matches!(found.target, Target::Item(node) if matches!(self.index.nodes[node].kind, Kind::MacroCall(_)))
        };
        if !found.iter().any(shadows) {
            found.extend(self.in_prelude(scope, name, wanted));
        }
        found
    }

    fn in_module(&mut self, module: ScopeId, name: &str, wanted: Wanted) -> Vec<Found> {
        match name {
            "self" => return vec![Found::new(Target::Module(module))],
            "super" => {
                return self.index.scopes[module]
                    .parent
                    .map(|parent| Found::new(Target::Module(parent)))
                    .into_iter()
                    .collect();
            }
            _ => {}
        }
        self.open(module);
        let mut found = self.declared_in(module, name, wanted, true);
        found.extend(self.through_globs(module, name, wanted));
        found
    }

    fn declared_in(
        &mut self,
        module: ScopeId,
        name: &str,
        wanted: Wanted,
        sees_private: bool,
    ) -> Vec<Found> {
        let mut found = self.globbed_macros(module, name, wanted, sees_private);
        for node in self.index.scopes[module].names.get(name).cloned().unwrap_or_default() {
            let item = self.index.nodes[node].clone();
            if item.is_private && !sees_private {
                continue;
            }
            match (&item.kind, wanted) {
                (Kind::Import(path), _) if !self.following.contains(&node) => {
                    self.following.push(node);
                    let imported = self.import(module, path, wanted);
                    self.following.pop();
                    found.extend(imported.into_iter().map(|found| Found {
                        through: [found.through, vec![node]].concat(),
                        ..found
                    }));
                }
                (&Kind::Module(inner), Wanted::Type | Wanted::Anything) => {
                    found.push(Found::new(Target::Module(inner)))
                }
                (Kind::OutsideCrate, Wanted::Type | Wanted::Anything) => {
                    found.push(Found { through: vec![node], ..Found::new(Target::Outside) })
                }
                (
                    Kind::Type | Kind::Alias(_) | Kind::Trait(_),
                    Wanted::Type | Wanted::Code | Wanted::Anything,
                )
                | (Kind::Value, Wanted::Code | Wanted::Anything)
                | (Kind::MacroCall(_), _) => found.push(Found::new(Target::Item(node))),
                _ => {}
            }
        }
        found
    }

    /// What an import brings in. A name that leads nowhere here is from a prelude or a glob of `std`.
    pub fn import(&mut self, scope: ScopeId, path: &[String], wanted: Wanted) -> Vec<Found> {
        if path.len() > 1
            && wanted != Wanted::Macro
            && self.path(scope, &path[..1], Wanted::Type).is_empty()
        {
            return vec![Found::new(Target::Outside)];
        }
        let found = self.path(scope, path, wanted);
        // A module may pass on names from a glob of `std` or of an enum, which are not listed here.
        if found.is_empty() && path.len() > 1 && self.path(scope, path, Wanted::Anything).is_empty()
        {
            let holders = self.path(scope, &path[..path.len() - 1], Wanted::Type);
            return holders.into_iter().flat_map(|holder| self.unlisted_in(holder)).collect();
        }
        found
    }

    fn in_prelude(&mut self, scope: ScopeId, name: &str, wanted: Wanted) -> Vec<Found> {
        let externs = self.index.trees[self.index.scopes[scope].tree].externs.clone();
        let imported = |found: Found, import: String| Found {
            imports: [found.imports, vec![(scope, import)]].concat(),
            ..found
        };
        let segments = |path: &str| path.split("::").map(str::to_owned).collect::<Vec<_>>();
        let mut found = Vec::new();
        if matches!(wanted, Wanted::Macro | Wanted::Anything) {
            for source in &externs.macro_sources {
                let condition = self.cfg_attribute_of(source);
                let macros =
                    self.path(scope, &segments(&format!("{source}::{name}")), Wanted::Macro);
                found.extend(macros.into_iter().map(|found| {
                    imported(found, format!("{condition}use {source}::{};", escaped(name)))
                }));
            }
        }
        match externs.crates.get(name).filter(|_| matches!(wanted, Wanted::Type | Wanted::Anything))
        {
            Some(Extern::Inlined(path)) => {
                let condition = self.cfg_attribute_of(path);
                let alias = if path.ends_with(&format!("::{name}")) {
                    String::new()
                } else {
                    format!(" as {}", escaped(name))
                };
                let import = if self.macro_may_import(scope, name) {
                    // Unlike an import by name, a glob gives way to the macro's.
                    let holder = format!("{name}_for_macros");
                    format!(
                        "{condition}mod {holder} {{ pub use {path}{alias}; }} {condition}pub use self::{holder}::*;"
                    )
                } else {
                    format!("{condition}use {path}{alias};")
                };
                let roots = self.path(scope, &segments(path), Wanted::Type);
                found.extend(roots.into_iter().map(|found| imported(found, import.clone())));
            }
            Some(Extern::Outside(own)) if own != name || own == "alloc" => found.push(imported(
                Found::new(Target::Outside),
                format!("extern crate {own} as {name};"),
            )),
            Some(Extern::Outside(_)) => found.push(Found::new(Target::Outside)),
            Some(Extern::ProcMacro(package)) => {
                found.push(Found::new(Target::ProcMacro(package.clone())))
            }
            None if wanted == Wanted::Type && ["std", "core"].contains(&name) => {
                found.push(Found::new(Target::Outside))
            }
            None => {}
        }
        found
    }

    /// Whether a macro call may import a crate under its own name. `adapt` cannot edit such an import.
    fn macro_may_import(&self, scope: ScopeId, name: &str) -> bool {
        self.index.scopes[scope].names.get(name).into_iter().flatten().any(|&node| {
            let item = &self.index.nodes[node];
            match item.kind {
                Kind::Import(_) => item.made_by.is_some(),
                Kind::MacroCall(_) => item.always_needed,
                _ => false,
            }
        })
    }

    /// Of the crate whose root has this path.
    fn cfg_attribute_of(&self, root: &str) -> String {
        let tree = self.index.trees.iter().find(|tree| tree.setting.root() == root);
        tree.map_or(String::new(), |tree| tree.setting.of.cfg_attribute())
    }
}

/// What each glob imports from.
#[derive(Default)]
pub struct Globs {
    modules: HashMap<NodeId, BTreeSet<ScopeId>>,
    /// With the names of the crate's macros.
    macro_crates: HashMap<NodeId, (MacroCrate, BTreeSet<String>)>,
    /// The globs among this many nodes have been resolved.
    settled: usize,
    is_settling: bool,
}

/// A glob, from the module that has it to one that it imports from.
struct Link {
    holder: ScopeId,
    glob: NodeId,
    source: ScopeId,
}

impl Globs {
    pub fn sources_of(&self, glob: NodeId) -> BTreeSet<ScopeId> {
        self.modules.get(&glob).cloned().unwrap_or_default()
    }

    pub fn is_of_macros(&self, glob: NodeId) -> bool {
        self.macro_crates.contains_key(&glob)
    }
}

impl Resolver<'_> {
    /// Reads the module if it is deferred, and resolves its globs.
    pub fn open(&mut self, module: ScopeId) {
        self.index.open(module);
        if self.globs.is_settling || self.globs.settled == self.index.nodes.len() {
            return;
        }
        self.globs.is_settling = true;
        let following = std::mem::take(&mut self.following);
        // A glob's own path may go through other globs, and open further modules.
        let mut grew = true;
        while grew {
            let known = self.index.nodes.len();
            grew = false;
            for node in self.globs.settled..known {
                grew |= self.resolve_if_glob(node);
            }
            grew |= self.index.nodes.len() > known;
        }
        self.following = following;
        (self.globs.settled, self.globs.is_settling) = (self.index.nodes.len(), false);
    }

    /// Whether that found a new module.
    fn resolve_if_glob(&mut self, glob: NodeId) -> bool {
        let node = self.index.nodes[glob].clone();
        let Kind::Glob(path) = &node.kind else { return false };
        let mut grew = false;
        for found in self.path(node.scope, path, Wanted::Type) {
            match found.target {
                Target::Module(source) => {
                    grew |= self.globs.modules.entry(glob).or_default().insert(source)
                }
                Target::ProcMacro(package) => {
                    let macros = package.macros();
                    self.globs.macro_crates.insert(glob, (package, macros));
                }
                _ => {}
            }
        }
        grew
    }

    fn through_globs(&mut self, module: ScopeId, name: &str, wanted: Wanted) -> Vec<Found> {
        let links = self.links(module);
        let mut sources: BTreeSet<_> = links.iter().map(|link| link.source).collect();
        sources.remove(&module);
        let mut found = Vec::new();
        for source in sources {
            let sees_private = self.index.is_within(module, source);
            for mut globbed in self.declared_in(source, name, wanted, sees_private) {
                let index = &self.index;
                let declaration = globbed.through.last().copied().or(match globbed.target {
                    Target::Item(node) => Some(node),
                    Target::Module(scope) => index.scopes[scope].node,
                    _ => None,
                });
                globbed.doubtful |= !sees_private
                    && declaration.is_some_and(|node| !index.nodes[node].is_public)
                    && index.scopes[source].tree != index.scopes[module].tree;
                globbed.through.extend(globs_towards(source, &links));
                found.push(globbed);
            }
        }
        found
    }

    /// The procedural macros of that name which the module's own globs bring.
    fn globbed_macros(
        &self,
        module: ScopeId,
        name: &str,
        wanted: Wanted,
        sees_private: bool,
    ) -> Vec<Found> {
        let mut found = Vec::new();
        for glob in &self.index.scopes[module].globs {
            if let Some((package, macros)) = self.globs.macro_crates.get(glob)
                && matches!(wanted, Wanted::Macro | Wanted::Anything)
                && macros.contains(name)
                && (sees_private || !self.index.nodes[*glob].is_private)
            {
                found.push(Found::new(Target::ProcMacro(package.clone())));
            }
        }
        found
    }

    /// Each glob that `module` can see through.
    fn links(&mut self, module: ScopeId) -> Vec<Link> {
        let (mut links, mut stack) = (Vec::new(), vec![module]);
        let mut seen = BTreeSet::from([module]);
        while let Some(holder) = stack.pop() {
            self.open(holder);
            for &glob in &self.index.scopes[holder].globs {
                if self.index.nodes[glob].is_private && !self.index.is_within(module, holder) {
                    continue;
                }
                for &source in self.globs.modules.get(&glob).into_iter().flatten() {
                    links.push(Link { holder, glob, source });
                    stack.extend(seen.insert(source).then_some(source));
                }
            }
        }
        links
    }

    /// The globs, macro calls and unreadable files by which a module may have a name that is not listed.
    pub fn unlisted_in(&mut self, holder: Found) -> Option<Found> {
        let Target::Module(module) = holder.target else { return None };
        let links = self.links(module);
        let mut through = Vec::new();
        for source in links.iter().map(|link| link.source).chain([module]) {
            let scope = &self.index.scopes[source];
            let globs = scope.globs.iter().filter(|&&glob| {
                !self.globs.modules.contains_key(&glob) && !self.globs.is_of_macros(glob)
            });
            let calls = scope.nodes.iter().filter(|&&node| {
                let node = &self.index.nodes[node];
                matches!(node.kind, Kind::MacroCall(_)) && node.always_needed
            });
            let unreadable = scope.node.iter().filter(|_| scope.is_unreadable());
            for &node in globs.chain(calls).chain(unreadable) {
                through.extend(globs_towards(source, &links).into_iter().chain([node]));
            }
        }
        (!through.is_empty()).then(|| {
            Found { through, doubtful: true, ..Found::new(Target::Outside) }.after(&holder)
        })
    }
}

/// The globs among `links` from which `source` can be reached.
fn globs_towards(source: ScopeId, links: &[Link]) -> Vec<NodeId> {
    let (mut globs, mut stack, mut seen) = (Vec::new(), vec![source], BTreeSet::from([source]));
    while let Some(end) = stack.pop() {
        for link in links.iter().filter(|link| link.source == end) {
            globs.push(link.glob);
            stack.extend(seen.insert(link.holder).then_some(link.holder));
        }
    }
    globs
}
