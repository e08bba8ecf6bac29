//! The program as Cargo starts it. `.ci/outside.sh` installs the real one.

use crate::start::Scratch;
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("installed");
    let program = folder.join(format!("bin/cargo-sg{EXE_SUFFIX}"));
    let _ = fs_err::remove_file(&program);
    fs_err::create_dir_all(folder.join("bin")).unwrap();
    fs_err::hard_link(env!("CARGO_BIN_EXE_cargo-sg"), program).unwrap();
    folder
});

fn cargo_sg(scratch: &Scratch, line: &str) -> Command {
    let mut cargo = scratch.cargo(&format!("sg {line}"));
    cargo.env("CARGO_HOME", &*FOLDER);
    cargo
}

#[test]
fn the_study_commands_need_no_project() {
    let nowhere = Scratch::with(&[]);
    for line in ["values nim -n 2 --format bfile", "sg values nim -n 2 --format bfile"] {
        cargo_sg(&nowhere, line).assert().success().stdout(contains("0 0\n1 1\n2 2\n"));
    }
}

#[test]
fn help_and_hints_name_the_command_that_was_run() {
    let scratch =
        Scratch::with(&[("Cargo.toml", "package.name = 'mine'"), ("src/main.rs", "fn main() {}")]);
    let speaks_of = |text| contains(text).and(contains("xtask").not());
    let help = cargo_sg(&scratch, "--help").assert().success();
    help.stdout(speaks_of("Usage: cargo sg <COMMAND>").and(contains("\n  values ")));
    for command in "new listen list explore test stress bundle values guess move".split(' ') {
        let help = cargo_sg(&scratch, &format!("{command} --help")).assert().success();
        help.stdout(contains(format!(" cargo sg {command} ")).and(contains("xtask").not()));
    }
    cargo_sg(&scratch, "new b").assert().success().stdout(speaks_of("`cargo sg test b`"));
    cargo_sg(&scratch, "new").assert().code(2).stderr(speaks_of("Usage: cargo sg new"));
}
