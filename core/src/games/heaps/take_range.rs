//! Taking L to R: a move takes `least` to `most` stones from one heap.
//!
//! Whatever one player takes, the other can top up to a round of `least + most`, so only the
//! remainder counts. Within a round, the value rises by one every `least` stones.

use crate::games::heaps::Take;
use crate::theory::Nimber;
use std::ops::RangeInclusive;

/// The value of a heap: `(stones mod (least + most)) / least`, for every `u64`. O(1).
///
/// # Panics
///
/// Unless `1 <= least <= most`.
///
/// ```
/// use sg_core::{Nimber, take_range};
///
/// let values = [0, 1, 2, 3, 4, 5, 6, 7].map(|stones| take_range::value(stones, 2, 5));
/// assert_eq!(values, [0, 0, 1, 1, 2, 2, 3, 0].map(Nimber));
/// ```
#[inline]
pub fn value(stones: u64, least: u64, most: u64) -> Nimber {
    check_rules(least, most);
    Nimber(remainder(stones, least, most) / least)
}

/// The least amount that wins on a single heap, if any. O(1).
///
/// # Panics
///
/// Unless `1 <= least <= most`.
///
/// ```
/// assert_eq!(sg_core::take_range::winning_move(12, 2, 5), Some(4));
/// assert_eq!(sg_core::take_range::winning_move(8, 2, 5), None);
/// ```
pub fn winning_move(stones: u64, least: u64, most: u64) -> Option<u64> {
    winning_moves(&[stones], least, most).next().map(|take| take.stones)
}

/// Every winning move in a sum of heaps, by heap and then by amount. A heap may have up to `least`
/// of them, so they come lazily: O(heaps), and O(1) for each move asked for.
///
/// # Panics
///
/// Unless `1 <= least <= most`.
///
/// ```
/// // The heaps are worth 0 and 1. Two moves raise the first value, and one lowers the second.
/// let moves = sg_core::take_range::winning_moves(&[7, 2], 2, 5);
/// assert!(moves.map(|take| (take.heap, take.stones)).eq([(0, 4), (0, 5), (1, 2)]));
/// ```
pub fn winning_moves(heaps: &[u64], least: u64, most: u64) -> impl Iterator<Item = Take> + '_ {
    check_rules(least, most);
    let total: Nimber = heaps.iter().map(|&size| value(size, least, most)).sum();
    heaps.iter().enumerate().flat_map(move |(heap, &size)| {
        let amounts = amounts_to(value(size, least, most) + total, size, least, most);
        amounts.into_iter().flatten().map(move |stones| Take { heap, stones })
    })
}

/// The amounts that leave a heap worth `target`.
#[doc(hidden)]
pub fn amounts_to(
    target: Nimber,
    stones: u64,
    least: u64,
    most: u64,
) -> Option<RangeInclusive<u64>> {
    let remainder = remainder(stones, least, most);
    // The remainders worth `target` form a block, which the end of the round may cut short.
    let block_start = target.0.checked_mul(least)?;
    let (to_block_start, block_len) = if block_start <= remainder {
        (remainder - block_start, least)
    } else {
        // A larger value lies in the round before, if the heap has one.
        let round =
            least.checked_add(most).filter(|&round| block_start < round && round <= stones)?;
        (remainder + (round - block_start), least.min(round - block_start))
    };
    let to_block_end = to_block_start.checked_sub(block_len - 1)?;
    Some(to_block_end.max(least)..=to_block_start.min(most))
}

#[inline]
fn remainder(stones: u64, least: u64, most: u64) -> u64 {
    least.checked_add(most).map_or(stones, |round| stones % round)
}

#[inline]
fn check_rules(least: u64, most: u64) {
    assert!(1 <= least && least <= most, "the amounts must satisfy 1 <= least <= most");
}
