//! The C compiler of this computer.

use crate::judge::source::words_of;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;
use std::{env, fmt};

const INSTALL: &str = if cfg!(target_os = "macos") {
    "xcode-select --install"
} else if cfg!(windows) {
    "winget install BrechtSanders.WinLibs.POSIX.UCRT"
} else {
    "sudo apt install gcc"
};

/// A command, which may have flags.
pub struct Compiler {
    text: String,
    words: Vec<String>,
}

impl Compiler {
    /// The one in `CC`, or the usual one.
    pub fn find() -> Result<Self> {
        let chosen = env::var("CC").ok().filter(|command| !command.trim().is_empty());
        Self::named(chosen.as_deref().unwrap_or(if cfg!(windows) { "gcc" } else { "cc" }))
    }

    /// A path is taken whole, spaces and all. Anything else is split as by a shell.
    pub fn named(command: &str) -> Result<Self> {
        let words = match Path::new(command).is_file() {
            true => vec![command.to_owned()],
            false => words_of(command)?,
        };
        ensure!(!words.is_empty(), "CC names no compiler");
        let compiler = Self { text: command.to_owned(), words };
        let runs = compiler.command().arg("--version").output().is_ok();
        ensure!(runs, "there is no C compiler `{command}`; name one in CC, or run: {INSTALL}");
        Ok(compiler)
    }

    /// Leaves the source beside the executable.
    pub fn build(&self, source: &str, executable: &Path) -> Result<()> {
        let file = executable.with_extension("c");
        fs_err::write(&file, source)?;
        let output = self.command().args(["-O2", "-w", "-o"]).args([executable, &file]).output();
        let output = output.with_context(|| format!("cannot run {self}"))?;
        let messages = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{self} failed: {messages:.2000}");
        Ok(())
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }
}

impl fmt::Display for Compiler {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}
