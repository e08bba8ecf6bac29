//! Who wins a position.

use std::fmt;

/// Who wins under best play, in a game that cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The *previous* player wins: whoever is to move loses.
    P,
    /// The *next* player wins: whoever is to move has a winning move.
    N,
}

impl Outcome {
    /// Whether the player to move wins.
    #[inline]
    pub const fn wins(self) -> bool {
        matches!(self, Self::N)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(if self.wins() { "N" } else { "P" })
    }
}
