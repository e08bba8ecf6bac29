use crate::fixture::xtask;
use crate::start::Scratch;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

fn list(filters: &[&str]) -> Assert {
    xtask(&["list"]).args(filters).current_dir(env!("CARGO_MANIFEST_DIR")).assert()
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
    scratch.xtask(&["new", "odd", "--url", url, "--title", title]).assert().success();
    let listed = scratch.xtask(&["list", "--judge", "spoj"]).assert().success();
    listed.stdout(contains("\n| odd     | one two [2J |            |\n"));
}
