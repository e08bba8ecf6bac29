//! `--misere` as a user meets it. The library's tests compare its answers with a search.
//!
//! The figures for Kayles and 0.07 are Plambeck and Siegel's (arXiv:math/0609825, arXiv:0705.2404).

use assert_cmd::Command;
use predicates::str::contains;
use serde_json::{Value, json};

fn sg(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
    command.args(arguments.split(' ')).arg("--misere");
    command
}

fn json_of(arguments: &str) -> Value {
    let finished = sg(&format!("{arguments} --format json")).assert().success().stderr("");
    serde_json::from_slice(&finished.get_output().stdout).unwrap()
}

fn findings(arguments: &str) -> Value {
    let json = json_of(&format!("period {arguments}"));
    json!(["proved", "preperiod", "period", "order", "losing_elements"].map(|field| &json[field]))
}

#[test]
fn a_period_is_proved_only_by_enough_heaps() {
    assert_eq!(findings("kayles"), json!([true, 71, 12, 40, 9]));
    assert_eq!(findings("kayles -n 167"), json!([true, 71, 12, 40, 9]));
    assert_eq!(findings("kayles -n 166"), json!([false, null, null, 40, 9]));
    // No theorem covers a game whose splits must be unequal.
    assert_eq!(findings("grundy -n 12")[0], false);
}

#[test]
fn the_text_gives_the_whole_quotient() {
    // Misère Nim on heaps up to 3: an odd number of lone stones is lost, and so is 2 + 2.
    sg("period sub:1..3").assert().success().stdout(
        "Misère sub:1..3 has period 4 and preperiod 0, proved by the heaps 0 to 6. \
         Its quotient has order 6, with 2 losing elements.\n\n\
         Presentation: <a, b | a^2 = 1, b^3 = b>\n\
         Losing elements: {a, b^2}\n\n\
         Each heap's element; those from heap 0 on repeat for ever:\n\n\
         + |   0   1   2   3\n\
         --+----------------\n\
         0 |   1   a   b  ab\n",
    );
}

#[test]
fn a_limit_leaves_the_quotient_as_far_as_it_got() {
    assert_eq!(json_of("period 0.07 --max-order 100")["last_heap"], 24);
    assert_eq!(json_of("period 0.07 --memory-limit 270kB")["order"], 24);
    sg("period 0.07 --max-order 100").assert().success().stdout(contains("stopped at heap 25"));
    sg("period 0.07 --max-steps 1e4").assert().success().stdout(contains("of 10000 steps"));
}

#[test]
fn a_winning_move_from_any_heap_leaves_a_lost_sum() {
    for heap in ["51", "1e18", "18446744073709551615"] {
        let advice = json_of(&format!("move kayles {heap}"));
        let leaves = itertools::join(advice["moves"][0]["leaves"].as_array().unwrap(), " ");
        assert_eq!(json_of(&format!("move kayles {leaves}"))["winner"], "second", "{heap}");
    }
}

#[test]
fn with_no_period_a_sum_needs_small_heaps_or_few_stones() {
    // Each of these heaps has one move, and no more.
    assert_eq!(json_of(&format!("move 0.07{}", " 3".repeat(99)))["winner"], "second");
    assert_eq!(json_of("move 0.07 26 --max-order 1")["winner"], "second");
    sg("move 0.07 26 26 --max-order 100").assert().failure().stderr(contains("ends at heap 24"));
}

#[test]
fn single_heaps_are_listed_guessed_and_drawn() {
    assert_eq!(json_of("values kayles -n 1e4")["losing"], json!([1, 4, 9, 12, 20]));
    sg("values nim -n 2 --format csv").assert().stdout("heap,outcome\n0,N\n1,P\n2,N\n");
    sg("values nim -n 2 --format bfile").assert().stdout("0 1\n1 0\n2 1\n");

    let rule = &json_of("guess sub:1..3")["losing"];
    assert_eq!([&rule["rust"], &rule["proved"]], [&json!("n % 4 == 1"), &json!(true)]);
    assert_eq!(json_of("guess sub:5000 -n 4000")["losing"], Value::Null);

    let folder = tempfile::tempdir().unwrap();
    sg("plot kayles -n 200 -o kayles.svg").current_dir(&folder).assert().success();
    let picture = std::fs::read_to_string(folder.path().join("kayles.svg")).unwrap();
    assert!(picture.contains("Misère outcomes of 0.77"));
    assert!(picture.contains("proved period 1 from heap 21"));
}

#[test]
fn what_is_out_of_reach_is_named() {
    for (arguments, message) in [
        ("values 0.07 -n 51 --max-order 100", "heap 51 of 0.07 is out of reach"),
        ("guess 0.07 --max-order 100", "-n 50 is within it"),
        ("move kayles 1e18 -n 100", "ends at heap 100 with no proved period"),
        ("values kayles -n 1e18", "cannot go past heap"),
        ("guess -", "--misere is for a game"),
        ("period kayles --max-order 0", "--max-order"),
    ] {
        sg(arguments).assert().failure().stdout("").stderr(contains(message));
    }
}
