//! Solving a game from its rules alone.

mod agenda;
pub mod error;
pub mod game;
mod interner;
pub mod labeller;
mod memo;
pub mod misere;
pub mod solver;

pub(crate) use error::Solved;
pub(crate) use memo::DEFAULT_LIMIT;
