//! Winning moves from the values of the heaps: by formula, by table, or by its period.

use super::index::amounts_to;
use super::listing::{Advice, largest};
use crate::engine::method::{Formula, Method};
use crate::engine::table::Engine;
use crate::engine::too_large::TooLarge;
use sg_core::internals::{Family, Known};
use sg_core::{Nimber, Outcome, Parts, WinningMove, take_range};
use std::collections::HashMap;

impl Engine {
    /// The values of `heaps`. After this, the value of every smaller heap is known too.
    pub(super) fn values_of(
        &mut self,
        heaps: &[u64],
        last_heap: usize,
    ) -> Result<Vec<Nimber>, TooLarge> {
        let needed = usize::try_from(largest(heaps)).unwrap_or(usize::MAX);
        if needed > last_heap && !matches!(self.method, Method::Formula(_)) {
            if self.least_length_of_a_proof().is_some() {
                self.reach(last_heap)?;
                self.review();
            }
            self.proved_repeat().ok_or(TooLarge::Unproved(last_heap))?;
        }
        heaps.iter().map(|&heap| self.value(heap)).collect()
    }

    /// The advice when a move wins by changing a heap's `value` to `target(value)`, which may be larger.
    pub(super) fn advice_by_value(
        &self,
        heaps: &[u64],
        outcome: Outcome,
        target: impl Fn(Nimber) -> Nimber,
        most_moves: usize,
    ) -> Advice {
        if !outcome.wins() {
            return Advice::new(outcome, [], most_moves);
        }
        let rules = self.game.rules(largest(heaps));
        let target_of = |heap| target(self.known_value(heap));
        let index = self.index_if_it_pays(&rules, heaps, target_of);
        let wanted = most_moves.saturating_add(1);
        let plays_from = |heap: u64| -> Vec<Parts> {
            let (target, leaving) = (target_of(heap), |taken| Parts([0, 0, heap - taken]));
            if let Method::Formula(Formula::Range { least, most }) = self.method {
                let amounts = take_range::amounts_to(target, heap, least, most);
                amounts.into_iter().flatten().take(wanted).map(leaving).collect()
            } else if let Some(index) = &index {
                let amounts =
                    amounts_to(&index[&target], self.representative(heap), &rules.clauses);
                amounts.take(wanted).map(leaving).collect()
            } else if let Family::Hexadecimal(rules) = &self.game.0 {
                self.three_way_moves_to(target, heap, rules).take(wanted).collect()
            } else {
                let known = Known { value: |heap| self.known_value(heap), period: self.proved };
                known.moves_to(target, heap, &rules).map(Parts::of_pair).take(wanted).collect()
            }
        };

        let mut by_size = HashMap::new();
        let moves = heaps.iter().enumerate().flat_map(|(component, &heap)| {
            let plays = by_size.entry(heap).or_insert_with(|| plays_from(heap)).clone();
            plays.into_iter().map(move |play| WinningMove { component, play })
        });
        Advice::new(outcome, moves, most_moves)
    }
}
