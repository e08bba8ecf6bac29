//! The last resort: searching one heap's splits.
//!
//! A dense game needs many searches a heap. So the splits' values are kept, as one byte each
//! whatever the width of the cells, and computed only as far as a search goes.

use super::moves::{Moves, Pivot};
use super::window::BLOCK;
use crate::engine::cells::Cell;

const STEP: usize = 64;

/// The splits of one move that are handled at once. The moves take turns, a run each, since a value
/// may be scarce among one move's splits and plentiful among another's.
pub(super) const RUN: usize = 8 * STEP;

/// Near pivots make poor witnesses, so among the first turns, those that hold them go last.
const NEAR_TURNS: usize = BLOCK.div_ceil(RUN);
pub(super) const FIRST_TURNS: usize = 8;

/// Later runs are computed again for each search, which bounds the memory.
const KEPT_RUNS: usize = 2048;

/// Stands for a value that is too far from the base for a byte, and for no split.
const OTHER: u8 = u8::MAX;

#[repr(align(64))]
struct Run([u8; RUN]);

#[derive(Default)]
pub(super) struct Sums {
    /// The first `ready` runs, and then whichever was computed last.
    runs: Vec<Run>,
    ready: usize,
    /// The runs hold offsets from this value, for this heap.
    base: usize,
    heap: usize,
}

impl Sums {
    /// The first run in which a split of the heap after `values` is worth `target`, counted
    /// from the end of the skipped turns. Every search of one heap must skip as many.
    #[inline(always)]
    pub(super) fn find<C: Cell>(
        &mut self,
        moves: &Moves,
        values: &[C],
        target: usize,
        skipped_turns: usize,
    ) -> Option<usize> {
        if self.heap != values.len() || target.wrapping_sub(self.base) >= usize::from(OTHER) {
            (self.heap, self.base, self.ready) = (values.len(), target, 0);
        }
        let offset = (target - self.base) as u8;
        for (index, run) in self.runs[..self.ready].iter().enumerate() {
            if contains(&run.0, offset) {
                return Some(index);
            }
        }
        let turns = (values.len() / 2).div_ceil(RUN).max(FIRST_TURNS);
        for index in self.ready..turns.saturating_sub(skipped_turns) * moves.leave_two_heaps.len() {
            if self.runs.len() == self.ready {
                self.runs.push(Run([OTHER; RUN]));
            }
            let run = &mut self.runs[self.ready];
            run.compute(
                moves,
                values,
                index + skipped_turns * moves.leave_two_heaps.len(),
                C::of(self.base),
            );
            self.ready = KEPT_RUNS.min(index + 1);
            if contains(&run.0, offset) {
                return Some(index);
            }
        }
        None
    }

    /// The split that `find` has just found in the run with this index, having skipped none.
    #[inline(always)]
    pub(super) fn pivot<C: Cell>(
        &self,
        moves: &Moves,
        values: &[C],
        target: usize,
        index: usize,
    ) -> Pivot {
        let (run, offset) = (&self.runs[index.min(self.ready)].0, (target - self.base) as u8);
        let mut at = 0;
        while !contains(&run[at..at + 16], offset) {
            at += 16;
        }
        at += run[at..].iter().take_while(|&&sum| sum != offset).count();
        let part = start_of(moves, index).0 + at;
        Pivot::new(values[part].get(), part)
    }
}

/// The smaller part of a run's first split, and the stones that its move takes.
#[inline(always)]
fn start_of(moves: &Moves, index: usize) -> (usize, usize) {
    let (turn, taken) = match moves.leave_two_heaps[..] {
        [taken] => (index, taken),
        ref all => (index / all.len(), all[index % all.len()]),
    };
    let place = if turn < FIRST_TURNS { (turn + NEAR_TURNS) % FIRST_TURNS } else { turn };
    (1 + place * RUN, taken)
}

impl Run {
    #[inline(always)]
    fn compute<C: Cell>(&mut self, moves: &Moves, values: &[C], index: usize, base: C) {
        let (first, taken) = start_of(moves, index);
        let rest = values.len().saturating_sub(taken);
        let count = ((rest + 2 - usize::from(moves.unequal)) / 2).saturating_sub(first);
        if count >= RUN {
            return self.add_parts(
                &values[first..][..RUN],
                &values[rest + 1 - first - RUN..][..RUN],
                base,
            );
        }
        self.0.fill(OTHER);
        if count > 0 {
            let whole = count / STEP * STEP;
            self.add_parts(
                &values[first..][..whole],
                &values[rest + 1 - first - whole..][..whole],
                base,
            );
            for at in whole..count {
                self.0[at] = offset(values[first + at] ^ values[rest - first - at], base);
            }
        }
    }

    /// Pairs `smaller` forwards with `larger` backwards, in whole steps.
    #[inline(always)]
    fn add_parts<C: Cell>(&mut self, smaller: &[C], larger: &[C], base: C) {
        // Zipped chunks are not always inlined, and the loop is then not vectorised.
        for start in (0..smaller.len() / STEP).map(|index| index * STEP) {
            let smaller = &smaller[start..][..STEP];
            let larger = &larger[larger.len() - start - STEP..][..STEP];
            // A local copy shows the compiler that nothing overlaps.
            let mut step = [0; STEP];
            for at in 0..STEP {
                step[at] = offset(smaller[at] ^ larger[STEP - 1 - at], base);
            }
            self.0[start..][..STEP].copy_from_slice(&step);
        }
    }
}

#[inline(always)]
fn offset<C: Cell>(value: C, base: C) -> u8 {
    value.wrapping_sub(base).min(C::of(OTHER.into())).get() as u8
}

/// With no branch, so that it is vectorised.
#[inline(always)]
fn contains(sums: &[u8], offset: u8) -> bool {
    let mut found = 0;
    for &sum in sums {
        found |= if sum == offset { u8::MAX } else { 0 };
    }
    found != 0
}
