//! The board helpers beside lists of coordinates, and each board game beside a plain search.

use crate::support::for_seeds;
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use sg_core::board::{Grid, Word, cells};
use sg_core::board_games::{BoardGame, Refusal, Study};
use std::collections::{BTreeSet, HashMap};
use std::sync::mpsc::channel;

type Place = (u32, u32);
type Shape = BTreeSet<Place>;

fn touch(a: Place, b: Place) -> bool {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
}

fn naive_regions(shape: &Shape) -> Vec<Shape> {
    let mut regions: Vec<Shape> = Vec::new();
    for &place in shape {
        let (joined, apart): (Vec<_>, _) =
            regions.into_iter().partition(|region| region.iter().any(|&it| touch(it, place)));
        regions = apart;
        regions.push(joined.into_iter().flatten().chain([place]).collect());
    }
    regions.into_iter().sorted().collect()
}

/// The eight ways to turn and mirror `shape`, each against both axes.
fn images(shape: &Shape) -> Vec<Shape> {
    let image = |(swaps, flips_rows, flips_columns): (bool, bool, bool)| {
        let mut places = shape.iter().copied().collect_vec();
        for (row, column) in &mut places {
            *row = if flips_rows { 200 - *row } else { *row };
            *column = if flips_columns { 200 - *column } else { *column };
            if swaps {
                std::mem::swap(row, column);
            }
        }
        let top = places.iter().map(|place| place.0).min().unwrap_or(0);
        let left = places.iter().map(|place| place.1).min().unwrap_or(0);
        places.iter().map(|&(row, column)| (row - top, column - left)).collect()
    };
    iproduct!([false, true], [false, true], [false, true]).map(image).collect()
}

fn check_helpers<W: Word>(rng: &mut Rng, rows: u32, columns: u32) {
    let grid = Grid::<W>::new(rows, columns).unwrap();
    let empty = grid.cell(rows, 0);
    let word = |shape: &Shape| shape.iter().fold(empty, |set, at| set | grid.cell(at.0, at.1));
    let shape_of = |set| Shape::from_iter(cells(set).map(|cell| grid.place(cell)));
    let all = Shape::from_iter(iproduct!(0..rows, 0..columns));
    assert_eq!((word(&all), shape_of(grid.all())), (grid.all(), all.clone()));
    assert_eq!((cells(empty).count(), grid.cell(0, columns)), (0, empty));

    let (height, width, share) = (rng.u32(1..=rows), rng.u32(1..=columns), rng.u8(30..110));
    let (top, left) = (rng.u32(0..=rows - height), rng.u32(0..=columns - width));
    let mut shape = Shape::from_iter(iproduct!(top..top + height, left..left + width));
    shape.retain(|_| rng.u8(..100) < share);
    let set = word(&shape);

    let beside = all.iter().copied().filter(|&place| shape.iter().any(|&it| touch(it, place)));
    assert_eq!(shape_of(grid.neighbours(set)), beside.collect());
    let pairs = shape.iter().tuple_combinations().filter(|(&a, &b)| touch(a, b));
    let dominoes = pairs.map(|(&a, &b)| Shape::from([a, b])).collect_vec();
    assert_eq!(grid.dominoes(set).map(shape_of).sorted().collect_vec(), dominoes);
    assert_eq!(grid.regions(set).map(shape_of).sorted().collect_vec(), naive_regions(&shape));

    let (least, images) = (grid.least_form(set), images(&shape));
    assert!(images.contains(&shape_of(least)));
    for image in images.iter().filter(|image| image.is_subset(&all)) {
        assert_eq!(grid.least_form(word(image)), least);
    }
}

#[test]
fn the_helpers_agree_with_coordinates_on_every_grid() {
    for_seeds(3, |rng| {
        for (rows, columns) in iproduct!(1..=128, 1..=128) {
            assert_eq!(Grid::<u64>::new(rows, columns).is_some(), rows * columns <= 64);
            assert_eq!(Grid::<u128>::new(rows, columns).is_some(), rows * columns <= 128);
            if rows * columns <= 64 {
                check_helpers::<u64>(rng, rows, columns);
            }
            if rows * columns <= 128 {
                check_helpers::<u128>(rng, rows, columns);
            }
        }
    });
    assert!(Grid::<u64>::new(0, 5).is_none() && Grid::<u64>::new(1 << 16, 1 << 16).is_none());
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

#[test]
fn a_set_that_leaves_the_board_is_refused() {
    let grid = Grid::<u64>::new(2, 3).unwrap();
    let questions: [fn(Grid, u64); 5] = [
        |grid, set| _ = grid.place(set),
        |grid, set| _ = grid.neighbours(set),
        |grid, set| _ = grid.dominoes(set),
        |grid, set| _ = grid.regions(set),
        |grid, set| _ = grid.least_form(set),
    ];
    for ask in questions {
        ask(grid, 1 << 5);
        assert!(std::panic::catch_unwind(|| ask(grid, 1 << 6)).is_err());
    }
}
