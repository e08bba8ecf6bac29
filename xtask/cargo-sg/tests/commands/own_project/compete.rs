//! The suites that cargo-compete keeps in YAML.

use super::{DOUBLES, Project};
use predicates::prelude::*;
use predicates::str::contains;

const SUITE: &str = "---
type: Batch
timelimit: 1m
match: Lines

cases:
  - name: sample1
    in: |
      4
    out: |
      8

extend:
  - type: Text
    path: ./a
    in: /in/*.txt
    out: /out/*.txt
";

#[test]
fn a_suite_serves_test_and_bundle_however_it_was_saved() {
    let project = Project::new("[[bin]]\nname = 'abc000-a'\npath = 'src/bin/a.rs'");
    project.binary("a", DOUBLES).file("testcases/a.yml", SUITE);
    project.run("test a").success().stdout(contains("  sample1\n"));
    project.file("testcases/a.yml", &format!("\u{FEFF}{}", SUITE.trim_end().replace('\n', "\r\n")));
    project.file("testcases/a/in/big.txt", "5").file("testcases/a/out/big.txt", "10");
    project.run("bundle a").success().stderr(contains("cases passed: 2"));
    project.file("testcases/a.yml", &SUITE.replace('8', "9"));
    project.run("test a").code(1).stdout(contains("1 passed, 1 failed, 0 skipped"));
}

#[test]
#[cfg(unix)]
fn its_limits_and_its_matching_count_and_its_slips_are_named() {
    let project = Project::empty();
    let float = "{ Float: { relative_error: 1e-3, absolute_error: ~ } }";
    let checker = r#"{ Checker: { cmd: 'grep -q 7 "$ACTUAL_OUTPUT"', shell: Bash } }"#;
    for (old, new, command, shown) in [
        ("Lines", "Lines", "echo '8 '", "AC "),
        ("Lines", "Exact", "echo '8 '", "byte for byte"),
        ("Lines", "SplitWhitespace", "echo ' 8'", "AC "),
        ("Lines", float, "echo 8.001", "AC "),
        ("Lines", float, "echo 8.01", "WA "),
        ("Lines", checker, "echo 7", "AC "),
        ("Lines", checker, "echo 8", "WA "),
        ("1m", "50ms", "sleep 600", "stopped after 50 ms"),
        ("Batch", "Interactive", "echo 8", "needs an interactor"),
        ("timelimit", "timelimt", "echo 8", "there is no key `timelimt`"),
        ("Lines", "[Lines", "echo 8", "cannot read"),
    ] {
        project.file("a.yml", &SUITE.replace(old, new));
        let run = project.command("test --cases a.yml").arg(command).assert();
        let run = run.append_context("change", new).code(i32::from(shown != "AC "));
        run.stdout(contains(shown).and(contains("0 skipped")));
    }
}
