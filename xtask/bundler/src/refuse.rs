//! Stops at what is still needed after pruning, and cannot be bundled.

use crate::adapt::{REFUSAL, refuse_namesakes, refuse_quoted_paths};
use crate::attributes;
use crate::source::Sources;
use crate::tokens::Tokens;
use crate::tree::Tree;
use anyhow::Result;
use proc_macro2::Delimiter;
use syn::LitStr;

const STANDARD_DERIVES: [&str; 9] =
    ["Clone", "Copy", "Debug", "Default", "Eq", "Hash", "Ord", "PartialEq", "PartialOrd"];

pub fn leftovers(trees: &[Tree], sources: &Sources) -> Result<()> {
    for tree in trees {
        refuse_namesakes(tree, trees, sources)?;
        check(tree, &Tokens::of(&tree.file), sources)?;
    }
    refuse_quoted_paths(&trees[1..], sources)
}

fn check(tree: &Tree, tokens: &Tokens, sources: &Sources) -> Result<()> {
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        if attributes::starts_ruled_out(tokens, at) {
            at = end_of_statement(tokens, at);
        } else if let Some(reason) = reason(tree, tokens, at) {
            return Err(sources.error(token.span(), reason));
        } else if let Some(group) = tokens.group(at) {
            let result = check(tree, &Tokens::inside(group), sources);
            // The binary is not pruned, and may have a template's macros.
            if result.is_err() && !is_unused_macro(tree, tokens, at - 3) {
                return result;
            }
        }
        at += 1;
    }
    Ok(())
}

fn is_unused_macro(tree: &Tree, tokens: &Tokens, at: isize) -> bool {
    let Some(name) = tokens.macro_rules(at).and(tokens.word(at + 2)) else { return false };
    let mut mentions = 0;
    Tokens::of(&tree.file)
        .walk(&mut |all, at| mentions += usize::from(all.word(at).as_ref() == Some(&name)));
    tree.setting.module.is_none() && mentions == 1
}

/// Inside a macro there is no syntax tree to say, so this is the first place where it may end.
fn end_of_statement(tokens: &Tokens, start: isize) -> isize {
    tokens.find(start, |at| {
        tokens.is_mark(at, ';')
            || tokens.is_mark(at, ',')
            || tokens.delimited(at, Delimiter::Brace).is_some()
    })
}

fn reason(tree: &Tree, tokens: &Tokens, at: isize) -> Option<String> {
    if tokens.is_word(at, REFUSAL) {
        let reason = tokens
            .group(at + 2)
            .map_or_else(|| tokens.slice(at + 2..at + 3), |arguments| arguments.stream());
        return syn::parse2::<LitStr>(reason).ok().map(|reason| reason.value());
    }
    if tokens.is_word(at, "macro_export") && tree.setting.module.is_some() {
        return Some("this macro is exported from inside a macro or a function, or under the judge's cfg; export it plainly from a module".to_owned());
    }
    if declares_file(tokens, at) {
        return Some(
            "a module's file cannot be found from inside a macro; declare the module outside it"
                .to_owned(),
        );
    }
    let package = tree.externs.proc_macro_sources.first()?;
    let derived = Tokens::inside(tokens.group(at + 1).filter(|_| tokens.is_word(at, "derive"))?);
    let is_custom = |at| {
        derived.has_word(at)
            && !derived.is_any_word(at, &STANDARD_DERIVES)
            && !derived.is_separator(at + 1)
    };
    derived.positions().any(is_custom).then(|| package.refusal())
}

/// Whether `mod name;` starts here.
pub fn declares_file(tokens: &Tokens, at: isize) -> bool {
    tokens.is_word(at, "mod")
        && tokens.is_mark(tokens.find(at + 1, |next| !tokens.is_mark(next, '$')) + 1, ';')
}
