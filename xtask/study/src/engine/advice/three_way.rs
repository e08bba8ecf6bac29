//! The moves of a hexadecimal game that leave a given value, from a heap of any size.
//!
//! A split is sought by its smallest part. Past the preperiod, only the parts that the period
//! allows are tried, so the time depends on the moves listed and not on the heap.

use super::candidates::{Candidates, Levels};
use crate::engine::table::Engine;
use sg_core::internals::{HeapRules, Repeat};
use sg_core::{Nimber, Parts};
use std::ops::Range;

impl Engine {
    /// The moves from `heap` to the value `target`, in the order of [`Advice`](super::Advice).
    pub(super) fn three_way_moves_to<'a>(
        &'a self,
        target: Nimber,
        heap: u64,
        rules: &'a HeapRules,
    ) -> impl Iterator<Item = Parts> + 'a {
        rules.amounts(heap).flat_map(move |(taken, digit)| {
            let goal = Goal { stones: heap - taken, value: target.0.into() };
            let pairs = self.pairs(goal, rules.smaller_parts(goal.stones, digit));
            let triples = digit.may_leave(3).then(|| self.triples(goal));
            pairs.map(Parts::of_pair).chain(triples.into_iter().flatten())
        })
    }

    fn pairs(&self, goal: Goal, smaller: Range<u64>) -> impl Iterator<Item = [u64; 2]> + '_ {
        let mut candidates = Candidates::new(smaller, self.proved_repeat());
        for first in candidates.first_cycle() {
            self.allow(&mut candidates, &[first], goal);
        }
        let pairs = candidates.map(move |part| [part, goal.stones - part]);
        pairs.filter(move |&[a, b]| self.wide_value(a) ^ self.wide_value(b) == goal.value)
    }

    fn triples(&self, goal: Goal) -> impl Iterator<Item = Parts> + '_ {
        let mut candidates = Candidates::new(1..goal.stones / 3 + 1, self.proved_repeat());
        for first in candidates.first_cycle() {
            for second in candidates.first_cycle() {
                self.allow(&mut candidates, &[first, second], goal);
            }
        }
        candidates.flat_map(move |least| {
            let stones = goal.stones - least;
            let others = Goal { stones, value: goal.value ^ self.wide_value(least) };
            let pairs = self.pairs(others, least..stones / 2 + 1);
            pairs.map(move |[middle, largest]| Parts([least, middle, largest]))
        })
    }

    /// Adds the sizes that the first part may have, if all parts but the last lie whole periods
    /// past `parts`.
    fn allow(&self, candidates: &mut Candidates, parts: &[u64], goal: Goal) {
        let Some(Repeat { period, saltus, .. }) = self.proved_repeat() else { return };
        let Some(last) = goal.stones.checked_sub(parts.iter().sum()) else { return };
        if last < candidates.first_cycle().start {
            return;
        }
        let values = parts.iter().chain([&last]).map(|&part| self.wide_value(part));
        let miss = values.clone().fold(goal.value, |sum, value| sum ^ value);
        if saltus == 0 {
            if miss == 0 {
                candidates.add(parts[0].into(), Levels::ANY);
            }
            return;
        }

        // The saltus is a power of two. So moving a period from one part to another keeps the low
        // bits of their values, and the sum of the high bits, which are their *levels*.
        let level = |value: u128| value >> saltus.ilog2();
        if miss & u128::from(saltus - 1) == 0 {
            let sum = values.map(level).sum();
            if let Some(levels) = Levels::of_one(parts.len() + 1, sum, level(goal.value)) {
                let laps = level(self.wide_value(parts[0])) as i128;
                candidates.add(i128::from(parts[0]) - laps * period as i128, levels);
            }
        }
    }
}

/// What some parts must add up to.
#[derive(Clone, Copy)]
struct Goal {
    stones: u64,
    value: u128,
}
