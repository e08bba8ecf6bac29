//! Keeps what a kept item names.

use super::Reach;
use crate::graph::MacroCrate;
use crate::prune::imports::Import;
use crate::prune::index::{Callee, Contents, Kind, NodeId, ROOT, ScopeId};
use crate::prune::mentions::{Mentions, Wanted};
use crate::prune::resolve::{Found, Target};
use crate::source::{self, TokenId};
use anyhow::{Result, bail};
use proc_macro2::{Span, TokenStream};
use std::collections::HashSet;

impl Reach<'_> {
    pub(super) fn read_node(&mut self, node: NodeId, scope: ScopeId) -> Result<()> {
        let item = self.node(node);
        let span =
            item.code.clone().into_iter().next().map_or_else(Span::call_site, |token| token.span());
        match &item.kind {
            &Kind::Module(module) => {
                self.resolver.open(module);
                match &self.scope(module).contents {
                    Contents::Unreadable(reason) => bail!("{reason}"),
                    _ => Ok(()),
                }
            }
            Kind::Import(path) | Kind::Glob(path) if self.is_unused_macro_import(node, path) => {
                self.reached.unused_imports.push(span);
                Ok(())
            }
            // A library's import is kept for what was found through it, and any other for all it names.
            Kind::Import(_) if self.tree_of(node) > 0 && item.made_by.is_none() => Ok(()),
            Kind::Import(path) => self.follow_import(scope, path, span).map(drop),
            Kind::Glob(path) => {
                self.member_names.extend(path.last().cloned());
                self.follow_import(scope, path, span).map(drop)
            }
            Kind::Expanded(callee) | Kind::MemberCall(callee) => {
                if matches!(item.kind, Kind::Expanded(_)) {
                    self.keep_made_items(node);
                }
                if self.keep_expanded_macro(callee, scope) {
                    return Ok(());
                }
                self.read_code(Mentions::of(&item.code), scope)
            }
            Kind::Macro => {
                self.reached.whole_macros.insert(node);
                let rules = self.rules_for(node, scope, span)?;
                self.read_code(Mentions::of(quote::quote!(macro_rules! _ { #rules })), scope)
            }
            Kind::Member { name, owner, call } => {
                self.keep(*owner);
                call.iter().for_each(|&call| self.keep(call));
                // Its trait must still declare it.
                self.member_names.extend(name.clone());
                self.read_code(Mentions::of(&item.code), scope)
            }
            _ => self.read_code(Mentions::of(&item.code), scope),
        }
    }

    /// All but the methods that can be cut from the macro, which are kept if they are called.
    fn keep_made_items(&mut self, call: NodeId) {
        let nodes = &self.index().nodes[call + 1..];
        let count = nodes.iter().take_while(|it| it.made_by == Some(call)).count();
        for made in call + 1..=call + count {
            let piece = &self.index().nodes[made].piece;
            if !piece.as_ref().is_some_and(|it| self.index().cuttable.contains(it)) {
                self.keep(made);
            }
        }
    }

    /// Keeps the macro without reading its rules, since the items that they made are read instead.
    /// Returns `false` if the call may mean another macro, or one that must be adapted to its caller.
    fn keep_expanded_macro(&mut self, callee: &Callee, scope: ScopeId) -> bool {
        let found = self.resolver.path(scope, &callee.path, Wanted::Macro);
        let mut is_kept = false;
        for found in &found {
            let Target::Item(node) = found.target else { return false };
            let item = self.node(node);
            if TokenId::of_first(&item.code) != callee.rules {
                self.take(found.clone(), scope);
            } else if item.made_by.is_some() || self.scope(item.scope).holds_exported_macros() {
                return false;
            } else {
                self.reached.kept.insert(node);
                self.reached.macro_imports.extend(&found.through);
                self.keep_module(item.scope);
                self.keep_route(found);
                is_kept = true;
            }
        }
        is_kept
    }

    /// Whether it is the binary's, and brings only procedural macros. A use of one is refused.
    fn is_unused_macro_import(&mut self, node: NodeId, path: &[String]) -> bool {
        self.tree_of(node) == 0
            && only_macros(&self.resolver.import(self.node(node).scope, path, Wanted::Anything))
                .is_some()
    }

    /// In an exported macro, `crate`, `cfg` and `env!` are those of the caller.
    fn rules_for(&mut self, node: NodeId, caller: ScopeId, span: Span) -> Result<TokenStream> {
        let (item, scopes) = (self.node(node), &self.resolver.index.scopes);
        let is_exported = scopes[item.scope].holds_exported_macros();
        let Some(start) = self.index().sources.locate(span).filter(|_| is_exported) else {
            return Ok(item.code.clone());
        };
        let rules = match self.index().trees[scopes[caller].tree]
            .setting
            .adapt_called_macro(&item.code.to_string(), &start)?
        {
            Some(adapted) => source::lex(&adapted, &start)?,
            None => item.code.clone(),
        };
        match self.reached.adapted_rules.insert(node, rules.clone()) {
            Some(other) if other.to_string() != rules.to_string() => {
                Err(self.index().sources.error(span, "this macro means different things in the crates that call it, through `crate`, `cfg` or `env!`; use `$crate`, or define it once for each"))
            }
            _ => Ok(rules),
        }
    }

    fn follow_import(&mut self, scope: ScopeId, path: &[String], span: Span) -> Result<Vec<Found>> {
        let found = self.resolver.import(scope, path, Wanted::Anything);
        if let Some(package) = only_macros(&found) {
            return Err(self.index().sources.error(span, package.refusal()));
        }
        found
            .iter()
            .filter(|found| !matches!(found.target, Target::ProcMacro(_)))
            .for_each(|found| self.take(found.clone(), scope));
        Ok(found)
    }

    /// Keeps what the paths in some code lead to.
    fn read_code(&mut self, mentions: Mentions, scope: ScopeId) -> Result<()> {
        self.note_calls(mentions.members, scope);
        let tree = self.scope(scope).tree;
        self.operators.extend(mentions.operators.iter().map(|&operator| (operator, tree)));
        self.bring_into_view(scope, scope);
        let mut local_imports = Vec::new();
        for Import { name, path, .. } in mentions.imports {
            let mut found = self.locally(&local_imports, &path, Wanted::Anything);
            found.iter().for_each(|found| self.take(found.clone(), scope));
            found.extend(self.follow_import(scope, &path, Span::call_site())?);
            for found in found {
                if let (None, Target::Module(source)) = (&name, &found.target) {
                    self.bring_into_view(*source, scope);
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
            if path.len() > 1 && (found.is_empty() || !self.is_through_modules(scope, path)) {
                self.note_calls(path[1..].iter().cloned(), scope);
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
                        return Err(self.index().sources.error(*span, package.refusal()));
                    }
                    Target::ProcMacro(_) => continue,
                    &Target::Module(module)
                        if *wanted != Wanted::Type || path.len() > 1 || path[0] != "crate" =>
                    {
                        self.resolver.open(module);
                        self.exposed.insert(module);
                    }
                    _ => {}
                }
                self.take(found, scope);
            }
        }
        Ok(())
    }

    fn note_calls(&mut self, members: impl IntoIterator<Item = String>, scope: ScopeId) {
        for name in members {
            self.called_in.entry(scope).or_default().insert(name.clone());
            self.member_names.insert(name);
        }
    }

    /// Whether it is sure that the path leads through no type or trait, and so names no member.
    fn is_through_modules(&mut self, scope: ScopeId, path: &[String]) -> bool {
        let holders = self.resolver.path(scope, &path[..path.len() - 1], Wanted::Type);
        let is_module =
            |found: &Found| matches!(found.target, Target::Module(_)) && !found.doubtful;
        !holders.is_empty() && holders.iter().all(is_module)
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
            && self.index().trees.iter().any(|tree| tree.setting.module.as_ref() == path.first())
        {
            let found = self.resolver.path(scope, &path[..1], Wanted::Type);
            if found.iter().any(|other| {
                !other.doubtful
                    && matches!(other.target, Target::Module(_))
                    && other.target != found[0].target
            }) {
                return Err(self.index().sources.error(span, format!("`{}` is both a crate and a module that a glob imports; import the module by name", path[0])));
            }
        }
        Ok(())
    }

    fn bring_into_view(&mut self, scope: ScopeId, viewer: ScopeId) {
        if self.viewers.entry(scope).or_default().insert(viewer) {
            self.resolver.open(scope);
            for glob in self.scope(scope).globs.clone() {
                if !self.resolver.globs.is_of_macros(glob) {
                    self.keep(glob);
                }
                for source in self.resolver.globs.sources_of(glob) {
                    self.bring_into_view(source, viewer);
                }
            }
        }
    }
}

/// A crate of procedural macros, if nothing else was found.
fn only_macros(found: &[Found]) -> Option<&MacroCrate> {
    let mut package = None;
    for found in found {
        let Target::ProcMacro(each) = &found.target else { return None };
        package = Some(each);
    }
    package
}
