//! Minimax against its definition, with no cut-offs.

use crate::support::for_seeds;
use fastrand::Rng;
use sg_core::SolveError;
use sg_core::minimax::{self, Error, Player, Solver, Table, Turn};
use std::cell::RefCell;

type Move = (i64, usize);

/// The turn at each position. Moves lead to lower numbers, in no order of turns.
fn random_game(rng: &mut Rng) -> Vec<Turn<Vec<Move>>> {
    let (largest, reach) = ([1, 3, 100, 300_000_000_000_000_000][rng.usize(..4)], rng.usize(2..9));
    let has_gains = rng.bool();
    let mut game = vec![Turn::End(0), Turn::Alternate(Vec::new())];
    for position in 2..rng.usize(3..30) {
        let mut moves = Vec::new();
        for _ in 0..rng.u8(1..=4) {
            let gain = if has_gains { rng.i64(-largest..=largest) } else { 0 };
            moves.push((gain, rng.usize(position.saturating_sub(reach)..position)));
        }
        game.push(match rng.u8(..7) {
            0 | 1 => Turn::Max(moves),
            2 | 3 => Turn::Min(moves),
            4 | 5 => Turn::Alternate(moves),
            _ => Turn::End(rng.i64(-largest..=largest)),
        });
    }
    game
}

/// The score and the line of first best moves, from every position, by the definition.
fn by_definition(game: &[Turn<Vec<Move>>]) -> Vec<(i64, Vec<Move>)> {
    let mut solved: Vec<(i64, Vec<Move>)> = Vec::new();
    for turn in game {
        let (moves, wish, sign) = match turn {
            Turn::Max(moves) => (moves, 1, 1),
            Turn::Min(moves) => (moves, -1, 1),
            Turn::Alternate(moves) => (moves, 1, -1),
            Turn::End(score) => {
                solved.push((*score, Vec::new()));
                continue;
            }
        };
        let plays = moves.iter().map(|&(gain, next)| {
            let (score, line) = &solved[next];
            (gain + sign * score, [&[(gain, next)], &line[..]].concat())
        });
        solved.push(plays.min_by_key(|(score, _)| -wish * score).unwrap_or_default());
    }
    solved
}

#[test]
fn questions_in_any_order_agree_with_the_definition() {
    for_seeds(1500, |rng| {
        let game = random_game(rng);
        let expected = by_definition(&game);
        let mut rules = minimax::rules(|&position: &usize| game[position].clone());
        for _ in 0..20 {
            let position = rng.usize(..game.len());
            let (score, line) = &expected[position];
            match rng.u8(..8) {
                0 => assert_eq!(rules.score(&position), *score),
                1 => assert_eq!(rules.best_move(&position).as_ref(), line.first()),
                2 => assert_eq!(rules.best_line(&position), *line),
                3 => {
                    let target = [i64::MIN, i64::MAX, rng.i64(..)][rng.usize(..3)];
                    assert_eq!(rules.scores_at_least(&position, target), *score >= target);
                }
                _ => {
                    let target = score + rng.i64(-2..=2);
                    assert_eq!(rules.scores_at_least(&position, target), *score >= target);
                }
            }
        }
    });
}

#[test]
fn no_position_is_searched_more_than_twice() {
    for_seeds(300, |rng| {
        let game = random_game(rng);
        let searches = RefCell::new(vec![0; game.len()]);
        let mut rules = minimax::rules(|&position: &usize| {
            searches.borrow_mut()[position] += 1;
            game[position].clone()
        });
        for _ in 0..50 {
            rules.scores_at_least(&rng.usize(..game.len()), rng.i64(-200..200));
        }
        assert!(searches.borrow().iter().all(|&count| count <= 2));
    });
}

#[test]
fn cut_offs_skip_most_of_a_tree() {
    const LEAVES: u64 = 4_u64.pow(8);
    let mut game = minimax::rules(|&node: &u64| match node {
        LEAVES.. => Turn::End(Rng::with_seed(node).i64(-1000..1000)),
        _ => Turn::Alternate((0..4).map(|branch| (0, 4 * node + branch)).collect()),
    });
    game.score(&1);
    assert!(game.positions() < LEAVES as usize / 4, "{game:?}");
}

#[test]
fn a_table_agrees_with_the_definition() {
    for_seeds(300, |rng| {
        let game = random_game(rng);
        let (mut widths, mut cells) = (vec![0], Vec::new());
        for _ in &game {
            while rng.u8(..3) == 0 {
                widths.push(0);
            }
            let row = widths.len() - 1;
            cells.push((row, widths[row]));
            widths[row] += 1;
        }
        let placed = |moves: &[Move]| -> Vec<_> {
            moves.iter().map(|&(gain, next)| (gain, cells[next])).collect()
        };
        let table = Table::new(widths, |cell| match &game[cells.binary_search(&cell).unwrap()] {
            Turn::Max(moves) => Turn::Max(placed(moves)),
            Turn::Min(moves) => Turn::Min(placed(moves)),
            Turn::Alternate(moves) => Turn::Alternate(placed(moves)),
            Turn::End(score) => Turn::End(*score),
        })
        .unwrap();
        for (&cell, (score, line)) in cells.iter().zip(by_definition(&game)) {
            assert_eq!((table.score(cell), table.best_line(cell)), (score, placed(&line)));
        }
    });
}

