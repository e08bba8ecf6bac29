//! Prints the [`Table`] of a game, and guesses its rule.
//!
//! ```
//! use sg_study::pattern::Table;
//!
//! // A move takes 2 to 5.
//! let mut game = sg_core::rules(|&n: &u32| (2..=n.min(5)).map(|taken| n - taken).collect());
//! let table = Table::of(0..=100, |n| game.value(n));
//! println!("{}", table.folded(7));
//! println!("{}", table.guess());
//! assert_eq!(table.guess().values().unwrap().rust(), "n % 7 / 2");
//! assert_eq!(table.guess().losing().unwrap().rust(), "n % 7 < 2");
//! ```
//!
//! A rule is fitted on the small positions, and must predict all the rest. Of the rules that do, the
//! simplest is given, unless the table is so short that chance could explain it.

mod asking;
mod catalogue;
mod contents;
mod data;
mod discovery;
mod entry;
mod expression;
mod findings;
mod guess;
mod language;
mod layout;
mod names;
pub mod oracle;
mod position;
mod table;
#[cfg(test)]
mod tests;

pub use asking::{
    Checked, Choice, Claim, Inquiry, OwnedPosition, Proof, Prover, Reach, Report, Rules, Solver,
    Statement, Tested, check, guess,
};
pub use data::Shape;
pub use entry::{Answer, DRAW, Kind};
pub use findings::{Findings, Rule};
pub use language::Language;
pub use layout::folded;
pub use position::Position;
pub use table::{Table, Verdict};
