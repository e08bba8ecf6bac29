//! Win, lose or draw on a graph that may have cycles, worked backwards from the end of play.
//!
//! A token moves along the edges. A vertex is won if some edge leads to a lost one, and lost if
//! every edge leads to a won one. From any other vertex, best play goes on for ever.
//!
//! In best play the winner hurries and the loser delays. So the vertices are settled in layers:
//! those lost in 0 moves, those won in 1, those lost in 2, and so on.
//!
//! | you have | use |
//! |---|---|
//! | the rules | [`solve`], or [`solve_turns`] if play may end as won or drawn |
//! | a [`Graph`](crate::Graph) | [`labels`], or a [`Labeller`] for many sets of goals |
//! | too many moves to store | [`by_predecessors`] |
//! | moves that have costs | [`weighted`] |
//! | several such games, side by side | [`smith`](crate::smith) |

mod labeller;
mod predecessors;
mod solution;
pub mod weighted;

pub use labeller::{Label, Labeller, best_move, labels};
pub use predecessors::{Turn, by_predecessors};
pub use solution::{Solution, solve, solve_turns};
