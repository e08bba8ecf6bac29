//! The vocabulary of Sprague-Grundy theory.

pub mod mex;
pub mod nimber;
pub mod outcome;
mod period;
mod sliding_mex;

pub use mex::{MexSet, mex, mex_of};
pub use nimber::Nimber;
pub use outcome::Outcome;
pub use period::{ArithmeticPeriod, Period, Periodic};
pub use period::{ArithmeticTheorem, Austin, Repeat, Theorem};
pub use sliding_mex::Multiset;
pub use sliding_mex::SlidingMex;
