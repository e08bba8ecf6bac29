//! A fast, exact engine for long Grundy tables of heap games.
//!
//! It chooses its own method: sparse space and bit-parallel blocks for games that split, a sliding
//! window for ranges of amounts, and plain copying once a period is proved, with a saltus or without. For a few thousand
//! heaps, [`octal::Table`](sg_core::octal::Table) and [`subtraction::Table`](sg_core::subtraction::Table)
//! are fast enough, and much smaller in a submission.

mod advice;
mod arithmetic;
mod cells;
mod checkpoint;
mod kernel;
mod mask;
mod method;
mod primes;
mod reach;
mod splitting;
mod stats;
mod subtracting;
mod table;
#[cfg(test)]
mod tests;
mod theorems;
mod three_way;
mod too_large;

pub use advice::Advice;
pub(crate) use advice::most_misere_stones;
pub use arithmetic::ArithmeticGuess;
pub use checkpoint::{Checkpoint, Earlier};
pub use mask::RareMask;
pub use sg_core::internals::Period;
pub use stats::Stats;
pub use table::{Engine, Guess};
pub use theorems::ArithmeticPeriod;
pub(crate) use theorems::{largest_amount, plain_theorem};
pub use too_large::TooLarge;
