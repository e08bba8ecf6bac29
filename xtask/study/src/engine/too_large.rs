//! Why the engine refuses.

use std::fmt;

pub(super) const LAST_HEAP: usize = 4_000_000_000;

/// Without splits, misère play searches any sum whose positions times the amounts are this few.
pub(super) const MOST_MISERE_STEPS: u64 = 1_000_000;

/// Why the engine cannot reach a heap or a position. The values so far stay usable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TooLarge {
    /// It is past [`Engine::LAST_HEAP`](crate::engine::Engine::LAST_HEAP).
    Heap,
    /// The table and its work space would take this many bytes, which is more than its limit.
    Memory(u64),
    /// The system has no room for this many bytes.
    Allocation(u64),
    /// It is past this last heap, and no period is proved by then.
    Unproved(usize),
    /// Misère play would search a sum of more than this many stones, which is the game's limit.
    Search(u64),
    /// Its value needs more than 64 bits.
    Value,
    /// Its [watcher](crate::engine::Engine::with_watcher) stopped it.
    Interrupted,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Heap => write!(formatter, "a table cannot go past heap {LAST_HEAP}"),
            Self::Memory(bytes) => write!(
                formatter,
                "the table would take {bytes} bytes, which passes the memory limit"
            ),
            Self::Allocation(bytes) => {
                write!(formatter, "the system has no room for a table of {bytes} bytes")
            }
            Self::Unproved(last_heap) => {
                write!(formatter, "the table stops at heap {last_heap}, with no proved period")
            }
            Self::Value => formatter.write_str("a heap's value needs more than 64 bits"),
            Self::Interrupted => formatter.write_str("the run was interrupted"),
            Self::Search(stones) => write!(
                formatter,
                "misère search has a limit of {stones} stones in all; a code that never splits may have more, \
                 while the product of each (heap + 1), times its count of nonzero digits, is at most {MOST_MISERE_STEPS}"
            ),
        }
    }
}

impl std::error::Error for TooLarge {}
