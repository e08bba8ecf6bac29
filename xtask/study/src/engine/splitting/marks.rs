//! The options of a sparse game with many values, marked one by one.
//!
//! A survey loads a row for each pivot and each value, and with many values those rows are nearly
//! empty. It is then cheaper to mark what each pivot gives.

use super::moves::{Moves, Pivot};
use crate::engine::cells::Cell;

/// The totals that are marked at once. More share the cost of reading a pivot, and fewer keep their
/// marks in the fastest cache.
pub(super) const GROUP: usize = 16;

/// The pivots that are loaded at once. More overlap their cache misses, and fewer leave the fastest
/// cache to the marks.
const BATCH: usize = 32;

/// A fixed length spares each mark a bounds check.
const MOST_VALUES: usize = 1 << 13;

/// The marks are kept for as many totals as a move can take.
const MOST_TAKEN: usize = 64;

/// The values that are looked through at once.
const STEP: usize = 64;

/// A byte for each value. The spare cache line keeps the rows from competing for the same sets.
type Row = [u8; MOST_VALUES + STEP];

pub(super) struct Marks {
    pivots: Vec<Pivot>,
    /// For each of the latest totals, the values of its splits that have a pivot as a part. It is a ring.
    groups: Vec<[Row; GROUP]>,
    next_group: usize,
    /// No sum reaches this value.
    pub bound: usize,
}

impl Marks {
    /// The largest part that a pivot may have, or `None` if the heaps from `heap` on cannot be marked.
    pub(super) fn reach(moves: &Moves, heap: usize, bound: usize) -> Option<usize> {
        // Two equal parts would be marked like any others.
        if moves.unequal || bound > MOST_VALUES || moves.most_taken_to_split() > MOST_TAKEN {
            return None;
        }
        heap.checked_sub(MOST_TAKEN + GROUP)
    }

    /// For the heaps from `heap` on, while the values stay below `bound`. No pivot's part may be below
    /// `GROUP`, or above the [`reach`](Self::reach).
    pub(super) fn new(moves: &Moves, pivots: Vec<Pivot>, heap: usize, bound: usize) -> Self {
        let taken = moves.most_taken_to_split();
        let groups = vec![[[0; MOST_VALUES + STEP]; GROUP]; taken.div_ceil(GROUP) + 1];
        Self { pivots, groups, next_group: (heap - taken) / GROUP, bound }
    }

    /// Marks the totals up to the heap after `values`.
    #[inline(always)]
    pub(super) fn catch_up<C: Cell>(&mut self, values: &[C]) {
        while self.next_group * GROUP <= values.len() {
            let (total, place) = (self.next_group * GROUP, self.next_group % self.groups.len());
            self.next_group += 1;
            let rows = &mut self.groups[place];
            for row in rows.iter_mut() {
                row[..self.bound].fill(0);
            }
            // Loads wait for the stores before them, so a batch is loaded before any of it is marked.
            let mut batch = [[0; GROUP]; BATCH];
            for pivots in self.pivots.chunks(BATCH) {
                for (sums, pivot) in batch.iter_mut().zip(pivots) {
                    let others = &values[total - pivot.part()..][..GROUP];
                    *sums = std::array::from_fn(|at| (others[at].get() ^ pivot.value()) as u16);
                }
                mark(rows, &batch[..pivots.len()]);
            }
        }
    }

    /// The least value from `least` on that is not marked for `heap`.
    #[inline(always)]
    pub(super) fn next_unmarked(&self, moves: &Moves, heap: usize, least: usize) -> usize {
        for start in (least / STEP * STEP..self.bound).step_by(STEP) {
            let mut marked = [0; STEP];
            for total in moves.leave_two_heaps.iter().map(|taken| heap - taken) {
                let row = &self.groups[total / GROUP % self.groups.len()][total % GROUP];
                for (any, mark) in marked.iter_mut().zip(&row[start..][..STEP]) {
                    *any |= mark;
                }
            }
            if marked != [1; STEP] {
                if let Some(at) = (least.saturating_sub(start)..STEP).find(|&at| marked[at] == 0) {
                    return start + at;
                }
            }
        }
        least.max(self.bound)
    }
}

/// Apart from its caller, it has the registers to hold a pivot's sums, four to a word.
#[inline(never)]
fn mark(rows: &mut [Row; GROUP], batch: &[[u16; GROUP]]) {
    for sums in batch {
        let words: [u64; GROUP / 4] = std::array::from_fn(|index| {
            sums[4 * index..][..4].iter().rfold(0, |word, &sum| word << 16 | u64::from(sum))
        });
        for (at, row) in rows.iter_mut().enumerate() {
            row[(words[at / 4] >> (at % 4 * 16)) as usize % MOST_VALUES] = 1;
        }
    }
}
