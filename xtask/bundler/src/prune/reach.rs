//! Follows the binary's code to everything that it needs.

use super::Imports;
use super::index::{Index, Kind, NodeId, ROOT, ScopeId};
use super::mentions::{Import, Mentions, Wanted};
use super::resolve::{Found, Resolver, Target};
use super::skim::Header;
use crate::load::Tree;
use crate::refuse;
use crate::source::{self, Sources};
use anyhow::Result;
use proc_macro2::{Span, TokenStream};
use std::collections::{BTreeMap, BTreeSet, HashSet};

#[derive(Default)]
pub struct Reached {
    pub kept: Vec<bool>,
    pub imports: Imports,
    /// The imports that bring in a macro, which can no longer be `pub`.
    pub macro_imports: HashSet<NodeId>,
    /// The rules of exported macros, as the crates that call them would have them.
    pub adapted_rules: BTreeMap<NodeId, TokenStream>,
}

struct Reach<'a> {
    index: &'a Index,
    trees: &'a [Tree<'a>],
    sources: &'a Sources,
    resolver: Resolver<'a>,
    reached: Reached,
    /// Each node's code, with a scope that it is read in. For a macro, that is where it is called.
    unread: Vec<(NodeId, ScopeId)>,
    read: HashSet<(NodeId, ScopeId)>,
    member_names: HashSet<String>,
    /// The scopes whose traits kept code can see.
    in_view: BTreeSet<ScopeId>,
    /// The modules that a macro was handed, or that a path with a macro variable leads into.
    loose: BTreeSet<ScopeId>,
}

pub fn from_binary<'a>(
    index: &'a Index,
    trees: &'a [Tree<'a>],
    sources: &'a Sources,
) -> Result<Reached> {
    let mut reach = Reach {
        index,
        trees,
        sources,
        resolver: Resolver::new(index, trees),
        reached: Reached { kept: vec![false; index.nodes.len()], ..Reached::default() },
        unread: Vec::new(),
        read: HashSet::new(),
        member_names: HashSet::new(),
        in_view: BTreeSet::new(),
        loose: BTreeSet::new(),
    };
    let is_library =
        |node: NodeId| index.roots.iter().any(|&root| index.scopes[root].node == Some(node));
    for node in 0..index.nodes.len() {
        if reach.tree_of(node) == 0 && !is_library(node) {
            reach.keep(node);
        }
    }
    while !reach.unread.is_empty() {
        while let Some((node, scope)) = reach.unread.pop() {
            reach.read_node(node, scope)?;
        }
        for node in 0..index.nodes.len() {
            if !reach.reached.kept[node] && reach.is_needed_unnamed(node) {
                reach.keep(node);
            }
        }
    }
    Ok(reach.reached)
}

