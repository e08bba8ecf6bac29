//! The parts of a `macro_rules` rule.

use crate::tokens::Tokens;
use proc_macro2::{Delimiter, Group, Punct, Spacing, TokenStream, TokenTree};

/// A part of a rule, on either side of its `=>`.
pub enum Part {
    Token(TokenStream),
    Group(Delimiter, Vec<Part>),
    /// On the left, with its kind of fragment.
    Variable {
        name: TokenTree,
        fragment: Option<String>,
    },
    Repeat {
        parts: Vec<Part>,
        separator: TokenStream,
        at_least: usize,
        at_most: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
}

pub fn parts(group: &Group, side: Side) -> Option<Vec<Part>> {
    let tokens = Tokens::inside(group);
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        let (part, last) = match (token, tokens.get(at + 1)) {
            (TokenTree::Group(inner), _) => {
                (Part::Group(inner.delimiter(), parts(inner, side)?), at)
            }
            _ if !tokens.is_mark(at, '$') => {
                let trees = first_token((at..).map_while(|at| tokens.get(at).cloned()))?;
                let last = at + trees.len() as isize - 1;
                (Part::Token(trees.into_iter().collect()), last)
            }
            // `adapt` has put the library's module after it.
            (_, Some(name)) if tokens.is_word(at + 1, "crate") => {
                (Part::Token(name.clone().into()), at + 1)
            }
            (_, Some(name @ TokenTree::Ident(_))) => match side {
                Side::Left => {
                    let fragment = Some(tokens.word(at + 3)?);
                    (Part::Variable { name: name.clone(), fragment }, at + 3)
                }
                Side::Right => (Part::Variable { name: name.clone(), fragment: None }, at + 1),
            },
            (_, Some(TokenTree::Group(inner))) => repeat(parts(inner, side)?, &tokens, at + 2)?,
            _ => return None,
        };
        found.push(part);
        at = last + 1;
    }
    Some(found)
}

/// `start` follows the `$(..)`. Also returns the position of the operator.
fn repeat(parts: Vec<Part>, tokens: &Tokens, start: isize) -> Option<(Part, isize)> {
    let is_operator = |at| ['*', '+', '?'].iter().any(|&mark| tokens.is_mark(at, mark));
    let mut end = tokens.find(start, is_operator);
    // As in `$($term)+*`, the separator may be an operator itself.
    let is_joint =
        matches!(tokens.get(end), Some(TokenTree::Punct(it)) if it.spacing() == Spacing::Joint);
    if end == start && is_joint && is_operator(end + 1) {
        end += 1;
    }
    tokens.get(end)?;
    let at_least = usize::from(tokens.is_mark(end, '+'));
    let at_most = if tokens.is_mark(end, '?') { 1 } else { usize::MAX };
    Some((Part::Repeat { parts, separator: tokens.slice(start..end), at_least, at_most }, end))
}

pub fn variables(parts: &[Part]) -> Vec<&TokenTree> {
    let mut names = Vec::new();
    for part in parts {
        match part {
            Part::Token(_) => {}
            Part::Variable { name, .. } => names.push(name),
            Part::Group(_, parts) | Part::Repeat { parts, .. } => names.extend(variables(parts)),
        }
    }
    names
}

/// Each is a shorter one, or a single mark, and one more mark.
const LONG_OPERATORS: [&str; 25] = [
    "<<=", ">>=", "...", "..=", "::", "->", "<-", "=>", "==", "!=", "<=", ">=", "&&", "||", "+=",
    "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<", ">>", "..",
];

/// The trees of the first token as a macro sees it, of which an operator or a lifetime has several.
/// Its last mark joins nothing, wherever a macro puts it.
pub fn first_token(mut trees: impl Iterator<Item = TokenTree>) -> Option<Vec<TokenTree>> {
    let mut last = match trees.next()? {
        TokenTree::Punct(quote) if quote.as_char() == '\'' => {
            return Some(vec![quote.into(), trees.next()?]);
        }
        TokenTree::Punct(mark) => mark,
        other => return Some(vec![other]),
    };
    let (mut token, mut marks) = (Vec::new(), last.to_string());
    while last.spacing() == Spacing::Joint
        && let Some(TokenTree::Punct(next)) = trees.next()
    {
        marks.push(next.as_char());
        if !LONG_OPERATORS.contains(&marks.as_str()) {
            break;
        }
        token.push(std::mem::replace(&mut last, next).into());
    }
    let mut alone = Punct::new(last.as_char(), Spacing::Alone);
    alone.set_span(last.span());
    token.push(alone.into());
    Some(token)
}
