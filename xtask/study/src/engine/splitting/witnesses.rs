//! The pivots that have shown a value to be an option, kept so that surveys can try them again.
//!
//! A search is needed only where the kept pivots fail, so what it finds is what they lack. That suits
//! them to any pattern in the values, with no model of it.

use super::moves::Pivot;
use super::window::Batch;

/// What a search costs before its first run, in runs.
const SEARCH_OVERHEAD: isize = 4;

/// The witnesses that are worth one run of searching in each block. More make surveys longer, and fewer
/// make searches more frequent. In a sparse space searches can nearly be avoided, so more are kept.
const SPARSE_WITNESSES_A_RUN: isize = 8;

/// Elsewhere, the runs of searching that a witness must spare.
const RUNS_A_WITNESS: isize = 8;

#[derive(Clone, Default)]
pub(super) struct Witnesses {
    pub batch: Batch,
    /// The runs searched in this block, less what the batch is worth. Above 0, it is too small.
    credit: isize,
}

impl Witnesses {
    #[inline(always)]
    pub(super) fn start_block(&mut self, sparse: bool) {
        let kept = self.batch.len() as isize;
        self.credit = if sparse { -kept / SPARSE_WITNESSES_A_RUN } else { -kept * RUNS_A_WITNESS };
    }

    /// Counts a search that ended after `runs`, and says whether its pivot should be kept.
    #[inline(always)]
    pub(super) fn want_more_after(&mut self, runs: usize) -> bool {
        self.credit += runs as isize + SEARCH_OVERHEAD;
        self.credit > 0
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, pivot: Pivot) {
        self.batch.push(pivot);
    }
}
