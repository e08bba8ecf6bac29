//! What each command makes of a rules file.

use super::{HALVES, Rules};
use crate::plot::{LOSING, elements, number};
use itertools::Itertools;
use serde_json::json;

const WYTHOFF: &str = "
def moves(x, y):
    return [p for k in range(1, x + y + 1) for p in [(x - k, y), (x, y - k), (x - k, y - k)]]";

/// From 3, play may go round for ever, or to 1, from which the other player wins.
const CYCLE: &str = "def moves(n): return [[], [0], [3], [2, 1], [2, 0]][n]";

#[test]
fn a_table_comes_in_each_format() {
    let rules = Rules::new("halves.py", HALVES);
    // An even heap has half its size as its value, and 2n + 1 has the value of n.
    assert!(rules.text("values -n 5").ends_with("0 | *0 *0  1 *0  2  1\n"));
    assert_eq!(rules.text("values -n 2 --format bfile"), "0 0\n1 0\n2 1\n");
    assert_eq!(rules.text("values -n 1 --format csv"), "heap,value,outcome\n0,0,P\n1,0,P\n");
    // In misère play 1 is won, so 2 is lost, and so is each 2n + 1 after a lost n.
    assert_eq!(rules.json("values -n 30 --misere")["losing"], json!([2, 5, 11, 23]));
}

#[test]
fn a_cycle_may_draw() {
    let rules = Rules::new("a.py", CYCLE);
    let table = rules.json("values -n 4");
    assert_eq!([&table["losing"], &table["drawn"]], [&json!([0]), &json!([2, 3])]);
    let advice = rules.json("move 3");
    assert_eq!(advice["winner"], "draw");
    assert_eq!(advice["moves"], json!([{"heap": 0, "leaves": [2]}]));
}

#[test]
fn a_move_in_a_sum_says_why() {
    // The values are those of OEIS A004481. Only (1, 1) has the value 2 among the options of (5, 5).
    assert_eq!(
        Rules::new("a.py", WYTHOFF).text("move 3 4 + 5 5"),
        "The first player wins, with 1 winning move.\n\
         The Grundy values are 2 and 8, and their XOR is 10.\n\n\
         | part | position | leaves |\n\
         |------|----------|--------|\n\
         | 1    | (5, 5)   | (1, 1) |\n"
    );
}

#[test]
fn a_move_gives_the_lead_or_the_answer() {
    let source = "def scores(*row): return [(row[0], row[1:]), (row[-1], row[:-1])] if row else []";
    let advice = Rules::new("a.py", source).json("move 1 9 3 2");
    // Taking the 2 leaves the other player to uncover the 9.
    assert_eq!(advice["score"], 2 + 9 - 1 - 3);
    assert_eq!(advice["moves"], json!([{"heap": 0, "leaves": [[1, 9, 3]], "gain": 2}]));
    let rules = Rules::new("a.py", "def answer(a, b): yield a - b");
    assert!(rules.text("move 3 5").starts_with("The answer is -2."));
}

#[test]
fn a_long_descent_minds_no_fault_that_play_cannot_reach() {
    let source = "def moves(n):\n assert n >= 100\n return [m for m in (n - 1, n - 2) if m >= 100]";
    let advice = Rules::new("a.py", source).json("move 3102 --time-limit 600");
    assert_eq!(advice["values"], json!([3002 % 3]));
}

#[test]
fn a_grid_marks_the_lost_positions() {
    // The game is symmetric, so only `legal` can show a swap of the axes.
    let rules = Rules::new("a.py", &format!("{WYTHOFF}\ndef legal(x, y): return x <= 6"));
    rules.text("plot -n 10 -o grid.svg");
    let svg = fs_err::read_to_string(rules.folder.path().join("grid.svg")).unwrap();
    let cells = elements(&svg, "rect").filter(|it| (30..100).contains(&number(it, "width")));
    let cells = cells.collect_vec();
    assert_eq!(cells.len(), 7 * 11);
    let rank = |cell, axis| {
        let places = cells.iter().map(|it| number(it, axis)).sorted().dedup();
        places.take_while(|&place| place < number(cell, axis)).count()
    };
    let lost = cells.iter().filter(|cell| cell.contains(LOSING));
    let lost = lost.map(|cell| (rank(cell, "x"), 10 - rank(cell, "y"))).sorted().collect_vec();
    assert_eq!(lost, [(0, 0), (1, 2), (2, 1), (3, 5), (4, 7), (5, 3), (6, 10)]);
}

#[test]
fn one_number_is_drawn_as_dots_and_a_list_is_not_drawn() {
    let rules = Rules::new("a.py", HALVES);
    rules.text("plot -n 20 -o dots.svg");
    let svg = fs_err::read_to_string(rules.folder.path().join("dots.svg")).unwrap();
    assert!(elements(&svg, "circle").positions(|dot| dot.contains(LOSING)).eq([0, 1, 3, 7, 15]));
    rules.write("a.py", "def moves(*heaps): return []");
    rules.assert_refuses("plot -o dots.svg", &["one or two numbers"]);
}
