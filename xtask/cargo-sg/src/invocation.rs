//! One program has two names, and speaks of itself by the one that the user typed.

use std::ffi::OsString;
use std::path::Path;

/// `cargo xtask` in a clone, and otherwise `cargo sg`.
pub fn name() -> &'static str {
    let program = std::env::args_os().next().unwrap_or_default();
    match Path::new(&program).file_stem() {
        Some(stem) if stem == "xtask" => "cargo xtask",
        _ => "cargo sg",
    }
}

/// The command line, without any `sg` before the command. Cargo hands one on to `cargo-sg`.
pub fn arguments() -> impl Iterator<Item = OsString> {
    let mut arguments = std::env::args_os();
    arguments.next().into_iter().chain(arguments.skip_while(|word| word == "sg"))
}

/// The end of a command's help. In its lines, `{sg}` is the program's name.
macro_rules! examples {
    ($($line:literal),+) => {
        format!(concat!("Examples:", $("\n  ", $line),+), sg = $crate::invocation::name())
    };
}
