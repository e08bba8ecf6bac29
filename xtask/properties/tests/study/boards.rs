//! Each board game beside a plain search.

use itertools::{Itertools, iproduct};
use sg_study::boards::{BoardGame, Refusal, Study};
use std::collections::HashMap;
use std::sync::mpsc::channel;

type Place = (u32, u32);

fn touch(a: Place, b: Place) -> bool {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
}

/// A whole board, with no regions and no symmetry.
struct Plain {
    moves: Vec<PlainMove>,
    values: HashMap<u128, u64>,
}

struct PlainMove {
    chosen: Vec<Place>,
    needs: u128,
    takes: u128,
}

impl Plain {
    fn new(game: BoardGame, rows: u32, columns: u32) -> Self {
        let places = iproduct!(0..rows, 0..columns).collect_vec();
        let set = |has: &dyn Fn(Place) -> bool| {
            places.iter().positions(|&place| has(place)).map(|index| 1 << index).sum()
        };
        let mut choices = places.iter().map(|&place| vec![place]).collect_vec();
        if game == BoardGame::Chomp {
            choices.remove(0);
        } else if game == BoardGame::Cram {
            choices = places.iter().copied().combinations(2).collect();
            choices.retain(|pair| touch(pair[0], pair[1]));
        }
        let play = |chosen: Vec<Place>| {
            let takes = |place: Place| {
                let (down, across) = (place.0.abs_diff(chosen[0].0), place.1.abs_diff(chosen[0].1));
                match game {
                    BoardGame::Chomp => place.0 >= chosen[0].0 && place.1 >= chosen[0].1,
                    BoardGame::NodeKayles => down + across <= 1,
                    BoardGame::Queens => down == 0 || across == 0 || down == across,
                    _ => chosen.contains(&place),
                }
            };
            PlainMove { needs: set(&|place| chosen.contains(&place)), takes: set(&takes), chosen }
        };
        Self { moves: choices.into_iter().map(play).collect(), values: HashMap::new() }
    }

    fn value(&mut self, taken: u128) -> u64 {
        if let Some(&value) = self.values.get(&taken) {
            return value;
        }
        let legal = self.moves.iter().filter(|play| play.needs & taken == 0);
        let options = legal.map(|play| taken | play.takes).collect_vec();
        let values = options.into_iter().map(|option| self.value(option)).collect_vec();
        let mex = (0..).find(|value| !values.contains(value)).unwrap();
        self.values.insert(taken, mex);
        mex
    }
}

fn check_game(game: BoardGame, rows: u32, columns: u32) {
    let (mut plain, board) = (Plain::new(game, rows, columns), (game, rows, columns));
    let value = plain.value(0);
    assert_eq!(Study::new(game, rows, columns).value().unwrap().0, value, "{board:?}");
    let winning = Study::new(game, rows, columns).winning_move().unwrap();
    assert_eq!(winning.is_some(), value != 0, "{board:?}");
    if let Some(chosen) = winning {
        let takes = plain.moves.iter().find(|play| play.chosen == chosen).unwrap().takes;
        assert_eq!(plain.value(takes), 0, "{board:?}");
    }
}

#[test]
fn each_game_agrees_with_a_plain_search() {
    use BoardGame::{Chomp, Cram, NodeKayles, Queens};
    for (game, most_cells) in [(Cram, 18), (Chomp, 36), (NodeKayles, 21), (Queens, 42)] {
        for (rows, columns) in iproduct!(1..=most_cells, 1..=most_cells) {
            if rows * columns <= most_cells {
                check_game(game, rows, columns);
            }
        }
    }
    for (rows, columns) in [(1, 128), (64, 2), (3, 22)] {
        check_game(Queens, rows, columns);
    }
}

#[test]
fn a_single_line_is_a_heap_game() {
    let value = |game, length| Study::new(game, 1, length).value().unwrap();
    for (game, code) in [(BoardGame::Cram, "0.07"), (BoardGame::NodeKayles, "0.137")] {
        let mut heaps = sg_core::Solver::new(code.parse::<sg_core::HeapGame>().unwrap());
        for length in 1..=128 {
            assert_eq!(Ok(value(game, length)), heaps.value(&(length as _)), "{game:?} {length}");
        }
    }
    assert_eq!(value(BoardGame::Chomp, 1000).0, 999);
}

#[test]
fn a_board_past_a_limit_is_refused() {
    for game in [BoardGame::Cram, BoardGame::Chomp, BoardGame::NodeKayles, BoardGame::Queens] {
        let most = if game == BoardGame::Chomp { 65_535 } else { 128 };
        assert_eq!(Study::new(game, 0, 3).value(), Err(Refusal::NoCells));
        assert_eq!(Study::new(game, 1, most + 1).value(), Err(Refusal::TooManyCells(most)));
        assert_eq!(Study::new(game, !0, !0).winning_move(), Err(Refusal::TooManyCells(most)));
        let cramped = Study::new(game, 11, 11).with_memory_limit(1_000_000);
        assert_eq!(cramped.value(), Err(Refusal::MemoryLimit));
    }
    assert_eq!(Study::new(BoardGame::Chomp, 200, 200).value(), Err(Refusal::OutOfMemory));
}

#[test]
fn progress_is_reported() {
    for (game, rows, columns) in [(BoardGame::Cram, 4, 9), (BoardGame::Chomp, 8, 8)] {
        let (sender, reports) = channel();
        let report = move |positions| sender.send(positions).unwrap();
        Study::new(game, rows, columns).with_progress(report).value().unwrap();
        let reports = reports.iter().collect_vec();
        assert!(reports.len() > 1 && reports.windows(2).all(|pair| pair[0] < pair[1]));
    }
}
