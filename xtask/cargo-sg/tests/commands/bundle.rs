mod own_projects;
mod users_files;

use crate::fixture::{ROOT, cargo_sg, write};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

#[test]
fn a_bundle_holds_the_solution_and_only_the_modules_it_reaches() {
    cargo_sg(&["bundle", "right"])
        .assert()
        .success()
        .stdout(starts_with("fn main()").and(contains("mod tokens")))
        .stdout(contains("mod heaps").or(contains("#[test]")).or(contains("///")).not())
        .stderr(contains("cases passed: 1"));
}

#[test]
fn the_modules_and_comments_of_a_solution_are_kept() {
    let kept = contains("// This comment is kept.").and(contains("//! Saved by Notepad."));
    cargo_sg(&["bundle", "modular"]).assert().success().stdout(kept);
}

#[test]
fn the_check_uses_the_checker_of_the_problem() {
    cargo_sg(&["bundle", "negated"]).assert().success();
}

#[test]
fn a_failure_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("main.rs");
    write(&file, "precious");
    for (id, reason) in [("wrong", "fails its cases"), ("broken", "does not compile")] {
        cargo_sg(&["bundle", id, "--force", "-o"])
            .arg(&file)
            .assert()
            .failure()
            .stdout("")
            .stderr(contains(reason));
        assert_eq!(fs_err::read_to_string(&file).unwrap(), "precious");
    }
}

#[test]
fn a_compile_error_names_the_crate_file_and_line() {
    let place = contains("crate `broken`").and(contains("main.rs:1: mismatched types"));
    cargo_sg(&["bundle", "broken", "--minify"]).assert().failure().stderr(place);
    cargo_sg(&["bundle", "broken", "--no-check"])
        .assert()
        .success()
        .stderr(contains("not checked"));
}

#[test]
fn a_judge_sets_the_edition_and_the_limit() {
    let summary =
        contains("of 1048576 for yosupo; edition 2024").and(contains("sg-core (from 2021)"));
    cargo_sg(&["bundle", "right", "--judge", "yosupo"]).assert().success().stderr(summary);
}

#[test]
fn a_bundle_is_minified_only_on_request_or_to_fit() {
    let bundle = |flags: &[&str]| cargo_sg(&["bundle", "wordy"]).args(flags).assert().success();
    let story = || contains("// A long story.");
    bundle(&["--no-check"]).stdout(story()).stderr(contains("minified").not());
    bundle(&["--no-check", "--minify"]).stdout(story().not()).stderr(contains("; minified;"));
    let summary = contains("of 32000 for zoj; edition 2021; minified to fit, from ");
    bundle(&["--judge", "zoj"]).stdout(story().not()).stderr(summary.and(contains("passed: 1")));
}

#[test]
fn a_limit_overrides_the_judges_to_the_byte() {
    let bundle = |limit: &str| {
        cargo_sg(&["bundle", "wordy", "--no-check", "--judge", "zoj", "--limit", limit]).assert()
    };
    let roomy = bundle("1MiB").success().stderr(contains("of 1048576 for --limit"));
    let bytes = roomy.get_output().stdout.len();
    bundle(&bytes.to_string()).success().stderr(contains("minified").not());
    bundle(&(bytes - 1).to_string())
        .success()
        .stdout(contains("// A long story.").and(contains("pub mod sg_core{")))
        .stderr(contains(format!("libraries minified to fit, from {bytes} bytes")));
    bundle("100").failure().stdout("").stderr(contains("the limit of --limit is 100;"));
}

#[test]
fn rust_for_a_judge_that_takes_none_comes_with_a_hint() {
    let bundle =
        |judge| cargo_sg(&["bundle", "right", "--no-check", "--judge", judge]).assert().success();
    bundle("poj").stderr(contains("\nhint: poj accepts no Rust; add --lang c\n"));
    bundle("cses").stderr(contains("hint").not());
}

#[test]
#[ignore = "slow: it builds sg-core once more"]
fn a_provided_crate_is_left_out_of_another_project() {
    let mut command = cargo_sg(&["bundle", "right", "--provided", "sg-core", "--manifest-path"]);
    let run = command.arg(ROOT.join("Cargo.toml")).current_dir(std::env::temp_dir()).assert();
    run.success().stdout(contains("mod sg_core").not()).stderr(contains("cases passed: 1"));
}
