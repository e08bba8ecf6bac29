//! Nim: a move takes any positive number of stones from one heap.

use crate::{Nimber, Take};

/// The value of a position, which is the XOR of its heaps (Bouton's theorem). O(heaps).
///
/// ```
/// assert!(!sg_core::nim::value(&[1, 2, 3]).wins());
/// ```
pub fn value(heaps: &[u64]) -> Nimber {
    heaps.iter().map(|&heap| Nimber(heap)).sum()
}

/// Every winning move, in the order of the heaps. A heap has at most one. O(heaps).
///
/// ```
/// use sg_core::{Take, nim};
///
/// assert!(nim::winning_moves(&[3, 4, 5]).eq([Take { heap: 0, stones: 2 }]));
/// ```
pub fn winning_moves(heaps: &[u64]) -> impl Iterator<Item = Take> + '_ {
    let total = value(heaps);
    heaps.iter().enumerate().filter_map(move |(heap, &size)| {
        let Nimber(target) = Nimber(size) + total;
        (target < size).then(|| Take { heap, stones: size - target })
    })
}
