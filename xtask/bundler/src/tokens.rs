//! Reading tokens by position. The inside of a macro is no syntax tree, so most steps work on these.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;

/// The keywords that a path may follow.
pub const KEYWORDS: [&str; 19] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "move",
    "mut", "pub", "ref", "return", "use", "where", "while",
];

/// The tokens of one level of nesting. Any position may be asked about, even one before the start.
pub struct Tokens(Vec<TokenTree>);

impl Tokens {
    pub fn of(source: impl ToTokens) -> Self {
        Self::of_stream(source.into_token_stream())
    }

    fn of_stream(stream: TokenStream) -> Self {
        Self(stream.into_iter().collect())
    }

    pub fn inside(group: &Group) -> Self {
        Self::of_stream(group.stream())
    }

    pub fn positions(&self) -> Range<isize> {
        0..self.0.len() as isize
    }

    pub fn get(&self, at: isize) -> Option<&TokenTree> {
        self.0.get(usize::try_from(at).ok()?)
    }

    pub fn slice(&self, positions: Range<isize>) -> TokenStream {
        positions.filter_map(|at| self.get(at)).cloned().collect()
    }

    /// The bytes of the source that these positions cover. They must all exist.
    pub fn bytes(&self, positions: Range<isize>) -> Range<usize> {
        let of = |at: isize| self.0[at as usize].span().byte_range();
        of(positions.start).start..of(positions.end - 1).end
    }

    /// An identifier or a keyword, without any `r#`.
    pub fn word(&self, at: isize) -> Option<String> {
        match self.get(at)? {
            TokenTree::Ident(word) => Some(name(word)),
            _ => None,
        }
    }

    pub fn has_word(&self, at: isize) -> bool {
        matches!(self.get(at), Some(TokenTree::Ident(_)))
    }

    /// A macro's variable, such as `$mod`, is not the word that it is named after. `$crate` is.
    pub fn is_word(&self, at: isize, wanted: &str) -> bool {
        matches!(self.get(at), Some(TokenTree::Ident(word)) if word == wanted)
            && (wanted == "crate" || !self.is_mark(at - 1, '$'))
    }

    pub fn is_any_word(&self, at: isize, wanted: &[&str]) -> bool {
        self.has_word(at) && wanted.iter().any(|wanted| self.is_word(at, wanted))
    }

    pub fn is_mark(&self, at: isize, wanted: char) -> bool {
        matches!(self.get(at), Some(TokenTree::Punct(mark)) if mark.as_char() == wanted)
    }

    pub fn group(&self, at: isize) -> Option<&Group> {
        match self.get(at)? {
            TokenTree::Group(group) => Some(group),
            _ => None,
        }
    }

    pub fn delimited(&self, at: isize, delimiter: Delimiter) -> Option<&Group> {
        self.group(at).filter(|group| group.delimiter() == delimiter)
    }

    /// Whether `::` starts here.
    pub fn is_separator(&self, at: isize) -> bool {
        let joint = |at| matches!(self.get(at), Some(TokenTree::Punct(mark)) if mark.as_char() == ':' && mark.spacing() == Spacing::Joint);
        joint(at) && self.is_mark(at + 1, ':')
    }

    /// Whether a `::` starts here that begins a path. After `>` only `->` and `=>` are sure to.
    pub fn is_leading_separator(&self, at: isize) -> bool {
        if !self.is_separator(at) {
            return false;
        }
        let after_name = self.has_word(at - 1)
            && !self.is_any_word(at - 1, &KEYWORDS)
            && !self.is_mark(at - 2, '\'');
        let after_type =
            self.is_mark(at - 1, '>') && !self.is_mark(at - 2, '-') && !self.is_mark(at - 2, '=');
        !after_name && !after_type && self.has_word(at + 2)
    }

    /// The arguments, if the name of a macro in a call is here.
    pub fn macro_arguments(&self, at: isize) -> Option<&Group> {
        let named =
            self.is_mark(at + 1, '!') && self.has_word(at) && !self.is_any_word(at, &KEYWORDS);
        self.group(at + 2).filter(|_| named)
    }

    /// The rules, if `macro_rules! name` starts here.
    pub fn macro_rules(&self, at: isize) -> Option<&Group> {
        self.group(at + 3).filter(|_| self.is_word(at, "macro_rules") && self.is_mark(at + 1, '!'))
    }

    /// Whether the group here is the brackets of an attribute.
    pub fn is_attribute(&self, at: isize) -> bool {
        let hash = if self.is_mark(at - 1, '!') { at - 2 } else { at - 1 };
        self.is_mark(hash, '#') && self.delimited(at, Delimiter::Bracket).is_some()
    }

    /// Whether `mod name;` starts here.
    pub fn declares_file(&self, at: isize) -> bool {
        self.is_word(at, "mod")
            && self.is_mark(self.find(at + 1, |next| !self.is_mark(next, '$')) + 1, ';')
    }

    /// Whether `mod name;` stands anywhere in it.
    pub fn holds_file_declaration(&self) -> bool {
        let mut found = false;
        self.walk(&mut |tokens, at| found |= tokens.declares_file(at));
        found
    }

    /// The first position from `at` on that is `wanted`, or the end.
    pub fn find(&self, at: isize, wanted: impl Fn(isize) -> bool) -> isize {
        (at..self.positions().end).find(|&at| wanted(at)).unwrap_or(self.positions().end)
    }

    /// Calls `visit` on each position of this level and of every level inside it.
    pub fn walk(&self, visit: &mut dyn FnMut(&Self, isize)) {
        for at in self.positions() {
            visit(self, at);
            if let Some(group) = self.group(at) {
                Self::inside(group).walk(visit);
            }
        }
    }
}

pub fn name(word: &proc_macro2::Ident) -> String {
    let text = word.to_string();
    text.strip_prefix("r#").map(str::to_owned).unwrap_or(text)
}

/// `name` as source code.
pub fn escaped(name: &str) -> String {
    if name != "gen" && syn::parse_str::<syn::Ident>(name).is_ok() {
        name.to_owned()
    } else {
        format!("r#{name}")
    }
}

/// A leading `::` counts as one.
pub fn names_in(path: &syn::Path) -> Vec<String> {
    let root = path.leading_colon.map(|_| "::".to_owned());
    root.into_iter().chain(path.segments.iter().map(|it| name(&it.ident))).collect()
}

/// The brackets of `group`, in their place in the source, round other tokens.
pub fn regrouped(group: &Group, inside: TokenStream) -> TokenTree {
    let mut other = Group::new(group.delimiter(), inside);
    other.set_span(group.span());
    other.into()
}
