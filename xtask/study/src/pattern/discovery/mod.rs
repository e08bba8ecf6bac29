//! The search for an expression that gives a table's entries.
//!
//! A round enumerates terms on a sample of the small positions, and joins them into rules. A rule that
//! the table refutes adds its counterexamples to the sample, and the round is run again. Each later
//! round has more terms.

mod candidates;
mod cases;
mod conditions;
mod folds;
mod inequalities;
mod leads;
mod recipe;
mod rounds;
mod rows;
mod split;
mod terms;
#[cfg(test)]
mod tests;

pub use rounds::{Effort, find};
