//! Decides the parts of a `cfg` that Cargo would decide. The rest, such as `target_arch`, is the judge's.

use super::{Adapter, REFUSAL};
use crate::tokens::Tokens;
use itertools::Itertools;
use proc_macro2::Group;
use std::ops::Range;

const NEVER_SET: [&str; 6] = ["test", "doc", "doctest", "docsrs", "miri", "clippy"];
const SET_BY_RUSTC: [&str; 6] =
    ["unix", "windows", "debug_assertions", "overflow_checks", "panic", "proc_macro"];

#[derive(PartialEq)]
enum Predicate {
    Known(bool),
    Open(String),
}

impl Predicate {
    fn text(self) -> String {
        match self {
            Self::Known(true) => "all()".to_owned(),
            Self::Known(false) => "any()".to_owned(),
            Self::Open(text) => text,
        }
    }
}

impl Adapter<'_> {
    /// Takes what is between an attribute's brackets.
    pub(super) fn adapt_attribute(&mut self, attribute: &Tokens) {
        for at in
            attribute.positions().filter(|&at| attribute.is_any_word(at, &["cfg", "cfg_attr"]))
        {
            if let Some(arguments) = attribute.group(at + 1) {
                self.adapt_predicate(arguments);
                self.adapt_attribute(&Tokens::inside(arguments));
            }
        }
    }

    /// Whether an attribute is `macro_export`, or a `cfg_attr` that is known to stand for it.
    pub(super) fn exports_macro(&self, attribute: &Tokens) -> bool {
        let Some(arguments) = attribute.group(1).filter(|_| attribute.is_word(0, "cfg_attr"))
        else {
            return attribute.is_word(0, "macro_export");
        };
        let tokens = Tokens::inside(arguments);
        let mut operands = operands(&tokens).into_iter();
        operands
            .next()
            .is_some_and(|predicate| self.simplify(&tokens, predicate) == Predicate::Known(true))
            && operands.any(|operand| self.exports_macro(&Tokens::of(tokens.slice(operand))))
    }

    /// The predicate is the first of `arguments`. Returns whether it changed.
    pub(super) fn adapt_predicate(&mut self, arguments: &Group) -> bool {
        let tokens = Tokens::inside(arguments);
        let Some(first) = operands(&tokens).into_iter().next() else { return false };
        let simplified = self.simplify(&tokens, first.clone()).text();
        let unspaced = |text: &str| text.replace(' ', "");
        let changes = unspaced(&simplified) != unspaced(&tokens.slice(first.clone()).to_string());
        if changes {
            self.edits.replace(tokens.bytes(first), simplified);
        }
        changes
    }

    fn simplify(&self, tokens: &Tokens, predicate: Range<isize>) -> Predicate {
        let unchanged = Predicate::Open(tokens.slice(predicate.clone()).to_string());
        let Some(name) = tokens.word(predicate.start) else { return unchanged };
        if let Some(group) = tokens.group(predicate.start + 1) {
            let inside = Tokens::inside(group);
            return combine(
                &name,
                operands(&inside)
                    .into_iter()
                    .map(|operand| self.simplify(&inside, operand))
                    .collect(),
            )
            .unwrap_or(unchanged);
        }
        match name.as_str() {
            "feature" => {
                match syn::parse2::<syn::LitStr>(tokens.slice(predicate.start + 2..predicate.end)) {
                    Ok(feature) => {
                        Predicate::Known(self.setting.of.features.contains(&feature.value()))
                    }
                    Err(_) => Predicate::Open(format!(
                        "{REFUSAL} = \"a macro chooses the name of a feature\""
                    )),
                }
            }
            "bundled_as_c" => Predicate::Known(self.setting.is_for_c),
            // No judge's rustc will see C output.
            _ if self.setting.is_for_c && self.setting.judges_cfg == Some(&name) => {
                Predicate::Known(true)
            }
            "true" | "false" => Predicate::Known(name == "true"),
            _ if NEVER_SET.contains(&name.as_str()) => Predicate::Known(false),
            _ if SET_BY_RUSTC.contains(&name.as_str())
                || self.setting.judges_cfg == Some(&name)
                || name.starts_with("target_")
                || !self.setting.of.has_build_script() =>
            {
                unchanged
            }
            _ => Predicate::Open(format!(
                "{REFUSAL} = \"cfg({name}) may be set by the crate's build script\""
            )),
        }
    }
}

fn operands(tokens: &Tokens) -> Vec<Range<isize>> {
    let commas = tokens.positions().filter(|&at| tokens.is_mark(at, ','));
    let bounds = std::iter::once(-1).chain(commas).chain([tokens.positions().end]);
    bounds
        .tuple_windows()
        .map(|(before, end)| before + 1..end)
        .filter(|operand| !operand.is_empty())
        .collect()
}

fn combine(operator: &str, mut operands: Vec<Predicate>) -> Option<Predicate> {
    let deciding = match (operator, operands.as_slice()) {
        ("not", &[Predicate::Known(value)]) => return Some(Predicate::Known(!value)),
        ("not", [Predicate::Open(text)]) => return Some(Predicate::Open(format!("not({text})"))),
        ("any", _) => true,
        ("all", _) => false,
        _ => return None,
    };
    operands.retain(|operand| *operand != Predicate::Known(!deciding));
    Some(if operands.contains(&Predicate::Known(deciding)) {
        Predicate::Known(deciding)
    } else if operands.is_empty() {
        Predicate::Known(!deciding)
    } else {
        Predicate::Open(format!(
            "{operator}({})",
            operands.into_iter().map(Predicate::text).join(", ")
        ))
    })
}
