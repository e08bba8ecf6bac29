//! Misère quotients of heap games, after Plambeck and Siegel (arXiv:math/0609825).
//!
//! In misère play the last move loses, and Grundy values do not decide a sum. But call two sums of
//! a game's heaps alike if they have the same outcome beside every other. The classes are the
//! [`Element`]s of the game's [`Quotient`]. Adding sums multiplies their elements, and a sum is lost
//! when its element is a losing one.
//!
//! ```
//! use sg_study::quotient::Quotient;
//!
//! let kayles = Quotient::new(&"kayles".parse()?, 1000);
//! assert_eq!((kayles.order(), kayles.losing().count()), (40, 9));
//! assert_eq!(kayles.period().map(|proved| proved.period()), Some(12));
//! assert!(kayles.outcome(&[51, 10_u64.pow(18)]).unwrap().wins());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod budget;
mod candidate;
mod growth;
mod monoid;
mod presentation;
mod refine;
mod single_heaps;
mod stalls;
mod unsplit;
mod verified;
mod verifier;

pub use budget::{Limits, Progress, Stop};
pub use presentation::{Generator, Presentation, Relation};
pub use single_heaps::{OutOfReach, SingleHeaps};
pub use verified::{Element, Quotient};
