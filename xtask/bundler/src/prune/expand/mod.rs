//! Expands a call of a `macro_rules` macro, to learn which items it makes. The bundle keeps the call.

mod matching;
mod rule;

use crate::tokens::Tokens;
use matching::{Binding, Bindings};
use proc_macro2::{Group, TokenStream, TokenTree};
use rule::{Part, Side, parts, variables};

/// They are `(..)`, `=`, `>`, `{..}` and `;`.
const TOKENS_OF_RULE: usize = 5;

/// What the first rule that fits makes of the arguments.
pub fn call(rules: &TokenStream, arguments: &TokenStream) -> Option<TokenStream> {
    let rules = Tokens::of(rules);
    let (at, bindings) = first_fit(&rules, arguments)?;
    write(&parts(rules.group(at + 3)?, Side::Right)?, &bindings, &[])
}

/// Whether any of the `entries` of the arguments can be left out, with no effect on what the others make.
pub fn takes_list(rules: &TokenStream, arguments: &TokenStream, entries: &[TokenStream]) -> bool {
    let rules = Tokens::of(rules);
    let is_one_repeat = |at, side| {
        let parts = rules.group(at).and_then(|group| parts(group, side));
        matches!(parts.as_deref(), Some([Part::Repeat { separator, .. }]) if separator.is_empty())
    };
    let rule_for = |arguments| first_fit(&rules, arguments).map(|(at, _)| at);
    let Some(rule) = rule_for(arguments) else { return false };
    (0..=rule).step_by(TOKENS_OF_RULE).all(|at| is_one_repeat(at, Side::Left))
        && is_one_repeat(rule + 3, Side::Right)
        && entries.iter().all(|entry| rule_for(entry) == Some(rule))
}

/// Where the rule starts, and what its variables stand for.
fn first_fit(rules: &Tokens, arguments: &TokenStream) -> Option<(isize, Bindings)> {
    for at in rules.positions().step_by(TOKENS_OF_RULE) {
        if let Some(bindings) = matching::all(&parts(rules.group(at)?, Side::Left)?, arguments) {
            return Some((at, bindings));
        }
    }
    None
}

/// `rounds` counts the round that each repeat around the parts is in.
fn write(parts: &[Part], bindings: &Bindings, rounds: &[usize]) -> Option<TokenStream> {
    let mut code = TokenStream::new();
    for part in parts {
        match part {
            Part::Token(token) => code.extend(token.clone()),
            Part::Group(delimiter, inner) => {
                let group = Group::new(*delimiter, write(inner, bindings, rounds)?);
                code.extend([TokenTree::from(group)]);
            }
            Part::Variable { name, .. } => match binding(name, bindings, rounds) {
                Some(Binding::One(tokens)) => code.extend(tokens.clone()),
                Some(Binding::Many(_)) => return None,
                // It belongs to a macro that this one defines.
                None if !bindings.contains_key(&name.to_string()) => {
                    code.extend(quote::quote!($#name))
                }
                None => return None,
            },
            Part::Repeat { parts, separator, .. } => {
                let count = variables(parts).into_iter().find_map(|name| {
                    match binding(name, bindings, rounds)? {
                        Binding::One(_) => None,
                        Binding::Many(each) => Some(each.len()),
                    }
                })?;
                for round in 0..count {
                    if round > 0 {
                        code.extend(separator.clone());
                    }
                    code.extend(write(parts, bindings, &[rounds, &[round]].concat())?);
                }
            }
        }
    }
    Some(code)
}

fn binding<'a>(name: &TokenTree, bindings: &'a Bindings, rounds: &[usize]) -> Option<&'a Binding> {
    let mut binding = bindings.get(&name.to_string())?;
    for &round in rounds {
        if let Binding::Many(each) = binding {
            binding = each.get(round)?;
        }
    }
    Some(binding)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_rule_that_fits_is_written_out() {
        for (rules, arguments, expected) in [
            ("(a) => {1}; ($x:ident) => {2}; ($x:tt) => {3}", "b", Some("2")),
            ("($x:ident) => {1}; ($x:tt) => {2}", "_", Some("2")),
            ("($($t:ty),* $(,)?) => {$(f::<$t>);*}", "u8, M<A, B>,", Some("f::<u8>;f::<M<A,B>>")),
            ("($k:tt $($n:tt [$($v:tt)*])+) => {$($($k $n $v)*)+}", "k a[1 2] b[]", Some("ka1ka2")),
            ("($a:tt $b:tt $c:tt) => {$c $b $a}", "=> 'x ::", Some("::'x=>")),
            ("($($n:literal)+*) => {$($n)=>*}", "1 + -2", Some("1=>-2")),
            ("($v:vis struct $n:ident) => {$crate::$n $v}", "struct S", Some("crate::S")),
            ("(+ $($x:tt)*) => {1}; (+= $x:tt) => {2}", "+= a", Some("2")),
            ("(==) => {1}; (= =) => {2}", "= =", Some("2")),
            ("($($x:tt)=>* ; 'a) => {$($x)*}", "<<= => ..= ; 'a", Some("<<=..=")),
            ("($($x:tt)+) => {}", "", None),
            ("([$x:expr]) => {}", "[1, 2]", None),
        ] {
            let made = super::call(&rules.parse().unwrap(), &arguments.parse().unwrap());
            let made = made.map(|code| code.to_string().replace(' ', ""));
            assert_eq!(made.as_deref(), expected, "{rules}");
        }
    }
}
