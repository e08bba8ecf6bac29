//! The two-player games of programming contests. At its heart are impartial games: nimbers, mex,
//! Sprague-Grundy values and P/N positions. It also has scores, unequal players, cycles and counting,
//! and fast input and output for online judges. No dependencies; Rust 1.75 and later.
//!
//! | you have | use |
//! |---|---|
//! | any game whose moves you can list | [`rules`](fn@rules) or [`splitting_rules`]; [`Game`] and [`Solver`] |
//! | heaps to take from | [`nim`], [`bash`], [`take_range`], [`subtraction`], [`staircase`], [`moore`] |
//! | heaps or rows that split | [`octal`], [`lasker`], [`grundys_game`] |
//! | a heap with a state, or with too many options to list | [`stateful_heap`], [`SlidingMex`], [`all_but_few`] |
//! | lost positions to count | [`counting`] |
//! | one or two numbers | [`wythoff`], [`fibonacci_nim`], [`euclid`] |
//! | a board of cells | [`board`] |
//! | a graph | [`dag`], [`retrograde`], [`hackenbush`], [`geography`] |
//! | positions that can repeat | [`retrograde`]; [`smith`] for sums |
//! | coins to turn | [`coin_turning`], [`tartan`] |
//! | nimbers to multiply or to span | [`field`], [`xor_basis`] |
//! | a last move that loses | [`misere_nim`], [`misere`] |
//! | moves in several games at once | [`selective`], [`conjunctive`], [`every_sg`] |
//! | scores, draws, passes or extra turns | [`minimax`] |
//! | players whose moves differ, in one game or in a sum | [`partisan`] |
//! | a judge's input to read | [`io`] |
//!
//! The crate `sg-study` prints tables, guesses their rules, and computes millions of heaps.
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

#![warn(missing_docs, missing_debug_implementations)]

mod games;
pub mod io;
mod rules;
mod search;
mod theory;

pub use games::algebra::{field, xor_basis};
pub use games::coins::{coin_turning, tartan};
pub use games::compounds::{conjunctive, every_sg, selective};
pub use games::graphs::{Graph, dag, geography, hackenbush, retrograde, smith};
pub use games::heaps::{
    Take, all_but_few, bash, euclid, fibonacci_nim, grundys_game, lasker, misere_nim, moore, nim,
    octal, staircase, stateful_heap, subtraction, take_range, wythoff,
};
pub use games::{board, counting, misere};
pub use rules::heaps::{HeapGame, ParseGameError, Parts};
pub use rules::{Game, SplitMoves, WinningMove};
pub use search::{Rules, SolveError, Solver, WholeRules, rules, splitting_rules};
pub use search::{minimax, partisan};
pub use theory::{MexSet, Nimber, Outcome, Periodic, SlidingMex, mex};

/// What `sg-study` builds on. It changes with that crate, so programs should not use it.
#[doc(hidden)]
pub mod internals {
    pub use crate::games::choices::{one_of_each, subsets};
    pub use crate::games::heaps::targets::Known;
    pub use crate::rules::heaps::{Clause, Family, HeapRules, Sequence};
    pub use crate::search::Interner;
    pub use crate::theory::{Multiset, Period, Repeat, Theorem};
}
