//! The splits whose two parts are so unequal that the larger lies in the block being computed.
//!
//! The window cannot see those parts in advance. So each new heap passes its options forward: it is
//! the other part of every near pivot, for the heap that lies that pivot's lag further on.

use super::block::Block;
use super::moves::Moves;
use super::window::{BLOCK, LANE_BYTES};
use crate::engine::cells::Cell;

/// Zeros, and then a bit for each lag, so that a load may start any number of bytes early.
type Pattern = [u8; 2 * LANE_BYTES];

#[derive(Default)]
pub(super) struct NearPivots {
    /// The lags of each value's pivots, in eight copies that are shifted by 0 to 7 bits. The number of
    /// values is a power of two.
    patterns: [Vec<Pattern>; 8],
    /// Values from here on are so seldom asked about that nothing is passed on to them.
    pub end: usize,
}

impl NearPivots {
    /// Starts again with all the pivots whose lag is below `BLOCK` and at most `reach`.
    pub(super) fn reset<C: Cell>(&mut self, moves: &Moves, values: &[C], reach: usize) {
        let most = reach.min(BLOCK - 1);
        let parts = values.iter().map(|value| value.get()).enumerate().take(most + 1).skip(1);
        let bound =
            parts.clone().map(|(_, value)| value + 1).max().unwrap_or(1).next_power_of_two();
        for (shift, patterns) in self.patterns.iter_mut().enumerate() {
            patterns.clear();
            patterns.resize(bound, [0; 2 * LANE_BYTES]);
            for (part, value) in parts.clone() {
                for taken in moves.leave_two_heaps.iter().take_while(|&&taken| taken < BLOCK - part)
                {
                    let bit = part + taken + shift;
                    patterns[value][LANE_BYTES + bit / 8] |= 1 << (bit % 8);
                }
            }
        }
    }

    /// Adds to each open value below `end` the heaps that reach it with `heap` as the larger part.
    #[inline(always)]
    pub(super) fn pass_on(&self, heap: usize, value: usize, block: &mut Block) {
        match (heap - block.start) / 256 {
            0 => self.pass_on_from::<0>(heap, value, block),
            1 => self.pass_on_from::<4>(heap, value, block),
            2 => self.pass_on_from::<8>(heap, value, block),
            _ => self.pass_on_from::<12>(heap, value, block),
        }
    }

    /// The words before `FIRST_WORD` hold only heaps that are done.
    #[inline(always)]
    fn pass_on_from<const FIRST_WORD: usize>(&self, heap: usize, value: usize, block: &mut Block) {
        let lane = heap - block.start;
        let (patterns, start) = (&self.patterns[lane % 8][..], LANE_BYTES - lane / 8 % LANE_BYTES);
        // Small heaps have small values, so only a target with the same high bits can be reached.
        let low_bits = patterns.len().checked_sub(1).expect("there is a pattern for 0");
        for target in block.open_within(value & !low_bits..self.end.min((value | low_bits) + 1)) {
            let pattern = &patterns[(target.value ^ value) & low_bits];
            target.lanes.add::<FIRST_WORD>(&pattern[start..start + LANE_BYTES]);
        }
    }
}
