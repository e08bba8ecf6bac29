//! Text as rows: a row is a line, or an item of a collection in brackets.

use super::word;
use itertools::Itertools;
use std::mem::take;

/// What a spreadsheet writes after `#` in place of a value. It must not vanish as a comment.
const ERRORS: [&str; 8] = ["N/A", "REF!", "DIV/0!", "VALUE!", "NAME?", "NUM!", "NULL!", "SPILL!"];

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub line: usize,
    /// All of that line.
    pub text: &'a str,
    /// All that is not a name.
    pub words: Vec<&'a str>,
    /// Each with the number of words before it.
    pub names: Vec<(usize, &'a str)>,
    /// How many words stand before a colon, or in brackets that are followed by more.
    pub mark: Option<usize>,
    /// The bracket that opens the row, and whether it lies in another.
    pub bracket: Option<(&'a str, bool)>,
}

impl Row<'_> {
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| name.1).dedup()
    }
}

/// A table may be too large to hold as rows, so each pass over it reads the text again.
pub trait Rows<'a>: Iterator<Item = Row<'a>> + Clone {}
impl<'a, T: Iterator<Item = Row<'a>> + Clone> Rows<'a> for T {}

pub fn rows(text: &str) -> impl Rows<'_> {
    let mut builder = Builder::default();
    let mut depths = tokens(text).map(|(_, token)| (token, builder.nest(token)));
    let is_wrapped = depths.any(|(_, depth)| depth > 0)
        && depths.skip_while(|it| it.1 > 0).all(|(token, _)| ")]},\n".contains(token));

    let mut builder = Builder { outer: usize::from(is_wrapped), ..Builder::default() };
    let ended = tokens(text).map(Some).chain([None]).filter_map(move |token| match token {
        Some((line, token)) => builder.add(line, token),
        None => Some(builder.finish()),
    });
    ended.filter(|row| !row.words.is_empty() || !row.names.is_empty())
}

/// The line without its comment, or nothing if it is a ruler or Markdown's fence.
pub fn content(line: &str) -> &str {
    let is_drawn = line.chars().all(|letter| "-+=:| \t".contains(letter));
    if (is_drawn && (line.contains("--") || line.contains("=="))) || line.starts_with("```") {
        return "";
    }
    let Some((before, after)) = line.split_once('#') else { return line };
    let is_case = before.trim().eq_ignore_ascii_case("case");
    if is_case || ERRORS.iter().any(|it| after.starts_with(it)) { line } else { before }
}

/// Words and signs, with their numbered lines. A name keeps the sign that follows it, so
/// that `win=` and `win[` are not outcomes.
fn tokens(text: &str) -> impl Iterator<Item = ((usize, &str), &str)> + Clone {
    let is_blank = |it: char| matches!(it, '"' | '\'' | '|') || it.is_whitespace();
    let ends_a_word =
        move |it: char| !it.is_ascii_digit() && (":=,;([{)]}".contains(it) || is_blank(it));
    (1..).zip(text.lines().map(content)).flat_map(move |line @ (_, mut rest)| {
        let tokens = std::iter::from_fn(move || {
            rest = rest.trim_start_matches(is_blank);
            let mut end = rest.find(ends_a_word).unwrap_or(rest.len()).max(1);
            let after = rest.get(end..)?.trim_start_matches(is_blank);
            let has_sign = rest[end..].starts_with(['(', '[']) || after.starts_with([':', '=']);
            if has_sign && rest.starts_with(char::is_alphabetic) {
                end = rest.len() - after.len() + 1;
            }
            let token;
            (token, rest) = rest.split_at(end);
            Some(token)
        });
        tokens.chain(["\n"]).map(move |token| (line, token))
    })
}

#[derive(Clone, Default)]
struct Builder<'a> {
    row: Row<'a>,
    /// For each open bracket, whether it follows a name, as in `g[1][2]`. Those do not group.
    are_calls: Vec<bool>,
    follows_call: bool,
    /// The number of open groups, of which the first `outer` belong to no row.
    depth: usize,
    outer: usize,
    has_group: bool,
    has_colon: bool,
}

impl<'a> Builder<'a> {
    /// Gives the depth after `token`.
    fn nest(&mut self, token: &str) -> usize {
        let is_call = take(&mut self.follows_call) || token.len() > 1;
        if token.ends_with(['(', '[', '{']) {
            self.are_calls.push(is_call);
            self.depth += usize::from(!is_call);
        } else if token.ends_with([')', ']', '}']) {
            self.follows_call = self.are_calls.pop() != Some(false);
            self.depth -= usize::from(!self.follows_call);
        }
        self.depth
    }

    /// Gives the row that `token` ends, if any.
    fn add(&mut self, line: (usize, &'a str), token: &'a str) -> Option<Row<'a>> {
        let (before, after) = (self.depth, self.nest(token));
        let is_item = self.outer == 1 && (self.has_group || self.has_colon);
        match token {
            ":" | "=" => return self.colon(line),
            "," if after == 1 && is_item => return Some(self.finish()),
            "\n" if after == 0 => return Some(self.finish()),
            _ if after > before && after == self.outer => return Some(self.finish()),
            _ if after > before && before == self.outer => {
                let ended = self.has_group.then(|| self.finish());
                self.row.bracket = Some((token, before > 0));
                return ended;
            }
            _ if ",;([{)]}\n".contains(token) => self.has_group |= after < before,
            _ => self.push(line, token),
        }
        None
    }

    fn push(&mut self, line: (usize, &'a str), word: &'a str) {
        let row = &mut self.row;
        if row.line == 0 {
            (row.line, row.text) = line;
        }
        row.mark = row.mark.or(self.has_group.then_some(row.words.len()));
        if word::is_run_of_outcomes(word) {
            row.words.extend(word.split_inclusive(|_| true));
        } else if !word::is_name(word) {
            row.words.push(word);
        } else if let Some(last) = row.words.last_mut()
            && let Some(winner) = word::winner(last, word)
        {
            *last = winner;
        } else if !row.words.last().is_some_and(|last| word::continues(last, word)) {
            row.names.push((row.words.len(), word));
        }
    }

    /// A second colon belongs to the next row, as in `0: 0, 1: 1`.
    fn colon(&mut self, (line, text): (usize, &'a str)) -> Option<Row<'a>> {
        let mut ended = None;
        if let (true, Some(mark)) = (self.has_colon, self.row.mark) {
            let words = self.row.words.split_off(self.row.words.len().min(mark + 1));
            let names = self.row.names.extract_if(.., |name| name.0 > mark);
            let names = names.map(|(at, name)| (at - mark - 1, name)).collect();
            ended = Some(self.finish());
            self.row = Row { line, text, words, names, ..Row::default() };
        }
        (self.row.mark, self.has_colon) = (Some(self.row.words.len()), true);
        ended
    }

    fn finish(&mut self) -> Row<'a> {
        (self.has_group, self.has_colon) = (false, false);
        take(&mut self.row)
    }
}
