use crate::sg::{json_of, sg};
use predicates::str::contains;
use serde_json::json;

#[test]
fn a_board_has_a_value_and_a_winner() {
    sg("board cram 4 7")
        .assert()
        .success()
        .stdout("Cram on 4x7 has Grundy value 3: the first player wins.\n");
    // OEIS A316632 and A344227.
    assert_eq!(
        json_of("board node-kayles 4 3"),
        json!({"game": "node-kayles", "rows": 4, "columns": 3, "value": 0, "winner": "second", "winning_move": null})
    );
    assert_eq!(json_of("board Queens 9 9")["value"], 1);
    assert_eq!(json_of("board chomp 1 1")["winner"], "second");
}

#[test]
fn an_outcome_comes_with_a_move_on_the_board_as_given() {
    // On two rows, the one winning bite is the last cell.
    sg("board chomp 2 9 --outcome")
        .assert()
        .success()
        .stdout("Chomp on 2x9: the first player wins.\nBite at row 2, column 9.\n");
    assert_eq!(
        json_of("board chomp 9 2 --outcome"),
        json!({"game": "chomp", "rows": 9, "columns": 2, "value": null, "winner": "first", "winning_move": [[9, 2]]})
    );
    // The central domino leaves a board that a half turn maps to itself.
    sg("board cram 9 10 --outcome")
        .assert()
        .stdout(contains("Put a domino on row 5, column 5 and row 5, column 6.\n"));
    assert_eq!(json_of("board cram 10 9 --outcome")["winning_move"], json!([[5, 5], [6, 5]]));
    sg("board cram 8 8 --outcome").assert().stdout("Cram on 8x8: the second player wins.\n");
}

#[test]
fn a_refusal_names_its_cause() {
    for (arguments, cause) in [
        ("go 9 9", "cram, chomp, node-kayles, queens"),
        ("cram 0 3", "at least one row and one column"),
        ("cram -1 3", "invalid value '-1' for '<ROWS>'"),
        ("queens 12 12", "at most 128 cells"),
        ("chomp 40 40 --outcome", "raise --memory-limit"),
        ("cram 7 7 --memory-limit 1MB", "raise --memory-limit"),
    ] {
        sg(&format!("board {arguments}")).assert().failure().stdout("").stderr(contains(cause));
    }
    sg("board cram 5 5 --memory-limit 1MB").assert().success();
}
