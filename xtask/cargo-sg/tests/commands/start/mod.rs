//! `new` and `listen` change their workspace, so each test has one of its own. `explore` runs what they make.

mod connections;
mod explore;
mod layouts;
mod listen;
mod listener;
mod new;

use crate::fixture::{mirror_workspace, target, write};
use assert_cmd::Command;
use itertools::Itertools;
use serde_json::Value;
use std::path::PathBuf;
use tempfile::TempDir;

/// It tries to leave a string, a comment, a template, a line, a folder and the terminal's state.
const ODD_TITLE: &str = "\"A\" '''B\"\"\" \\ */ HEADING {id}\r\n[workspace]\n```\n- [x]: <b>\t\
                             \x1B[2J\0\u{202E} https://a.b ../../escaped 取石子";

pub struct Scratch(TempDir);

impl Scratch {
    /// A folder with these files, each a name and a text.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            scratch.write(name, text);
        }
        scratch
    }

    /// A workspace with one problem, `old_one`, that uses the repository's own crates.
    pub fn new() -> Self {
        let scratch = Self::with(&[]);
        mirror_workspace(scratch.0.path());
        scratch.write(
            "problems/old_one/Cargo.toml",
            "package = { name = 'old_one', edition = '2021' }",
        );
        scratch.write("problems/old_one/src/bin/old-tool.rs", "fn main() {}\n");
        scratch
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        write(&self.path(name), text);
    }

    pub fn read(&self, name: &str) -> String {
        fs_err::read_to_string(self.path(name)).unwrap()
    }

    /// Puts each example of a new file in the place of its `todo!()`.
    fn fill_in(&self, name: &str) {
        let is_placeholder = |line: &&str| line.contains("let _ =") || line.contains("todo!");
        let example = self.read(name).replace("//     ", "");
        self.write(name, &example.lines().filter(|line| !is_placeholder(line)).join("\n"));
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs_err::read_dir(self.path(folder)).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().collect()
    }

    /// The problem's metadata, as Cargo reads it.
    fn metadata(&self, id: &str) -> Value {
        let all =
            cargo_metadata::MetadataCommand::new().no_deps().current_dir(self.0.path()).exec();
        let package = all.unwrap().packages.into_iter().find(|package| package.name == id);
        package.unwrap().metadata["problem"].take()
    }

    pub fn cargo_sg(&self, arguments: &[&str]) -> Command {
        self.command(env!("CARGO_BIN_EXE_cargo-sg"), arguments).into()
    }

    pub fn cargo(&self, line: &str) -> Command {
        self.command(env!("CARGO"), &line.split(' ').collect_vec()).into()
    }

    /// It builds in the repository's target folder, where it finds the dependencies built.
    fn command(&self, program: &str, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command.args(arguments).current_dir(&self.0).env("CARGO_TARGET_DIR", target());
        command
    }
}