#[test]
fn a_table_refuses_what_it_cannot_score() {
    let with_move_to = |to| {
        let rules = |cell| if cell == (1, 1) { Turn::Max([(0, to)]) } else { Turn::End(0) };
        Table::new([1, 3, 1], rules).map(drop)
    };
    for to in [(1, 1), (1, 2), (2, 0), (0, 1), (3, 0), (usize::MAX, 0), (1, usize::MAX)] {
        assert_eq!(with_move_to(to), Err(Error::NotEarlier((1, 1), to)));
    }
    let filled_with = |width, turn: Turn<[_; 0]>| Table::new([width; 2], |_| turn).unwrap_err();
    assert_eq!(filled_with(1, Turn::Min([])), Error::NoMove((0, 0)));
    assert_eq!(filled_with(1, Turn::End(i64::MIN)), Error::ScoreTooLarge((0, 0)));
    assert_eq!(filled_with(usize::MAX, Turn::End(0)), Error::Search(SolveError::OutOfMemory));
}

#[test]
fn a_failed_search_changes_no_later_answer() {
    for_seeds(500, |rng| {
        let game = random_game(rng);
        let (expected, limit) = (by_definition(&game), rng.u32(1..20));
        let mut solver = Solver::with_limit(|&position: &usize| game[position].clone(), limit);
        for _ in 0..20 {
            let position = rng.usize(..game.len());
            let (held, target) = (solver.positions(), expected[position].0 + rng.i64(-1..=1));
            match solver.scores_at_least(&position, target) {
                Ok(answer) => assert_eq!(answer, expected[position].0 >= target),
                Err(error) => {
                    assert_eq!(error, Error::Search(SolveError::TooManyPositions(limit)));
                    assert_eq!(solver.positions(), held);
                }
            }
        }
    });
}

#[test]
fn faulty_rules_are_named() {
    let mut solver = Solver::new(|&position: &u8| match position {
        0 => Turn::End(5_000_000_000_000_000_000),
        1 => Turn::Max(vec![(5_000_000_000_000_000_000, 0)]),
        2 => Turn::End(i64::MAX),
        3 => Turn::Min(Vec::new()),
        _ => Turn::Alternate(vec![(0, position ^ 1)]),
    });
    assert_eq!(solver.score(&1), Err(Error::ScoreTooLarge(1)));
    assert_eq!(solver.score(&2), Err(Error::ScoreTooLarge(2)));
    assert_eq!(solver.best_move(&3), Err(Error::NoMove(3)));
    assert_eq!(solver.best_line(&4), Err(Error::Search(SolveError::Cycle(4))));
}

#[test]
#[should_panic(expected = "the game has a cycle through position (0, Left)")]
fn the_short_form_panics_on_a_cycle() {
    minimax::partisan(|&position: &u8, _| vec![position]).wins(&0, Player::Left);
}

#[test]
fn long_play_needs_no_stack() {
    let mut game = minimax::rules(|&n: &u32| match n {
        0 => Turn::End(0),
        _ => Turn::Min(vec![(2, n - 1)]),
    });
    assert_eq!(game.score(&200_000), 400_000);
    assert_eq!(game.best_line(&200_000).len(), 200_000);
}

#[test]
fn partisan_games_agree_with_trying_every_line() {
    fn winning(options: &[[Vec<usize>; 2]], position: usize, mover: usize) -> Option<usize> {
        let mut moves = options[position][mover].iter().copied();
        moves.find(|&next| winning(options, next, 1 - mover).is_none())
    }
    for_seeds(300, |rng| {
        let mut below = |end: usize| (0..end).rev().filter(|_| rng.u8(..3) == 0).collect();
        let options: Vec<[Vec<usize>; 2]> = (0..12).map(|end| [below(end), below(end)]).collect();
        let mut game = minimax::partisan(|&at: &usize, mover| options[at][mover as usize].clone());
        for _ in 0..20 {
            let (position, mover) =
                (rng.usize(..12), [Player::Left, Player::Right][rng.usize(..2)]);
            let expected = winning(&options, position, mover as usize);
            if rng.bool() {
                assert_eq!(game.wins(&position, mover), expected.is_some());
            } else {
                assert_eq!(game.winning_move(&position, mover), expected);
            }
        }
    });
}
