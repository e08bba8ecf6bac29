//! The moves of a subtraction game, found from the heaps that have the wanted value.

use super::listing::largest;
use crate::engine::method::Method;
use crate::engine::table::Engine;
use sg_core::Nimber;
use sg_core::internals::{Clause, HeapRules, Repeat};
use std::collections::HashMap;

/// For each value that is wanted, the heaps that have it, ascending. They are those of the table,
/// or all there are if the values rise by a proved period.
type Index = HashMap<Nimber, Vec<u64>>;

impl Engine {
    /// With long ranges of amounts, one pass over the table is cheaper than one over each heap's moves.
    pub(super) fn index_if_it_pays(
        &self,
        rules: &HeapRules,
        heaps: &[u64],
        target_of: impl Fn(u64) -> Nimber,
    ) -> Option<Index> {
        let empty = || heaps.iter().map(|&heap| (target_of(heap), Vec::new())).collect::<Index>();
        if let (Method::Repeating(repeat), true) = (&self.method, rules.only_subtract()) {
            return Some(self.fill_by_period(empty(), *repeat));
        }
        let steps = rules.amount_count(largest(heaps)).saturating_mul(heaps.len() as u64);
        if !matches!(self.method, Method::Subtracting(_)) || steps < self.heaps_known() as u64 {
            return None;
        }
        let mut index = empty();
        for heap in 0..self.heaps_known() as u64 {
            if let Some(alike) = index.get_mut(&self.known_value(heap)) {
                alike.push(heap);
            }
        }
        Some(index)
    }

    /// A heap of the first cycle stands for one heap of each value that is whole saltuses more.
    fn fill_by_period(&self, mut index: Index, repeat: Repeat) -> Index {
        let mut by_remainder: HashMap<u64, Vec<_>> = HashMap::new();
        for (target, alike) in &mut index {
            by_remainder.entry(target.0 % repeat.saltus).or_default().push((target.0, alike));
        }
        for heap in 0..repeat.end() as u64 {
            let value = self.known_value(heap).0;
            let Some(targets) = by_remainder.get_mut(&(value % repeat.saltus)) else { continue };
            for (target, alike) in targets {
                if *target == value || (*target > value && heap >= repeat.preperiod as u64) {
                    let laps = (*target - value) / repeat.saltus;
                    let further = laps.checked_mul(repeat.period as u64);
                    alike.extend(further.and_then(|stones| heap.checked_add(stones)));
                }
            }
        }
        for alike in index.values_mut() {
            alike.sort_unstable();
        }
        index
    }

    /// A heap of the table from which each amount leads to the same value as from `heap`.
    pub(super) fn representative(&self, heap: u64) -> u64 {
        let beyond = heap.saturating_sub(self.heaps_known() as u64 - 1);
        self.proved.map_or(heap, |proved| {
            let period = proved.period() as u64;
            heap - beyond - (period - beyond % period) % period
        })
    }
}

/// The amounts, ascending, that take `heap` to one of `goals`, which ascend.
pub(super) fn amounts_to<'a>(
    goals: &'a [u64],
    heap: u64,
    clauses: &'a [Clause],
) -> impl Iterator<Item = u64> + 'a {
    clauses.iter().flat_map(move |Clause { taken, .. }| {
        let goals_past =
            |amount: u64| goals.partition_point(|&goal| goal.saturating_add(amount) < heap);
        let in_range = &goals[goals_past(*taken.end())..goals_past(taken.start() - 1)];
        in_range.iter().rev().map(move |&goal| heap - goal)
    })
}
