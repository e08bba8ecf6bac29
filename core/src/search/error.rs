//! Why a search gives up.

use crate::rules::Game;
use std::collections::TryReserveError;
use std::fmt;

/// Why a position has no value. The solver forgets what that search met, and stays usable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError<P> {
    /// Play can return to this position. Games with cycles need [`retrograde`](crate::retrograde).
    Cycle(P),
    /// The search met more positions than this limit. See
    /// [`Solver::with_limit`](crate::Solver::with_limit).
    TooManyPositions(u32),
    /// A move from this position leaves several components, and the theory in use allows only one.
    Splits(P),
    /// This position is worth 0 and has moves, but none to a position worth 1. See
    /// [`misere::NimLike`](crate::misere::NimLike).
    NotNimLike(P),
    /// The system had no more memory for the search.
    OutOfMemory,
    /// Left has an option here that is worth at least as much as one of Right's. See
    /// [`partisan`](crate::partisan).
    NotANumber(P),
    /// The value of this position, or of a move from it, does not fit a
    /// [`Dyadic`](crate::partisan::Dyadic).
    OutOfRange(P),
}

pub(crate) type Solved<T, G> = Result<T, SolveError<<G as Game>::Position>>;

pub(super) fn out_of_memory<P>(_: TryReserveError) -> SolveError<P> {
    SolveError::OutOfMemory
}

#[track_caller]
pub(super) fn or_panic<T>(answer: Result<T, impl fmt::Display>) -> T {
    match answer {
        Ok(answer) => answer,
        Err(error) => panic!("{error}"),
    }
}

impl<P: fmt::Debug> fmt::Display for SolveError<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cycle(position) => {
                write!(formatter, "the game has a cycle through position {position:?}")
            }
            Self::TooManyPositions(limit) => {
                write!(formatter, "the game has more than {limit} positions")
            }
            Self::OutOfMemory => formatter.write_str("the search ran out of memory"),
            Self::Splits(position) => write!(formatter, "a move splits position {position:?}"),
            Self::NotANumber(position) => write!(formatter, "position {position:?} is no number"),
            Self::OutOfRange(position) => {
                write!(formatter, "position {position:?} needs a number that is out of range")
            }
            Self::NotNimLike(position) => {
                write!(
                    formatter,
                    "position {position:?} has value 0 and moves, but none to value 1"
                )
            }
        }
    }
}

impl<P: fmt::Debug> std::error::Error for SolveError<P> {}
