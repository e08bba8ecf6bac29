use sg_harness::itertools::iproduct;
use sg_harness::{Case, Itertools, Rng, Search, Tokens, Variety, judge};
use std::process::ExitCode;

const ANSWERS: [&str; 2] = ["What a pity!", "Wonderful!"];

fn main() -> ExitCode {
    judge!()
        .stress(generate, brute_force, Variety::Each(&ANSWERS))
        .largest(largest)
        .validates_input()
        .refuses("no-rows", "3 3\n0 5\n0 0\n")
        .refuses("no-columns", "5 0\n0 0\n")
        .refuses("half-a-case", "2 2\n7\n")
        .run()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    (0..size).map(|_| format!("{} {}\n", rng.usize(1..=2 * size), rng.usize(1..=2 * size))).join("")
        + "0 0"
}

fn pushes(&(rows, columns): &(usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    let boards = [(rows - 1, columns), (rows, columns - 1), (rows - 1, columns - 1)];
    boards.into_iter().filter(|&(rows, columns)| rows > 0 && columns > 0)
}

fn brute_force(input: &str) -> String {
    let mut tokens = Tokens::new(input);
    let mut search = Search::new(|board: &(usize, usize)| pushes(board).collect_vec());
    let boards = std::iter::repeat_with(|| (tokens.read(), tokens.read()))
        .take_while(|&board| board != (0, 0));
    boards.map(|board| ANSWERS[usize::from(search.wins(board))]).join("\n")
}

/// The scale multiplies the number of cases.
fn largest(rng: &mut Rng, scale: usize) -> Case {
    let mut wins = vec![vec![false; 2001]; 2001];
    for board in iproduct!(1..=2000, 1..=2000) {
        wins[board.0][board.1] = pushes(&board).any(|(rows, columns)| !wins[rows][columns]);
    }
    let boards = (0..100 * scale).map(|_| (rng.usize(1995..=2000), rng.usize(1995..=2000)));
    let cases =
        boards.map(|(n, m)| Case::new(format!("{n} {m}"), ANSWERS[usize::from(wins[n][m])]));
    cases.collect::<Case>().closed_by("0 0")
}
