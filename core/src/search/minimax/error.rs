//! Why a position has no score.

use super::turn::{LARGEST_SCORE, Mover};
use crate::search::error::SolveError;
use std::collections::TryReserveError;
use std::fmt;

/// Why a position has no score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error<P> {
    /// The search met a cycle, passed its limit or ran out of memory.
    Search(SolveError<P>),
    /// This position is a [`Turn::Max`](super::Turn::Max) or a [`Turn::Min`](super::Turn::Min) with no
    /// move. Only the rules can say whether that is a loss, a pass or the end.
    NoMove(P),
    /// A line of play from this position totals more than 9·10^18, or less than -9·10^18.
    ScoreTooLarge(P),
    /// A move in a [`Table`](super::Table) leads from the first position to the second, which is not
    /// an earlier one of the table.
    NotEarlier(P, P),
}

#[inline]
pub(super) fn checked<P: Clone>(score: i64, at: &P) -> Result<i64, Error<P>> {
    if (-LARGEST_SCORE..=LARGEST_SCORE).contains(&score) {
        Ok(score)
    } else {
        Err(Error::ScoreTooLarge(at.clone()))
    }
}

/// The score of a position whose moves have been tried, given the best of them.
#[inline]
pub(super) fn concluded<P: Clone>(
    best: Option<i64>,
    mover: Mover,
    at: &P,
) -> Result<i64, Error<P>> {
    match best {
        Some(best) => Ok(best),
        None if mover == Mover::Alternate => Ok(0),
        None => Err(Error::NoMove(at.clone())),
    }
}

pub(super) fn out_of_memory<P>(_: TryReserveError) -> Error<P> {
    Error::Search(SolveError::OutOfMemory)
}

impl<P: fmt::Debug> fmt::Display for Error<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Search(error) => write!(formatter, "{error}"),
            Self::NoMove(position) => {
                write!(
                    formatter,
                    "position {position:?} has no move: give it a pass or a Turn::End"
                )
            }
            Self::ScoreTooLarge(position) => {
                write!(formatter, "a score at position {position:?} is not within 9 * 10^18 of 0")
            }
            Self::NotEarlier(from, to) => {
                write!(formatter, "a move from {from:?} leads to {to:?}, not earlier in the table")
            }
        }
    }
}

impl<P: fmt::Debug> std::error::Error for Error<P> {}