impl Reach<'_> {
    fn tree_of(&self, node: NodeId) -> usize {
        self.index.scopes[self.index.nodes[node].scope].tree
    }

    fn keep(&mut self, node: NodeId) {
        self.keep_for(node, self.index.nodes[node].scope);
    }

    fn keep_module(&mut self, module: ScopeId) {
        if let Some(node) = self.index.scopes[module].node {
            self.keep(node);
        }
    }

    fn keep_for(&mut self, node: NodeId, reader: ScopeId) {
        if self.read.insert((node, reader)) {
            self.reached.kept[node] = true;
            self.unread.push((node, reader));
            self.keep_module(self.index.nodes[node].scope);
        }
    }

    fn take(&mut self, found: Found, reader: ScopeId) {
        for (scope, import) in found.imports {
            let scope = &self.index.scopes[scope];
            self.reached
                .imports
                .entry((scope.tree, scope.route.clone()))
                .or_default()
                .insert(import);
        }
        match found.target {
            Target::Module(module) => self.keep_module(module),
            Target::Item(node) if matches!(self.index.nodes[node].kind, Kind::Macro) => {
                self.reached.macro_imports.extend(&found.through);
                self.keep_for(node, reader);
            }
            Target::Item(node) => {
                self.keep(node);
                // The call may define a macro, whose names are looked up where that is called.
                if matches!(self.index.nodes[node].kind, Kind::MacroCall(_))
                    && self.index.macros.values().flatten().any(|&it| it == node)
                {
                    self.keep_for(node, reader);
                }
            }
            Target::Outside | Target::ProcMacro(_) => {}
        }
        found.through.into_iter().for_each(|node| self.keep(node));
    }

    fn read_node(&mut self, node: NodeId, scope: ScopeId) -> Result<()> {
        let item = &self.index.nodes[node];
        let span =
            item.code.clone().into_iter().next().map_or_else(Span::call_site, |token| token.span());
        match &item.kind {
            Kind::Module(_) => Ok(()),
            // A library's import is kept for what was found through it, and the binary's for all it names.
            Kind::Import(_) if self.tree_of(node) > 0 => Ok(()),
            Kind::Import(path) => self.follow_import(scope, path, span).map(drop),
            Kind::Glob(path) => {
                self.member_names.extend(path.last().cloned());
                self.follow_import(scope, path, span).map(drop)
            }
            Kind::Macro => {
                let rules = self.rules_for(node, scope, span)?;
                self.read_code(Mentions::of(quote::quote!(macro_rules! _ { #rules })), scope)
            }
            _ => self.read_code(Mentions::of(&item.code), scope),
        }
    }

    /// In an exported macro, `crate`, `cfg` and `env!` are those of the caller.
    fn rules_for(&mut self, node: NodeId, caller: ScopeId, span: Span) -> Result<TokenStream> {
        let (item, scopes) = (&self.index.nodes[node], &self.index.scopes);
        let is_exported = scopes[item.scope]
            .route
            .first()
            .is_some_and(|module| crate::exports::HOLDERS.contains(&module.as_str()));
        let Some(start) = self.sources.locate(span).filter(|_| is_exported) else {
            return Ok(item.code.clone());
        };
        let rules = match self.trees[scopes[caller].tree]
            .setting
            .adapt_called_macro(&item.code.to_string(), &start)?
        {
            Some(adapted) => source::lex(&adapted, &start)?,
            None => item.code.clone(),
        };
        match self.reached.adapted_rules.insert(node, rules.clone()) {
            Some(other) if other.to_string() != rules.to_string() => {
                Err(self.sources.error(span, "this macro means different things in the crates that call it, through `crate`, `cfg` or `env!`; use `$crate`, or define it once for each"))
            }
            _ => Ok(rules),
        }
    }

    fn follow_import(&mut self, scope: ScopeId, path: &[String], span: Span) -> Result<Vec<Found>> {
        let found = self.resolver.import(scope, path, Wanted::Anything);
        if let Some(Target::ProcMacro(package)) = found.first().map(|found| &found.target)
            && found.iter().all(|found| matches!(found.target, Target::ProcMacro(_)))
        {
            return Err(self.sources.error(span, refuse::procedural_macro(package)));
        }
        found
            .iter()
            .filter(|found| !matches!(found.target, Target::ProcMacro(_)))
            .for_each(|found| self.take(found.clone(), scope));
        Ok(found)
    }

    fn read_code(&mut self, mentions: Mentions, scope: ScopeId) -> Result<()> {
        self.member_names.extend(mentions.members);
        self.bring_into_view(scope);
        let mut local_imports = Vec::new();
        for Import { name, path } in mentions.imports {
            let mut found = self.locally(&local_imports, &path, Wanted::Anything);
            found.iter().for_each(|found| self.take(found.clone(), scope));
            found.extend(self.follow_import(scope, &path, Span::call_site())?);
            for found in found {
                if let (None, Target::Module(source)) = (&name, &found.target) {
                    self.bring_into_view(*source);
                }
                local_imports.push((name.clone(), found));
            }
        }

        let mut seen = HashSet::new();
        for (path, wanted, span) in
            mentions.paths.iter().filter(|(path, wanted, _)| seen.insert((path, *wanted as u8)))
        {
            let mut found = self.locally(&local_imports, path, *wanted);
            let supers =
                path.iter().take_while(|&name| mentions.has_modules && name == "super").count();
            for skipped in 0..=supers {
                found.extend(self.resolver.path(scope, &path[skipped..], *wanted));
            }
            if found.is_empty() && path.len() > 1 {
                let starts = (1..path.len())
                    .flat_map(|end| self.resolver.path(scope, &path[..end], Wanted::Type))
                    .collect::<Vec<_>>();
                found.extend(
                    starts.into_iter().filter_map(|start| self.resolver.unlisted_in(start)),
                );
            }
            self.refuse_if_hidden(scope, path, *span)?;
            for found in found {
                match &found.target {
                    Target::ProcMacro(package) if *wanted == Wanted::Macro => {
                        return Err(self.sources.error(*span, refuse::procedural_macro(package)));
                    }
                    Target::ProcMacro(_) => continue,
                    &Target::Module(module)
                        if *wanted != Wanted::Type || path.len() > 1 || path[0] != "crate" =>
                    {
                        self.loose.insert(module);
                    }
                    _ => {}
                }
                self.take(found, scope);
            }
        }
        Ok(())
    }

    /// What `path` names by way of the imports inside one item.
    fn locally(
        &mut self,
        imports: &[(Option<String>, Found)],
        path: &[String],
        wanted: Wanted,
    ) -> Vec<Found> {
        let through = |(name, found): &(Option<String>, Found)| match name {
            None => self.resolver.onwards(vec![found.clone()], path, wanted),
            Some(name) if path.len() > 1 && *name == path[0] => {
                self.resolver.onwards(vec![found.clone()], &path[1..], wanted)
            }
            Some(_) => Vec::new(),
        };
        imports
            .iter()
            .filter(|(_, found)| matches!(found.target, Target::Module(_)))
            .flat_map(through)
            .collect()
    }

    /// A glob beats a crate's name, but not the module that the crate has become.
    fn refuse_if_hidden(&mut self, scope: ScopeId, path: &[String], span: Span) -> Result<()> {
        if scope == ROOT
            && path.len() > 1
            && self.trees.iter().any(|tree| tree.setting.module.as_ref() == path.first())
        {
            let found = self.resolver.path(scope, &path[..1], Wanted::Type);
            if found.iter().any(|other| {
                !other.doubtful
                    && matches!(other.target, Target::Module(_))
                    && other.target != found[0].target
            }) {
                return Err(self.sources.error(span, format!("`{}` is both a crate and a module that a glob imports; import the module by name", path[0])));
            }
        }
        Ok(())
    }

    fn bring_into_view(&mut self, scope: ScopeId) {
        if self.in_view.insert(scope) {
            for &glob in &self.index.scopes[scope].globs {
                self.keep(glob);
                self.resolver
                    .glob_sources
                    .get(&glob)
                    .cloned()
                    .into_iter()
                    .flatten()
                    .for_each(|source| self.bring_into_view(source));
            }
        }
    }

    /// Whether code that never names this node may depend on it.
    fn is_needed_unnamed(&mut self, node: NodeId) -> bool {
        let (index, item) = (self.index, &self.index.nodes[node]);
        let root = index.scopes[index.roots[self.tree_of(node)]].node;
        if self.tree_of(node) == 0 || !root.is_some_and(|root| self.reached.kept[root]) {
            return false;
        }
        if self.loose.contains(&item.scope)
            && index.scopes[item.scope]
                .names
                .iter()
                .any(|(name, nodes)| nodes.contains(&node) && self.member_names.contains(name))
        {
            return self.follow_all(node, |_, _| true);
        }
        let in_view = self.in_view.contains(&item.scope);
        match &item.kind {
            Kind::Impl { header, .. } => self.may_apply(item.scope, header, 0),
            Kind::Member { owner, name } => {
                self.reached.kept[*owner]
                    && name.as_ref().is_none_or(|name| {
                        self.member_names.contains(name) || self.is_required_from_outside(*owner)
                    })
            }
            Kind::MacroCall(headers) => {
                item.always_needed
                    || headers.iter().any(|header| self.may_apply(item.scope, header, 0))
            }
            Kind::Trait(_) => in_view && self.may_be_a_trait_in_use(&Target::Item(node), ""),
            Kind::Import(path) => {
                in_view
                    && self.follow_all(node, |reach, target| {
                        reach.may_be_a_trait_in_use(target, &path[path.len() - 1])
                    })
            }
            _ => {
                let names_an_item = |reach: &mut Self, header: &Header| {
                    header.iter().any(|path| {
                        reach
                            .resolver
                            .path(item.scope, path, Wanted::Type)
                            .iter()
                            .any(|found| matches!(found.target, Target::Item(_)))
                    })
                };
                item.always_needed
                    || item.inner_impls.iter().any(|header| {
                        names_an_item(self, header) && self.may_apply(item.scope, header, 0)
                    })
            }
        }
    }

    /// Keeps what an import brings in, if any of it is `wanted`. Any other node is simply wanted.
    fn follow_all(&mut self, node: NodeId, wanted: impl Fn(&Self, &Target) -> bool) -> bool {
        let item = &self.index.nodes[node];
        let Kind::Import(path) = &item.kind else { return true };
        let mut found = self.resolver.import(item.scope, path, Wanted::Anything);
        found.retain(|found| {
            !matches!(found.target, Target::ProcMacro(_)) && wanted(self, &found.target)
        });
        found.iter().for_each(|found| {
            self.take(
                Found { through: [&found.through[..], &[node]].concat(), ..found.clone() },
                item.scope,
            )
        });
        !found.is_empty()
    }

    fn may_be_a_trait_in_use(&self, target: &Target, name: &str) -> bool {
        match target {
            Target::Outside => name.starts_with(char::is_uppercase),
            &Target::Item(node) => match &self.index.nodes[node].kind {
                Kind::Trait(members) => {
                    self.index.nodes[node].always_needed
                        || members.iter().any(|name| self.member_names.contains(name))
                }
                Kind::MacroCall(_) => self.index.nodes[node].always_needed,
                _ => false,
            },
            _ => false,
        }
    }

    /// Whether every type and trait that an impl is for has been kept, or may lie outside.
    fn may_apply(&mut self, scope: ScopeId, header: &Header, depth: usize) -> bool {
        header.iter().all(|path| {
            let found = self.resolver.path(scope, path, Wanted::Type);
            found.is_empty()
                || found.iter().any(|found| match found.target {
                    Target::Item(node) if !found.doubtful && !self.reached.kept[node] => {
                        match &self.index.nodes[node].kind {
                            // An alias that leads back to itself does not compile, so any answer will do.
                            Kind::Alias(meaning) => {
                                depth > 32
                                    || self.may_apply(
                                        self.index.nodes[node].scope,
                                        meaning,
                                        depth + 1,
                                    )
                            }
                            Kind::MacroCall(_) => true,
                            _ => false,
                        }
                    }
                    _ => true,
                })
        })
    }

    /// Whether this is an impl of a trait whose members are not pruned along with the impl's.
    fn is_required_from_outside(&mut self, owner: NodeId) -> bool {
        let Kind::Impl { trait_path: Some(path), .. } = &self.index.nodes[owner].kind else {
            return false;
        };
        let is_pruned_trait = |found: &Found| {
            matches!(found.target, Target::Item(node) if matches!(self.index.nodes[node].kind, Kind::Trait(_)) && !self.index.nodes[node].always_needed)
                && !found.doubtful
        };
        let found = self.resolver.path(self.index.nodes[owner].scope, path, Wanted::Type);
        found.is_empty() || !found.iter().all(is_pruned_trait)
    }
}
