use crate::fixture::cargo_sg;
use crate::start::Scratch;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

fn list(filters: &[&str]) -> Assert {
    cargo_sg(&["list"]).args(filters).current_dir(env!("CARGO_MANIFEST_DIR")).assert()
}

#[test]
fn the_list_is_filtered_by_judge_and_by_technique() {
    list(&["--judge", "ZOJ"]).success().stdout(contains("S-Nim").and(contains("hdu-1846").not()));
    list(&["--technique", "bash"])
        .success()
        .stdout(contains("hdu-1846").and(contains("S-Nim").not()));
    list(&["--technique", "misere"]).success().stdout(contains("misère Nim"));
}

#[test]
fn an_empty_list_is_explained() {
    list(&["--judge", "codeforce"]).failure().stderr(contains("codeforces, cses"));
    list(&["--judge", "zoj", "--technique", "no such thing"])
        .success()
        .stdout("")
        .stderr("no problem matches\n");
}

#[test]
fn an_odd_title_of_an_unknown_judge_stays_on_its_row() {
    let scratch = Scratch::new();
    let (url, title) = ("https://www.spoj.com/problems/A", "one\ntwo\x1B[2J\u{202E}");
    scratch.cargo_sg(&["new", "odd", "--url", url, "--title", title]).assert().success();
    let listed = scratch.cargo_sg(&["list", "--judge", "spoj"]).assert().success();
    listed.stdout(contains("\n| odd     | one two [2J |            |\n"));
}

#[test]
fn a_slip_in_the_metadata_is_named_and_stops_no_other_problem() {
    let scratch = Scratch::new();
    for (id, line) in [("misspelt", "time_limit_ms = 1000"), ("bad", "time-limit-ms = '1 s'")] {
        scratch.cargo_sg(&["new", id, "--title", &format!("The {id} one")]).assert().success();
        let file = format!("problems/{id}/Cargo.toml");
        scratch.write(&file, &scratch.read(&file).replace("techniques = []", line));
    }
    let listed = scratch.cargo_sg(&["list"]).assert().success();
    listed
        .stdout(contains("The misspelt one").and(contains("| bad ")).and(contains("old_one")))
        .stderr(contains("has no key \"time_limit_ms\"; did you mean `time-limit-ms`?"))
        .stderr(contains("has a bad `time-limit-ms`: invalid type: string \"1 s\""));
    let bundle = |id| scratch.cargo_sg(&["bundle", id, "--no-check"]).assert();
    bundle("misspelt").success().stderr(contains("did you mean").count(1));
    bundle("bad").failure().stderr(contains("has a bad `time-limit-ms`"));
}

#[test]
fn a_folder_that_is_no_crate_is_ignored() {
    let scratch = Scratch::new();
    scratch.write("problems/.vscode/settings.json", "{}");
    scratch.write("problems/notes/ideas.md", "");
    scratch.cargo_sg(&["new", "nim"]).assert().success().stderr("");
    scratch.cargo_sg(&["list"]).assert().success().stdout(contains("nim").and(contains("old_one")));
}
