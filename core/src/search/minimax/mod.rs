//! Games with scores, draws, passes or extra turns, and games whose players have different moves.
//!
//! The rules are a closure from a position to its [`Turn`]: who moves, and what each move gains and
//! leaves. The *score* of a position is all that is still to be gained from it under best play. One
//! player wants it high and the other low. A position has no components, because neither scores nor
//! turns add by XOR.
//!
//! | you want | use |
//! |---|---|
//! | a score, a best move or a line of best play | [`rules`] |
//! | only the winner, where a player with no move loses | [`partisan`](mod@crate::partisan) |
//! | errors in place of panics, or your own limit | [`Solver`] |
//! | all of many millions of numbered positions | [`Table`] |
//!
//! ```
//! use sg_core::minimax::{self, Turn};
//!
//! // Take a number from either end of the row.
//! let row = [4, 5, 1, 3];
//! let mut game = minimax::rules(|&(from, to): &(usize, usize)| match to - from {
//!     0 => Turn::End(0),
//!     _ => Turn::Alternate(vec![(row[from], (from + 1, to)), (row[to - 1], (from, to - 1))]),
//! });
//!
//! assert_eq!(game.score(&(0, 4)), 3);
//! assert_eq!(game.best_move(&(0, 4)), Some((3, (0, 3))));
//! ```

mod alpha_beta;
mod bounds;
mod error;
mod solver;
mod table;
mod turn;

pub use super::partisan::{Player, rules as partisan};
pub use error::Error;
pub use solver::{Rules, Solver, rules};
pub use table::Table;
pub use turn::Turn;
