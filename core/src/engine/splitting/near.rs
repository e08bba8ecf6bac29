//! The splits whose two parts are so unequal that the larger lies in the block being computed.
//!
//! The window cannot see those parts in advance. So each new heap passes its options forward: it is
//! the other part of every near pivot, for the heap that lies that pivot's lag further on.

use super::block::Open;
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
                for pivot in moves.pivots(part, value).take_while(|pivot| pivot.lag() <= most) {
                    let bit = pivot.lag() + shift;
                    patterns[value][LANE_BYTES + bit / 8] |= 1 << (bit % 8);
                }
            }
        }
    }

    /// Adds to each open value the heaps that reach it with a part in `lane` that is worth `value`.
    #[inline(always)]
    pub(super) fn pass_on(&self, lane: usize, value: usize, open: &mut [Open]) {
        let (patterns, start) = (&self.patterns[lane % 8][..], LANE_BYTES - lane / 8 % LANE_BYTES);
        // Small heaps have small values, so only a target with the same high bits can be reached.
        let least = value & !(patterns.len() - 1);
        let first = if least == 0 { 0 } else { open.partition_point(|open| open.value < least) };
        let targets = &mut open[first..];
        match lane / 256 {
            0 => add::<0>(patterns, start, value, targets),
            1 => add::<4>(patterns, start, value, targets),
            2 => add::<8>(patterns, start, value, targets),
            _ => add::<12>(patterns, start, value, targets),
        }
    }
}

/// The words before `FIRST_WORD` hold only heaps that are done.
#[inline(always)]
fn add<const FIRST_WORD: usize>(
    patterns: &[Pattern],
    start: usize,
    value: usize,
    targets: &mut [Open],
) {
    for target in targets {
        let Some(pattern) = patterns.get(target.value ^ value) else { return };
        target.lanes.add::<FIRST_WORD>(&pattern[start..start + LANE_BYTES]);
    }
}
