//! Library items as lines of formatted text, each with the place that it came from.

use crate::tokens::Tokens;
use anyhow::{Context, Result};
use itertools::Itertools;
use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use std::mem::discriminant;
use std::ops::Range;
use syn::Item;
use syn::spanned::Spanned;

#[derive(Default)]
pub struct Line {
    pub text: String,
    /// Its first word, as that stood in the source.
    pub origin: Option<Span>,
    /// A blank line belongs before it.
    pub starts_paragraph: bool,
}

pub fn text(item: Item) -> String {
    if let Item::Macro(call) = &item
        && let Some(inside) = as_written(&call.mac)
    {
        let mut shell = call.clone();
        shell.mac.tokens = TokenStream::new();
        let shell = pretty(shell.into());
        if let Some(close) = shell.rfind([')', ']', '}']) {
            return [shell[..close].trim_end(), &inside, &shell[close..]].concat();
        }
    }
    pretty(item)
}

fn pretty(item: Item) -> String {
    prettyplease::unparse(&syn::File { shebang: None, attrs: Vec::new(), items: vec![item] })
}

pub fn lines(items: Vec<Item>) -> Result<Vec<Line>> {
    let (mut lines, mut starts) = (Vec::new(), Vec::new());
    for item in items {
        starts.push((discriminant(&item), lines.len()));
        lines.extend(lines_of(item)?);
    }
    mark_paragraphs(&starts, &mut lines);
    Ok(lines)
}

fn lines_of(item: Item) -> Result<Vec<Line>> {
    let written = words(Tokens::of(&item));
    let has_members = matches!(item, Item::Impl(_) | Item::Trait(_));
    let text = text(item);
    let printed: TokenStream = text.parse().ok().context("the formatted library is not Rust")?;
    let printed = Tokens::of(printed);
    let line = |text: &str| Line { text: text.to_owned(), ..Line::default() };
    let mut lines: Vec<_> = text.split_terminator('\n').map(line).collect();

    // Formatting adds and drops punctuation, but keeps the words in their order.
    let mut written = written.into_iter();
    printed.walk(&mut |tokens, at| {
        if let Some(TokenTree::Ident(word)) = tokens.get(at) {
            let (line, origin) = (&mut lines[word.span().start().line - 1], written.next());
            line.origin = line.origin.or(origin);
        }
    });

    if let Some(body) = printed.group(printed.positions().end - 1).filter(|_| has_members) {
        let closing = lines.len() - 1;
        mark_paragraphs(&members(&Tokens::inside(body)), &mut lines[..closing]);
    }
    Ok(lines)
}

/// The keyword and the first line of each member in the formatted body of an impl or a trait.
fn members(body: &Tokens) -> Vec<(Option<&'static str>, usize)> {
    let mut starts = Vec::new();
    let mut at = 0;
    while let Some(first) = body.get(at) {
        let end = body.find(at, |end| {
            let ends_line = |block: &Group| {
                body.get(end + 1)
                    .is_none_or(|next| next.span().start().line > block.span().end().line)
            };
            body.is_mark(end, ';') || body.delimited(end, Delimiter::Brace).is_some_and(ends_line)
        });
        let keyword =
            ["fn", "const", "type"].into_iter().find(|it| (at..end).any(|at| body.is_word(at, it)));
        starts.push((keyword, first.span().start().line - 1));
        at = end + 1;
    }
    starts
}

/// Sets neighbouring items apart, unless they are of one kind and take a line each. They are given by
/// their kinds and their first lines.
fn mark_paragraphs(starts: &[(impl PartialEq, usize)], lines: &mut [Line]) {
    for (number, ((kind_above, above), (kind, start))) in starts.iter().tuple_windows().enumerate()
    {
        let end = starts.get(number + 2).map_or(lines.len(), |&(_, next)| next);
        if let Some(line) = lines.get_mut(*start) {
            line.starts_paragraph = end != above + 2 || kind != kind_above;
        }
    }
}

fn words(code: Tokens) -> Vec<Span> {
    let mut spans = Vec::new();
    code.walk(&mut |tokens, at| {
        if let Some(TokenTree::Ident(word)) = tokens.get(at) {
            spans.push(word.span());
        }
    });
    spans
}

/// What stands between the macro's brackets, without comments, as if the macro were not indented.
/// It is no syntax tree, so the formatter would run it together like a paragraph.
/// Tokens may have been cut from it. `None` if it has any that are not those of the source.
fn as_written(call: &syn::Macro) -> Option<String> {
    let brackets = call.delimiter.span().join();
    let (source, offset) = (brackets.source_text()?, brackets.byte_range().start);
    let indentation = call.path.span().start().column;
    let (mut text, mut done) = (String::new(), 1);
    for bytes in token_bytes(call.tokens.clone()) {
        let bytes = bytes.start.checked_sub(offset)?..bytes.end.checked_sub(offset)?;
        // The tokens of a doc comment all lie in the same place.
        if bytes.start >= done {
            let token = source.get(bytes.clone())?;
            let is_at_edge = text.ends_with('{') || token == "}";
            text += &white_space(source.get(done..bytes.start)?, indentation, is_at_edge);
            text += token;
            done = bytes.end;
        }
    }
    text += &white_space(source.get(done..source.len().checked_sub(1)?)?, indentation, true);
    (text.parse::<TokenStream>().ok()?.to_string() == call.tokens.to_string()).then_some(text)
}

fn token_bytes(tokens: TokenStream) -> Vec<Range<usize>> {
    let mut bytes = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) => {
                bytes.push(group.span_open().byte_range());
                bytes.extend(token_bytes(group.stream()));
                bytes.push(group.span_close().byte_range());
            }
            token => bytes.push(token.span().byte_range()),
        }
    }
    bytes
}

/// What is kept of the gap between two tokens, which may hold comments. A block gets no blank line
/// at its edge.
fn white_space(gap: &str, indentation: usize, is_at_edge: bool) -> String {
    let Some((above, last_line)) = gap.rsplit_once('\n') else {
        return if gap.is_empty() { "" } else { " " }.to_owned();
    };
    let has_blank_line = above.split('\n').skip(1).any(|line| line.trim().is_empty());
    let breaks = if has_blank_line && !is_at_edge { "\n\n" } else { "\n" };
    let margin = last_line.chars().take_while(|mark| mark.is_whitespace());
    breaks.chars().chain(margin.skip(indentation)).collect()
}
