//! How an output is compared, and what a failure shows.
#![cfg(unix)]

use super::Project;
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn each_judge_compares_in_its_own_way_and_a_near_miss_names_its_flags() {
    let project = Project::empty();
    project.case("test", "", "First 0.5\n");
    for (output, flags, hint) in [
        ("First\n0.5", "--judge codeforces", None),
        ("FIRST\n0.5", "--judge kattis", None),
        ("First\n0.5", "--compare tokens", None),
        ("First\n0.5", "--judge luogu", Some("--compare tokens")),
        ("First\n0.5", "--judge kattis --compare lines", Some("--compare tokens")),
        ("FIRST 0.5", "--judge codeforces", Some("--ignore-case")),
        ("FIRST 0.5", "--judge kattis --ignore-case=false", Some("--ignore-case")),
        ("first  0.5000001", "", Some("--compare tokens --ignore-case --tolerance 1e-6")),
    ] {
        let run = |flags| {
            project.file("out", output).run(&format!("test 'cat out' --cases test {flags}"))
        };
        if let Some(hint) = hint {
            run(flags).code(1).stdout(contains(format!("pass {hint}\n")));
        }
        run(hint.unwrap_or(flags)).success();
    }
    project.run("test 'echo First 0.6' --cases test").code(1).stdout(contains("hint").not());
}

#[test]
fn a_failure_shows_its_input_and_stderr_and_one_case_shows_all() {
    let project = Project::empty();
    let numbers: String = (1..=500).map(|number| format!("{number}\n")).collect();
    project.file("a.sh", "echo thinking >&2; cat").case("test", "4\n", "4\n");
    project.file("test/long.in", &numbers).file("test/long.ans", "0");
    let run = |flags: &str| project.run(&format!("test 'sh a.sh' --cases test {flags}"));
    let start =
        contains("--- input\n      1\n").and(contains(" in all)")).and(contains("499\n").not());
    run("").code(1).stdout(start).stdout(contains("--- stderr\n      thinking\n").count(1));
    run("--case long")
        .code(1)
        .stdout(contains("499\n      500\n").and(contains("0 passed, 1 failed")));
    run("--case 1.in").success().stdout(contains("--- output\n      4\n      --- stderr\n"));
    run("--case short").code(1).stdout(contains("no case `short`, only 1, long"));
}
