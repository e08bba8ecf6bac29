//! Misère play of any [`Game`](crate::Game): a player who has no move wins.
//!
//! Grundy values do not decide a misère sum, so nothing here returns a [`Nimber`](crate::Nimber).
//!
//! | solver | takes | searches |
//! |---|---|---|
//! | [`Solver`] | any game | every position of the whole sum |
//! | [`NimLike`] | a game that passes its check | each component alone |
//!
//! For heap games, a quotient from `sg-study` can decide every sum with no search.
//!
//! A sum with no move left is won, and yet has no winning move.

mod nim_like;

pub use crate::search::misere::Solver;
pub use nim_like::NimLike;
