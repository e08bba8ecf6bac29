//! What a move leaves of a heap.

use std::fmt;
use std::ops::Deref;

/// The heaps that a move leaves in place of one. It reads as a slice: ascending, with no empty heap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Parts(
    /// Ascending, where a heap that is not there is 0.
    #[doc(hidden)]
    pub [u64; 3],
);

impl Parts {
    #[inline]
    #[doc(hidden)]
    pub fn of_pair([smaller, larger]: [u64; 2]) -> Self {
        Self([0, smaller, larger])
    }
}

impl Deref for Parts {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.0[self.0.iter().filter(|&&part| part == 0).count()..]
    }
}

impl fmt::Debug for Parts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.deref().fmt(formatter)
    }
}
