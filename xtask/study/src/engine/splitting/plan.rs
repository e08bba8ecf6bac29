//! Chooses, every so many heaps, how the next ones are computed.

use super::Splitter;
use super::dense::Dense;
use super::marks::Marks;
use super::sparse::SparseSpace;
use super::window::BLOCK;
use super::witnesses::Witnesses;
use crate::engine::cells::Cell;

/// The most heaps that the window looks back. More leave fewer pivots to be tried one by one, and
/// miss the cache more often.
pub(super) const REACH: usize = 1 << 17;

/// The most that the window's reach times its number of rows may be, which bounds its memory.
const WINDOW_BITS: usize = 1 << 26;

/// A plan lasts until the table has grown by one part in this many. Each costs a pass over the window,
/// and an old one knows nothing of new rare heaps.
const PLANS_A_DOUBLING: usize = 8;

/// The *usual* values are those of all but one heap in this many.
const UNUSUAL: usize = 100;

/// From this many usual values on, marking a pivot's options is cheaper than surveying it for each.
const VALUES_TO_MARK: usize = 320;

/// Marks beat searches if at most one heap in this many is rare.
const HEAPS_A_MARK: usize = 12;

/// Surveying a pivot for one value costs a heap as much as searching this fraction of a byte of the table.
const SURVEYS_A_BYTE: u64 = 32;

/// However few the values, a rare pivot costs as much as surveying it for this many.
const LEAST_SURVEYED: usize = 512;

/// A change of mask costs a pass over the table, so it must save one rare heap in this many.
const MASK_GAIN: usize = 8;

/// Passing options on to a value costs each heap as much as trying this many splits.
const TRIES_A_PASS: usize = 2;

impl Splitter {
    #[inline(never)]
    pub(super) fn plan<C: Cell>(&mut self, values: &[C]) {
        let (heap, bound) = (values.len(), self.frequencies.bound());
        // Below half the heap, a pivot's other part is larger than its own: never equal.
        let reach =
            (heap.saturating_sub(1) / 2).min(self.tuning.reach).min(WINDOW_BITS / bound) / 8 * 8;
        let ahead = (heap / PLANS_A_DOUBLING).min(reach).max(1).next_multiple_of(BLOCK);
        self.plan_end = heap + ahead;
        self.block.restart(heap);

        let usual_bound = self.frequencies.value_above_all_but(heap / UNUSUAL);
        let many_values = self.tuning.marks || usual_bound >= VALUES_TO_MARK;
        let marks_reach = if many_values { Marks::reach(&self.moves, heap, bound) } else { None };
        self.choose_mask(values, marks_reach.is_some());
        self.dense = match self.tuning.dense_turns {
            Some(turns) => Some(Dense::new(turns, bound)),
            None if self.sparse.is_some() => None,
            None => Dense::suiting(&self.moves, usual_bound, bound),
        };
        if self.dense.is_some() {
            return;
        }
        if let (Some(sparse), Some(reach)) = (&mut self.sparse, marks_reach) {
            return sparse.arrange_for_marks(&self.moves, values, reach, bound);
        }

        self.window.reset(&self.moves, values, reach, ahead, bound);
        self.near.reset(&self.moves, values, reach);
        self.near.end = match &mut self.sparse {
            None => bound,
            Some(sparse) => {
                sparse.arrange_for_surveys(values, reach);
                let tries = sparse.near.len() * self.moves.leave_two_heaps.len();
                self.frequencies.value_above_all_but(heap / (tries / TRIES_A_PASS).max(2))
            }
        };
        // Values drift, so half the witnesses are forgotten each time that the table doubles.
        self.witnesses.resize(bound, Witnesses::default());
        for witnesses in &mut self.witnesses {
            witnesses.batch.thin_out((heap / ahead).max(1), reach);
        }
    }

    fn choose_mask<C: Cell>(&mut self, values: &[C], will_mark: bool) {
        let (best, rare) = self.frequencies.best_mask(self.moves.reversible_parity());
        let surveys = rare as u64 * self.frequencies.bound().max(LEAST_SURVEYED) as u64;
        let pays = surveys <= SURVEYS_A_BYTE * std::mem::size_of_val(values) as u64
            || (will_mark && rare <= values.len() / HEAPS_A_MARK);
        match (&self.sparse, self.tuning.mask) {
            (_, Some(mask)) => self.sparse = Some(SparseSpace::new(mask, values)),
            _ if !pays => self.sparse = None,
            (Some(sparse), _) if rare + sparse.rare_count() / MASK_GAIN >= sparse.rare_count() => {}
            _ => self.sparse = Some(SparseSpace::new(best, values)),
        }
    }
}
