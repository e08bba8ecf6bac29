//! Follows `docs/tutorial.md` in a copy of the repository, as a reader would.
//!
//! A `rust` block is saved under the name in its first line, and a `text` block under the name after
//! its language. A `console` block's commands are run, and must print what follows them, where a line
//! of `...` stands for any lines.

use itertools::Itertools;
use predicates::prelude::*;
use regex::{Regex, escape};
use std::path::Path;
use std::process::Command;

/// What differs between machines and runs.
const MEASURED: &str = r" *[\d.]+ ms +[\d.]+ MiB|in [\d.]+s|in \d+ cases, of sizes.*|seed \d+(, size \d+)?|\d+ bytes|rustc [\d.]+";

#[test]
#[ignore = "slow: it builds the optimised program, and a new problem"]
fn the_tutorial_runs_as_printed() {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tutorial");
    // The files keep their times, so that Cargo takes the repository's own builds for the copy's.
    let script = r#"rm -rf "$1" && mkdir "$1" &&
        cp -pR .cargo Cargo.toml Cargo.lock core problems testdata xtask "$1""#;
    let copying =
        Command::new("sh").args(["-c", script, "sh"]).arg(&copy).current_dir(repository).status();
    assert!(copying.unwrap().success());

    let page = fs_err::read_to_string(repository.join("docs/tutorial.md")).unwrap();
    let mut commands = 0;
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("rust", code) => {
                let (name, code) = code.strip_prefix("// ").unwrap().split_once('\n').unwrap();
                fs_err::write(copy.join(name), code).unwrap();
            }
            ("console", steps) => {
                for step in format!("\n{steps}").split("\n$ ").skip(1) {
                    let (command, printed) = step.split_once('\n').unwrap_or((step, ""));
                    run(&copy, command, printed);
                    commands += 1;
                }
            }
            (language, text) => match language.strip_prefix("text ") {
                Some(name) => fs_err::write(copy.join(name), text).unwrap(),
                None => panic!("a `{language}` block would not be checked"),
            },
        }
    }
    assert!(commands > 0);
}

fn run(folder: &Path, command: &str, printed: &str) {
    assert!(!command.contains(['<', '>']), "PowerShell redirects differently: {command}");
    let mut shell = assert_cmd::Command::new("sh");
    shell.arg("-c").arg(format!("{{ {command}; }} 2>&1")).current_dir(folder);
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let run = shell.env("CARGO_TARGET_DIR", target).assert();
    let fails = printed.lines().any(|line| line.starts_with("error: "));
    let run = if fails { run.failure() } else { run.success() };
    run.stdout(predicate::str::is_match(pattern(printed)).unwrap());
}

fn pattern(printed: &str) -> String {
    let measured = Regex::new(MEASURED).unwrap();
    let line = |line: &str| match line {
        "..." => "(.*\n)*".to_owned(),
        _ => measured.split(line).map(escape).join(&format!("({MEASURED})")) + " *\n",
    };
    // Cargo draws its progress bar over one line.
    format!("^(.*\r)?{}\n*$", printed.lines().map(line).join(""))
}
