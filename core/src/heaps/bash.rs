//! The Bash game: a move takes 1 to `most` stones from a heap.
//!
//! Whatever one player takes, the other can top up to `most + 1`, so only the remainder counts.

use crate::Nimber;

/// The value of a heap: `stones mod (most + 1)`, for every `u64`. O(1).
///
/// With `most` = 0 nobody can move, and the value is 0.
///
/// ```
/// assert_eq!(sg_core::bash::value(10, 3), sg_core::Nimber(2));
/// ```
#[inline]
pub fn value(stones: u64, most: u64) -> Nimber {
    Nimber(most.checked_add(1).map_or(stones, |round| stones % round))
}

/// The one amount that wins on a single heap, if any. O(1).
///
/// ```
/// assert_eq!(sg_core::bash::winning_move(10, 3), Some(2));
/// assert_eq!(sg_core::bash::winning_move(12, 3), None);
/// ```
#[inline]
pub fn winning_move(stones: u64, most: u64) -> Option<u64> {
    let value = value(stones, most);
    value.wins().then_some(value.0)
}
