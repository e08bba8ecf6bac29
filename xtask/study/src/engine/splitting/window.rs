//! The latest values as one row of bits for each value, so that one load serves a block of heaps.

use super::moves::{Moves, Pivot};
use crate::engine::cells::Cell;

const WORDS: usize = 16;
pub(super) const LANE_BYTES: usize = 8 * WORDS;

/// The heaps that are worked on at once. Rows are loaded by whole bytes, and one byte of each load
/// is lost to shifting.
pub(super) const BLOCK: usize = 64 * WORDS - 8;

/// Pivots for the window, sorted by the shift that their rows need, so that each shift is done once.
#[derive(Clone, Default)]
pub(super) struct Batch([Vec<Pivot>; 8]);

impl Batch {
    #[inline(always)]
    pub(super) fn push(&mut self, pivot: Pivot) {
        self.0[pivot.shift()].push(pivot);
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    /// Drops the oldest pivots, one in `share`, and all that lie beyond `reach`.
    pub(super) fn thin_out(&mut self, share: usize, reach: usize) {
        for pivots in &mut self.0 {
            pivots.drain(..pivots.len() / share);
            pivots.retain(|pivot| pivot.part() <= reach);
        }
    }
}

/// One bit for each heap of a block.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Lanes([u64; WORDS]);

impl Lanes {
    pub(super) const EMPTY: Self = {
        let mut words = [0; WORDS];
        words[WORDS - 1] = u64::MAX << (BLOCK % 64);
        Self(words)
    };

    #[inline(always)]
    pub(super) fn has(&self, lane: usize) -> bool {
        self.0[lane / 64 % WORDS] & 1 << (lane % 64) != 0
    }

    /// Adds the bits of `bytes`, but for the words before `FIRST_WORD`.
    #[inline(always)]
    pub(super) fn add<const FIRST_WORD: usize>(&mut self, bytes: &[u8]) {
        // A copy shows the compiler that the two do not overlap.
        let bytes: [u8; LANE_BYTES] = bytes.try_into().unwrap();
        for index in FIRST_WORD..WORDS {
            self.0[index] |= word_at(&bytes, 8 * index);
        }
    }

    /// Adds the whole words of lanes below `lane`, which no longer matter.
    #[inline(always)]
    pub(super) fn add_those_before(&mut self, lane: usize) {
        self.0[..lane / 64].fill(u64::MAX);
    }

    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.0.iter().fold(u64::MAX, |all, word| all & word) == u64::MAX
    }
}

#[derive(Default)]
pub(super) struct Window {
    /// Bit `heap - first_heap` of a value's row is set if a move that splits can take the heap down
    /// to one of that value. So one load serves all such moves.
    rows: Vec<u8>,
    row_bytes: usize,
    first_heap: usize,
    end_heap: usize,
    reach: usize,
}

impl Window {
    /// Starts again with the last `reach` of `values`, and room for `ahead` more, all below `bound`.
    /// The reach must be a multiple of 8.
    pub(super) fn reset<C: Cell>(
        &mut self,
        moves: &Moves,
        values: &[C],
        reach: usize,
        ahead: usize,
        bound: usize,
    ) {
        // An odd number of cache lines keeps the rows from competing for the same sets.
        self.row_bytes = 64 * (((reach + ahead) / 512 + 2) | 1);
        (self.first_heap, self.reach) = (values.len() - reach, reach);
        self.end_heap = values.len() + ahead;
        self.rows.clear();
        self.rows.resize(bound * self.row_bytes, 0);
        for &taken in &moves.leave_two_heaps {
            let end = values.len().min(self.end_heap.saturating_sub(taken));
            let first = self.first_heap.saturating_sub(taken).max(1);
            for (part, value) in values[..end].iter().enumerate().skip(first) {
                self.set(part + taken, value.get());
            }
        }
    }

    #[inline(always)]
    pub(super) fn reach(&self) -> usize {
        self.reach
    }

    #[inline(always)]
    pub(super) fn record(&mut self, moves: &Moves, part: usize, value: usize) {
        for &taken in &moves.leave_two_heaps {
            if part > 0 && part + taken < self.end_heap {
                self.set(part + taken, value);
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, heap: usize, value: usize) {
        let bit = heap - self.first_heap;
        self.rows[value * self.row_bytes + bit / 8] |= 1 << (bit % 8);
    }

    /// Adds the heaps of the block at `start` to which some pivot gives the option `target`. No part
    /// may pass the reach. One below `BLOCK` misses the heaps whose other part is not known yet.
    #[inline(always)]
    pub(super) fn gather(&self, lanes: &mut Lanes, start: usize, target: usize, batch: &Batch) {
        for pivots in &batch.0 {
            if !pivots.is_empty() && !lanes.is_full() {
                self.gather_alike(lanes, start, target, pivots);
            }
        }
    }

    /// The same for one or more pivots that share their shift.
    #[inline(always)]
    pub(super) fn gather_alike(
        &self,
        lanes: &mut Lanes,
        start: usize,
        target: usize,
        pivots: &[Pivot],
    ) {
        // The rows are small enough for 32-bit offsets, which spare the loop an overflow check.
        let (row_bytes, column) = (self.row_bytes as u32, (start - self.first_heap) as u32);
        let mut union = Lanes([0; WORDS]);
        for pivot in pivots {
            let at =
                ((target as u32 ^ pivot.value) * row_bytes + (column - pivot.part) / 8) as usize;
            union.add::<0>(&self.rows[at..at + LANE_BYTES]);
        }
        let mut bytes = [0; LANE_BYTES + 1];
        for (index, word) in union.0.iter().enumerate() {
            bytes[8 * index..][..8].copy_from_slice(&word.to_le_bytes());
        }
        let shift = pivots[0].shift();
        for (index, word) in lanes.0.iter_mut().enumerate() {
            // The two words overlap, and agree where they do.
            *word |=
                word_at(&bytes, 8 * index) >> shift | word_at(&bytes, 8 * index + 1) << (8 - shift);
        }
    }
}

#[inline(always)]
fn word_at(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap())
}
