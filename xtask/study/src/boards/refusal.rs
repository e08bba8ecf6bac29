//! Why a board is not solved.

use std::fmt;

/// Why a board is not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It has no rows, or no columns.
    NoCells,
    /// It has more cells than this, which is the most that the game can hold.
    TooManyCells(u32),
    /// Its positions do not fit in the memory limit.
    MemoryLimit,
    /// The system had no more memory, or the positions were too many to number.
    OutOfMemory,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoCells => formatter.write_str("a board needs at least one row and one column"),
            Self::TooManyCells(most) => {
                write!(formatter, "a board of this game can have at most {most} cells")
            }
            Self::MemoryLimit => formatter.write_str("the positions pass the memory limit"),
            Self::OutOfMemory => formatter.write_str("the search ran out of memory"),
        }
    }
}

impl std::error::Error for Refusal {}
