use crate::fixture::{ROOT, write, xtask};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

#[test]
fn a_bundle_holds_the_solution_and_only_the_modules_it_reaches() {
    xtask(&["bundle", "right"])
        .assert()
        .success()
        .stdout(starts_with("fn main()").and(contains("mod tokens")))
        .stdout(contains("mod heaps").or(contains("#[test]")).or(contains("///")).not())
        .stderr(contains("cases passed: 1"));
}

#[test]
fn the_modules_and_comments_of_a_solution_are_kept() {
    let kept = contains("// This comment is kept.").and(contains("//! Saved by Notepad."));
    xtask(&["bundle", "modular"]).assert().success().stdout(kept);
}

#[test]
fn the_check_uses_the_checker_of_the_problem() {
    xtask(&["bundle", "negated"]).assert().success();
}

#[test]
fn a_failure_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("main.rs");
    write(&file, "precious");
    for (id, reason) in [("wrong", "fails its cases"), ("broken", "does not compile")] {
        xtask(&["bundle", id, "-o"])
            .arg(&file)
            .assert()
            .failure()
            .stdout("")
            .stderr(contains(reason));
        assert_eq!(fs_err::read_to_string(&file).unwrap(), "precious");
    }
}

#[test]
fn a_source_file_is_not_overwritten() {
    let source = ROOT.join("problems/right/src/main.rs");
    xtask(&["bundle", "right", "-o"])
        .arg(source)
        .assert()
        .failure()
        .stderr(contains("is a source file"));
}
