//! Keeps what a kept item needs, by its kind.

use super::Reach;
use crate::macro_crate::MacroCrate;
use crate::prune::index::{Contents, Kind, NodeId, ScopeId};
use crate::prune::mentions::{Mentions, Wanted};
use crate::prune::resolve::{Found, Target};
use crate::source;
use anyhow::{Result, bail};
use proc_macro2::{Span, TokenStream};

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
            Kind::Expanded => {
                let nodes = &self.index().nodes[node + 1..];
                let made = nodes.iter().take_while(|it| it.made_by == Some(node)).count();
                (node + 1..=node + made).for_each(|made| self.keep(made));
                self.read_code(Mentions::of(&item.code), scope)
            }
            Kind::Macro => {
                let rules = self.rules_for(node, scope, span)?;
                self.read_code(Mentions::of(quote::quote!(macro_rules! _ { #rules })), scope)
            }
            Kind::Member { name, owner } => {
                self.keep(*owner);
                // Its trait must still declare it.
                self.member_names.extend(name.clone());
                self.read_code(Mentions::of(&item.code), scope)
            }
            _ => self.read_code(Mentions::of(&item.code), scope),
        }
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
        let is_exported = scopes[item.scope]
            .route
            .first()
            .is_some_and(|module| crate::exports::HOLDERS.contains(&module.as_str()));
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

    pub(super) fn follow_import(
        &mut self,
        scope: ScopeId,
        path: &[String],
        span: Span,
    ) -> Result<Vec<Found>> {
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
