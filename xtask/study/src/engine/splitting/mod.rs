//! Exact Grundy values of take-and-break games, a block of heaps at a time.
//!
//! A heap's value is the least one that no move reaches. A *survey* of the window shows, for a whole
//! block at once, most of the values that are reached. Each value that it leaves open is then settled
//! for the one heap: a common value by the rare parts that the survey could not use, and any other by
//! searching the splits. With many values, marks stand in for the surveys. Nothing is guessed.
//!
//! # The method
//!
//! **Sparse space.** Choose a mask, and call a value *rare* if an even number of its bits lie in the
//! mask, and *common* otherwise. Two parts of the same class add up to a rare value, so a common value
//! can only be reached by a split with a rare part. In many games only a few hundred heaps are ever
//! rare. A Walsh-Hadamard transform of the histogram finds the best mask. Some games need the class
//! reversed for heaps of one parity, which is sound when all splits take amounts of one parity.
//!
//! **Pivots.** A *pivot* is one part `a` of a split. With each move that takes `k` and splits, it gives
//! every large heap `n` an option of value `G(a) ^ G(n - a - k)`. The *window* has a row of bits for
//! each value, set for the latest heaps that such a move can take down to that value. So one load shows
//! which of a *block* of consecutive heaps get a given value from a pivot.
//!
//! **Surveys.** For each block and each value, a *survey* combines those loads: all the rare pivots if
//! the value is common, and the value's *witnesses*, which are pivots that reached it before. Where the
//! larger part lies in the block itself, each new heap passes its options forward instead.
//!
//! **Marks.** With hundreds of values the rows are nearly empty, and nothing is surveyed. Options are
//! then marked one by one, for many totals at a time: those of the rare pivots, and those of a few
//! pivots of each common value, which reach most of the rare values.
//!
//! **Settling.** A value that no survey or mark reached is settled for the one heap. A common value is
//! checked against the rare pivots that were left out, which completes the list of splits that could
//! reach it. Any other value is searched for among all the splits, and what is found may become a
//! witness. A game with too many rare heaps uses no mask, and searches for every value. If it also has
//! very many values, surveys do not pay: it marks the values of its first splits, and searches the rest
//! for those that are left.
//!
//! # An example
//!
//! Kayles (`0.77`) takes 1 or 2 stones, and may split the rest. Its heaps 0 to 9 have the values
//! 0 1 2 3 1 4 3 2 1 4. Under the mask 7 the values 0, 3, 5 and 6 are rare, and 1, 2, 4 and 7 are
//! common, so the rare heaps so far are 0, 3 and 6. For heap 10:
//!
//! | step | moves, as the parts that they leave | values |
//! |---|---|---|
//! | Try every move with a rare part | 0 + 9, 0 + 8, 3 + 6, 3 + 5, 6 + 2 | 4, 1, 0, 7, 1 |
//! | No other move reaches a common value, so 2 is out of reach | | |
//! | Each rare value below 2 must be found; 0 already is | | |
//!
//! So G(10) = 2, without a look at the other five splits. The saving grows with the heap, since the
//! rare heaps stay few.
//!
//! # Sources
//!
//! Achim Flammenkamp's pages explain [octal games](https://wwwhomes.uni-bielefeld.de/achim/octal.html)
//! and [sparse space](http://wwwhomes.uni-bielefeld.de/achim/octal_sparse.html), with the masks that
//! use a heap's parity. He credits it to Berlekamp, Conway and Guy's *Winning Ways*, chapter 4. Surveys
//! of blocks are this engine's own.

mod block;
mod dense;
mod marks;
mod moves;
mod near;
mod plan;
mod sparse;
mod sums;
mod window;
mod witnesses;

pub(super) use moves::Moves;

use super::cells::{self, Cell, TooNarrow};
use super::mask::{Frequencies, RareMask};
use block::{Block, Open};
use dense::Dense;
use moves::Pivot;
use near::NearPivots;
use sparse::SparseSpace;
use sums::Sums;
use window::{Lanes, Window};
use witnesses::Witnesses;

/// What decides the speed, and never the values. Tests vary it.
#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// The most heaps that the window looks back.
    pub reach: usize,
    /// A mask to use in place of the best one.
    pub mask: Option<RareMask>,
    /// Treats any game as [`Dense`], marking this many turns.
    pub dense_turns: Option<usize>,
    /// Uses [`Marks`](marks::Marks) however few the values are.
    pub marks: bool,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { reach: plan::REACH, mask: None, dense_turns: None, marks: false }
    }
}

#[derive(Default)]
pub(super) struct Splitter {
    pub moves: Moves,
    pub tuning: Tuning,
    heaps_seen: usize,
    frequencies: Frequencies,
    /// The heap at which the next four fields are renewed.
    plan_end: usize,
    sparse: Option<SparseSpace>,
    window: Window,
    near: NearPivots,
    /// By value.
    witnesses: Vec<Witnesses>,
    block: Block,
    sums: Sums,
    /// While there is one, it stands in for the surveys.
    dense: Option<Dense>,
}

