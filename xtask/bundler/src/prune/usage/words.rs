//! The words of some code, spelled so as to show what they may name.
//!
//! | spelling | what it may be |
//! |---|---|
//! | `name` | A type, a trait, a variant, a field or a macro |
//! | `.name` | A member of a type or a trait |
//! | `::name` | A function, a constant or a static of a module |
//! | `+`, `+=` | An operator |

use super::standard::{DEBUG_FORMAT, FORMAT};
use crate::prune::mentions::names_in_format_string;
use crate::tokens::{self, Tokens};
use proc_macro2::{Delimiter, Spacing, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use syn::Lit;

pub fn as_member(name: &str) -> String {
    format!(".{name}")
}

pub fn as_value(name: &str) -> String {
    format!("::{name}")
}

pub fn in_every_role(name: &str) -> [String; 3] {
    [name.to_owned(), as_member(name), as_value(name)]
}

/// `may_be_value` says whether a word that stands alone may be an item, and not only a variable.
pub fn of_code(code: &Tokens, may_be_value: &dyn Fn(&str) -> bool) -> HashSet<String> {
    let mut words = HashSet::new();
    add(&mut words, code, Some(may_be_value));
    words
}

/// A macro may put a word to any use.
pub fn of_macro(code: &Tokens) -> HashSet<String> {
    let mut words = HashSet::new();
    add(&mut words, code, None);
    words
}

fn add(words: &mut HashSet<String>, code: &Tokens, may_be_value: Option<&dyn Fn(&str) -> bool>) {
    for at in code.positions() {
        match code.get(at) {
            Some(TokenTree::Group(group)) => {
                let is_macro =
                    code.macro_arguments(at - 2).is_some() || code.macro_rules(at - 3).is_some();
                add(words, &Tokens::inside(group), may_be_value.filter(|_| !is_macro));
            }
            Some(TokenTree::Ident(word)) => {
                let name = tokens::name(word);
                let may_be_anything = may_be_value.is_none() || code.is_separator(at - 2);
                if may_be_anything || code.is_mark(at - 1, '.') {
                    words.insert(as_member(&name));
                }
                if may_be_anything || may_be_value.is_some_and(|test| test(&name)) {
                    words.insert(as_value(&name));
                }
                words.insert(name);
            }
            Some(TokenTree::Punct(mark)) => {
                let pair = match code.get(at + 1) {
                    Some(TokenTree::Punct(next)) if mark.spacing() == Spacing::Joint => {
                        format!("{mark}{next}")
                    }
                    _ => String::new(),
                };
                if pair != "->" {
                    words.extend([mark.to_string(), pair]);
                }
            }
            Some(TokenTree::Literal(literal)) if may_be_value.is_none() => {
                let Lit::Str(text) = Lit::new(literal.clone()) else { continue };
                words.extend(text.value().contains('{').then(|| FORMAT.to_owned()));
                words.extend(text.value().contains('?').then(|| DEBUG_FORMAT.to_owned()));
                for name in names_in_format_string(literal) {
                    words.extend([as_value(&name), name]);
                }
            }
            _ => {}
        }
    }
}

/// What an item shows to its users: its names, without its attributes or a function's body.
pub fn of_signature(item: impl ToTokens) -> Vec<String> {
    let item = Tokens::of(item);
    let last = item.positions().end - 1;
    let has_body = item.delimited(last, Delimiter::Brace).is_some()
        && item.positions().any(|at| item.is_word(at, "fn"));
    let mut names = Vec::new();
    for at in item.positions() {
        names.extend(item.word(at));
        if let Some(group) = item.group(at)
            && !item.is_attribute(at)
            && !(has_body && at == last)
        {
            Tokens::inside(group).walk(&mut |inner, at| names.extend(inner.word(at)));
        }
    }
    names
}
