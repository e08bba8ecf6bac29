//! Partisan games: the two players, Left and Right, have different moves, and a player who has none
//! on their turn loses.
//!
//! The rules are a closure that gets a position and the mover: [`rules`], or [`splitting_rules`] if a
//! move may leave several components. [`Rules::wins`] is exact for every such game.
//!
//! ```
//! use sg_core::partisan::{self, Player::{Left, Right}};
//!
//! // In a row of free cells, Left covers 3 neighbours and Right covers 2.
//! let mut game = partisan::splitting_rules(|&cells: &i32, mover| {
//!     let rest = cells - if mover == Left { 3 } else { 2 };
//!     (0..=rest).map(|before| [before, rest - before]).collect()
//! });
//! assert!(!game.wins(&7, Left));
//! assert_eq!(game.winning_move(&7, Right), Some([2, 3]));
//! ```
//!
//! # Numbers
//!
//! In many such games every move harms its maker. A position is then worth a [`Dyadic`] number: how
//! many spare moves Left has, less those of Right. It is the [simplest](Dyadic::simplest_between)
//! number above all that Left can move to, and below all that Right can. Games played side by side
//! add as ordinary numbers, not by XOR, and the sign of the sum is the outcome:
//!
//! | sum | winner |
//! |---|---|
//! | above 0 | Left, whoever starts |
//! | below 0 | Right, whoever starts |
//! | 0 | Whoever does not start |
//!
//! Take Cutcake, where Left cuts a cake between two columns, and Right between two rows. A cake of
//! 1 by 2 is a spare move for Left, so it is worth 1. In a cake of 2 by 2, Left's cut leaves two
//! spare moves to Right, and Right's leaves two to Left: the simplest number between -2 and 2 is 0.
//!
//! ```
//! use sg_core::partisan::{self, Dyadic, Player::{Left, Right}};
//!
//! let mut cutcake = partisan::splitting_rules(|&(rows, columns): &(u32, u32), player| match player {
//!     Left => (1..columns).map(|cut| [(rows, cut), (rows, columns - cut)]).collect(),
//!     Right => (1..rows).map(|cut| [(cut, columns), (rows - cut, columns)]).collect(),
//! });
//! assert_eq!(cutcake.value(&(1, 2)), Dyadic::from(1));
//! assert_eq!(cutcake.value(&(2, 2)), Dyadic::ZERO);
//!
//! // Beside both cakes stands a Hackenbush stalk that is worth -1/2.
//! let sum = cutcake.value(&(1, 2)) + cutcake.value(&(2, 2)) + partisan::stalk([Right, Left]);
//! assert_eq!(sum.to_string(), "1/2");
//! assert_eq!([Left, Right].map(|first| sum.winner(first)), [Left, Left]);
//! ```
//!
//! A position that the player to move wins, whichever that is, is no number. Domineering has such
//! positions, as has any impartial game with a move. [`Rules::value`] refuses a game in which it meets
//! one.

mod dyadic;
mod player;
mod solver;
mod turns;

pub use dyadic::{Dyadic, stalk};
pub use player::Player;
pub use solver::{Rules, rules, splitting_rules};