impl Splitter {
    pub(super) fn new(moves: Moves) -> Self {
        Self { moves, ..Self::default() }
    }

    pub(super) fn is_sparse(&self) -> bool {
        self.sparse.is_some()
    }

    #[inline(always)]
    fn uses_surveys(&self) -> bool {
        self.dense.is_none() && !self.sparse.as_ref().is_some_and(|it| it.marks.is_some())
    }

    pub(super) fn work_space(&self) -> usize {
        let witnesses: usize = self.witnesses.iter().map(|kept| kept.batch.len()).sum();
        let rare_heaps = self.sparse.as_ref().map_or(0, SparseSpace::rare_count);
        let pivots = witnesses + rare_heaps;
        pivots * std::mem::size_of::<Pivot>()
    }

    #[inline(always)]
    pub(super) fn extend<C: Cell>(
        &mut self,
        values: &mut Vec<C>,
        length: usize,
    ) -> Result<(), TooNarrow> {
        if self.heaps_seen < values.len() {
            (self.frequencies, self.sparse, self.plan_end) =
                (Frequencies::of(values), None, values.len());
        }
        for heap in values.len()..length {
            if heap == self.plan_end {
                self.plan(values);
            }
            if heap == self.block.end {
                self.block.restart(heap);
            }
            let value = match &mut self.dense {
                Some(dense) => dense.least_unreached(&self.moves, values, &mut self.sums),
                None => self.least_unreached(values),
            };
            cells::push(values, value)?;
            self.record(heap, value);
        }
        self.heaps_seen = length;
        Ok(())
    }

    #[inline(always)]
    fn least_unreached<C: Cell>(&mut self, values: &[C]) -> usize {
        if let Some(sparse) = &mut self.sparse {
            if let Some(value) = sparse.least_unreached(&self.moves, values, &mut self.sums) {
                return value;
            }
        }
        let mut index = 0;
        loop {
            index = self.block.next_lacked(values.len(), index);
            match self.block.open.get(index).map(|open| open.value) {
                None => self.survey_next(),
                Some(_) if self.is_reached(index, values) => index += 1,
                Some(value) => return value,
            }
        }
    }

    #[inline(always)]
    fn survey_next(&mut self) {
        let (start, value) = (self.block.start, self.block.surveyed);
        self.block.surveyed += 1;
        let mut lanes = Lanes::EMPTY;
        if let Some(witnesses) = self.witnesses.get_mut(value) {
            if let Some(sparse) = &self.sparse {
                // A mask may make the value common for the even heaps alone, or for the odd.
                if sparse.is_common(start, value) || sparse.is_common(start + 1, value) {
                    self.window.gather(&mut lanes, start, value, &sparse.windowed);
                }
            }
            self.window.gather(&mut lanes, start, value, &witnesses.batch);
            witnesses.start_block(self.sparse.is_some());
        }
        if !lanes.is_full() {
            self.block.open.push(Open { value, lanes });
        }
    }

    /// Settles an open value for the heap after `values`.
    #[inline(always)]
    fn is_reached<C: Cell>(&mut self, index: usize, values: &[C]) -> bool {
        let Open { value, ref mut lanes } = self.block.open[index];
        if self.moves.reach_unsplit(values, value) {
            return true;
        }
        if value >= self.frequencies.bound() {
            return false;
        }
        if let Some(sparse) =
            self.sparse.as_ref().filter(|sparse| sparse.is_common(values.len(), value))
        {
            // Equal parts add up to a rare value, so no care is needed where they are forbidden.
            return (value >= self.near.end && self.moves.reach_by(&sparse.near, values, value))
                || self.moves.reach_by(&sparse.left_out, values, value);
        }
        let Some(run) = self.sums.find(&self.moves, values, value, 0) else { return false };
        if self.witnesses[value].want_more_after(run) {
            let pivot = self.sums.pivot(&self.moves, values, value, run);
            if pivot.part() <= self.window.reach() {
                self.witnesses[value].keep(pivot);
                self.window.gather_alike(lanes, self.block.start, value, &[pivot]);
            }
        }
        true
    }

    #[inline(always)]
    fn record(&mut self, heap: usize, value: usize) {
        if value >= self.frequencies.bound() {
            self.plan_end = heap + 1;
        } else if self.uses_surveys() {
            self.window.record(&self.moves, heap, value);
            self.near.pass_on(heap, value, &mut self.block);
            self.block.finish(heap);
        }
        self.frequencies.count(heap, value);
        if let Some(sparse) = &mut self.sparse {
            sparse.record(heap, value);
        }
    }
}
