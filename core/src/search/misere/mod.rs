//! Misère play by search.

mod solver;

pub(super) use solver::MiserePlay;
pub use solver::Solver;
