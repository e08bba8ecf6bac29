//! Drops comments and spare white space. Tokens that touched still touch, and nothing is renamed.

use crate::tokens::Tokens;
use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, LineColumn, Span, TokenStream, TokenTree};

/// Past this many bytes, a space that is needed anyway becomes a line break.
const LINE_LENGTH: usize = 120;

/// The marks that would read as one token, or as a comment, if they touched.
const GLUED: [&str; 27] = [
    "//", "/*", "*/", "::", "->", "=>", "<-", "..", ".=", "==", "!=", "<=", ">=", "&&", "||", "<<",
    ">>", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "##", "#!",
];

#[derive(Default)]
struct Minifier {
    text: String,
    line_start: usize,
    last_end: Option<LineColumn>,
    last_was_literal: bool,
}

pub fn minify(code: &str) -> Result<String> {
    let tokens: TokenStream =
        code.parse().map_err(|error| anyhow!("the bundle is not Rust: {error}"))?;
    let mut minifier = Minifier::default();
    minifier.write_all(&Tokens::of(tokens));
    Ok(minifier.text + "\n")
}

impl Minifier {
    fn write_all(&mut self, tokens: &Tokens) {
        for at in tokens.positions().filter(|&at| !is_in_doc_comment(tokens, at)) {
            match tokens.get(at) {
                Some(TokenTree::Group(group)) => {
                    let (open, close) = match group.delimiter() {
                        Delimiter::Parenthesis => ("(", ")"),
                        Delimiter::Bracket => ("[", "]"),
                        Delimiter::Brace | Delimiter::None => ("{", "}"),
                    };
                    self.write(open, group.span_open(), false);
                    self.write_all(&Tokens::inside(group));
                    self.write(close, group.span_close(), false);
                }
                Some(token) => self.write(
                    &token.to_string(),
                    token.span(),
                    matches!(token, TokenTree::Literal(_)),
                ),
                None => {}
            }
        }
    }

    fn write(&mut self, token: &str, span: Span, is_literal: bool) {
        if self.last_end != Some(span.start()) && self.would_merge(token) {
            if self.text.len() - self.line_start > LINE_LENGTH {
                self.text.push('\n');
                self.line_start = self.text.len();
            } else {
                self.text.push(' ');
            }
        }
        self.text.push_str(token);
        (self.last_end, self.last_was_literal) = (Some(span.end()), is_literal);
    }

    fn would_merge(&self, token: &str) -> bool {
        let Some((last, next)) = self.text.chars().next_back().zip(token.chars().next()) else {
            return false;
        };
        let is_wordy = |mark: char| !mark.is_ascii_punctuation() || "_'\"".contains(mark);
        let after_number = self.last_was_literal && !"'\"#".contains(last);
        ((self.last_was_literal || is_wordy(last)) && (is_wordy(next) || next == '#'))
            || (after_number && next == '.')
            || (last == '#' && next == '"')
            || GLUED.contains(&format!("{last}{next}").as_str())
    }
}

/// A doc comment is lexed as an attribute whose tokens all start where the comment does.
fn is_in_doc_comment(tokens: &Tokens, at: isize) -> bool {
    let start = |at| tokens.get(at).map(|token| token.span().start());
    let is_comment =
        |brackets| tokens.is_attribute(brackets) && start(brackets) == start(brackets - 1);
    (at..at + 3).any(|brackets| is_comment(brackets) && start(brackets) == start(at))
}
