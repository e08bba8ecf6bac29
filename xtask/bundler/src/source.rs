//! Source files, edits to their text, and the way back from a token to its file and line.

use anyhow::{Result, anyhow};
use proc_macro2::{LineColumn, Span, TokenStream};
use std::collections::HashMap;
use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Location {
    pub package: String,
    pub file: PathBuf,
    pub line: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "crate `{}`, {}:{}", self.package, self.file.display(), self.line)
    }
}

/// Tells a token of the sources from all others. The copies that a macro makes of it share this.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TokenId(String, LineColumn);

impl TokenId {
    pub fn of(span: Span) -> Self {
        Self(span.file(), span.start())
    }

    pub fn of_first(code: &TokenStream) -> Option<Self> {
        code.clone().into_iter().next().map(|token| Self::of(token.span()))
    }
}

#[derive(Default)]
pub struct Sources {
    /// By the name that `proc_macro2` gave to each text that it lexed.
    lexed: HashMap<String, Location>,
}

impl Sources {
    /// Lexes a text that begins at `start`, and remembers that.
    pub fn lex(&mut self, text: &str, start: &Location) -> Result<TokenStream> {
        let tokens = lex(text, start)?;
        if let Some(token) = tokens.clone().into_iter().next() {
            self.lexed.insert(token.span().file(), start.clone());
        }
        Ok(tokens)
    }

    pub fn locate(&self, span: Span) -> Option<Location> {
        self.lexed.get(&span.file()).map(|start| start.of(span))
    }

    pub fn error(&self, span: Span, message: impl fmt::Display) -> anyhow::Error {
        match self.locate(span) {
            Some(location) => anyhow!("{location}: {message}"),
            None => anyhow!("{message}"),
        }
    }
}

impl Location {
    /// Where `span` is, in a text that begins here.
    pub(crate) fn of(&self, span: Span) -> Self {
        Self { line: self.line + span.start().line - 1, ..self.clone() }
    }
}

pub fn lex(text: &str, start: &Location) -> Result<TokenStream> {
    text.parse().map_err(|error: proc_macro2::LexError| {
        anyhow!(
            "{}: this is not valid Rust; is a bracket or a quote left open?",
            start.of(error.span())
        )
    })
}

pub fn read(file: &Path) -> Result<String> {
    Ok(as_rustc_sees(&read_as_saved(file)?))
}

pub fn read_as_saved(file: &Path) -> Result<String> {
    String::from_utf8(fs_err::read(file)?)
        .map_err(|_| anyhow!("{} is not UTF-8, as Rust source must be", file.display()))
}

/// With no byte order mark, CRLF or shebang.
pub fn as_rustc_sees(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}');
    let text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text.to_owned() };
    match text.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            rest[rest.find('\n').unwrap_or(rest.len())..].to_owned()
        }
        _ => text,
    }
}

/// Replacements of parts of a text, which do not overlap.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, bytes: Range<usize>, text: impl Into<String>) {
        self.0.push((bytes, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each line that remains keeps its number, so that messages can point into the user's file.
    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let (mut edited, mut done) = (String::new(), 0);
        for (bytes, replacement) in self.0 {
            edited.extend([&text[done..bytes.start], &replacement]);
            edited.extend(text[bytes.clone()].matches('\n'));
            done = bytes.end;
        }
        edited + &text[done..]
    }
}
