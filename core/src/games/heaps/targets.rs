//! The moves that leave at most two heaps, with a given value.

use crate::rules::heaps::HeapRules;
use crate::theory::{Nimber, Period};
use std::ops::Range;

/// The values of a game's heaps, as far as they will be asked for.
#[derive(Clone, Copy)]
#[doc(hidden)]
#[allow(missing_debug_implementations)]
pub struct Known<F> {
    pub value: F,
    pub period: Option<Period>,
}

impl<'a, F: Fn(u64) -> Nimber + Copy + 'a> Known<F> {
    /// The moves from `heap` to the value `target`: by the stones taken, then by the smaller part.
    pub fn moves_to(
        self,
        target: Nimber,
        heap: u64,
        rules: &'a HeapRules,
    ) -> impl Iterator<Item = [u64; 2]> + 'a {
        rules.amounts(heap).flat_map(move |(taken, digit)| {
            self.parts_with(target, heap - taken, rules.smaller_parts(heap - taken, digit))
        })
    }

    /// The ways to part `rest` stones that have the value `target`, with a smaller part in `smaller`.
    ///
    /// Once both parts are past the preperiod, moving a period from one to the other changes
    /// neither value. So only one cycle is searched, and what it holds is repeated.
    fn parts_with(
        self,
        target: Nimber,
        rest: u64,
        smaller: Range<u64>,
    ) -> impl Iterator<Item = [u64; 2]> + 'a {
        let Range { start, end } = smaller;
        let (preperiod, period) = match self.period {
            Some(proved) => (proved.preperiod() as u64, proved.period() as u64),
            None => (end, 0),
        };
        let cycle_start = preperiod.max(start).min(end);
        let on_target = move |&part: &u64| (self.value)(part) + (self.value)(rest - part) == target;

        let before = (start..cycle_start).filter(on_target);
        let cycle: Vec<u64> =
            (cycle_start..end.min(cycle_start + period)).filter(on_target).collect();
        let repeated = (0..).map_while(move |index: u64| {
            let laps = index.checked_div(cycle.len() as u64)?;
            let part = cycle[(index % cycle.len() as u64) as usize] + laps * period;
            (part < end).then_some(part)
        });
        before.chain(repeated).map(move |part| [part, rest - part])
    }
}
