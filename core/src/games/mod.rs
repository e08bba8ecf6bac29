//! Games with a theory of their own.

pub mod algebra;
pub mod board;
pub(crate) mod choices;
pub mod coins;
pub mod compounds;
pub mod counting;
pub mod graphs;
pub mod heaps;
pub mod misere;
