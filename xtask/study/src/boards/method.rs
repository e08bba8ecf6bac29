//! What the ways to solve a board share: their means, their answers and their refusals.

use sg_core::Nimber;
use std::fmt;

pub(super) struct Budget {
    pub bytes: u64,
    pub report: Box<dyn FnMut(usize) + Send + Sync>,
}

/// A way to solve the full board.
pub(super) trait Method {
    fn value(&mut self) -> Result<Nimber, Refusal>;

    fn winning_move(&mut self) -> Result<Option<Vec<(u32, u32)>>, Refusal>;
}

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
