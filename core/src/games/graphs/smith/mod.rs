//! Sums of impartial games with cycles, by Smith's generalisation of Grundy values.
//!
//! A move is made in one component, a player who has no move loses, and endless play is a draw. A
//! position has the finite value *m* if its options have every value below *m* but not *m*, and each
//! of its other options can be answered by a move to a position that got the value *m* earlier.
//! Every other position is *infinite*, and is known by the finite values of its options.
//!
//! Without cycles these are the Grundy values. With them, moving to a sum of 0 is not enough to win,
//! because play may go round for ever: [`Table::winning_move`] also makes progress.
//!
//! | the sum has | the player to move |
//! |---|---|
//! | No infinite component | Loses if the XOR is 0, and otherwise wins |
//! | One | Wins if its set holds the XOR of the others, and otherwise draws |
//! | Two or more | Draws |
//!
//! The theory is due to Smith, and to Fraenkel and Perl, as credited in Abuku and others, *Cyclic
//! impartial games with carry-on moves* (arXiv:2512.14466). The definition here follows secondary
//! accounts, not the original papers.

mod solution;
mod table;
mod value;

pub use solution::{Solution, solve};
pub use table::Table;
pub use value::Value;
