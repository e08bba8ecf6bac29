use super::{ODD_TITLE, Scratch};
use assert_cmd::prelude::*;
use predicates::str::contains;
use serde_json::json;
use std::process::Stdio;

#[test]
fn a_new_problem_has_its_metadata_and_its_folders() {
    let scratch = Scratch::new();
    let url = "https://cses.fi/problemset/task/1730";
    let made = scratch.cargo_sg(&["new", "my-nim", "--url", url]).assert().success();
    made.stdout(contains("cargo test -p my-nim")).stderr("");
    assert_eq!(
        scratch.metadata("my-nim"),
        json!({"title": "", "url": url, "judge": "cses", "techniques": []})
    );
    assert_eq!(scratch.names_in("testdata/my-nim"), [""; 0]);
    let permissions = |name| scratch.path(name).metadata().unwrap().permissions();
    assert_eq!(permissions("problems/my-nim"), permissions("problems/old_one"));
    assert_eq!(permissions("testdata/my-nim"), permissions("problems/old_one"));

    scratch.cargo_sg(&["new", "--url", url]).assert().success();
    assert_eq!(scratch.names_in("problems"), ["cses-1730", "my-nim", "old_one"]);
    assert_eq!(
        scratch.names_in(""),
        ["Cargo.lock", "Cargo.toml", "core", "problems", "rustfmt.toml", "testdata", "xtask"]
    );
}

#[test]
#[ignore = "slow: Clippy and rustdoc check every dependency again"]
fn a_new_problem_passes_every_lint_whatever_its_title() {
    let scratch = Scratch::new();
    // No argument can hold a NUL.
    let title = ODD_TITLE.replace('\0', "");
    scratch.cargo_sg(&["new", "plain"]).assert().success();
    scratch.cargo_sg(&["new", "odd", "--interactive", "--title", &title]).assert().success();
    assert_eq!(
        scratch.metadata("odd"),
        json!({"title": title, "techniques": [], "interactive": true})
    );
    assert!(scratch.read("problems/odd/tests/judge.rs").contains(".interactive(play)"));

    scratch.cargo("fmt -p plain -p odd --check").assert().success();
    scratch
        .cargo("clippy --locked -p plain -p odd --all-targets -- -D warnings")
        .assert()
        .success();
    let mut rustdoc = scratch.cargo("doc --locked -p plain -p odd --no-deps");
    rustdoc.env("RUSTDOCFLAGS", "-D warnings").assert().success();
}

#[test]
fn unfinished_tests_are_ignored_until_the_examples_replace_them() {
    let scratch = Scratch::new();
    scratch.cargo_sg(&["new", "talk", "--interactive"]).assert().success();
    scratch.write("testdata/talk/three.in", "3\n");
    scratch.write("testdata/talk/three.ans", "second\n");
    let test = || scratch.cargo("test -p xtask -p talk --test judge").assert().success();
    test()
        .stdout(contains("0 passed; 0 failed; 2 ignored"))
        .stdout(contains("write the generator"));

    scratch.fill_in("problems/talk/tests/judge.rs");
    test().stdout(contains("0 passed; 0 failed; 2 ignored")).stdout(contains("write the rules"));
    scratch.fill_in("problems/talk/src/rules.rs");
    test().stdout(contains("0 passed; 0 failed; 2 ignored")).stdout(contains("write the solution"));
    scratch.fill_in("problems/talk/src/main.rs");
    test().stdout(contains("2 passed; 0 failed; 0 ignored"));
}

#[test]
fn a_bad_or_used_name_changes_nothing() {
    let scratch = Scratch::new();
    fs_err::create_dir_all(scratch.path("testdata/Empty")).unwrap();
    scratch.write("problems/a-file", "kept");
    let before = scratch.read("Cargo.lock");
    for (id, cause) in [
        ("../up", "starts with a letter"),
        ("15c", "starts with a letter"),
        ("Nim", "in lowercase"),
        ("https://cses.fi/problemset/task/1730", "with --url"),
        ("build", "Cargo's build folders"),
        ("old_one", "`old_one` is taken"),
        ("old-one", "`old_one` is taken"),
        ("old-tool", "`old-tool` is taken"),
        ("empty", "`Empty` is taken"),
        ("a-file", "`a-file` is taken"),
        ("serde-json", "a dependency"),
    ] {
        scratch.cargo_sg(&["new", id]).assert().failure().stderr(contains(cause));
    }
    scratch
        .cargo_sg(&["new", "a", "--url", "cses.fi"])
        .assert()
        .failure()
        .stderr(contains("https://"));
    assert_eq!(scratch.names_in("problems"), ["a-file", "old_one"]);
    assert_eq!(scratch.names_in("testdata"), ["Empty"]);
    assert_eq!(scratch.read("Cargo.lock"), before);
}

#[cfg(unix)]
#[test]
fn a_failure_leaves_nothing_behind() {
    let scratch = Scratch::new();
    std::os::unix::fs::symlink("nowhere", scratch.path("testdata")).unwrap();
    let before = scratch.names_in("");
    scratch.cargo_sg(&["new", "nim"]).assert().failure().stderr(contains("testdata"));
    assert_eq!(scratch.names_in(""), before);
    assert_eq!(scratch.names_in("problems"), ["old_one"]);
}

#[test]
fn of_rivals_for_one_name_only_one_wins() {
    let scratch = Scratch::new();
    let rivals = ["my-nim", "my_nim", "my-nim", "my_nim"].map(|id| {
        let mut command = scratch.command(env!("CARGO_BIN_EXE_cargo-sg"), &["new", id]);
        command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
    });
    let outputs = rivals.map(|rival| rival.wait_with_output().unwrap());
    let losers: Vec<_> = outputs.into_iter().filter(|it| !it.status.success()).collect();
    assert_eq!(losers.len(), 3);
    for loser in losers {
        loser.assert().stderr(contains("is taken"));
    }
    assert_eq!(scratch.names_in("testdata").len(), 1);
}

#[test]
fn a_problem_on_vjudge_belongs_to_its_own_judge() {
    let scratch = Scratch::new();
    scratch.cargo_sg(&["new", "--url", "https://vjudge.net/problem/ZOJ-3084"]).assert().success();
    assert_eq!(scratch.metadata("zoj-3084")["judge"], "zoj");
}
