//! Checkers and interactors that are programs.

use super::{Project, on_a_number};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

/// The manual's block of Python that starts with this file's name.
fn from_the_manual(name: &str) -> &'static str {
    let mut blocks = include_str!("../../../../../docs/checking.md").split("```");
    let is_it = |code: &&str| code.starts_with(&format!("# {name}"));
    blocks.find_map(|block| block.strip_prefix("python\n").filter(is_it)).unwrap()
}

/// Runs two shell scripts, the second in this role, on a case whose input is 4 and answer 8.
fn judge(solution: &str, role: &str, referee: &str, flags: &str) -> Assert {
    let project = Project::empty();
    project.file("a.sh", solution).file("referee.sh", referee).case("test", "4\n", "8\n");
    let run = project.run(&format!("test 'sh a.sh' --cases test --{role} 'sh referee.sh' {flags}"));
    run.append_context("solution", solution.to_owned())
        .append_context("referee", referee.to_owned())
}

fn assert_verdict(run: Assert, verdict: &str, words: &str) {
    let run = run.code(i32::from(verdict != "AC"));
    run.stdout(contains(format!("\n  {verdict} ")).and(contains(words)));
}

#[test]
fn the_manuals_checker_takes_any_winning_move() {
    let project = Project::new("");
    project
        .file("check.py", from_the_manual("check.py"))
        .file("src/bin/a.rs", "fn main() { print!(\"3 1\") }");
    // From 3 5 7, one stone may be taken from any heap.
    project.case("testdata/a", "3 5 7", "1 1").case("lost", "1 2 3", "lose");
    project.run("bundle a").code(1).stderr(contains("name a --checker"));
    project.run("bundle a --checker check.py").success().stderr(contains("cases passed: 1"));
    project.run("test 'echo lose' --cases lost --checker check.py").success();
    let run = project.run("test 'echo 3 2' --cases testdata/a --checker check.py");
    assert_verdict(run, "WA", "the winning moves are [['1', '1'], ['2', '1'], ['3', '1']]");

    project.file("gen.sh", "echo 3 5 $(($2 + 6))");
    let run =
        project.run("stress a --checker check.py --gen 'sh gen.sh' --time-limit 600 --max-size 2");
    run.code(1).stdout(contains("--- input\n3 5 8\n--- solution\n3 1\n"));
}

#[test]
fn the_manuals_interactor_beats_all_but_the_best_play() {
    let project = Project::new("");
    let best = r#"fn main() {
        for heap in std::io::stdin().lines() { println!("{}", heap.unwrap().parse::<u32>().unwrap() % 3) }
    }"#;
    project.file("play.py", from_the_manual("play.py")).file("src/bin/a.rs", best);
    project.file("testdata/a/1.in", "10").file("gen.sh", "echo $((3 * $2 + 1))");
    project.run("bundle a --interactor play.py").success().stderr(contains("cases passed: 1"));
    let stress = |solution: &str| {
        project.run(&format!(
            "stress {solution} --interactor play.py --gen 'sh gen.sh' --time-limit 0"
        ))
    };
    stress("a").success().stdout(contains("No difference in 1 cases"));

    project.file("greedy.sh", "while read heap; do echo 2; done");
    let dialogue = "the judge won\njudge:    4\nsolution: 2\n";
    stress("'sh greedy.sh'").code(1).stdout(contains("WA on").and(contains(dialogue)));
    let quits = project.run("test true --cases testdata/a --interactor play.py");
    assert_verdict(quits, "WA", "the solution ended while its line was awaited");
}

