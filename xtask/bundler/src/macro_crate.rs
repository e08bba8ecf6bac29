//! A dependency of procedural macros, which no bundle can hold.

use crate::source;
use crate::tokens::Tokens;
use cargo_metadata::PackageId;
use std::collections::BTreeSet;
use std::path::PathBuf;

#[derive(Clone, PartialEq)]
pub struct MacroCrate {
    pub package: String,
    pub id: PackageId,
    pub root: PathBuf,
}

impl MacroCrate {
    /// The names of its macros. Rust wants them all at the crate's root.
    pub fn macros(&self) -> BTreeSet<String> {
        let text = source::read(&self.root).unwrap_or_default();
        let mut names = BTreeSet::new();
        let stream: proc_macro2::TokenStream = text.parse().unwrap_or_default();
        Tokens::of(stream).walk(&mut |tokens, at| {
            let Some(attribute) = tokens.group(at).filter(|_| tokens.is_attribute(at)) else {
                return;
            };
            let attribute = Tokens::inside(attribute);
            if attribute.is_any_word(0, &["proc_macro", "proc_macro_attribute"]) {
                names.extend(tokens.word(tokens.find(at, |next| tokens.is_word(next, "fn")) + 1));
            } else if attribute.is_word(0, "proc_macro_derive") {
                names.extend(attribute.group(1).and_then(|list| Tokens::inside(list).word(0)));
            }
        });
        names
    }

    pub fn refusal(&self) -> String {
        format!(
            "this needs a procedural macro of `{}`, which cannot be bundled; write out what it generates, or pass --provided if the judge has the crate",
            self.package
        )
    }
}
