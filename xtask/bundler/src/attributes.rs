//! What attributes say, once `adapt` has made each known `cfg` into `all()` or `any()`.

use crate::tokens::Tokens;
use proc_macro2::Span;
use std::path::PathBuf;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{AttrStyle, Attribute, Expr, ExprLit, Item, Lit, Meta, Token};

/// These matter only to readers, to lints, or at a crate's root.
const WITHOUT_EFFECT: [&str; 12] = [
    "doc",
    "warn",
    "deny",
    "forbid",
    "must_use",
    "deprecated",
    "no_std",
    "crate_name",
    "crate_type",
    "recursion_limit",
    "rustfmt",
    "clippy",
];

pub fn of_item(item: &mut Item) -> Option<&mut Vec<Attribute>> {
    Some(match item {
        Item::Const(item) => &mut item.attrs,
        Item::Enum(item) => &mut item.attrs,
        Item::ExternCrate(item) => &mut item.attrs,
        Item::Fn(item) => &mut item.attrs,
        Item::ForeignMod(item) => &mut item.attrs,
        Item::Impl(item) => &mut item.attrs,
        Item::Macro(item) => &mut item.attrs,
        Item::Mod(item) => &mut item.attrs,
        Item::Static(item) => &mut item.attrs,
        Item::Struct(item) => &mut item.attrs,
        Item::Trait(item) => &mut item.attrs,
        Item::Type(item) => &mut item.attrs,
        Item::Union(item) => &mut item.attrs,
        Item::Use(item) => &mut item.attrs,
        _ => return None,
    })
}

pub fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

/// Whether the word is anywhere in them, such as under a `cfg_attr`.
pub fn mention(attributes: &[Attribute], word: &str) -> bool {
    let mut found = false;
    for attribute in attributes {
        Tokens::of(&attribute.meta).walk(&mut |tokens, at| found |= tokens.is_word(at, word));
    }
    found
}

/// The value of the predicate, if `meta` is `name(predicate, ..)` and that is known.
fn known(meta: &Meta, name: &str) -> Option<bool> {
    let arguments =
        Tokens::of(&meta.require_list().ok().filter(|list| list.path.is_ident(name))?.tokens);
    value_at(&arguments, 0)
}

/// Of the predicate that starts here. A macro may have joined known ones.
fn value_at(tokens: &Tokens, at: isize) -> Option<bool> {
    let operands = Tokens::inside(tokens.group(at + 1)?);
    let starts = operands.positions().filter(|&at| at == 0 || operands.is_mark(at - 1, ','));
    let values: Vec<_> = starts.map(|at| value_at(&operands, at)).collect();
    let deciding = match (tokens.word(at)?.as_str(), &values[..]) {
        ("not", &[value]) => return Some(!value?),
        ("any", _) => true,
        ("all", _) => false,
        _ => return None,
    };
    if values.contains(&Some(deciding)) {
        return Some(deciding);
    }
    (!values.contains(&None)).then_some(!deciding)
}

/// `meta` itself or, for a `cfg_attr` that is known, the attributes that it stands for.
fn in_effect(meta: &Meta) -> Vec<Meta> {
    let listed = || {
        meta.require_list()
            .ok()?
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .ok()
    };
    match known(meta, "cfg_attr") {
        Some(false) => Vec::new(),
        Some(true) => listed().map_or_else(
            || vec![meta.clone()],
            |list| list.iter().skip(1).flat_map(in_effect).collect(),
        ),
        None => vec![meta.clone()],
    }
}

pub fn is_ruled_out(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        known(&attribute.meta, "cfg") == Some(false) || attribute.path().is_ident("test")
    })
}

/// Whether attributes start at `at`, and one of them rules out what follows.
pub fn starts_ruled_out(tokens: &Tokens, at: isize) -> bool {
    (at + 1..)
        .step_by(2)
        .map_while(|brackets| tokens.group(brackets).filter(|_| tokens.is_attribute(brackets)))
        .filter_map(|brackets| syn::parse2(brackets.stream()).ok())
        .any(|meta| known(&meta, "cfg") == Some(false))
}

/// Whether it has done its work by the time that the crate is one tree.
pub fn is_spent(attribute: &Attribute) -> bool {
    let includes_a_file = || matches!(&attribute.meta, Meta::NameValue(pair) if pair.path.is_ident("doc") && matches!(pair.value, Expr::Macro(_)));
    known(&attribute.meta, "cfg") == Some(true)
        || known(&attribute.meta, "cfg_attr") == Some(false)
        || attribute.path().is_ident("path")
        || includes_a_file()
}

/// At the binary's root, such an attribute would come to cover code that was never held to it.
pub fn would_bind_libraries(attribute: &Attribute) -> bool {
    matches!(attribute.style, AttrStyle::Inner(_))
        && ["deny", "forbid"].iter().any(|name| attribute.path().is_ident(name))
}

/// The file or folder that `#[path]` names. The error is a choice that only the judge can make.
pub fn path(attributes: &[Attribute]) -> Result<Option<PathBuf>, Span> {
    for meta in attributes.iter().flat_map(|attribute| in_effect(&attribute.meta)) {
        match &meta {
            Meta::NameValue(pair) if pair.path.is_ident("path") => {
                if let Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) = &pair.value {
                    return Ok(Some(path.value().into()));
                }
            }
            Meta::List(list) if list.path.is_ident("cfg_attr") => {
                let arguments = Tokens::of(&list.tokens);
                if arguments.positions().any(|at| arguments.is_word(at, "path")) {
                    return Err(meta.span());
                }
            }
            _ => {}
        }
    }
    Ok(None)
}

/// For a library, whose text nobody will read for its documentation or its lints.
pub fn keep_those_with_meaning(attributes: &mut Vec<Attribute>) {
    let has_meaning = |meta: &Meta| {
        let name = &meta.path().segments[0].ident;
        let only_for_clippy = || {
            meta.require_list().is_ok_and(|list| {
                list.tokens.to_string().split(',').all(|lint| lint.contains("clippy"))
            })
        };
        !(WITHOUT_EFFECT.iter().any(|without| name == without)
            || (name == "allow" && only_for_clippy()))
    };
    for attribute in std::mem::take(attributes) {
        attributes.extend(
            in_effect(&attribute.meta)
                .into_iter()
                .filter(has_meaning)
                .map(|meta| Attribute { meta, ..attribute.clone() }),
        );
    }
}
