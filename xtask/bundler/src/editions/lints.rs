//! rustc's compatibility lints, and what they have found.

use super::destructors::Destructors;
use anyhow::Result;
use cargo_metadata::Edition::{self, E2018, E2021, E2024};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use rustfix::{Filter, Solution};
use std::collections::HashSet;
use std::path::PathBuf;

/// What the newer edition does to the code that a lint finds.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// It no longer compiles.
    Syntax,
    Meaning,
    /// A temporary is dropped sooner, which only some destructors can tell.
    DropOrder,
    /// `impl Trait` borrows more, so that a caller may no longer compile.
    Capture,
    /// `$e:expr` matches `_` and `const {}` too.
    Fragment,
    /// The lint itself becomes an error.
    Denied,
}

/// Each with the edition that brings its change. `adapt` sees to 2015's paths and to `gen`.
const LINTS: [(&str, Edition, Change); 24] = [
    ("anonymous_parameters", E2018, Change::Syntax),
    ("keyword_idents_2018", E2018, Change::Syntax),
    ("tyvar_behind_raw_pointer", E2018, Change::Syntax),
    ("array_into_iter", E2021, Change::Meaning),
    ("bare_trait_objects", E2021, Change::Syntax),
    ("ellipsis_inclusive_range_patterns", E2021, Change::Syntax),
    ("non_fmt_panics", E2021, Change::Meaning),
    ("rust_2021_incompatible_closure_captures", E2021, Change::Meaning),
    ("rust_2021_incompatible_or_patterns", E2021, Change::Meaning),
    ("rust_2021_prefixes_incompatible_syntax", E2021, Change::Syntax),
    ("rust_2021_prelude_collisions", E2021, Change::Syntax),
    ("boxed_slice_into_iter", E2024, Change::Meaning),
    ("dependency_on_unit_never_type_fallback", E2024, Change::Syntax),
    ("deprecated_safe_2024", E2024, Change::Syntax),
    ("edition_2024_expr_fragment_specifier", E2024, Change::Fragment),
    ("if_let_rescope", E2024, Change::DropOrder),
    ("impl_trait_overcaptures", E2024, Change::Capture),
    ("missing_unsafe_on_extern", E2024, Change::Syntax),
    ("never_type_fallback_flowing_into_unsafe", E2024, Change::Meaning),
    ("rust_2024_incompatible_pat", E2024, Change::Syntax),
    ("rust_2024_prelude_collisions", E2024, Change::Syntax),
    ("static_mut_refs", E2024, Change::Denied),
    ("tail_expr_drop_order", E2024, Change::DropOrder),
    ("unsafe_attr_outside_unsafe", E2024, Change::Syntax),
];

/// The flags that turn on the lints between two editions, whatever the code allows, and no others.
pub fn flags(older: Edition, newer: Edition) -> Vec<String> {
    let between = LINTS.iter().filter(|&&(_, since, _)| older < since && since <= newer);
    let flags = between.map(|(name, ..)| format!("--force-warn={name}"));
    flags.chain(["--cap-lints=allow".to_owned()]).collect()
}

/// A file, as rustc names it, and a line.
pub type Place = (PathBuf, usize);

pub struct Finding {
    pub lint: &'static str,
    pub since: Edition,
    pub change: Change,
    pub message: String,
    /// Where it is written, and then each macro call that led there.
    pub places: Vec<Place>,
    /// It keeps the older edition's meaning.
    pub edit: Option<Solution>,
    pub destructors: Destructors,
}

/// What one run of rustc said.
#[derive(Default)]
pub struct Report {
    pub findings: Vec<Finding>,
    pub errors: Vec<(Vec<Place>, String)>,
}

impl Report {
    pub fn parse(messages: &str) -> Result<Self> {
        let mut report = Self::default();
        for json in messages.lines() {
            let Ok(diagnostic) = serde_json::from_str::<Diagnostic>(json) else { continue };
            let primary = diagnostic.spans.iter().find(|span| span.is_primary);
            let places = calls(primary).map(|it| (it.file_name.clone().into(), it.line_start));
            let places = places.collect();
            let code = diagnostic.code.as_ref().map(|code| code.code.as_str());
            if let Some(&(lint, since, change)) = LINTS.iter().find(|it| Some(it.0) == code) {
                let only_safe = Filter::MachineApplicableOnly;
                let suggestions =
                    rustfix::get_suggestions_from_json(json, &HashSet::new(), only_safe)?;
                let mut edit = suggestions.into_iter().flat_map(|it| it.solutions).next();
                // Another call of the macro may be on a `Vec`, which `iter` would change.
                if lint.ends_with("into_iter") && calls(primary).count() > 1 {
                    edit = None;
                }
                let destructors = Destructors::named_in(&diagnostic);
                let message = diagnostic.message;
                report.findings.push(Finding {
                    lint,
                    since,
                    change,
                    message,
                    places,
                    edit,
                    destructors,
                });
            } else if diagnostic.level == DiagnosticLevel::Error {
                report.errors.push((places, diagnostic.message));
            }
        }
        Ok(report)
    }
}

fn calls(span: Option<&DiagnosticSpan>) -> impl Iterator<Item = &DiagnosticSpan> {
    std::iter::successors(span, |span| span.expansion.as_ref().map(|it| &it.span))
}
