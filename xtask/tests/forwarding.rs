//! `cargo xtask` takes every command of `cargo sg`, and speaks of itself by its own name.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

fn xtask(line: &str) -> Assert {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.args(line.split(' ')).current_dir(std::env::temp_dir());
    command.assert()
}

#[test]
fn a_command_may_follow_the_word_sg() {
    for line in ["values nim -n 2 --format bfile", "sg values nim -n 2 --format bfile"] {
        xtask(line).success().stdout(contains("0 0\n1 1\n2 2\n"));
    }
}

#[test]
fn the_help_names_this_program_and_its_benchmarks() {
    xtask("--help").stdout(contains("Usage: cargo xtask <COMMAND>").and(contains("\n  bench ")));
    xtask("bundle --help").stdout(contains(" cargo xtask bundle ").and(contains("cargo sg").not()));
}

#[test]
fn bench_says_where_it_runs() {
    xtask("bench io").code(1).stderr(contains("only in a clone"));
}
