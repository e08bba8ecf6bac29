//! Impartial games: nimbers, mex, Sprague-Grundy values and P/N positions, with fast input and
//! output for online judges. No dependencies; Rust 1.75 and later.
//!
//! | you have | use |
//! |---|---|
//! | any game whose moves you can list | [`Game`] and [`Solver`] |
//! | a table to print, and its rule to guess | [`pattern`] |
//! | heaps to take from | [`nim`], [`bash`], [`take_range`], [`subtraction`], [`staircase`], [`moore`] |
//! | heaps or rows that split | [`octal`], [`lasker`], [`grundys_game`] |
//! | a table of millions of heaps to compute | [`engine`] |
//! | one or two numbers | [`wythoff`], [`fibonacci_nim`], [`euclid`] |
//! | a graph | [`dag`], [`retrograde`], [`hackenbush`], [`geography`] |
//! | coins to turn | [`coin_turning`], [`tartan`] |
//! | nimbers to multiply or to span | [`field`], [`xor_basis`] |
//! | a last move that loses | [`misere_nim`], [`misere`] |
//! | moves in several games at once | [`selective`], [`conjunctive`], [`every_sg`] |
//! | a judge's input to read | [`io`] |
//!
//! Play is *normal* unless a function says otherwise: a player who has no move loses.
//!
//! ```
//! use sg_core::{bash, nim};
//!
//! // Games played side by side add up, whatever their rules.
//! let total = nim::value(&[3, 4, 5]) + bash::value(10, 3);
//! assert!(!total.wins());
//! ```

#![warn(missing_docs)]

mod algebra;
mod coins;
mod compounds;
pub mod engine;
mod graphs;
mod heaps;
pub mod io;
pub mod pattern;
mod search;
mod theory;

pub use algebra::{field, xor_basis};
pub use coins::{coin_turning, tartan};
pub use compounds::{conjunctive, every_sg, selective};
pub use graphs::graph::Graph;
pub use graphs::{dag, geography, hackenbush, retrograde};
pub use heaps::periodic::Periodic;
pub use heaps::take::Take;
pub use heaps::{
    bash, euclid, fibonacci_nim, grundys_game, lasker, misere_nim, moore, nim, octal, staircase,
    subtraction, take_range, wythoff,
};
pub use search::error::SolveError;
pub use search::game::Game;
pub use search::misere;
pub use search::solver::{Solver, WinningMove};
pub use theory::mex::{MexSet, mex};
pub use theory::nimber::Nimber;
pub use theory::outcome::Outcome;
