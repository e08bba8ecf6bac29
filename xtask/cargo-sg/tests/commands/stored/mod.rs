//! What users stored with a release still opens. `version-1/` is as 9c5dbbe wrote it, and never changes.

use crate::fixture::{copy, repository};
use crate::sg::sg;
use crate::start::Scratch;
use predicates::prelude::*;
use predicates::str::contains;
use std::path::PathBuf;

fn stored(name: &str) -> PathBuf {
    repository().join("xtask/cargo-sg/tests/commands/stored/version-1").join(name)
}

#[test]
fn a_saved_run_goes_on_as_a_new_one_would() {
    let folder = tempfile::tempdir().unwrap();
    for (name, game, heaps) in [
        ("kayles.sg", "kayles", 168),
        ("hexadecimal.sg", "0.3f", 61),
        ("wide.sg", "sub:1..300", 601),
    ] {
        let (file, command) = (folder.path().join(name), format!("values {game} -n 800"));
        copy(&stored(name), &file);
        let new = sg(&command).assert().success().get_output().stdout.clone();
        let resumed = sg(&command).arg("--save").arg(file).assert().success();
        resumed.stdout(new).stderr(contains(format!("from the {heaps} heaps")));
    }
}

#[test]
fn a_problem_keeps_its_metadata_its_cases_and_its_snapshots() {
    let scratch = Scratch::new();
    // Under its own name, `cargo install --git` would take the manifest for a package's.
    // Under its own id, the problem would take the place of the repository's in the target folder.
    let manifest = include_str!("version-1/manifest.toml").replacen("hdu-2147", "stored", 1);
    scratch.write("problems/stored/Cargo.toml", &manifest);
    scratch.write("problems/stored/src/main.rs", include_str!("version-1/main.rs"));
    scratch.write("problems/stored/tests/judge.rs", include_str!("version-1/judge.rs"));
    copy(&stored("testdata"), &scratch.path("testdata/stored"));

    let listed = scratch.cargo_sg(&["list", "--format", "markdown"]).assert().success().stderr("");
    listed.stdout(contains("kiki's game").and(contains("pid=2147")).and(contains("P/N table")));
    scratch.cargo_sg(&["test", "stored"]).assert().success().stdout(contains("3 passed, 0 failed"));

    let test = || {
        let mut cargo = scratch.cargo("test -p xtask -p stored --test judge -- --skip input::");
        cargo.env("INSTA_UPDATE", "no").assert()
    };
    test().success().stdout(contains("7 passed; 0 failed"));
    let snapshot = "testdata/stored/snapshots/case-basic.snap";
    scratch.write(snapshot, &(scratch.read(snapshot) + "One more line\n"));
    test().failure().stdout(contains("6 passed; 1 failed"));
}
