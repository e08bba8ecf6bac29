//! Stops at what is still needed after pruning, and cannot be bundled.

use crate::adapt::REFUSAL;
use crate::load::Tree;
use crate::source::Sources;
use crate::tokens::Tokens;
use anyhow::Result;
use syn::LitStr;

const STANDARD_DERIVES: [&str; 9] =
    ["Clone", "Copy", "Debug", "Default", "Eq", "Hash", "Ord", "PartialEq", "PartialOrd"];

pub fn leftovers(tree: &Tree, sources: &Sources) -> Result<()> {
    let mut first = None;
    Tokens::of(&tree.file).walk(&mut |tokens, at| {
        let Some(span) = tokens.get(at).map(|token| token.span()) else { return };
        if first.is_none() {
            first = reason(tree, tokens, at).map(|reason| sources.error(span, reason));
        }
    });
    first.map_or(Ok(()), Err)
}

fn reason(tree: &Tree, tokens: &Tokens, at: isize) -> Option<String> {
    if tokens.is_word(at, REFUSAL) {
        let reason = tokens
            .group(at + 2)
            .map_or_else(|| tokens.slice(at + 2..at + 3), |arguments| arguments.stream());
        return syn::parse2::<LitStr>(reason).ok().map(|reason| reason.value());
    }
    let is_ruled_out = || {
        (at - 3..at)
            .filter_map(|before| tokens.group(before))
            .any(|group| group.stream().to_string().contains("any ()"))
    };
    if tokens.is_word(at, "mod")
        && tokens.is_mark(tokens.find(at + 1, |next| !tokens.is_mark(next, '$')) + 1, ';')
        && !is_ruled_out()
    {
        return Some(
            "a module's file cannot be found from inside a macro; declare the module outside it"
                .to_owned(),
        );
    }
    let package = tree.externs.proc_macro_sources.first()?;
    let derived = Tokens::inside(tokens.group(at + 1).filter(|_| tokens.is_word(at, "derive"))?);
    let is_custom = |at| {
        derived.word(at).is_some()
            && !derived.is_any_word(at, &STANDARD_DERIVES)
            && !derived.is_separator(at + 1)
    };
    derived.positions().any(is_custom).then(|| procedural_macro(package))
}

pub fn procedural_macro(package: &str) -> String {
    format!(
        "this needs a procedural macro of `{package}`, which cannot be bundled; write out what it generates, or pass --provided if the judge has the crate"
    )
}
