use crate::fixture::{in_fixture, write, xtask};
use predicates::prelude::*;
use predicates::str::{contains, is_match};

#[test]
fn each_kind_of_solution_gets_its_verdict() {
    let verdict = |id: &str, verdict: &str| {
        is_match(format!(r"(?m)^{id}\n  {verdict} +[\d.]+ ms  four$")).unwrap()
    };
    xtask(&["test"])
        .assert()
        .failure()
        .stdout(verdict("right", "AC"))
        .stdout(verdict("negated", "AC"))
        .stdout(verdict("wrong", "WA").and(contains("      -8\n      +5\n")))
        .stdout(verdict("crashes", "RE").and(contains("out of stones")))
        .stdout(verdict("hangs", "TLE"))
        .stdout(contains("broken\n  not judged: broken does not compile\n"))
        .stdout(contains("caseless\n  skipped"))
        .stdout(contains("4 passed, 4 failed, 1 skipped"));
}

#[test]
fn a_broken_problem_does_not_stop_another() {
    xtask(&["test", "problems/right/"]).assert().success().stdout(contains("1 passed, 0 failed"));
}

#[test]
fn a_named_problem_needs_a_case() {
    xtask(&["test", "right", "caseless"])
        .assert()
        .failure()
        .stderr(contains("no case for caseless"));
}

#[test]
fn an_unknown_id_gets_a_suggestion() {
    xtask(&["test", "Rihgt"]).assert().failure().stderr(contains("did you mean `right`?"));
}

#[test]
fn a_data_folder_is_read_as_people_save_it() {
    let data = tempfile::tempdir().unwrap();
    let run = || xtask(&["test", "--data"]).arg(data.path()).assert();
    write(&data.path().join("no-such-crate/1.in"), "1");
    run().failure().stderr(contains("nothing ran"));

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

    write(&data.path().join("right/lonely.in"), "1");
    run().failure().stdout(contains("has no lonely.ans or lonely.out"));
}

#[test]
fn the_brute_force_catches_a_wrong_solution() {
    let run =
        in_fixture(env!("CARGO"), &["test", "--package", "subtly-wrong", "brute_force"]).assert();
    run.failure().stdout(contains("on the input\n7\n").and(contains("-14\n      +0")));
}
