use super::{DOUBLES, Project};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn cases_are_found_where_other_tools_save_them() {
    let project = Project::new("");
    project.binary("a", DOUBLES);
    project.file("test/sample-1.in", "1").file("test/sample-1.out", "2");
    project.run("test a --cases test").success().stdout(contains("  sample-1\n"));

    project.case("data/sample", "2", "4").case("data/secret/group1", "3", "6");
    project.file("data/invalid_input/1.in", "x");
    let names = contains("  sample/1\n").and(contains("  secret/group1/1\n"));
    project.run("test a --cases data").success().stdout(names);

    project.run("test a").code(1).stderr(contains("no case for a"));
    project.file("testcases/a/in/big.txt", "4").file("testcases/a/out/big.txt", "8");
    project.run("test a").success().stdout(contains("  big\n"));
    project.case("testdata/a", "5", "10");
    project.run("test a").success().stdout(contains("2 passed, 0 failed, 0 skipped"));
}

#[test]
fn what_is_not_judged_is_named() {
    let project = Project::new("");
    project.binary("a", DOUBLES).file("testdata/a/mine.in", "21");
    let shown = || contains("  mine\n").and(contains("--- output\n      42\n"));
    project.run("test a").code(1).stdout(shown()).stderr(contains("nothing was judged"));

    project.case("testdata/a", "1", "2").file("testdata/a/1.ans", "2 \r\n");
    project.file("testdata/a/old/7.in", "7");
    let named = || contains("skipped: testdata/a/old/7.in\n");
    let run = project.run("test a").success();
    run.stdout(shown().and(named()).and(contains("1 passed, 0 failed, 2 skipped")));
    let run = project.run("bundle a").success();
    run.stderr(contains("old/7.in was not run").and(contains("cases passed: 1")));

    project.file("testdata/a/mine.in", "no number");
    project.run("test a").code(1).stdout(contains("RE"));
    project.file("testdata/a/1.out", "3");
    project.run("test a").code(1).stdout(contains("1.out differ").and(named()));
}

#[test]
#[cfg(unix)]
fn an_interactive_package_is_not_judged_by_its_empty_answers() {
    let project = Project::new("");
    project.binary("a", "").case("guess/data/secret", "5", "");
    project.run("test true --cases guess/data").success();
    project.file("guess/problem.yaml", "validation: custom interactive\n");
    project.run("test true --cases guess/data").code(1).stdout(contains("needs an interactor"));
}

#[test]
fn a_solution_gets_its_input_without_a_byte_order_mark() {
    let project = Project::new("");
    project.binary("a", DOUBLES).case("testdata/a", "\u{FEFF}4\r\n", "8\r");
    project.file("testdata/a/2.in", b"\xFF\xFE5\0\r\0\n\0").file("testdata/a/2.ans", "10");
    project.run("test a").success().stdout(contains("2 passed"));
}

#[test]
fn flags_say_how_strict_to_be() {
    let project = Project::new("");
    project
        .binary("a", r#"while n == 0 { std::thread::park() } println!("Yes {}", 1.0 / n as f64)"#);
    project.case("testdata/a", "3", "YES 0.3333333").case("zero", "0", "");
    project.run("test a --ignore-case").code(1).stdout(contains("WA"));
    project.run("test a --tolerance 1e-6").code(1).stdout(contains("WA"));
    project.run("test a --tolerance 1e-6 --ignore-case").success();
    project.run("test a --tolerance 6").code(2).stderr(contains("such as 1e-6"));
    let hasty = project.run("test a --cases zero --time-limit 50ms");
    hasty.code(1).stdout(contains("TLE").and(contains("stopped after 50 ms\n")));
}
