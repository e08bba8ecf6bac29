//! `test` and `stress` in a contestant's own project, which has nothing of this one.

mod cases;
mod comparing;
mod compete;
mod conditions;
mod kept;
mod lone_files;
mod naming;
#[cfg(unix)]
mod referees;
mod stress;
mod unruly;

use crate::fixture::write;
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use std::path::PathBuf;
use tempfile::TempDir;

const MANIFEST: &str = "[package]\nname = \"contest\"\nedition = \"2021\"\n";

struct Project(TempDir);

impl Project {
    /// A folder with no manifest.
    fn empty() -> Self {
        Self(tempfile::Builder::new().prefix("jeu d'été ").tempdir().unwrap())
    }

    /// One package, with more lines for its manifest.
    fn new(more: &str) -> Self {
        let project = Self::empty();
        project.file("Cargo.toml", &format!("{MANIFEST}{more}"));
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn file(&self, name: &str, contents: &(impl AsRef<[u8]> + ?Sized)) -> &Self {
        write(&self.path(name), contents);
        self
    }

    fn binary(&self, name: &str, body: &str) -> &Self {
        self.file(&format!("src/bin/{name}.rs"), &on_a_number(body))
    }

    fn case(&self, folder: &str, input: &str, answer: &str) -> &Self {
        self.file(&format!("{folder}/1.in"), input).file(&format!("{folder}/1.out"), answer)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
        command.args(shell_words::split(line).unwrap()).current_dir(&self.0);
        command.env("CARGO_TARGET_DIR", self.path("target"));
        command.env("XDG_CACHE_HOME", self.path(".cache"));
        command
    }

    fn run(&self, line: &str) -> Assert {
        self.command(line).assert().append_context("line", line.to_owned())
    }
}

/// A program that reads the number `n`, and then does this.
fn on_a_number(body: &str) -> String {
    format!(
        "#![allow(warnings)]
        fn main() {{
            let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            {body}
        }}"
    )
}

const DOUBLES: &str = r#"println!("{}", 2 * n)"#;
