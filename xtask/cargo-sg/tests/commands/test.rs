use crate::fixture::{ROOT, cargo_sg, in_fixture, write};
use predicates::prelude::*;
use predicates::str::{contains, is_match};

fn verdict(id: &str, verdict: &str) -> impl Predicate<str> + use<> {
    is_match(format!(r"(?m)^{id}\n  {verdict} +[\d.]+ ms( +[\d.]+ MiB)?  four$")).unwrap()
}

#[test]
fn each_kind_of_solution_gets_its_verdict() {
    cargo_sg(&["test", "right", "negated", "wrong", "crashes", "hangs", "broken", "caseless"])
        .assert()
        .failure()
        .stdout(verdict("right", "AC"))
        .stdout(verdict("negated", "AC"))
        .stdout(verdict("wrong", "WA").and(contains("      -8\n      +5\n")))
        .stdout(verdict("crashes", "RE").and(contains("out of stones")))
        .stdout(verdict("hangs", "TLE"))
        .stdout(contains("broken\n  not judged: broken does not compile\n"))
        .stdout(contains("caseless\n  skipped"))
        .stdout(contains("2 passed, 4 failed, 1 skipped"));
}

#[test]
#[cfg(unix)]
fn peak_memory_is_shown_and_limited() {
    cargo_sg(&["test", "right", "hoards"])
        .assert()
        .failure()
        .stdout(is_match(r"AC .* ms +\d\.\d MiB").unwrap())
        .stdout(is_match(r"MLE .* ms +4\d\.\d MiB  four\n +the limit is 32.0 MiB").unwrap());
}

#[test]
fn each_kind_of_interactive_solution_gets_its_verdict() {
    let illegal_line = "not the double of 8
      judge:    4
      solution: 8
      judge:    8
      solution: pass
";
    cargo_sg(&["test", "talk-right", "talk-wrong", "talk-quits", "talk-rambles"])
        .args(["talk-crashes", "talk-hangs"])
        .assert()
        .failure()
        .stdout(verdict("talk-right", "AC"))
        .stdout(verdict("talk-wrong", "WA").and(contains(illegal_line)))
        .stdout(verdict("talk-quits", "WA").and(contains("ended while its line was awaited")))
        .stdout(verdict("talk-rambles", "WA").and(contains("after the end of the dialogue")))
        .stdout(verdict("talk-crashes", "RE").and(contains("out of stones")))
        .stdout(verdict("talk-hangs", "TLE"));
}

#[test]
fn a_broken_problem_does_not_stop_another() {
    cargo_sg(&["test", "problems/right/"])
        .assert()
        .success()
        .stdout(contains("1 passed, 0 failed"));
}

#[test]
fn a_problems_own_check_cannot_be_loosened() {
    let refusal = contains("tests/judge.rs decides what is right");
    cargo_sg(&["test", "negated", "--ignore-case"]).assert().failure().stdout(refusal);
}

#[test]
fn a_named_problem_needs_a_case() {
    cargo_sg(&["test", "right", "caseless"])
        .assert()
        .failure()
        .stderr(contains("no case for caseless"));
}

#[test]
fn an_unknown_id_gets_a_suggestion() {
    cargo_sg(&["test", "Rihgt"]).assert().failure().stderr(contains("did you mean `right`?"));
}

#[test]
fn a_data_folder_is_read_as_people_save_it() {
    let data = tempfile::tempdir().unwrap();
    let run = || cargo_sg(&["test", "--data"]).arg(data.path()).assert();
    write(&data.path().join("no-such-crate/1.in"), "1");
    run().failure().stderr(contains("nothing was judged"));

    let files: [(&str, &[u8]); 7] = [
        ("notepad.in", b"\xEF\xBB\xBF1\r\n"),
        ("notepad.out", b"\xEF\xBB\xBF2 \r\n\r\n"),
        ("powershell.v2.in", b"2"),
        ("powershell.v2.ans", b"\xFF\xFE4\0\r\0\n\0"),
        ("DOS.IN", b"3\r\n\x1A"),
        ("DOS.OUT", b"6\r\n\x1A"),
        ("._notepad.in", b"\0"),
    ];
    for (name, contents) in files {
        write(&data.path().join("right").join(name), contents);
    }
    run().success().stdout(contains("3 passed, 0 failed"));
}

#[test]
fn cargo_test_catches_a_wrong_solution_and_names_what_it_does_not_judge() {
    for name in ["lone.in", "orphan.ans"] {
        write(&ROOT.join("testdata/subtly-wrong").join(name), "5\n");
    }
    in_fixture(env!("CARGO"), &["test", "-pxtask", "-psubtly-wrong", "--test=judge"])
        .assert()
        .failure()
        .stdout(contains("on the input\n7\n").and(contains("-14\n      +0")))
        .stdout(is_match(r"case::lone +\.+ ignored.*no answer").unwrap())
        .stdout(is_match(r"file::orphan.ans +\.+ ignored").unwrap());
}
