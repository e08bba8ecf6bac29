use crate::rules_files::{HALVES, Rules};
use crate::sg::sg;
use assert_cmd::Command;
use predicates::str::contains;

/// The lines of the dialogue after the greeting, without the prompts and the lists of moves.
fn dialogue(mut command: Command, typed: impl Into<Vec<u8>>) -> Vec<String> {
    let run = command.write_stdin(typed).assert().success().stderr("");
    let text = String::from_utf8_lossy(&run.get_output().stdout).replace("> ", "");
    let lines = text.lines().skip(2).filter(|line| !line.is_empty() && !line.starts_with("  #"));
    lines.map(str::to_owned).collect()
}

#[test]
fn the_solver_punishes_a_slip() {
    // In this game the heaps 2^k - 1 are lost.
    assert_eq!(
        dialogue(Rules::new("halves.py", HALVES).sg("play 10"), "8\r\n#1\n2"),
        [
            "You leave 8.",
            "The solver leaves 7.",
            "You leave 4.",
            "The solver leaves 3.",
            "You leave 2.",
            "The solver leaves 1.",
            "You have no move. The solver wins."
        ]
    );
}

#[test]
fn a_person_who_follows_the_hint_wins() {
    assert_eq!(
        dialogue(sg("play nim 1 2"), "hint\n1 1\n0\n"),
        [
            "Leave 1 + 1, to win.",
            "You leave 1 + 1.",
            "The solver leaves 1.",
            "You leave nothing.",
            "The solver has no move. You win."
        ]
    );
}

#[test]
fn in_misere_play_the_solver_leaves_the_last_stone() {
    assert_eq!(
        dialogue(sg("play nim 5 --misere --second"), "nothing\n"),
        ["The solver leaves 1.", "You leave nothing.", "The solver has no move. The solver wins."]
    );
}

#[test]
fn bad_input_costs_no_turn_and_its_end_leaves_the_game() {
    let lines = dialogue(sg("play kayles 5"), b"\n5\nfive\n#0\n#6\n-1\n1e30\n\xFF\n2+2\n");
    assert!(lines[..7].iter().all(|line| line.starts_with("Illegal: ")), "{lines:?}");
    assert_eq!(lines[7], "You leave 2 + 2.");
    assert_eq!(lines[9..], ["The game is left unfinished."]);
    assert_eq!(dialogue(sg("play kayles 5"), "Quit\n#1\n"), ["The game is left unfinished."]);
}

#[test]
fn scores_are_counted_and_a_draw_ends() {
    let source = "def scores(*row): return [(row[0], row[1:]), (row[-1], row[:-1])] if row else []";
    let lines = dialogue(Rules::new("a.py", source).sg("play 1 9 3"), "1 9\n[]\n");
    assert_eq!(lines.last().unwrap(), "The solver has no move. The solver wins by 5.");
    let lines = dialogue(Rules::new("a.py", "def moves(n): yield 1 - n").sg("play 0"), "1\n1\n");
    assert_eq!(lines.last().unwrap(), "This position has come 3 times. It is a draw.");
}

#[test]
fn a_brute_force_and_a_huge_heap_cannot_be_played() {
    let rules = Rules::new("a.py", "def answer(n): return True");
    rules.sg("play 3").assert().code(1).stderr(contains("play needs `moves`"));
    sg("play nim 1e18").assert().code(1).stderr(contains("is too large"));
}
