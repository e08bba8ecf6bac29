//! Cuts methods, documentation and modules that `cfg` rules out, from the rules of a macro.
//!
//! That is done only to a macro whose every call has been expanded, so that it is known what each
//! method of the rules has become. A call in an impl, whose arguments list methods, loses entries likewise.

use crate::attributes;
use crate::source::TokenId;
use crate::tokens::Tokens;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

const QUALIFIERS: [&str; 4] = ["pub", "const", "async", "unsafe"];

/// The `fn` of a function or a method, which is the same in a macro's rules and in what they make.
pub fn keyword_of(function: &TokenStream) -> Option<TokenId> {
    let tokens = Tokens::of(function);
    tokens.get(tokens.find(0, |at| tokens.is_word(at, "fn"))).map(|it| TokenId::of(it.span()))
}

/// The arguments of a call, split after each `;`.
pub fn entries(arguments: &TokenStream) -> Vec<TokenStream> {
    let tokens = Vec::from_iter(arguments.clone());
    let ends_entry = |token: &_| matches!(token, TokenTree::Punct(it) if it.as_char() == ';');
    tokens.split_inclusive(ends_entry).map(|entry| entry.iter().cloned().collect()).collect()
}

pub fn ids(code: &TokenStream) -> impl Iterator<Item = TokenId> {
    code.clone().into_iter().map(|token| TokenId::of(token.span()))
}

/// What could be cut: each function by its `fn`, and each macro call by its `!`.
pub fn candidates(rules: &TokenStream) -> Vec<TokenId> {
    let mut found = Vec::new();
    cut(rules, &mut |keyword| {
        found.push(keyword);
        false
    });
    found
}

pub fn cut(rules: &TokenStream, is_unused: &mut dyn FnMut(TokenId) -> bool) -> TokenStream {
    let rules = Tokens::of(rules);
    let mut kept = TokenStream::new();
    for at in rules.positions() {
        kept.extend(match rules.group(at) {
            Some(written) if rules.is_mark(at - 1, '>') => Some(cut_in(written, None, is_unused)),
            _ => rules.get(at).cloned(),
        });
    }
    kept
}

/// A repeat needs its variables. So inside one, a part can go only if its own are all `spare`.
fn cut_in(
    group: &Group,
    spare: Option<&BTreeSet<String>>,
    is_unused: &mut dyn FnMut(TokenId) -> bool,
) -> TokenTree {
    let tokens = Tokens::inside(group);
    let can_go = |part| spare.is_none_or(|spare| variables(&tokens, part).is_subset(spare));
    let (mut kept, mut at) = (TokenStream::new(), 0);
    while let Some(token) = tokens.get(at) {
        if let Some((keyword, end)) = item_at(&tokens, at)
            && can_go(at..end)
            && match tokens.get(keyword) {
                Some(key) if !tokens.is_word(keyword, "mod") => is_unused(TokenId::of(key.span())),
                _ => attributes::starts_ruled_out(&tokens, at),
            }
        {
            at = end;
            continue;
        }
        if is_documentation(&tokens, at) && can_go(at..at + 2) {
            at += 2;
            continue;
        }
        let is_macro = tokens.is_mark(at - 1, '!')
            || tokens.is_mark(at - 2, '!')
            || tokens.is_mark(at - 3, '!');
        kept.extend([match token {
            TokenTree::Group(inner) if tokens.is_mark(at - 1, '$') => {
                cut_in(inner, Some(&BTreeSet::new()), is_unused)
            }
            TokenTree::Group(inner) if inner.delimiter() == Delimiter::Brace && !is_macro => {
                let start = (0..at).rfind(|&it| ends_item(&tokens, it)).map_or(0, |end| end + 1);
                cut_in(inner, spare.map(|_| variables(&tokens, start..at)).as_ref(), is_unused)
            }
            other => other.clone(),
        }]);
        at += 1;
    }
    let mut shorter = Group::new(group.delimiter(), kept);
    shorter.set_span(group.span());
    shorter.into()
}

/// The `fn`, `!` or `mod`, and the end, of the item that is sure to start here.
fn item_at(tokens: &Tokens, start: isize) -> Option<(isize, isize)> {
    if start > 0 && !ends_item(tokens, start - 1) {
        return None;
    }
    let keyword = tokens.find(start, |at| {
        !tokens.is_attribute(at) && !tokens.is_mark(at, '#') && !tokens.is_any_word(at, &QUALIFIERS)
    });
    let last = tokens.find(keyword, |at| ends_item(tokens, at));
    tokens.get(last)?;
    if tokens.macro_arguments(keyword).is_some() {
        return (last <= keyword + 3).then_some((keyword + 1, last + 1));
    }
    // A variable may be a whole body, and what follows it another item.
    let is_whole = if tokens.is_word(keyword, "fn") && tokens.has_word(keyword + 1) {
        let signature = tokens.slice(keyword..last).to_string().replace('$', "");
        syn::parse_str::<syn::Signature>(&signature).is_ok()
    } else {
        let name = keyword + 1 + isize::from(tokens.is_mark(keyword + 1, '$'));
        tokens.is_word(keyword, "mod") && last == name + 1
    };
    is_whole.then_some((keyword, last + 1))
}

fn is_documentation(tokens: &Tokens, at: isize) -> bool {
    let attribute = tokens.group(at + 1).filter(|_| tokens.is_mark(at, '#'));
    attribute.is_some_and(|it| Tokens::inside(it).is_word(0, "doc"))
}

fn ends_item(tokens: &Tokens, at: isize) -> bool {
    tokens.is_mark(at, ';') || tokens.delimited(at, Delimiter::Brace).is_some()
}

fn variables(tokens: &Tokens, positions: Range<isize>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    Tokens::of(tokens.slice(positions)).walk(&mut |tokens, at| {
        let is_variable = tokens.is_mark(at - 1, '$') && !tokens.is_word(at, "crate");
        names.extend(tokens.word(at).filter(|_| is_variable));
    });
    names
}
