//! The user's Cargo, which need not be the one that built this program.

use std::process::Command;

/// Cargo names itself to the programs that it starts.
pub fn command() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// The `N` of its version 1.N. One that does not tell is taken to be new.
pub fn minor_version(mut cargo: Command) -> u32 {
    let output = cargo.arg("--version").output().map(|it| it.stdout).unwrap_or_default();
    let minor = String::from_utf8_lossy(&output).split('.').nth(1).map(str::parse);
    minor.and_then(Result::ok).unwrap_or(u32::MAX)
}
