//! Guessing with the rules in hand, so that a guess can be tested.
//!
//! An [`Inquiry`] grows a table in stages, and hands it to the guesser. Before a rule is shown it must
//! hold on every position that has been solved, on larger ones drawn in each direction, and, where
//! there are moves, under the law of the game on far larger ones. That last test needs no search: the
//! rule itself answers for the options. A refuted rule leaves its counterexamples to the next guess.

mod closures;
mod clues;
mod draws;
mod examiner;
mod few;
mod growth;
mod inquiry;
mod memo;
mod owned;
mod preview;
mod prover;
mod report;
mod solver;
mod subject;
mod sums;
mod trial;

pub use closures::{Checked, Rules, check, guess};
pub use inquiry::Inquiry;
pub use owned::OwnedPosition;
pub use prover::{Proof, Prover, Statement};
pub use report::{Claim, Report};
pub use solver::{Choice, Solver};
pub use trial::{Reach, Tested};
