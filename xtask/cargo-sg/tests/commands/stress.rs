#[cfg(unix)]
use crate::fixture::write;
use crate::fixture::{ROOT, cargo_sg, in_fixture, target};
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
#[cfg(unix)]
use tempfile::NamedTempFile;

/// The problem goes wrong in this way on every number from `from` on.
fn with_fault(mut command: Command, fault: &str, from: u32) -> Command {
    command.env("FAULT", fault).env("FROM", from.to_string());
    command
}

fn stress(fault: &str, from: u32, flags: &[&str]) -> Assert {
    with_fault(cargo_sg(&["stress", "moody"]), fault, from).args(flags).assert()
}

/// Long enough for any machine: these runs end at their finding.
const UNTIL_FOUND: [&str; 2] = ["--time-limit", "600"];

#[test]
fn a_right_solution_runs_to_the_time_limit() {
    let summary = is_match(r"^No difference in [1-9]\d* cases, of sizes 1 to [1-3]\.\n$").unwrap();
    stress("none", 0, &["--time-limit", "0.3", "--max-size", "3"])
        .success()
        .stdout(summary)
        .stderr(contains("proves little").not());
    stress("one-sided", 0, &["--time-limit", "0"]).success().stderr(contains("is one-sided"));
}

#[test]
fn a_difference_is_shown_at_its_smallest_and_its_seed_finds_it_again() {
    let on_twelve = || contains("--- input\n12\n--- brute force\n24\n--- solution\n124\n");
    let found =
        stress("wrong", 12, &UNTIL_FOUND).code(1).stdout(contains("WA on").and(on_twelve()));
    let shown = String::from_utf8(found.get_output().stdout.clone()).unwrap();
    let seed = shown.split_once("seed ").unwrap().1.split_once(',').unwrap().0;
    let again = stress("wrong", 12, &["--time-limit", "600", "--seed", seed]);
    again.code(1).stdout(contains(format!("(seed {seed}, ")).and(on_twelve()));
}

#[test]
fn a_crash_and_greed_are_findings() {
    let on_seven = || contains("--- input\n7\n--- brute force\n14\n");
    stress("crash", 7, &UNTIL_FOUND)
        .code(1)
        .stdout(contains("RE on").and(on_seven()).and(contains("out of stones")));
    stress("overflow", 7, &UNTIL_FOUND).code(1).stdout(on_seven().and(contains("with overflow")));
    for fault in ["hoard", "hoard without end"] {
        stress(fault, 7, &UNTIL_FOUND)
            .code(1)
            .stdout(contains("MLE on").and(on_seven()).and(contains("limit is 32.0 MiB")));
    }
}

/// Each hanging process has added a byte to the file, and holds a lock on it for as long as it lives.
#[cfg(unix)]
fn assert_all_end(alive: NamedTempFile, least: u64) {
    assert!(alive.as_file().metadata().unwrap().len() >= least, "too few processes started");
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(alive.as_file().lock()));
    ended.recv_timeout(std::time::Duration::from_secs(30)).expect("a process was left").unwrap();
}

#[test]
#[cfg(unix)]
fn a_hang_is_a_finding_and_leaves_no_process() {
    let alive = NamedTempFile::new().unwrap();
    with_fault(cargo_sg(&["stress", "moody-hasty"]), "hang in twos", 0)
        .env("ALIVE", alive.path())
        .assert()
        .code(1)
        .stdout(contains("TLE on").and(contains("--- input\n0\n")));
    assert_all_end(alive, 2);
}

