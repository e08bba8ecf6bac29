//! The known families of rules, for a full range of one number or a full box of two.
//!
//! They alone find periods and Beatty pairs, which no short expression gives.

mod evidence;
mod formula;
mod line;
mod one_number;
mod sums;
mod two_numbers;

pub use formula::zeros_of;
pub use one_number::{Row, guess as guess_row, prove, sufficient_length};
pub use sums::sum_of_games;
pub use two_numbers::{Plane, Side, beatty_with_any_gap, guess as guess_plane};

/// A tree of each family and whether it is a condition, for the tests of their code.
#[cfg(test)]
pub fn samples() -> Vec<(super::Shape, (super::expression::Expr, bool))> {
    let of_one = one_number::samples().into_iter().map(|it| (super::Shape::Numbers(1), it));
    of_one
        .chain(two_numbers::samples().into_iter().map(|it| (super::Shape::Numbers(2), it)))
        .collect()
}
