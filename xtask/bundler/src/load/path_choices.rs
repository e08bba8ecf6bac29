//! A module whose file the judge's `cfg` chooses, as one declaration for each choice.

use crate::module_files::Place;
use crate::{attributes, tokens};
use syn::punctuated::Punctuated;
use syn::{Attribute, Item, Meta, Token, parse_quote};

/// Any other item is returned as it is.
pub fn split(item: Item, place: &Place) -> Vec<Item> {
    let mut module = match item {
        Item::Mod(module) if attributes::path(&module.attrs).is_err() => module,
        other => return vec![other],
    };
    let choices: Vec<_> = module.attrs.iter().filter_map(choice).collect();
    module.attrs.retain(|attribute| choice(attribute).is_none());
    for Choice { condition, others, .. } in &choices {
        let kept = others.iter().map(|other| parse_quote!(#[cfg_attr(#condition, #other)]));
        module.attrs.extend(kept);
    }

    // The first path that applies is the one that counts.
    let mut declarations = Vec::new();
    for Choice { condition, path, .. } in choices {
        let mut chosen = module.clone();
        chosen.attrs.splice(0..0, [parse_quote!(#[#path]), parse_quote!(#[cfg(#condition)])]);
        declarations.push(chosen.into());
        module.attrs.push(parse_quote!(#[cfg(not(#condition))]));
    }
    let has_no_file = module.content.is_none()
        && matches!(attributes::path(&module.attrs), Ok(None))
        && place.of_file(&tokens::name(&module.ident), None).is_err();
    if !has_no_file {
        declarations.push(module.into());
    }
    declarations
}

/// `#[cfg_attr(condition, path = "..", others)]`
struct Choice {
    condition: Meta,
    path: Meta,
    others: Vec<Meta>,
}

fn choice(attribute: &Attribute) -> Option<Choice> {
    if !attribute.path().is_ident("cfg_attr") {
        return None;
    }
    let list = attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok()?;
    let mut list = list.into_iter();
    let (condition, mut others) = (list.next()?, Vec::from_iter(list));
    let path = others.remove(others.iter().position(|meta| meta.path().is_ident("path"))?);
    Some(Choice { condition, path, others })
}
