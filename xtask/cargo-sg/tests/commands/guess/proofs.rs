//! `guess` with a prover. The prover's own tests hold it to harder cases.

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};
use std::io::Write;
use tempfile::TempDir;

const BRAVE_GAME: [(&str, &str); 2] = [
    (
        "game.py",
        "def legal(n, m):\n    return m >= 1\n\
         def moves(n, m):\n    return [(n - k, m) for k in range(1, min(n, m) + 1)]\n",
    ),
    (
        "game.rs",
        "fn legal(&(_, m): &(u64, u64)) -> bool { m >= 1 }\n\
         fn moves(&(n, m): &(u64, u64)) -> Vec<(u64, u64)> {\n\
             (1..=m.min(n)).map(|k| (n - k, m)).collect()\n}\n",
    ),
];

const KIKIS_GAME: [(&str, &str); 2] = [
    (
        "game.py",
        "def legal(rows, columns):\n    return rows and columns\n\
         def moves(rows, columns):\n    \
             return [(rows - 1, columns), (rows, columns - 1), (rows - 1, columns - 1)]\n",
    ),
    (
        "game.rs",
        "fn legal(rows: u32, columns: u32) -> bool { rows >= 1 && columns >= 1 }\n\
         fn moves(rows: u32, columns: u32) -> Vec<(u32, u32)> {\n\
             vec![(rows - 1, columns), (rows, columns - 1), (rows - 1, columns - 1)]\n}\n",
    ),
];

const TAKE_TWO: &str = "def moves(n):\n    return [n - 1, n - 2]\n";

fn has_z3() -> bool {
    let is_there = which::which("z3").is_ok();
    if !is_there {
        // The test harness does not capture this, as it would `eprintln!`.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let mut stderr = std::io::stderr();
        writeln!(stderr, "skipped {test}: there is no z3 on the PATH").unwrap();
    }
    is_there
}

fn guess(folder: &TempDir, name: &str, rules: &str) -> Command {
    fs_err::write(folder.path().join(name), rules).unwrap();
    let mut command = super::guess(name, "");
    command.current_dir(folder).env("XDG_CACHE_HOME", folder.path().join("cache"));
    command
}

#[test]
fn a_rust_moves_that_splits_is_proved() {
    let rules = "pub fn moves(&n: &u64) -> Vec<[u64; 2]> { (1..n).map(|a| [a, n - a]).collect() }";
    if has_z3() {
        let folder = tempfile::tempdir().unwrap();
        let mut run = guess(&folder, "halve.rs", rules);
        run.assert().success().stdout(contains("\nProved for every legal position"));
    }
}

#[test]
fn the_games_of_hdu_1846_and_2147_are_proved_in_both_languages() {
    let folder = tempfile::tempdir().unwrap();
    for (name, rules) in BRAVE_GAME.into_iter().filter(|_| has_z3()) {
        guess(&folder, name, rules).assert().success().stdout(contains(
            "Values: n mod (m + 1)\nLosing: n mod (m + 1) = 0\nProved for every legal position.\n\
             To win, move to (n - (n mod (m + 1)), m).\n",
        ));
    }
    for (name, rules) in KIKIS_GAME.into_iter().filter(|_| has_z3()) {
        guess(&folder, name, rules).assert().success().stdout(contains(
            "Losing: rows is odd and columns is odd\nProved for every legal position.\n",
        ));
    }
}

#[test]
fn a_claim_is_proved_or_refuted_far_past_any_table() {
    if !has_z3() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let claim = |claim: &str, status| {
        let rules = format!("{TAKE_TWO}def claim(n):\n    return {claim}\n");
        let mut command = guess(&folder, "game.py", &rules);
        let run = command.args(["--misere", "--format", "json"]).assert().code(status);
        let mut report: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
        assert_eq!(report["losing"]["proved"], true);
        report["claim"].take()
    };
    assert_eq!(
        claim("n % 3 != 1", 0),
        json!({"holds": true, "proved": true, "counterexample": null})
    );
    let refuted =
        json!({"holds": false, "proved": false, "counterexample": [7_000_000_000_000_u64]});
    assert_eq!(claim("n % 3 != 1 or n == 7 * 10**12", 1), refuted);
}

#[test]
fn the_file_of_proofs_can_be_checked_and_replaces_only_itself() {
    if !has_z3() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let write = |name| guess(&folder, "game.py", TAKE_TWO).args(["--proof", name]).assert();
    write("game.py").failure().stderr(contains("--force"));
    write("proof.smt2").success();
    write("proof.smt2").success();
    let script = fs_err::read_to_string(folder.path().join("proof.smt2")).unwrap();
    assert!(script.contains("; To show: play ends"), "{script}");
    let answers = "unsat\n".repeat(script.matches("(check-sat)").count());
    Command::new("z3").arg("-in").write_stdin(script).assert().success().stdout(answers);
}

#[test]
fn code_that_is_not_understood_leaves_a_guess() {
    let folder = tempfile::tempdir().unwrap();
    let rules = "def moves(n):\n    for k in (1, 2):\n        if k > n:\n            break\n        yield n - k\n";
    guess(&folder, "game.py", rules).args(["--proof", "proof.smt2"]).assert().code(1).stdout(
        contains("Losing: n mod 3 = 0\nA guess")
            .and(contains("\nNot proved: line 4 has `break`, which the prover does not read.\n")),
    );
    assert!(!folder.path().join("proof.smt2").exists());
}

#[cfg(unix)]
#[test]
fn a_z3_that_is_missing_or_complains_proves_and_refutes_nothing() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).unwrap();
    let python = String::from_utf8(python.stdout).unwrap();
    std::os::unix::fs::symlink(python.trim(), folder.path().join("python3")).unwrap();
    let rules = format!("{TAKE_TWO}def claim(n):\n    return n % 3\n");
    let run = || guess(&folder, "game.py", &rules).env("PATH", folder.path()).assert().success();
    run().stdout(contains("pip install z3-solver").count(1).and(contains("The claim holds")));

    let z3 = folder.path().join("z3");
    let replies = r#"echo '(error "an assertion was dropped")'; echo unsat; echo end of reply"#;
    let script =
        format!("#!/bin/sh\nwhile read -r it; do case $it in '(echo'*) {replies};; esac; done\n");
    fs_err::write(&z3, script).unwrap();
    fs_err::set_permissions(&z3, PermissionsExt::from_mode(0o755)).unwrap();
    run().stdout(contains("not proved: Z3 could not show").and(contains("Proved for").not()));
}
