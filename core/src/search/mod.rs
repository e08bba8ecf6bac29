//! Solving a game from its rules alone.

mod error;
mod exhaustive;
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
mod solver;
mod splitting;
mod sums;
mod whole;
mod win_lose;
mod worklist;

pub use error::SolveError;
pub(crate) use error::Solved;
pub use interner::Interner;
pub(crate) use labeller::Labeller;
pub(crate) use memo::{DEFAULT_LIMIT, Memo, describe};
pub use solver::Solver;
pub use splitting::{Rules, splitting_rules};
pub use whole::{WholeRules, rules};