#[test]
fn a_checkers_status_says_whose_fault_it_is() {
    for (checker, verdict, words) in [
        (r#"test "$(cat "$@" | xargs)" = "4 -8 8""#, "AC", ""),
        ("echo a bad sign >&2; exit 1", "WA", "the checker says:\n      a bad sign\n"),
        ("exit 2", "WA", "with no reason"),
        ("echo no jury >&2; exit 3", "FAIL", "no jury"),
        ("kill -KILL $$", "FAIL", "the checker failed"),
        ("if (", "FAIL", "the checker crashed"),
        ("exit 42", "FAIL", "as a Kattis validator does"),
    ] {
        assert_verdict(judge("echo -8", "checker", checker, ""), verdict, words);
    }
    assert_verdict(judge("exit 5", "checker", "exit 0", ""), "RE", "exit status: 5");
    judge("", "checker", "", "--tolerance 0.1").code(1).stdout(contains("decides what is right"));
}

#[test]
fn a_python_checker_that_crashes_has_not_rejected() {
    let project = Project::empty();
    project.file("check.py", "[][0]").case("test", "4", "8");
    assert_verdict(
        project.run("test 'echo 8' --cases test --checker check.py"),
        "FAIL",
        "IndexError",
    );
    let missing = project.run("test 'echo 8' --cases test --checker chek.py");
    missing.code(1).stdout(contains("cannot use the checker `chek.py`: there is no file"));
}

#[test]
fn a_dialogue_is_blamed_on_the_side_that_broke_it() {
    let asks =
        r#"cat "$1"; read double; test "$double" = "$(cat "$3")" && exit; echo no >&2; exit 1"#;
    for (solution, interactor, verdict, words) in [
        ("read n; echo $((2 * n))", asks, "AC", ""),
        ("read n; echo 9", asks, "WA", "no\n      judge:    4\n      solution: 9\n"),
        ("read n; exit 5", asks, "RE", "exit status: 5"),
        ("read n; echo 8; exit 5", asks, "RE", "exit status: 5"),
        ("read n || exit 5", "kill -KILL $$", "FAIL", "the interactor failed"),
    ] {
        assert_verdict(
            judge(solution, "interactor", interactor, "--time-limit 600"),
            verdict,
            words,
        );
    }
}

#[test]
fn two_sides_that_wait_for_each_other_run_out_of_time() {
    let run = judge("read n", "interactor", "read n", "--time-limit 100ms");
    assert_verdict(run, "TLE", "each side waited for the other's first line");
}

#[test]
fn an_interactors_long_thought_is_not_the_solutions() {
    let thinks = "i=0; while [ $i -lt 100000 ]; do i=$((i + 1)); done; echo 4; read n";
    assert_verdict(judge("read n; echo 8", "interactor", thinks, "--time-limit 50ms"), "AC", "");
}

#[test]
fn a_kattis_validator_is_called_as_kattis_calls_it() {
    let project = Project::empty();
    let validator = r#"read n; test $n = "$4$(cat "$2")" && exit 42; echo no sign >"$3judgemessage.txt"; exit 43"#;
    project.file("problem.yaml", "validation: custom\nvalidator_flags: '-'");
    project.file("output_validators/sign.sh", validator).case("data/secret", "4", "8");
    project.run("test 'echo 8' --cases data").code(1).stdout(contains("needs a checker"));
    let run = |number| {
        project.run(&format!(
            "test 'echo {number}' --cases data --checker 'sh output_validators/sign.sh'"
        ))
    };
    assert_verdict(run(-8), "AC", "");
    assert_verdict(run(8), "WA", "no sign");
}

#[test]
fn a_problem_keeps_its_checker_in_a_comment_or_in_its_manifest() {
    let project = Project::new("");
    let negates = on_a_number(r#"println!("-{}", 2 * n)"#);
    project.file("sign.sh", r#"test "$(cat "$2")" = "-$(cat "$3")""#).case("testdata/a", "4", "8");
    project.file("src/bin/a.rs", &format!("// Checker: sh sign.sh\n{negates}"));
    project.command("test a").current_dir(project.path("testdata")).assert().success();
    project.run("test a --checker false").code(1).stdout(contains("WA"));

    let manifest = format!("{}metadata.problem.checker = 'sh sign.sh'", super::MANIFEST);
    project.file("src/bin/a.rs", &negates).file("Cargo.toml", &manifest);
    project.run("bundle a").success().stderr(contains("cases passed: 1"));
}