#[test]
#[cfg(unix)]
fn a_killed_run_leaves_no_process() {
    let alive = NamedTempFile::new().unwrap();
    let mut run = std::process::Command::new(env!("CARGO_BIN_EXE_cargo-sg"))
        .args(["stress", "moody"])
        .current_dir(&*ROOT)
        .env("CARGO_TARGET_DIR", target())
        .envs([("FAULT", "hang in twos"), ("FROM", "0")])
        .env("ALIVE", alive.path())
        .spawn()
        .unwrap();
    while alive.as_file().metadata().unwrap().len() < 2 {
        assert_eq!(run.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    run.kill().and_then(|()| run.wait()).unwrap();
    assert_all_end(alive, 2);
}

/// What `stress` prints of an overflow, if `meanwhile` happens between its build and its first case.
#[cfg(unix)]
fn stress_interrupted_by(id: &str, meanwhile: impl FnOnce()) -> String {
    let mut command = with_fault(cargo_sg(&["stress", id, "--time-limit", "0"]), "overflow", 1);
    std::thread::scope(|scope| {
        let gate = NamedTempFile::new().unwrap();
        gate.as_file().lock().unwrap();
        command.env("GATE", gate.path());
        let run = scope.spawn(|| command.output().unwrap());
        while gate.as_file().metadata().unwrap().len() == 0 && !run.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        meanwhile();
        gate.as_file().unlock().unwrap();
        String::from_utf8(run.join().unwrap().stdout).unwrap()
    })
}

#[test]
#[cfg(unix)]
fn stress_and_test_keep_their_own_arithmetic() {
    let data = tempfile::tempdir().unwrap();
    write(&data.path().join("moody/four.in"), "4\n");
    write(&data.path().join("moody/four.ans"), "8\n");
    let shown = stress_interrupted_by("moody", || {
        let mut test = with_fault(cargo_sg(&["test", "moody", "--data"]), "overflow", 1);
        test.arg(data.path()).assert().success();
    });
    assert!(shown.starts_with("RE on") && shown.contains("with overflow"), "{shown}");
}

#[test]
#[cfg(unix)]
fn a_run_stays_with_the_solution_that_it_began_with() {
    let shown = stress_interrupted_by("moody-edited", || {
        let mended = include_str!("moody/solution.rs").replace("number + u32::MAX", "number");
        write(&ROOT.join("problems/moody-edited/src/main.rs"), &mended);
        let again = cargo_sg(&["stress", "moody-edited", "--time-limit", "0"]);
        with_fault(again, "overflow", 1).assert().success();
    });
    assert!(shown.starts_with("RE on") && shown.contains("with overflow"), "{shown}");
}

#[test]
fn a_failing_brute_force_is_not_blamed_on_the_solution() {
    for (fault, how) in [("judge panics", "panicked: too many stones"), ("judge aborts", "crashed")]
    {
        stress(fault, 7, &["--time-limit", "600", "--save"])
            .code(1)
            .stdout(contains(format!("the brute force {how}\n--- input\n")))
            .stdout(contains("Saved").not())
            .stderr(contains("tests/judge.rs needs mending"));
    }
    stress("judge unfinished", 0, &[]).code(1).stderr(contains("not yet implemented: the brute"));
    cargo_sg(&["stress", "right"]).assert().code(1).stderr(contains("no brute force"));
    cargo_sg(&["stress", "negated"]).assert().code(1).stderr(contains("no brute force"));
}

#[test]
fn past_the_tested_sizes_a_failing_brute_force_only_ends_the_growth() {
    for (fault, how) in [("judge panics", "panicked"), ("judge hangs", "took more than 1s")] {
        // Size 10 gives at most 100. On a slow machine, the run needs longer to get past it.
        let summary = |seconds| {
            let run = stress(fault, 101, &["--time-limit", seconds]).success();
            String::from_utf8(run.get_output().stdout.clone()).unwrap()
        };
        let mut summaries = ["1", "4", "16", "64"].into_iter().map(summary);
        assert!(summaries.any(|it| it.contains(&format!("the brute force {how}"))), "{fault}");
    }
}

#[test]
fn a_saved_case_is_tested_and_overwrites_nothing() {
    let folder = ROOT.join("testdata/moody-saved");
    if folder.exists() {
        fs_err::remove_dir_all(&folder).unwrap();
    }
    let save = |from| {
        with_fault(cargo_sg(&["stress", "moody-saved", "--save"]), "wrong", from)
            .args(UNTIL_FOUND)
            .assert()
            .code(1)
    };
    save(7).stdout(contains("stress-1.in"));
    save(9).stdout(contains("stress-2.in"));
    save(7).stdout(contains("stress-1.in"));
    let read = |name| fs_err::read_to_string(folder.join(name)).unwrap();
    let saved = ["stress-1.in", "stress-1.ans", "stress-2.in", "stress-2.ans"].map(read);
    assert_eq!(saved, ["7\n", "14\n", "9\n", "18\n"]);

    let cargo_test = |fault| {
        let command = in_fixture(
            env!("CARGO"),
            &["test", "-pxtask", "-pmoody-saved", "--test=judge", "case::"],
        );
        with_fault(command, fault, 9).assert()
    };
    cargo_test("none").success().stdout(contains("2 passed"));
    cargo_test("wrong").failure().stdout(contains("1 passed; 1 failed"));
    cargo_test("flood").failure().stdout(contains("OLE").and(contains("1 passed; 1 failed")));
    cargo_test("unfinished").success().stdout(contains("1 passed; 0 failed; 1 ignored"));
}
