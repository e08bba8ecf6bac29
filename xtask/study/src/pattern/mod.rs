//! Prints the table of a game, and guesses its rule.
//!
//! A [`Sequence`] is the table of one parameter `n`, and a [`Grid`] that of two, `a` and `b`.
//! A [`Table`] takes any positions, such as lists, and scores too. Each prints itself, and has a
//! `guess` that prints itself too.
//!
//! ```
//! use sg_study::pattern::Sequence;
//!
//! // A move takes 2 to 5.
//! let mut game = sg_core::rules(|&n: &u32| (2..=n.min(5)).map(|taken| n - taken).collect());
//! let table = Sequence::from_fn(0..=100, |n| game.value(&n));
//! println!("{}", table.folded(7));
//! println!("{}", table.guess());
//! assert_eq!(table.guess().values().unwrap().rust(), "n % 7 / 2");
//! assert_eq!(table.guess().losing().unwrap().rust(), "n % 7 < 2");
//! ```
//!
//! A rule is fitted on the first half of each range, and must predict all the rest. Of the rules
//! that do, the simplest is given, unless the table is so short that chance could explain it.

mod data;
mod discovery;
mod entry;
mod evidence;
mod expression;
mod findings;
mod formula;
mod grid;
mod guess;
mod layout;
mod line;
mod one;
mod searched;
mod sequence;
mod table;
mod two;

pub use entry::Entry;
pub use findings::{Findings, Rule};
pub use grid::Grid;
pub use layout::folded;
pub use sequence::Sequence;
pub use table::{Answer, Position, Table, Verdict};
