//! The mex of values that come and go.

use crate::theory::Nimber;
use std::collections::BTreeSet;
use std::mem::size_of_val;
use std::ops::Range;

/// The mex of a range of a table, for games whose options are a run of neighbouring positions.
///
/// It keeps the last range, and pays O(log w) for each step that either end moves, where `w` is the
/// widest range so far. So ranges whose ends only grow cost O(n log w) over a table of `n`. Memory is
/// O(w), however large the values are.
///
/// ```
/// use sg_core::{Nimber, SlidingMex};
///
/// // Take at least one stone, and at most half of them.
/// let (mut values, mut options) = (Vec::new(), SlidingMex::new());
/// for heap in 0..8_usize {
///     values.push(options.mex(&values, heap.div_ceil(2)..heap));
/// }
/// assert_eq!(values, [0, 0, 1, 0, 2, 1, 3, 0].map(Nimber));
/// ```
#[derive(Clone, Debug, Default)]
pub struct SlidingMex {
    window: Range<usize>,
    /// The values in the window that are below `widest`. No other can change a mex.
    inside: Multiset,
    widest: usize,
}

impl SlidingMex {
    /// One that has seen no range yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The mex of `table[range]`, which is 0 if the range is empty or backwards. Between calls the
    /// table may grow, but its entries must not change.
    ///
    /// # Panics
    ///
    /// If a range that is not empty ends past the table.
    pub fn mex(&mut self, table: &[Nimber], range: Range<usize>) -> Nimber {
        if range.is_empty() {
            return Nimber::ZERO;
        }
        assert!(range.end <= table.len(), "the range ends past the table");
        if range.len() > self.widest {
            let window = range.start..range.start;
            *self = Self { window, inside: Multiset::default(), widest: 2 * range.len() };
        }
        let (old, new) = (self.window.clone(), range);
        // Widen first, so that whatever leaves has entered, even if the two ranges do not meet.
        for index in (new.start..old.start).chain(old.end..new.end) {
            if table[index].0 < self.widest as u64 {
                self.inside.insert(table[index].0 as usize);
            }
        }
        for index in (old.start..new.start).chain(new.end..old.end) {
            if table[index].0 < self.widest as u64 {
                self.inside.remove(table[index].0 as usize);
            }
        }
        self.window = new;
        Nimber(self.inside.absent().next().expect("some value is absent") as u64)
    }
}

/// A multiset of values that can list the absent ones in order. Its memory is O(largest value).
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Multiset {
    counts: Vec<u32>,
    /// The values whose count is 0.
    gaps: BTreeSet<usize>,
}

impl Multiset {
    #[inline]
    pub fn insert(&mut self, value: usize) {
        if value >= self.counts.len() {
            self.gaps.extend(self.counts.len()..value);
            self.counts.resize(value + 1, 0);
        } else if self.counts[value] == 0 {
            self.gaps.remove(&value);
        }
        self.counts[value] += 1;
    }

    #[inline]
    pub fn remove(&mut self, value: usize) {
        self.counts[value] -= 1;
        if self.counts[value] == 0 {
            self.gaps.insert(value);
        }
    }

    #[inline]
    pub fn absent(&self) -> impl Iterator<Item = usize> + '_ {
        self.gaps.iter().copied().chain(self.counts.len()..)
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        const BYTES_A_GAP: usize = 16;
        size_of_val(&self.counts[..]) + BYTES_A_GAP * self.gaps.len()
    }
}
