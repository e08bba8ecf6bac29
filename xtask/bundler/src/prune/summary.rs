//! What code may define, judged from its tokens. A call that cannot be expanded needs this.

use super::mentions::path_at;
use crate::lexemes::{QUOTED, is_impl_trait};
use crate::tokens::Tokens;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

const TYPE_KEYWORDS: [&str; 4] = ["struct", "enum", "union", "trait"];
const OTHER_KEYWORDS: [&str; 6] = ["fn", "const", "static", "mut", "type", "mod"];

/// The paths of the trait and the type of an impl. If one of them is pruned, nothing can use the impl.
pub type Header = Vec<Vec<String>>;

#[derive(Default)]
pub struct Summary {
    pub names: BTreeSet<String>,
    pub headers: Vec<Header>,
    /// The macros that it calls where an item could be.
    pub calls: BTreeSet<String>,
    /// Those that it calls inside its impls and traits.
    pub member_calls: BTreeSet<String>,
    pub defines_macros: bool,
    /// It defines an item under a name that it is handed.
    pub names_by_variable: bool,
    /// It may define a trait or import one, and methods reach those with no mention of their names.
    pub affects_scope: bool,
    /// The types that it defines, as `name` or `$name`.
    own_types: BTreeSet<String>,
}

impl Summary {
    /// Of code that only calls these macros.
    pub fn calling(calls: BTreeSet<String>) -> Self {
        Self { calls, ..Self::default() }
    }

    /// The members of impls and traits are not items, so only the impls inside those count.
    pub fn add(&mut self, tokens: &Tokens) {
        let mut at = 0;
        while at < tokens.positions().end {
            let body =
                || tokens.find(at, |body| tokens.delimited(body, Delimiter::Brace).is_some());
            let is_type = tokens.is_any_word(at, &TYPE_KEYWORDS);
            if is_type || tokens.is_any_word(at, &OTHER_KEYWORDS) {
                self.names.extend(tokens.word(at + 1));
                self.names_by_variable |= tokens.is_mark(at + 1, '$');
                self.own_types.extend(spelled(tokens, at + 1).filter(|_| is_type));
            }
            if tokens.macro_rules(at).is_some() {
                self.names.extend(tokens.word(at + 2));
            }
            self.defines_macros |= tokens.is_word(at, "macro_rules");
            self.affects_scope |= tokens.is_any_word(at, &["use", "trait"]);
            self.calls.extend(tokens.macro_arguments(at).and(
                spelled(tokens, at - 1).filter(|name| name.starts_with('$')).or(tokens.word(at)),
            ));

            if starts_impl(tokens, at) {
                let (header, end) = (Tokens::of(tokens.slice(at + 1..body())), body());
                let is_of_own_type = header.positions().any(|at| {
                    spelled(&header, at).is_some_and(|name| self.own_types.contains(&name))
                });
                if !is_of_own_type {
                    self.headers.push(header_of(&header));
                }
                at = end;
                self.add_members(tokens, at);
            } else if tokens.is_word(at, "trait") {
                at = body();
                self.add_members(tokens, at);
            } else if let Some(group) = tokens.group(at) {
                self.add(&Tokens::inside(group));
            }
            at += 1;
        }
    }

    fn add_members(&mut self, tokens: &Tokens, body: isize) {
        let Some(body) = tokens.group(body) else { return };
        let mut inner = Self { own_types: self.own_types.clone(), ..Self::default() };
        inner.add(&Tokens::inside(body));
        self.headers.extend(inner.headers);
        self.member_calls.extend(inner.calls.into_iter().chain(inner.member_calls));
    }
}

fn spelled(tokens: &Tokens, at: isize) -> Option<String> {
    if tokens.is_mark(at, '$') {
        Some(format!("${}", tokens.word(at + 1)?))
    } else {
        tokens.word(at).filter(|_| !tokens.is_mark(at - 1, '$'))
    }
}

/// An impl block, and not `impl Trait` as a type.
fn starts_impl(tokens: &Tokens, at: isize) -> bool {
    if !tokens.is_word(at, "impl") {
        return false;
    }
    let lexeme = |at| match tokens.get(at) {
        _ if tokens.is_mark(at - 1, '\'') => QUOTED.to_owned(),
        None | Some(TokenTree::Group(_)) => String::new(),
        Some(token) => token.to_string(),
    };
    let body = tokens.find(at, |body| tokens.delimited(body, Delimiter::Brace).is_some());
    let starts_a_list = at == 0 && tokens.get(body).is_none();
    let previous = if starts_a_list { ",".to_owned() } else { lexeme(at - 1) };
    !is_impl_trait(&previous, &Vec::from_iter((at + 1..body).map(lexeme)))
}

/// Takes what follows `impl`. A header that names a type by a projection, a macro or an expression
/// is left empty, since that type may be any other.
pub fn header_of(tokens: &Tokens) -> Header {
    let mut start = 0;
    let mut depth = 0;
    while (start == 0 && tokens.is_mark(0, '<')) || (depth > 0 && start < tokens.positions().end) {
        depth += i32::from(tokens.is_mark(start, '<'))
            - i32::from(tokens.is_mark(start, '>') && !tokens.is_mark(start - 1, '-'));
        start += 1;
    }
    let mut parameters = BTreeSet::new();
    Tokens::of(tokens.slice(0..start)).walk(&mut |generics, at| {
        let is_declared = at == 0
            || generics.is_mark(at - 1, '<')
            || generics.is_mark(at - 1, ',')
            || generics.is_word(at - 1, "const");
        parameters.extend(generics.word(at).filter(|_| is_declared));
    });
    let end = tokens.find(start, |end| tokens.is_word(end, "where"));
    let mut paths = types_in(without_inner_projections(tokens, start..end));
    paths.retain(|path| !parameters.contains(&path[0]));
    paths
}

/// The paths that a type cannot be written without.
fn types_in(code: TokenStream) -> Header {
    let (mut paths, mut is_plain) = (Vec::new(), true);
    Tokens::of(code).walk(&mut |tokens, at| {
        let is_variable = tokens.is_mark(at - 1, '$') && !tokens.is_word(at, "crate");
        if tokens.has_word(at)
            && !tokens.is_separator(at - 2)
            && !is_variable
            && !tokens.is_mark(at - 1, '\'')
            && !tokens.is_mark(at + 1, '=')
        {
            paths.push(path_at(tokens, at).0);
        }
        is_plain &= !tokens.is_word(at, "as")
            && tokens.macro_arguments(at).is_none()
            && tokens.delimited(at, Delimiter::Brace).is_none();
    });
    if is_plain { paths } else { Vec::new() }
}

/// Leaves out each `<A as B>` that is in another type's arguments. That type is needed all the same.
fn without_inner_projections(tokens: &Tokens, positions: Range<isize>) -> TokenStream {
    // For each `<` that is open: how much was kept before it, and whether an `as` has followed.
    let (mut kept, mut open) = (Vec::new(), Vec::new());
    for at in positions {
        if tokens.is_mark(at, '<') {
            open.push((kept.len(), false));
        }
        kept.extend(tokens.get(at).cloned());
        if let Some((_, is_projection)) = open.last_mut() {
            *is_projection |= tokens.is_word(at, "as");
        }
        let closes = tokens.is_mark(at, '>') && !tokens.is_mark(at - 1, '-');
        if closes
            && let Some((before, true)) = open.pop()
            && !open.is_empty()
        {
            kept.truncate(before);
        }
    }
    kept.into_iter().collect()
}
