//! The rare heaps, which between them give every common option.

use super::marks::{GROUP, Marks};
use super::moves::{Moves, Pivot};
use super::sums::Sums;
use super::window::{BLOCK, Batch};
use crate::engine::cells::Cell;
use crate::engine::mask::RareMask;
use sg_core::Nimber;

/// Marks also take so many pivots of each common value, which give most of the rare options. More cost
/// every heap their marks, and fewer leave more values to search for.
const PIVOTS_A_COMMON_VALUE: u8 = 3;

pub(super) struct SparseSpace {
    mask: RareMask,
    rare_heaps: Vec<u32>,
    /// The rare pivots that surveys use.
    pub windowed: Batch,
    /// Those of them whose part is below `BLOCK`.
    pub near: Vec<Pivot>,
    /// While there are marks, they stand in for the surveys.
    pub marks: Option<Marks>,
    /// The rare pivots that neither takes care of.
    pub left_out: Vec<Pivot>,
}

impl SparseSpace {
    /// It must be arranged, for surveys or for marks, before use.
    pub(super) fn new<C: Cell>(mask: RareMask, values: &[C]) -> Self {
        let is_rare =
            |&heap: &u32| mask.is_rare(heap as usize, Nimber(values[heap as usize].get() as u64));
        Self::unarranged(mask, (1..values.len() as u32).filter(is_rare).collect())
    }

    fn unarranged(mask: RareMask, rare_heaps: Vec<u32>) -> Self {
        let (windowed, near, marks, left_out) = Default::default();
        Self { mask, rare_heaps, windowed, near, marks, left_out }
    }

    pub(super) fn rare_count(&self) -> usize {
        self.rare_heaps.len()
    }

    #[inline(always)]
    pub(super) fn is_common(&self, heap: usize, value: usize) -> bool {
        !self.mask.is_rare(heap, Nimber(value as u64))
    }

    /// Shares out the pivots for a window of this reach.
    pub(super) fn arrange_for_surveys<C: Cell>(&mut self, values: &[C], reach: usize) {
        for pivot in self.take_pivots(values) {
            if pivot.part() > reach {
                self.left_out.push(pivot);
                continue;
            }
            self.windowed.push(pivot);
            if pivot.part() < BLOCK {
                self.near.push(pivot);
            }
        }
    }

    /// Shares out the pivots for marks, with what [`Marks::reach`] gave.
    pub(super) fn arrange_for_marks<C: Cell>(
        &mut self,
        moves: &Moves,
        values: &[C],
        reach: usize,
        bound: usize,
    ) {
        let pivots = self.take_pivots(values).into_iter();
        let (mut marked, left_out): (Vec<_>, _) =
            pivots.partition(|pivot| (GROUP..=reach).contains(&pivot.part()));
        let mut copies = vec![0; bound];
        for (part, value) in values[..=reach].iter().map(|it| it.get()).enumerate().skip(GROUP) {
            if copies[value] < PIVOTS_A_COMMON_VALUE && self.is_common(part, value) {
                copies[value] += 1;
                marked.push(Pivot::new(value, part));
            }
        }
        self.left_out = left_out;
        self.marks = Some(Marks::new(moves, marked, values.len(), bound));
    }

    fn take_pivots<C: Cell>(&mut self, values: &[C]) -> Vec<Pivot> {
        *self = Self::unarranged(self.mask, std::mem::take(&mut self.rare_heaps));
        let parts = self.rare_heaps.iter().map(|&part| part as usize);
        parts.map(|part| Pivot::new(values[part].get(), part)).collect()
    }

    /// The value of the heap after `values`, if the pivots are arranged for marks.
    #[inline(always)]
    pub(super) fn least_unreached<C: Cell>(
        &mut self,
        moves: &Moves,
        values: &[C],
        sums: &mut Sums,
    ) -> Option<usize> {
        self.marks.as_mut()?.catch_up(values);
        let (marks, heap) = (self.marks.as_ref()?, values.len());
        let mut value = marks.next_unmarked(moves, heap, 0);
        loop {
            let is_reached = if moves.reach_unsplit(values, value) {
                true
            } else if self.is_common(heap, value) {
                moves.reach_by(&self.left_out, values, value)
            } else {
                value < marks.bound && sums.find(moves, values, value, 0).is_some()
            };
            if !is_reached {
                return Some(value);
            }
            value = marks.next_unmarked(moves, heap, value + 1);
        }
    }

    #[inline(always)]
    pub(super) fn record(&mut self, heap: usize, value: usize) {
        if heap > 0 && !self.is_common(heap, value) {
            self.rare_heaps.push(heap as u32);
            self.left_out.push(Pivot::new(value, heap));
        }
    }
}
