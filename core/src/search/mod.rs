//! Solving a game from its rules alone.

mod error;
mod headroom;
mod interner;
mod knowledge;
mod labeller;
mod listing;
mod memo;
pub mod minimax;
pub mod misere;
pub mod partisan;
mod pending;
mod pruned;
mod questions;
mod solver;
mod sums;
mod worklist;

pub use error::SolveError;
pub(crate) use error::Solved;
pub use interner::Interner;
pub(crate) use labeller::Labeller;
pub(crate) use memo::{DEFAULT_LIMIT, Memo, describe};
pub use questions::{Rules, rules, splitting_rules};
pub use solver::Solver;
