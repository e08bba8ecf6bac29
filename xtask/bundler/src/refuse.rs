//! Stops at what is still needed after pruning, and cannot be bundled.

use crate::adapt::{BuiltinCall, REFUSAL, is_message};
use crate::attributes;
use crate::graph::Dependency;
use crate::load::Tree;
use crate::source::Sources;
use crate::tokens::Tokens;
use anyhow::{Result, bail};
use proc_macro2::Delimiter;
use std::collections::BTreeSet;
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
    if tokens.declares_file(at) {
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

/// Stops at a kept call in `tree` that may not be of the built-in.
fn refuse_namesakes(tree: &Tree, trees: &[Tree], sources: &Sources) -> Result<()> {
    let own = tree.setting.namesakes.borrow();
    for BuiltinCall { name, at, counts_as_kept } in &own.expanded {
        let exports_it = |dependency: &Dependency| match *dependency {
            Dependency::Inlined(it) => trees[it].setting.namesakes.borrow().exported.contains(name),
            _ => false,
        };
        if (own.defined.contains(name) || tree.setting.of.dependencies.values().any(exports_it))
            && (*counts_as_kept || tree.keeps(at, sources))
        {
            bail!(
                "{at}: `{name}!` may be the built-in macro or another of that name; write `std::{name}!` for the built-in, or rename the other"
            );
        }
    }
    Ok(())
}

/// Stops where `stringify!` would show that a path has been rewritten.
fn refuse_quoted_paths(libraries: &[Tree], sources: &Sources) -> Result<()> {
    let quoting = libraries.iter().flat_map(quoting_macros).collect();
    libraries.iter().try_for_each(|tree| check_quoted_paths(tree, &quoting, sources))
}

/// The macros that turn more than a single name into text, and not for standard error.
fn quoting_macros(tree: &Tree) -> Vec<String> {
    fn quoted(tokens: &Tokens, variables: &mut Vec<String>) {
        for at in tokens.positions().filter(|&at| !is_message(tokens, at)) {
            let Some(inside) = tokens.group(at).map(Tokens::inside) else { continue };
            if tokens.is_word(at - 2, "stringify") {
                inside.walk(&mut |it, at| {
                    variables.extend(it.word(at).filter(|_| it.is_mark(at - 1, '$')))
                });
            } else {
                quoted(&inside, variables);
            }
        }
    }
    let mut names = Vec::new();
    Tokens::of(&tree.file).walk(&mut |tokens, at| {
        let Some(rules) = tokens.macro_rules(at).map(Tokens::inside) else { return };
        let mut variables = Vec::new();
        quoted(&rules, &mut variables);
        rules.walk(&mut |it, word| {
            if it.is_mark(word + 1, ':')
                && it.is_any_word(word + 2, &["expr", "path", "tt", "ty"])
                && it.word(word).is_some_and(|name| variables.contains(&name))
            {
                names.extend(tokens.word(at + 2));
            }
        });
    });
    names
}

/// A library's path from `crate` has gained the library's module, which its text would show.
fn check_quoted_paths(tree: &Tree, quoting: &BTreeSet<String>, sources: &Sources) -> Result<()> {
    let mut found = None;
    if !quoting.is_empty() {
        Tokens::of(&tree.file).walk(&mut |tokens, at| {
            let is_quoting = |_: &_| tokens.word(at).is_some_and(|name| quoting.contains(&name));
            let Some(arguments) = tokens.macro_arguments(at).filter(is_quoting) else { return };
            Tokens::inside(arguments).walk(&mut |inner, at| {
                if inner.is_word(at, "crate")
                    && inner.is_separator(at + 1)
                    && !inner.is_mark(at - 1, '$')
                {
                    found = found.or(inner.get(at).map(|token| token.span()));
                }
            });
        });
    }
    const REASON: &str = "this macro may `stringify!` a path from `crate`, which is longer in the bundle; import the item, and pass its name";
    found.map_or(Ok(()), |span| Err(sources.error(span, REASON)))
}
