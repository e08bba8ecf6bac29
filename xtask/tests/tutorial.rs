//! Follows `docs/tutorial.md` as a reader would: in an empty folder, and in a copy of the repository.
//!
//! A block of code is saved under the name in its first line, and a `text` block under the name after
//! its language. A `console` block's commands are run, and must print what follows them, where a line
//! of `...` stands for any lines.

use itertools::Itertools;
use predicates::prelude::*;
use regex::{Regex, escape};
use std::env;
use std::path::Path;
use std::process::Command;

/// What differs between machines and runs.
const MEASURED: &str = concat!(
    r" *[\d.]+ ms +[\d.]+ MiB|in \d+ cases, of sizes.*|seed \d+(, size \d+)?|\d+ bytes|rustc [\d.]+",
    r"|\d+ (solved )?positions up to \d+"
);

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn target() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

fn page() -> String {
    fs_err::read_to_string(repository().join("docs/tutorial.md")).unwrap()
}

#[test]
#[ignore = "slow, and it needs Z3"]
fn the_tutorial_runs_in_an_empty_folder() {
    let mut cargo = assert_cmd::Command::new(env!("CARGO"));
    cargo.args(["build", "-p", "cargo-sg"]).current_dir(repository()).assert().success();
    follow(&page(), tempfile::tempdir().unwrap().path());
}

#[test]
#[ignore = "slow, and it needs Z3"]
fn the_tutorial_runs_in_a_clone() {
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tutorial");
    // The files keep their times, so that Cargo takes the repository's own builds for the copy's.
    let script = r#"rm -rf "$1" && mkdir "$1" &&
        cp -pR .cargo Cargo.toml Cargo.lock core problems testdata xtask "$1""#;
    let mut copying = Command::new("sh");
    copying.args(["-c", script, "sh"]).arg(&copy).current_dir(repository());
    assert!(copying.status().unwrap().success());

    let page = page().replace("$ cargo sg ", "$ cargo xtask ");
    follow(&page.replace("src/bin/halves.rs", "problems/halves/src/main.rs"), &copy);
}

fn follow(page: &str, folder: &Path) {
    let mut commands = 0;
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("rust" | "python" | "cpp", code) => {
                let (comment, code) = code.split_once('\n').unwrap();
                fs_err::write(folder.join(comment.split_once(' ').unwrap().1), code).unwrap();
            }
            ("console", steps) => {
                for step in format!("\n{steps}").split("\n$ ").skip(1) {
                    let (command, printed) = step.split_once('\n').unwrap_or((step, ""));
                    run(folder, command, printed);
                    commands += 1;
                }
            }
            (language, text) => match language.strip_prefix("text ") {
                Some(name) => fs_err::write(folder.join(name), text).unwrap(),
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
    let path = format!("{}:{}", target().join("debug").display(), env::var("PATH").unwrap());
    shell.env("PATH", path).env("XDG_CACHE_HOME", folder.join(".cache"));
    let run = shell.env("CARGO_TARGET_DIR", target()).assert();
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
