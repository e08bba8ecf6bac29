//! What is known about the options of the heaps that are being computed together.

use super::window::{BLOCK, Lanes};
use std::ops::Range;

/// How often the values that all the remaining heaps have are dropped, in heaps. A visit costs
/// a pass over the open values, and spares one to every later heap.
const TIDY_EVERY: usize = 128;

/// A value that some heaps of the block may lack.
pub(super) struct Open {
    pub value: usize,
    /// The heaps that are known to have it.
    pub lanes: Lanes,
}

#[derive(Default)]
pub(super) struct Block {
    pub start: usize,
    pub end: usize,
    /// Each value below this has been surveyed. It is open, or every heap left has it.
    pub surveyed: usize,
    /// By ascending value.
    pub open: Vec<Open>,
}

impl Block {
    #[inline(always)]
    pub(super) fn restart(&mut self, start: usize) {
        (self.start, self.end, self.surveyed) = (start, start + BLOCK, 0);
        self.open.clear();
    }

    /// The first index from `index` on whose value `heap` may lack, or the length of `open`.
    #[inline(always)]
    pub(super) fn next_lacked(&self, heap: usize, index: usize) -> usize {
        let lane = heap - self.start;
        index + self.open[index..].iter().take_while(|open| open.lanes.has(lane)).count()
    }

    /// The open values in `values`.
    #[inline(always)]
    pub(super) fn open_within(&mut self, values: Range<usize>) -> impl Iterator<Item = &mut Open> {
        let first = match values.start {
            0 => 0,
            least => self.open.partition_point(|open| open.value < least),
        };
        self.open[first..].iter_mut().take_while(move |open| open.value < values.end)
    }

    #[inline(always)]
    pub(super) fn finish(&mut self, heap: usize) {
        let done = heap + 1 - self.start;
        if done % TIDY_EVERY == 0 {
            self.open.retain_mut(|open| {
                open.lanes.add_those_before(done);
                !open.lanes.is_full()
            });
        }
    }
}
