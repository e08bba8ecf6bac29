//! Whether a program can tell that a temporary is dropped at another time.
//!
//! rustc reports any value that may have a destructor, so it reports much ordinary generic code. Most
//! destructors only free memory, and the order of that shows nowhere.

use crate::tokens::Tokens;
use cargo_metadata::diagnostic::Diagnostic;
use proc_macro2::{Delimiter, Span};

/// The most that dropping a value is known to do.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    /// Nothing, unless a type that rustc cannot see, such as a parameter, has a destructor.
    #[default]
    Hidden,
    ReleasesGuard,
    WritesBuffer,
    RunsOwnCode,
}

#[derive(Default)]
pub struct Destructors {
    temporary: Effect,
    /// The variables that it changes places with. `None` if it does so with an `else` block.
    variables: Option<Effect>,
}

impl Destructors {
    pub fn named_in(diagnostic: &Diagnostic) -> Self {
        let labels = diagnostic.spans.iter().filter_map(|span| span.label.as_deref());
        let mut earlier = labels.filter(|label| label.contains("will be dropped earlier"));
        // The lint on a block's last expression calls each value by a name in backquotes.
        let temporary = earlier.next().and_then(|label| label.split('`').nth(1));
        let mut found =
            Self { temporary: Effect::Hidden, variables: temporary.and(Some(Effect::Hidden)) };
        for note in diagnostic.children.iter().filter(|it| it.message.contains("destructor")) {
            let side = match &mut found.variables {
                Some(variables) if note.message.split('`').nth(1) != temporary => variables,
                _ => &mut found.temporary,
            };
            for span in &note.spans {
                *side = effect_of(&span.file_name).max(*side);
            }
        }
        found
    }

    /// `has_destructor` says that the bundle has one that a hidden type may be.
    pub fn can_tell(&self, has_destructor: bool) -> bool {
        let known = |effect| match effect {
            Effect::Hidden if has_destructor => Effect::RunsOwnCode,
            _ => effect,
        };
        let temporary = known(self.temporary);
        let Some(variables) = self.variables.map(known) else { return temporary != Effect::Hidden };
        match (temporary.min(variables), temporary.max(variables)) {
            (Effect::Hidden, _) => false,
            (least, most) => most == Effect::RunsOwnCode || least == Effect::WritesBuffer,
        }
    }
}

/// Of a destructor that is written in this file.
fn effect_of(file: &str) -> Effect {
    let file = file.replace('\\', "/");
    let is_standard = |start: &str| start.starts_with("/rustc/") || start.contains("/rustlib/");
    match file.rsplit_once("/library/") {
        Some((start, path)) if is_standard(start) => {
            if path.contains("/io/buffered/") {
                Effect::WritesBuffer
            } else if path.contains("/cell") || path.starts_with("std/src/sync/") {
                Effect::ReleasesGuard
            } else {
                Effect::Hidden
            }
        }
        _ => Effect::RunsOwnCode,
    }
}

/// Whether `fn drop` starts here.
///
/// One that only flushes does not count: it is the program's output, which generic code does not own.
pub fn starts_destructor(tokens: &Tokens, at: isize) -> bool {
    tokens.is_word(at, "fn")
        && tokens.is_word(at + 1, "drop")
        && tokens.group(at + 3).is_some_and(|body| !only_flushes(&Tokens::inside(body)))
}

fn only_flushes(body: &Tokens) -> bool {
    let is_one_statement = body.find(0, |at| body.is_mark(at, ';')) + 1 >= body.positions().end;
    let (mut flushes, mut calls_more) = (false, false);
    body.walk(&mut |tokens, at| {
        let is_call = tokens.has_word(at) && tokens.group(at + 1).is_some();
        flushes |= tokens.is_word(at, "flush");
        calls_more |= tokens.macro_arguments(at).is_some()
            || (is_call && !tokens.is_any_word(at, &["flush", "stdout", "unwrap", "expect", "ok"]));
    });
    is_one_statement && flushes && !calls_more
}

/// A block that is an operand or an argument, and whose last expression may make a temporary.
///
/// Edition 2024 drops that before the rest of the statement runs. rustc's lint says so only if it passes
/// another destructor on the way.
pub fn operand_with_temporary(tokens: &Tokens, is_list: bool) -> Option<Span> {
    let is_one_of = |at, marks: &str| marks.chars().any(|mark| tokens.is_mark(at, mark));
    for at in tokens.positions() {
        let Some(group) = tokens.group(at) else { continue };
        let (inside, is_block) = (Tokens::inside(group), group.delimiter() == Delimiter::Brace);
        let before = at - 1 - isize::from(tokens.is_word(at - 1, "unsafe"));
        let stands_alone = !tokens.has_word(before) && tokens.group(before).is_none();
        let is_operand = (is_list && (before < 0 || tokens.is_mark(before, ',')))
            || is_one_of(before, "+-*/%&^<:")
            || tokens.is_any_word(before, &["match", "in"])
            || (stands_alone && is_one_of(at + 1, ".?+-*/%^<>="));
        if is_block && is_operand && ends_with_temporary(&inside) {
            return Some(group.span_open());
        }
        if let Some(found) = operand_with_temporary(&inside, !is_block) {
            return Some(found);
        }
    }
    None
}

/// Whether the last expression borrows, or takes a member of, something that is no variable.
fn ends_with_temporary(block: &Tokens) -> bool {
    let start = block.positions().rfind(|&at| block.is_mark(at, ';')).map_or(0, |at| at + 1);
    let mut found = false;
    Tokens::of(block.slice(start..block.positions().end)).walk(&mut |tokens, at| {
        found |= tokens.is_mark(at, '&')
            || tokens.macro_arguments(at).is_some()
            || (tokens.group(at).is_some() && tokens.is_mark(at + 1, '.'));
    });
    found
}
