//! The names that some code might be using.

use super::imports::{Import, imports_of};
use super::operators;
use crate::exports::STANDARD_MACROS;
use crate::tokens::{self, Tokens};
use proc_macro2::{Literal, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::Lit;

/// What kind of item a path must name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    /// A module, a type or a trait.
    Type,
    Macro,
    /// Anything but a macro or a module.
    Code,
    Anything,
}

#[derive(Default)]
pub struct Mentions {
    /// Each path, with a word that shows where it is.
    pub paths: Vec<(Vec<String>, Wanted, proc_macro2::Span)>,
    /// Names that may be of a method, or of another member of a type or a trait. So may those that
    /// follow the start of one of the paths.
    pub members: BTreeSet<String>,
    pub operators: Vec<char>,
    /// The imports inside functions and macros.
    pub imports: Vec<Import>,
    /// The code declares modules of its own, so `super` may lead back to where the code is.
    pub has_modules: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Within {
    /// Outside all brackets, where an item gives its own name.
    Head,
    Code,
    /// A macro may use a name in any way.
    Macro,
    /// One such as `println!` at least leaves a path whole.
    StandardMacro,
    Attribute,
}

impl Within {
    fn is_macro(self) -> bool {
        matches!(self, Self::Macro | Self::StandardMacro)
    }
}

impl Mentions {
    pub fn of(code: impl ToTokens) -> Self {
        let mut mentions = Self::default();
        mentions.visit(&Tokens::of(code), Within::Head);
        mentions
    }

    fn visit(&mut self, tokens: &Tokens, within: Within) {
        for at in tokens.positions() {
            self.operators.extend(operators::at(tokens, at));
            match tokens.get(at) {
                // The path in `pub(super)` says who may see an item, and uses nothing.
                Some(TokenTree::Group(group)) if is_visibility(tokens, at, group) => {}
                Some(TokenTree::Group(group)) => {
                    let is_macro = tokens.macro_arguments(at - 2).is_some()
                        || tokens.macro_rules(at - 3).is_some();
                    let within = if tokens.is_attribute(at) {
                        Within::Attribute
                    } else if is_macro && within != Within::Macro && is_standard(tokens, at - 2) {
                        Within::StandardMacro
                    } else if is_macro {
                        Within::Macro
                    } else if within == Within::Head {
                        Within::Code
                    } else {
                        within
                    };
                    self.visit(&Tokens::inside(group), within);
                }
                Some(TokenTree::Literal(literal)) if within.is_macro() => {
                    let names = names_in_format_string(literal).into_iter();
                    self.paths.extend(names.map(|name| (vec![name], Wanted::Code, literal.span())));
                }
                Some(TokenTree::Ident(word)) => self.visit_word(tokens, at, word, within),
                _ => {}
            }
        }
    }

    fn visit_word(
        &mut self,
        tokens: &Tokens,
        at: isize,
        word: &proc_macro2::Ident,
        within: Within,
    ) {
        if (tokens.is_mark(at - 1, '$') && word != "crate") || tokens.is_mark(at - 1, '\'') {
            return;
        }
        self.has_modules |= word == "mod";
        // These macros call this method by name, on any type that has it.
        let is_used = tokens.is_mark(at + 1, '!') || tokens.is_word(at + 1, "as");
        if is_used && tokens.is_any_word(at, &["write", "writeln"]) {
            self.members.insert("write_fmt".to_owned());
        }
        if word == "use" {
            let tree =
                tokens.slice(at + 1..tokens.find(at, |end| tokens.is_mark(end, ';'))).to_string();
            let tree = syn::parse_str(
                tree.replace("$ crate", "crate")
                    .replace("$crate", "crate")
                    .trim_start_matches([':', ' ']),
            );
            self.imports.extend(tree.iter().flat_map(imports_of));
        }
        let after_dot = tokens.is_mark(at - 1, '.') && !tokens.is_mark(at - 2, '.');
        let is_called = tokens.group(at + 1).is_some() || tokens.is_separator(at + 1);
        let in_path = tokens.is_separator(at - 2);
        let may_be_member = (after_dot && is_called)
            || in_path
            || within.is_macro()
            || (within != Within::Head && tokens.is_any_word(at - 1, &["fn", "const"]));
        if may_be_member && (within == Within::Macro || !continues_path(tokens, at)) {
            self.members.insert(tokens::name(word));
        }
        // Only a macro of the bundle can make a path of a `self` that stands alone.
        let is_receiver = word == "self" && !tokens.is_separator(at + 1) && within != Within::Macro;
        if !after_dot && !in_path && !is_receiver {
            let (path, end) = path_at(tokens, at);
            let wanted = match within {
                _ if tokens.macro_arguments(end - 1).is_some() => Wanted::Macro,
                Within::Attribute => Wanted::Macro,
                // Before `::<` may stand a type or a function.
                _ if tokens.is_separator(end) && !tokens.is_mark(end + 2, '<') => Wanted::Type,
                Within::Macro | Within::StandardMacro => Wanted::Anything,
                Within::Head | Within::Code => Wanted::Code,
            };
            self.paths.push((path, wanted, word.span()));
        }
    }
}

/// Whether the name of a standard macro in a call is here.
fn is_standard(tokens: &Tokens, at: isize) -> bool {
    tokens.is_any_word(at, &STANDARD_MACROS)
        && !tokens.is_separator(at - 2)
        && !tokens.is_mark(at - 1, '$')
}

/// Whether the word here is part of a path that [`path_at`] reads from its start.
fn continues_path(tokens: &Tokens, mut at: isize) -> bool {
    let end = at;
    while tokens.is_separator(at - 2) && tokens.has_word(at - 3) {
        at -= 3;
    }
    at < end && !['$', ':', '.', '\''].iter().any(|&mark| tokens.is_mark(at - 1, mark))
}

fn is_visibility(tokens: &Tokens, at: isize, group: &proc_macro2::Group) -> bool {
    let inside = Tokens::inside(group);
    let is_one_word = inside.get(1).is_none() && inside.is_any_word(0, &["crate", "super", "self"]);
    tokens.is_word(at - 1, "pub") && (is_one_word || inside.is_word(0, "in"))
}

/// The variables and constants that it would name, as arguments or as widths.
pub fn names_in_format_string(literal: &Literal) -> Vec<String> {
    let Lit::Str(text) = Lit::new(literal.clone()) else { return Vec::new() };
    text.value()
        .split('{')
        .skip(1)
        .filter_map(|rest| rest.split('}').next())
        .flat_map(|argument| argument.split(|mark: char| !mark.is_alphanumeric() && mark != '_'))
        .map(|word| word.trim_start_matches(char::is_numeric).to_owned())
        .collect()
}

/// The path that starts with the word at `at`, and the position after it.
pub fn path_at(tokens: &Tokens, mut at: isize) -> (Vec<String>, isize) {
    let mut path = Vec::from_iter(tokens.word(at));
    while let Some(next) = tokens.word(at + 3).filter(|_| tokens.is_separator(at + 1)) {
        path.push(next);
        at += 3;
    }
    (path, at + 1)
}
