//! What rustc says of a bundle, in terms of the files that it was made from.

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;
use sg_bundler::Bundle;
use std::process::Command;

/// The name under which a bundle is compiled.
pub const MAIN: &str = "main.rs";

const ERRORS_SHOWN: usize = 5;

/// Runs a compilation, and returns its errors.
pub fn errors(rustc: &mut Command) -> Result<Vec<Diagnostic>> {
    let output = rustc.arg("--error-format=json").output().context("cannot run rustc")?;
    let messages = String::from_utf8_lossy(&output.stderr);
    let diagnostics =
        messages.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
    let errors = diagnostics
        .filter(|it| it.level == DiagnosticLevel::Error && !it.message.starts_with("aborting"))
        .collect_vec();
    ensure!(output.status.success() || !errors.is_empty(), "rustc failed: {messages}");
    Ok(errors)
}

/// The first errors in the readable text of `bundle`, with an indented line between them.
pub fn describe(errors: &[Diagnostic], bundle: &Bundle) -> String {
    errors.iter().take(ERRORS_SHOWN).map(|error| locate(error, bundle)).join("\n  ")
}

fn locate(error: &Diagnostic, bundle: &Bundle) -> String {
    let spans = error.spans.iter().filter(|span| span.is_primary);
    // An error in a standard macro points into the standard library, and then to the call.
    let mut spans = spans.flat_map(|span| {
        std::iter::successors(Some(span), |span| span.expansion.as_ref().map(|it| &it.span))
    });
    match spans.find(|span| span.file_name == MAIN).and_then(|span| bundle.origin(span.line_start))
    {
        Some(origin) => format!("{origin}: {}", error.message),
        None => error.message.clone(),
    }
}
