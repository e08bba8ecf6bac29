//! The board helpers beside lists of coordinates.

use crate::support::for_seeds;
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use sg_core::board::{Grid, Word, cells};
use std::collections::BTreeSet;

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
