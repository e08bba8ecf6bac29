//! The rule that lists the lost positions, for a game that has only a few.

use super::growth::Growth;
use crate::pattern::contents::Contents;
use crate::pattern::data::{Point, Shape};
use crate::pattern::expression::{Expr, Set};

/// A longer list is a table, and no rule.
const MOST_LISTED: usize = 50;

/// The table must go so many times as far as they do, along each number that has no bound.
const MARGIN: u64 = 3;

pub fn few_zeros(table: &Contents, learned: &[Point], growth: &Growth) -> Option<Expr> {
    // The catalogue does this for one number, and knows when its zeros only thin out.
    let Shape::Numbers(2..) = table.shape else { return None };
    let points = (0..table.entries.len()).map(|index| table.point(index)).chain(learned.to_vec());
    let zeros = Vec::from_iter(points.filter(|it| it.entry == 0).map(|it| it.numbers));
    let is_inside = |position: &Vec<u64>| {
        position.iter().zip(&growth.axes).all(|(&number, axis)| {
            axis.is_bounded() || number.saturating_sub(axis.first) < (axis.span + 1) / MARGIN
        })
    };
    let are_few = (1..=MOST_LISTED).contains(&zeros.len()) && zeros.iter().all(is_inside);
    are_few.then(|| Set::of(zeros).test(&table.shape.numbers()))
}
