//! How the program speaks to its user: its name, its messages and its tables.

use comfy_table::Table;
use comfy_table::presets::ASCII_MARKDOWN;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

/// The name that the user typed: `cargo xtask` in a clone, and otherwise `cargo sg`.
pub fn program_name() -> &'static str {
    let program = std::env::args_os().next().unwrap_or_default();
    match Path::new(&program).file_stem() {
        Some(stem) if stem == "xtask" => "cargo xtask",
        _ => "cargo sg",
    }
}

/// The command line, without any `sg` before the command. Cargo hands one on to `cargo-sg`.
pub(crate) fn arguments() -> impl Iterator<Item = OsString> {
    let mut arguments = std::env::args_os();
    arguments.next().into_iter().chain(arguments.skip_while(|word| word == "sg"))
}

/// Shows its message and the time so far, and leaves nothing behind.
pub(crate) fn spinner() -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} {msg}, {elapsed}")?;
    Ok(ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear))
}

/// The end of a command's help. In its lines, `{sg}` is the program's name.
macro_rules! examples {
    ($($line:literal),+) => {
        format!(concat!("Examples:", $("\n  ", $line),+), sg = $crate::terminal::program_name())
    };
}

/// A line for stderr. Unlike `eprintln!`, which Clippy refuses here, it outlives a closed stderr.
macro_rules! tell {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($text)*);
    }};
}

/// Gives each warning once, since a command may meet its cause many times.
macro_rules! warn {
    ($($text:tt)*) => {
        $crate::terminal::warn_once(format!($($text)*))
    };
}

pub(crate) fn warn_once(warning: String) {
    static GIVEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if GIVEN.lock().unwrap_or_else(PoisonError::into_inner).insert(warning.clone()) {
        tell!("warning: {warning}");
    }
}

/// For "did you mean": the known name that is the fewest slips away from `word`, in any case.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    known.into_iter().min_by_key(|name| strsim::damerau_levenshtein(name, &word))
}

/// The rows as aligned Markdown, which reads well on a terminal and pastes into the docs.
pub fn table<const COLUMNS: usize>(
    header: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> String {
    Table::new().load_preset(ASCII_MARKDOWN).set_header(header).add_rows(rows).to_string()
}

#[test]
fn a_table_is_aligned_by_the_width_on_screen() {
    let rows = [["取石子", ""], ["a", "b"]].map(|row| row.map(str::to_owned));
    let expected = "| id     | x |\n|--------|---|\n| 取石子 |   |\n| a      | b |";
    assert_eq!(table(["id", "x"], rows), expected);
}
