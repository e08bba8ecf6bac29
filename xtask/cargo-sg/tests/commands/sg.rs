use assert_cmd::Command;
use predicates::str::contains;
use serde_json::{Value, json};
use std::io::Read;
use std::process::Stdio;

pub fn sg(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
    command.args(arguments.split(' '));
    command
}

pub fn json_of(arguments: &str) -> Value {
    serde_json::from_slice(
        &sg(arguments).args(["--format", "json"]).assert().success().stderr("").get_output().stdout,
    )
    .unwrap()
}

#[test]
fn values_come_in_four_formats() {
    let grid = "sub:1..2, heaps 0 to 4. A losing heap is marked *.\n\n+ |  0  1  2\n--+---------\n0 | *0  1  2\n3 | *0  1\n";
    sg("values sub:1,2 -n 4 --width 3").assert().success().stdout(grid);
    sg("values sub:1 -n 2 --format csv")
        .assert()
        .stdout("heap,value,outcome\n0,0,P\n1,1,N\n2,0,P\n");
    sg("values Lasker -n 4 --format bfile").assert().stdout("0 0\n1 1\n2 2\n3 4\n4 3\n");
    assert_eq!(
        json_of("values sub:2 -n 4"),
        json!({"game": "sub:2", "last_heap": 4, "values": [0, 0, 1, 1, 0], "losing": [0, 1, 4]})
    );
}

#[test]
fn a_period_is_proved_or_called_a_guess() {
    // Kayles repeats with period 12 from heap 71 (OEIS A002186).
    let proved = json!({"game": "0.77", "last_heap": 167, "proved": true, "preperiod": 71, "period": 12, "guess": null, "arithmetic": null});
    assert_eq!(json_of("period kayles"), proved);
    let guess = json!({"preperiod": 71, "period": 12});
    let unproved = json!({"game": "0.77", "last_heap": 150, "proved": false, "preperiod": null, "period": null, "guess": guess, "arithmetic": null});
    assert_eq!(json_of("period kayles -n 150"), unproved);
    sg("period kayles -n 150")
        .assert()
        .success()
        .stdout(contains("A guess: period 12 from heap 71"));
    sg("period grundy -n 1e4")
        .assert()
        .success()
        .stdout("grundy has no proved period in the heaps 0 to 10000.\n");
}

#[test]
fn an_arithmetic_period_has_a_field_of_its_own() {
    // Austin's thesis (1976) has the period of 0.b8.
    let arithmetic = json!({"preperiod": 9, "period": 7, "saltus": 4, "proved": true});
    assert_eq!(
        json_of("period 0.B8"),
        json!({"game": "0.b8", "last_heap": 65, "proved": false, "preperiod": null, "period": null, "guess": null, "arithmetic": arithmetic})
    );
    let guess = json!({"preperiod": 0, "period": 6, "saltus": 3, "proved": false});
    assert_eq!(json_of("period 0.3f -n 100")["arithmetic"], guess);
    sg("period 0.3f -n 100")
        .assert()
        .stdout(contains("A guess: arithmetic period 6 with saltus 3"));
    sg("period lasker").assert().stdout(contains("period 4, saltus 4 and preperiod 1, proved"));
}

#[test]
fn a_move_may_leave_three_heaps() {
    assert_eq!(json_of("move 0.8 4")["moves"], json!([{"heap": 0, "leaves": [1, 1, 1]}]));
    sg("move 0.8 4")
        .assert()
        .stdout(contains("with 1 winning move."))
        .stdout(contains("1 + 1 + 1"));
}

#[test]
fn stats_count_from_heap_0() {
    // Kayles starts 0 1 2 3 1 4, whose running sums 0 1 3 6 7 11 add up to 28.
    let stats = json_of("stats 0.77 -n 5");
    assert_eq!(stats["checksum"], "001C000B");
    assert_eq!(stats["histogram"], json!([1, 2, 1, 1, 1]));
    assert_eq!([&stats["largest_value"], &stats["largest_at"], &stats["losing_count"]], [4, 5, 1]);
    assert_eq!(stats["rare_mask"], json!({"bits": 5, "reversed_parity": null, "rare_count": 2}));
}

#[test]
fn bad_arguments_are_named() {
    sg("values 0.7g -n 5").assert().failure().stderr(contains("'g' is not an octal digit"));
    sg("values sub:0,2 -n 5").assert().failure().stderr(contains("\"0\" is not an amount"));
    sg("values kayles -n -5").assert().failure().stderr(contains("expected a whole number"));
    sg("stats 0.6 -n 3e9").assert().failure().stdout("").stderr(contains("raise --memory-limit"));
    sg("stats 0.6 -n 1e15").assert().failure().stderr(contains("cannot go past heap"));
    sg("stats nim -n 1e6 --memory-limit 3MB")
        .assert()
        .failure()
        .stderr(contains("raise --memory-limit"));
    sg("stats nim -n 1e6 --memory-limit 5MB").assert().success();
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for format in ["text", "json"] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_cargo-sg"));
        command.args(["values", "kayles", "-n", "1e6", "--format", format]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}
