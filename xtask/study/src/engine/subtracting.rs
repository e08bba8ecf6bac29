//! Grundy values of subtraction games, in which a long range of amounts costs no more than its ends.

use super::cells::{self, Cell, TooNarrow};
use sg_core::internals::{Clause, Multiset, Sequence};
use std::mem::size_of_val;
use std::ops::RangeInclusive;

/// From this many amounts, sliding over a range is cheaper than looking at each.
const LONG_RANGE: u64 = 32;

/// About how many single amounts cost as much as one long range.
const STEPS_A_RANGE: usize = 64;

#[derive(Default)]
pub(super) struct Subtractor {
    /// The amounts outside long ranges, ascending. Those of a sequence are found as they are needed.
    amounts: Vec<u64>,
    sequence: Option<Sequence>,
    /// For each value, the last heap that one of `amounts` took to it, plus 1.
    reached_by: Vec<u32>,
    long_ranges: Vec<RangeInclusive<u64>>,
    in_ranges: Multiset,
    /// The heap whose options `in_ranges` holds, and below which `reached_by` has every value.
    slid_to: usize,
}

impl Subtractor {
    pub(super) fn of_clauses(clauses: &[Clause]) -> Self {
        let ranges = clauses.iter().map(|clause| clause.taken.clone());
        let (long_ranges, short): (Vec<_>, Vec<_>) =
            ranges.partition(|range| range.end() - range.start() >= LONG_RANGE);
        Self { amounts: short.into_iter().flatten().collect(), long_ranges, ..Self::default() }
    }

    pub(super) fn of_sequence(sequence: Sequence) -> Self {
        Self { sequence: Some(sequence), ..Self::default() }
    }

    pub(super) fn steps_a_heap(&self) -> usize {
        self.amounts.len() + STEPS_A_RANGE * self.long_ranges.len()
    }

    pub(super) fn work_space(&self) -> usize {
        size_of_val(&self.reached_by[..]) + self.in_ranges.bytes()
    }

    pub(super) fn extend<C: Cell>(
        &mut self,
        values: &mut Vec<C>,
        length: usize,
    ) -> Result<(), TooNarrow> {
        if let Some(sequence) = self.sequence {
            sequence.extend(&mut self.amounts, length as u64);
        }
        for heap in values.len()..length {
            while self.slid_to < heap {
                self.slide(values);
            }
            let stamp = heap as u32 + 1;
            for &amount in self.amounts.iter().take_while(|&&amount| amount <= heap as u64) {
                self.reached_by[values[heap - amount as usize].get()] = stamp;
            }
            let unreached = |value: &usize| self.reached_by.get(*value) != Some(&stamp);
            let value = self.in_ranges.absent().find(unreached).expect("some value is absent");
            cells::push(values, value)?;
        }
        Ok(())
    }

    fn slide<C: Cell>(&mut self, values: &[C]) {
        if values[self.slid_to].get() == self.reached_by.len() && !self.amounts.is_empty() {
            self.reached_by.push(0);
        }
        self.slid_to += 1;
        let heap = self.slid_to;
        for range in self.long_ranges.iter().take_while(|range| *range.start() <= heap as u64) {
            self.in_ranges.insert(values[heap - *range.start() as usize].get());
            if *range.end() < heap as u64 {
                self.in_ranges.remove(values[heap - 1 - *range.end() as usize].get());
            }
        }
    }
}
