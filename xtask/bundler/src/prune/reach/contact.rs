//! Tells [`Usage`](crate::prune::usage) what each kept item says, and what it shows to its users.

use super::Reach;
use crate::load::Extern;
use crate::prune::index::{Kind, Node, NodeId};
use crate::prune::mentions::Wanted;
use crate::prune::resolve::{Found, Target};
use crate::prune::usage::{standard, words};
use crate::tokens::{self, Tokens};
use std::collections::HashSet;

/// The names that an item must see to use an impl. Each is there only if it is certain.
#[derive(Clone, Default)]
pub struct Subjects {
    /// A struct, an enum or a union of the bundle, or what a reference leads to.
    pub own_type: Option<String>,
    pub trait_name: Option<String>,
}

impl Reach<'_> {
    pub(super) fn update_usage(&mut self) {
        for node in std::mem::take(&mut self.unstudied) {
            self.study(node);
        }
        self.usage.settle();
    }

    pub(super) fn subjects_of(&mut self, block: NodeId) -> Subjects {
        if let Some(known) = self.subjects.get(&block) {
            return known.clone();
        }
        let item = self.node(block);
        let Kind::Impl { trait_path, type_path, .. } = &item.kind else {
            return Subjects { own_type: None, trait_name: Some(item.name.clone()) };
        };
        let mut find = |path: &Option<Vec<String>>| {
            self.resolver.path(item.scope, path.as_deref().unwrap_or_default(), Wanted::Type)
        };
        let (types, traits) = (find(type_path), find(trait_path));
        let own_type = self.name_of(&types);
        let standard = trait_path.iter().flatten().last().filter(|name| {
            own_type.is_some()
                && standard::method_of(name).is_some()
                && !self.index().renamed.contains_key(*name)
                && traits.iter().all(|found| found.target == Target::Outside)
        });
        let trait_name = standard.cloned().or_else(|| self.name_of(&traits));
        self.subjects.entry(block).or_insert(Subjects { own_type, trait_name }).clone()
    }

    /// That of the type or the trait that was found, if there is no doubt of it.
    fn name_of(&self, found: &[Found]) -> Option<String> {
        let name = |found: &Found| match found.target {
            Target::Item(node) if !found.doubtful => {
                let item = &self.index().nodes[node];
                matches!(item.kind, Kind::Type | Kind::Trait(_)).then_some(&item.name)
            }
            _ => None,
        };
        let first = name(found.first()?)?;
        found.iter().all(|other| name(other) == Some(first)).then(|| first.clone())
    }

    fn study(&mut self, node: NodeId) {
        let item = self.node(node);
        if matches!(item.kind, Kind::Module(_) | Kind::Expanded(_) | Kind::MemberCall(_)) {
            return;
        }
        let mut said = self.words_of(&item);
        if self.names_provided_crate(node, &said) {
            // Its functions and macros may ask for any trait.
            self.usage.add_rule(&[], standard::names());
        }
        match &item.kind {
            Kind::Macro => return self.usage.add_rule(&[&item.name], said),
            Kind::Import(path) => {
                let own = path.iter().rfind(|&name| name != "self").unwrap_or(&item.name);
                if item.name != *own && item.name != "_" {
                    self.usage.add_rule(&[&item.name], words::in_every_role(own));
                }
                if item.name == "main" {
                    self.usage.add_rule(&[], ["Termination"]);
                }
                return;
            }
            Kind::Type => self.show_type(&item),
            Kind::Alias(_) | Kind::Trait(_) => {
                self.usage.add_rule(&[&item.name], words::of_signature(&item.code));
            }
            Kind::Value => {
                let signature = words::of_signature(&item.code);
                self.usage.add_rule(&[&words::as_value(&item.name)], signature);
                if item.name == "main" && has_result(&Tokens::of(&item.code)) {
                    said.insert("Termination".to_owned());
                }
            }
            Kind::Impl { trait_path: Some(path), .. } => {
                let name = &path[path.len() - 1];
                if name == "Error" || self.index().renamed.contains_key(name) {
                    said.insert(standard::MAY_IMPLEMENT_ERROR.to_owned());
                }
                let mut header = words::of_signature(&item.code);
                if standard::AUTO_TRAITS.contains(&name.as_str()) {
                    self.usage.add_rule(&[], &header);
                }
                // Its users see its trait already.
                if let Some(at) = header.iter().position(|word| word == name) {
                    header.remove(at);
                }
                self.show_to_users_of(node, None, header);
            }
            Kind::Member { owner, name, .. } => {
                let block = self.node(*owner);
                let mut header = words::of_signature(&block.code);
                header.push(block.name.clone());
                said.extend(header.iter().cloned());
                let mut shown = words::of_signature(&item.code);
                shown.extend(header.into_iter().filter(|_| name.is_some()));
                self.show_to_users_of(*owner, name.as_deref(), shown);
            }
            _ => {}
        }
        if is_opaque(&item) {
            self.usage.add_rule(&[], &said);
            said.insert(standard::MAY_IMPLEMENT_ERROR.to_owned());
        }
        self.usage.add_item(said);
    }

    fn words_of(&self, item: &Node) -> HashSet<String> {
        if let Kind::Import(path) | Kind::Glob(path) = &item.kind {
            return path.iter().cloned().collect();
        }
        let code = Tokens::of(&item.code);
        if matches!(item.kind, Kind::Macro) || is_opaque(item) {
            return words::of_macro(&code);
        }
        // Each of these may bring in names that the scope does not list.
        let scope = self.scope(item.scope);
        let mut is_open = !scope.globs.is_empty() || scope.has_rough_calls;
        code.walk(&mut |tokens, at| {
            let called = tokens.macro_arguments(at).and_then(|_| tokens.word(at));
            is_open |= tokens.is_word(at, "use")
                || called.is_some_and(|name| self.index().may_define_macro(&name));
        });
        let mut said = words::of_code(&code, &|name| is_open || scope.names.contains_key(name));
        said.insert(item.name.clone());
        said
    }

    fn names_provided_crate(&self, node: NodeId, said: &HashSet<String>) -> bool {
        self.index().trees[self.tree_of(node)].externs.crates.iter().any(|(name, target)| {
            matches!(target, Extern::Outside(own) if !["std", "core", "alloc"].contains(&own.as_str()))
                && said.contains(name)
        })
    }

    /// A field's type is seen only by code that names the field, and a variant stands for its enum.
    fn show_type(&mut self, item: &Node) {
        let name = item.name.as_str();
        match syn::parse2(item.code.clone()) {
            Ok(syn::Item::Struct(definition)) => {
                let (generics, bounds) = (&definition.generics, &definition.generics.where_clause);
                self.usage.add_rule(&[name], words::of_signature(quote::quote!(#generics #bounds)));
                for field in &definition.fields {
                    let key = field.ident.as_ref().map_or(name.to_owned(), tokens::name);
                    self.usage.add_rule(&[name, &key], words::of_signature(&field.ty));
                }
                return;
            }
            Ok(syn::Item::Enum(definition)) => {
                for variant in &definition.variants {
                    self.usage.add_rule(&[&tokens::name(&variant.ident)], [name]);
                }
            }
            _ => {}
        }
        self.usage.add_rule(&[name], words::of_signature(&item.code));
    }

    /// `block` is an impl or a trait. With a `member`, only those who call that are meant.
    fn show_to_users_of(&mut self, block: NodeId, member: Option<&str>, shown: Vec<String>) {
        let Subjects { own_type, trait_name } = self.subjects_of(block);
        let key = member.map(words::as_member).or(trait_name);
        let conditions: Vec<_> = own_type.iter().chain(&key).map(String::as_str).collect();
        self.usage.add_rule(&conditions, shown);
    }
}

/// Whether it may declare signatures that the index does not have. Every item then sees its words.
fn is_opaque(item: &Node) -> bool {
    let is_macro_call = match item.kind {
        Kind::MacroCall(_) => true,
        Kind::Member { name: None, .. } => {
            let code = Tokens::of(&item.code);
            !code.positions().any(|at| code.is_word(at, "type"))
        }
        _ => false,
    };
    is_macro_call || !item.inner_impls.is_empty()
}

fn has_result(function: &Tokens) -> bool {
    function.positions().any(|at| function.is_mark(at, '-') && function.is_mark(at + 1, '>'))
}
