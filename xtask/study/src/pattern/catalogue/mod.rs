//! The known families of rules, for a full range of one number or a full box of two.
//!
//! They alone find periods and Beatty pairs, which no short expression gives.

mod evidence;
mod formula;
mod line;
mod one_number;
mod two_numbers;

pub use formula::zeros_of;
pub use one_number::{Row, guess as guess_row, prove, sufficient_length};
pub use two_numbers::{Plane, Side, guess as guess_plane};
