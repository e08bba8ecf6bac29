//! Cuts unused methods from the rules of macros, and from the calls in impls that list them.
//!
//! Rules are cut only if every call of their macro has been expanded, so that it is known what each
//! method has become. They then also lose their documentation, and the modules that `cfg` rules out.

use crate::attributes;
use crate::source::TokenId;
use crate::tokens::{Tokens, regrouped};
use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

const QUALIFIERS: [&str; 4] = ["pub", "const", "async", "unsafe"];

/// Text that makes methods. The calls of a macro share those of its rules.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A function by its `fn`, or a macro call by its `!`.
    Whole(TokenId),
    /// One of the [`entries`] of such a call, by its number.
    Entry(TokenId, usize),
}

/// It is asked about each piece that can be cut.
type IsUnused<'a> = &'a mut dyn FnMut(Piece) -> bool;

impl Piece {
    pub fn at(token: Span) -> Self {
        Self::Whole(TokenId::of(token))
    }
}

/// The arguments of a call, split after each `;`.
pub fn entries(arguments: &TokenStream) -> Vec<TokenStream> {
    let tokens = Vec::from_iter(arguments.clone());
    let ends_entry = |token: &_| matches!(token, TokenTree::Punct(it) if it.as_char() == ';');
    tokens.split_inclusive(ends_entry).map(|entry| entry.iter().cloned().collect()).collect()
}

pub fn cut_arguments(bang: Span, arguments: &TokenStream, is_unused: IsUnused) -> TokenStream {
    let (call, mut kept) = (TokenId::of(bang), TokenStream::new());
    for (number, entry) in entries(arguments).into_iter().enumerate() {
        if !is_unused(Piece::Entry(call.clone(), number)) {
            kept.extend(entry);
        }
    }
    kept
}

pub fn pieces_of(rules: &TokenStream) -> Vec<Piece> {
    let mut pieces = Vec::new();
    cut_rules(rules, &mut |piece| {
        pieces.push(piece);
        false
    });
    pieces
}

pub fn cut_rules(rules: &TokenStream, is_unused: IsUnused) -> TokenStream {
    let rules = Tokens::of(rules);
    let mut kept = TokenStream::new();
    for at in rules.positions() {
        kept.extend(match rules.group(at) {
            Some(made) if rules.is_mark(at - 1, '>') => Some(cut_group(made, None, is_unused)),
            _ => rules.get(at).cloned(),
        });
    }
    kept
}

/// A repeat needs its variables. So inside one, a part can go only if its own are all `spare`.
fn cut_group(group: &Group, spare: Option<&BTreeSet<String>>, is_unused: IsUnused) -> TokenTree {
    let tokens = Tokens::inside(group);
    let can_go = |part| spare.is_none_or(|spare| variables(&tokens, part).is_subset(spare));
    let (mut kept, mut at) = (TokenStream::new(), 0);
    // A call may lose entries only if it could go as a whole, since it may need at least one.
    let mut end_of_piece = 0;
    while let Some(token) = tokens.get(at) {
        if let Some((key, end)) = item_at(&tokens, at).filter(|&(_, end)| can_go(at..end)) {
            let is_ruled_out = || attributes::starts_ruled_out(&tokens, at);
            if key.map_or_else(is_ruled_out, |key| is_unused(Piece::at(key))) {
                at = end;
                continue;
            }
            end_of_piece = end;
        }
        if is_documentation(&tokens, at) && can_go(at..at + 2) {
            at += 2;
            continue;
        }
        let follows_bang = (1..=3).any(|back| tokens.is_mark(at - back, '!'));
        kept.extend([match (token, tokens.get(at - 1)) {
            (TokenTree::Group(inner), _) if tokens.is_mark(at - 1, '$') => {
                cut_group(inner, Some(&BTreeSet::new()), is_unused)
            }
            (TokenTree::Group(inner), Some(bang)) if follows_bang => {
                let arguments = Tokens::inside(inner);
                let has_repeat = arguments.positions().any(|at| starts_repeat(&arguments, at));
                if at < end_of_piece && !has_repeat {
                    regrouped(inner, cut_arguments(bang.span(), &inner.stream(), is_unused))
                } else {
                    token.clone()
                }
            }
            (TokenTree::Group(inner), _) if inner.delimiter() == Delimiter::Brace => {
                let start = (0..at).rfind(|&it| ends_item(&tokens, it)).map_or(0, |end| end + 1);
                cut_group(inner, spare.map(|_| variables(&tokens, start..at)).as_ref(), is_unused)
            }
            _ => token.clone(),
        }]);
        at += 1;
    }
    regrouped(group, kept)
}

/// The end of the function, macro call or module that is sure to start here, with its `fn` or its `!`.
fn item_at(tokens: &Tokens, start: isize) -> Option<(Option<Span>, isize)> {
    if start > 0 && !ends_item(tokens, start - 1) {
        return None;
    }
    let first = tokens.find(start, |at| {
        !tokens.is_attribute(at) && !tokens.is_mark(at, '#') && !tokens.is_any_word(at, &QUALIFIERS)
    });
    let last = tokens.find(first, |at| ends_item(tokens, at));
    tokens.get(last)?;
    // A variable may be a whole body, and what follows it another item.
    let (key, is_whole) = if tokens.macro_arguments(first).is_some() {
        (tokens.get(first + 1), last <= first + 3)
    } else if tokens.is_word(first, "fn") && tokens.has_word(first + 1) {
        let signature = tokens.slice(first..last).to_string().replace('$', "");
        (tokens.get(first), syn::parse_str::<syn::Signature>(&signature).is_ok())
    } else {
        let name = first + 1 + isize::from(tokens.is_mark(first + 1, '$'));
        (None, tokens.is_word(first, "mod") && last == name + 1)
    };
    is_whole.then(|| (key.map(TokenTree::span), last + 1))
}

fn ends_item(tokens: &Tokens, at: isize) -> bool {
    if starts_repeat(tokens, at - 2)
        && tokens.is_mark(at, '*')
        && let Some(repeated) = tokens.group(at - 1).map(Tokens::inside)
    {
        return ends_item(&repeated, repeated.positions().end - 1);
    }
    tokens.is_mark(at, ';') || tokens.delimited(at, Delimiter::Brace).is_some()
}

fn starts_repeat(tokens: &Tokens, at: isize) -> bool {
    tokens.is_mark(at, '$') && tokens.group(at + 1).is_some()
}

fn is_documentation(tokens: &Tokens, at: isize) -> bool {
    let attribute = tokens.group(at + 1).filter(|_| tokens.is_mark(at, '#'));
    attribute.is_some_and(|it| Tokens::inside(it).is_word(0, "doc"))
}

fn variables(tokens: &Tokens, positions: Range<isize>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    Tokens::of(tokens.slice(positions)).walk(&mut |tokens, at| {
        let is_variable = tokens.is_mark(at - 1, '$') && !tokens.is_word(at, "crate");
        names.extend(tokens.word(at).filter(|_| is_variable));
    });
    names
}
