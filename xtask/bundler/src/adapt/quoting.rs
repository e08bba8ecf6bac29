//! Finds where `stringify!` would show that a path has been rewritten.

use super::builtins::is_message;
use crate::source::Sources;
use crate::tokens::Tokens;
use crate::tree::Tree;
use anyhow::Result;
use std::collections::BTreeSet;

pub fn refuse_quoted_paths(libraries: &[Tree], sources: &Sources) -> Result<()> {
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
