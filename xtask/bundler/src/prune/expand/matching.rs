//! Fits the arguments of a call to the left side of a rule.

use super::rule::{Part, first_token, variables};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashMap;
use syn::parse::discouraged::Speculative;
use syn::parse::{Parse, ParseStream, Parser};

pub enum Binding {
    One(TokenStream),
    /// One for each round of a repeat.
    Many(Vec<Binding>),
}

pub type Bindings = HashMap<String, Binding>;

pub fn all(pattern: &[Part], arguments: &TokenStream) -> Option<Bindings> {
    let whole = |input: ParseStream| {
        let bindings = start(pattern, input).filter(|_| input.is_empty());
        bindings.ok_or_else(|| input.error("the rule does not fit"))
    };
    whole.parse2(arguments.clone()).ok()
}

fn start(pattern: &[Part], input: ParseStream) -> Option<Bindings> {
    let mut bindings = Bindings::new();
    for part in pattern {
        match part {
            Part::Token(token) => take(token, input)?,
            Part::Group(delimiter, inner) => match input.parse().ok()? {
                TokenTree::Group(group) if group.delimiter() == *delimiter => {
                    bindings.extend(all(inner, &group.stream())?)
                }
                _ => return None,
            },
            Part::Variable { name, fragment: kind } => {
                bindings.insert(name.to_string(), Binding::One(fragment(kind.as_ref()?, input)?));
            }
            Part::Repeat { parts, separator, at_least, at_most } => {
                let mut rounds = Vec::new();
                while rounds.len() < *at_most && !input.is_empty() {
                    let ahead = input.fork();
                    let is_separated = rounds.is_empty()
                        || separator.is_empty()
                        || take(separator, &ahead).is_some();
                    match start(parts, &ahead) {
                        Some(round) if is_separated && ahead.cursor() != input.cursor() => {
                            rounds.push(round)
                        }
                        _ => break,
                    }
                    input.advance_to(&ahead);
                }
                if rounds.len() < *at_least {
                    return None;
                }
                for name in variables(parts).into_iter().map(TokenTree::to_string) {
                    let each = rounds.iter_mut().filter_map(|round| round.remove(&name)).collect();
                    bindings.insert(name, Binding::Many(each));
                }
            }
        }
    }
    Some(bindings)
}

fn take(wanted: &TokenStream, input: ParseStream) -> Option<()> {
    let is_group = matches!(input.cursor().token_tree()?, (TokenTree::Group(_), _));
    (!is_group && token_tree(input)?.to_string() == wanted.to_string()).then_some(())
}

fn fragment(kind: &str, input: ParseStream) -> Option<TokenStream> {
    fn parsed<T: Parse + ToTokens>(input: ParseStream) -> Option<TokenStream> {
        input.parse::<T>().ok().map(T::into_token_stream)
    }
    let code = match kind {
        "tt" => return token_tree(input),
        "lifetime" => return parsed::<syn::Lifetime>(input),
        "ident" => {
            let token: TokenTree = input.parse().ok()?;
            return matches!(&token, TokenTree::Ident(word) if word != "_").then(|| token.into());
        }
        "block" => parsed::<syn::Block>(input)?,
        "expr" | "expr_2021" => parsed::<syn::Expr>(input)?,
        "item" => parsed::<syn::Item>(input)?,
        "literal" => parsed::<syn::Lit>(input)?,
        "meta" => parsed::<syn::Meta>(input)?,
        "pat" => syn::Pat::parse_multi_with_leading_vert(input).ok()?.into_token_stream(),
        "pat_param" => syn::Pat::parse_single(input).ok()?.into_token_stream(),
        "path" => parsed::<syn::TypePath>(input)?,
        "stmt" => parsed::<syn::Expr>(input)?,
        "ty" => parsed::<syn::Type>(input)?,
        "vis" => parsed::<syn::Visibility>(input)?,
        _ => return None,
    };
    // To the next macro, such a fragment is one token.
    Some(TokenTree::from(Group::new(Delimiter::None, code)).into())
}

fn token_tree(input: ParseStream) -> Option<TokenStream> {
    let mut cursor = input.cursor();
    let token = first_token(std::iter::from_fn(|| {
        let tree;
        (tree, cursor) = cursor.token_tree()?;
        Some(tree)
    }))?;
    for _ in &token {
        input.parse::<TokenTree>().ok()?;
    }
    Some(token.into_iter().collect())
}
