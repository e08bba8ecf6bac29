//! The names that every module of a crate can use without importing them.
//!
//! The bundle is one crate with one such prelude, so a module that needs one of these gets an import.

use crate::adapt::Setting;
use crate::attributes;
use crate::graph::{Dependency, MacroCrate};
use crate::tokens;
use quote::ToTokens;
use std::collections::HashMap;
use syn::ItemExternCrate;

#[derive(Clone)]
pub enum Extern {
    /// A crate in the bundle, by its path.
    Inlined(String),
    /// A crate that the judge has, by its own name.
    Outside(String),
    ProcMacro(MacroCrate),
}

#[derive(Clone)]
pub struct Externs {
    pub crates: HashMap<String, Extern>,
    /// The paths of the crates whose macros `#[macro_use]` brings in.
    pub macro_sources: Vec<String>,
    /// The procedural macro crates that are brought in so.
    pub proc_macro_sources: Vec<MacroCrate>,
}

impl Externs {
    pub fn of(setting: &Setting) -> Self {
        let known = |(name, dependency): (&String, &Dependency)| {
            let target = match dependency {
                Dependency::Inlined(_) => {
                    Extern::Inlined(format!("crate::{}", setting.dependency_modules[name]))
                }
                Dependency::Provided(provided) => Extern::Outside(provided.name.clone()),
                Dependency::ProcMacro(package) => Extern::ProcMacro(package.clone()),
            };
            (name.clone(), target)
        };
        Self {
            crates: setting.of.dependencies.iter().map(known).collect(),
            macro_sources: Vec::new(),
            proc_macro_sources: Vec::new(),
        }
    }

    /// Takes note of an `extern crate`, and returns the code to put in its place, if any must be.
    pub fn declare(
        &mut self,
        declaration: &ItemExternCrate,
        setting: &Setting,
        at_root: bool,
    ) -> Option<String> {
        let own_name = tokens::name(&declaration.ident);
        let alias = declaration.rename.as_ref().map_or(&declaration.ident, |(_, alias)| alias);
        let target = match Self::of(setting).crates.remove(&own_name) {
            Some(target) => target,
            None if own_name == "self" => Extern::Inlined(setting.root()),
            None => Extern::Outside(own_name.clone()),
        };
        if at_root {
            self.crates.insert(tokens::name(alias), target.clone());
        }

        let with_macros = attributes::has(&declaration.attrs, "macro_use");
        let conditions =
            declaration.attrs.iter().filter(|attribute| attribute.path().is_ident("cfg"));
        let (conditions, visibility) =
            (quote::quote!(#(#conditions)*), declaration.vis.to_token_stream());
        let item = match target {
            Extern::Inlined(path) => {
                self.macro_sources.extend(with_macros.then(|| path.clone()));
                format!("#[allow(unused_imports)] {conditions} {visibility} use {path} as {alias};")
            }
            Extern::ProcMacro(package) => {
                self.proc_macro_sources.extend(with_macros.then_some(package));
                String::new()
            }
            // The standard macros are in scope anyway, and only the binary's root may say `macro_use`.
            Extern::Outside(name)
                if name != own_name || (with_macros && setting.module.is_some()) =>
            {
                format!("{conditions} {visibility} extern crate {name} as {alias};")
            }
            Extern::Outside(_) => return None,
        };
        Some(item.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}
