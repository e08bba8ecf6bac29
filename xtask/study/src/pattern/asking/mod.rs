//! Guessing with the rules in hand.

mod memo;
mod solver;

pub use solver::{Choice, Solver};
