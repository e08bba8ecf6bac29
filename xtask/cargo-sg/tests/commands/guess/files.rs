//! `guess` on a rules file. The library's own tests hold the loop to harder games.

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};
use tempfile::TempDir;

const TAKE_TWO: &str =
    "def moves(stones):\n    return [stones - k for k in (1, 2) if k <= stones]\n";

struct Folder(TempDir);

impl Folder {
    fn with(name: &str, rules: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs_err::write(folder.path().join(name), rules).unwrap();
        Self(folder)
    }

    fn guess(&self, arguments: &str) -> Command {
        let mut command = super::guess(arguments, "");
        command.current_dir(&self.0).env("XDG_CACHE_HOME", self.0.path().join("cache"));
        command
    }

    fn report(&self, arguments: &str, status: i32) -> Value {
        let run = self.guess(&format!("{arguments} --format json")).assert().code(status);
        serde_json::from_slice(&run.get_output().stdout).unwrap()
    }
}

#[test]
fn the_text_has_the_table_the_rules_and_their_functions() {
    Folder::with("take.py", TAKE_TWO).guess("take.py").assert().success().stderr("").stdout(
        contains(" 0 | *0  1  2 *0  1  2 *0  1  2 *0\n")
            .and(contains("\nValues: stones mod 3\n").and(contains("\nLosing: stones mod 3 = 0\n")))
            .and(contains("\ndef value(stones):\n    return stones % 3\n"))
            .and(contains("\ndef is_lost(stones):\n    return stones % 3 == 0\n")),
    );
}

#[test]
fn a_helper_of_both_functions_is_printed_once() {
    let nim = "def moves(*h):\n    return [(*h[:i], x, *h[i + 1:]) for i in range(len(h)) for x in range(h[i])]";
    let folder = Folder::with("nim.py", nim);
    let run = folder.guess("nim.py --lang rust").assert().success();
    run.stdout(contains("fn xor_of(").count(1)).stdout(contains("xor_of(h)").count(2));
}

#[test]
fn misere_play_has_winners_in_the_language_that_is_asked_for() {
    let report = Folder::with("take.py", TAKE_TWO).report("take.py --misere --lang cpp", 0);
    assert_eq!((&report["game"], &report["values"]), (&json!("take.py"), &Value::Null));
    let code = "bool is_lost(long long stones) {\n    return stones % 3 == 1;\n}\n";
    assert_eq!(report["losing"]["code"], code);
    assert_eq!(report["losing"]["checked_to"], report["tested"]["solved"]["largest"]);
    assert_eq!(report.get("claim"), None);
}

#[test]
fn a_claim_that_fails_has_a_counterexample_and_status_1() {
    let claim = |claim: &str, status| {
        let rules =
            format!("def answer(a, b):\n    return a > b\ndef claim(a, b):\n    return {claim}\n");
        Folder::with("race.py", &rules).report("race.py", status)["claim"].take()
    };
    assert_eq!(claim("b < a", 0), json!({"holds": true, "proved": false, "counterexample": null}));
    let failed = json!({"holds": false, "proved": false, "counterexample": [8, 7]});
    assert_eq!(claim("a > b + (b > 6)", 1), failed);
}

#[test]
fn no_rule_is_shown_that_fails_past_a_constant() {
    let rules = "def moves(n):\n    return [n - k for k in (1, 10**12) if k <= n]\n";
    let report = Folder::with("far.py", rules).report("far.py", 0);
    assert_eq!((&report["values"], &report["losing"]), (&Value::Null, &Value::Null));
}

#[test]
fn a_rule_that_cannot_be_tested_past_a_constant_is_only_a_hint() {
    // A prover would refute the rule, so the loop is one that no prover reads.
    let rules = "def moves(n):\n    left = n\n    while left > max(0, n - 10**9):\n        \
                 left -= 1\n        yield left\n";
    let report = Folder::with("wide.py", rules).report("wide.py", 0);
    assert_eq!((&report["values"], &report["losing"]), (&Value::Null, &Value::Null));
    let notes = report["notes"].to_string();
    assert!(notes.contains("not a rule") && notes.contains("1000000000"), "{notes}");
}

#[test]
fn a_few_positions_give_only_a_hint() {
    let rules = "def answer(n):\n    return n % 2 == 1 if n < 9 else answer(n)\n";
    let run = Folder::with("deep.py", rules).guess("deep.py").assert().success();
    run.stdout(
        contains("Losing: no rule found").and(contains("not a rule")).and(contains("def ").not()),
    );
}

#[test]
fn errors_and_misplaced_flags_are_named() {
    let folder = Folder::with("bad.py", "def moves(n):\n    return [0 // (n - 3)] * (n > 0)\n");
    let run = folder.guess("bad.py").assert().code(1).stdout("");
    run.stderr(contains("`moves` of bad.py failed at 3").and(contains("ZeroDivisionError")));
    folder.guess("bad.py -n 5").assert().code(1).stderr(contains("bound them with `legal`"));
    folder.guess("bad.py --list").assert().code(1).stderr(contains("not for a rules file"));
}

#[test]
fn a_table_points_to_rules_files() {
    super::guess("-", "0 1 0 1 0 1").assert().success().stdout(contains("a rules file"));
}
