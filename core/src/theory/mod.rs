//! The vocabulary of Sprague-Grundy theory.

mod mex;
mod nimber;
mod outcome;
mod period;
mod sliding_mex;

pub use mex::{MexSet, mex};
pub use nimber::Nimber;
pub use outcome::Outcome;
pub use period::{Period, Periodic, Repeat, Theorem};
pub use sliding_mex::{Multiset, SlidingMex};
