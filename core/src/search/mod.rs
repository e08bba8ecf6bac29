//! Solving a game from its rules alone.

mod agenda;
pub mod game;
mod interner;
pub mod misere;
pub mod solver;
