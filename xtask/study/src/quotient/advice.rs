//! The winning moves of a sum, from the elements of its heaps.

use super::verified::{Element, Quotient};
use crate::engine::Advice;
use sg_core::{Parts, WinningMove};
use std::ops::Range;

impl Quotient {
    /// Who wins the sum of `heaps`, and its first `most_moves` winning moves. None if a heap has no
    /// [`element`](Self::element). A position with no move is won, and yet has no winning move.
    ///
    /// A heap takes time in proportion to its moves. With a period, only the splits up to the end
    /// of its first cycle count, and one more cycle for each move listed.
    ///
    /// ```
    /// let kayles = sg_study::quotient::Quotient::new(&"kayles".parse()?, 1000);
    /// assert_eq!(*kayles.advice(&[5], 10).unwrap().all_moves[0].play, [4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advice(&self, heaps: &[u64], most_moves: usize) -> Option<Advice> {
        let outcome = self.outcome(heaps)?;
        if !outcome.wins() {
            return Some(Advice::new(outcome, [], most_moves));
        }
        // Elements cannot be divided out, so the others are a product of those before and after.
        let mut after = vec![Element::IDENTITY; heaps.len() + 1];
        for (index, &heap) in heaps.iter().enumerate().rev() {
            after[index] = self.product(after[index + 1], self.element(heap)?);
        }
        let (mut before, mut moves) = (Element::IDENTITY, Vec::new());
        for (component, &heap) in heaps.iter().enumerate() {
            let others = self.product(before, after[component + 1]);
            let wanted = most_moves.saturating_add(1) - moves.len();
            let plays =
                MoveSearch { quotient: self, others, wanted, found: Vec::new() }.in_heap(heap);
            moves.extend(plays.into_iter().map(|play| WinningMove { component, play }));
            before = self.product(before, self.element(heap)?);
        }
        Some(Advice::new(outcome, moves, most_moves))
    }
}

/// Seeks the moves in one heap that win beside the element `others`.
struct MoveSearch<'a> {
    quotient: &'a Quotient,
    others: Element,
    wanted: usize,
    found: Vec<Parts>,
}

impl MoveSearch<'_> {
    fn in_heap(mut self, heap: u64) -> Vec<Parts> {
        let rules = &self.quotient.rules;
        for (taken, digit) in rules.amounts(heap) {
            let rest = heap - taken;
            self.for_sizes(rules.smaller_parts(rest, digit), |search, smaller| {
                search.try_leaving(Parts::of_pair([smaller, rest - smaller]));
            });
            if digit.may_leave(3) {
                self.for_sizes(1..rest / 3 + 1, |search, least| {
                    search.for_sizes(least..(rest - least) / 2 + 1, |search, middle| {
                        search.try_leaving(Parts([least, middle, rest - least - middle]));
                    });
                });
            }
        }
        self.found
    }

    /// Tries each size of a part that is not the largest. Past the preperiod, moving a period from
    /// it to the largest changes no element. So after a whole cycle with no move, there are no more.
    fn for_sizes(&mut self, sizes: Range<u64>, mut try_size: impl FnMut(&mut Self, u64)) {
        let (preperiod, period) = match self.quotient.period() {
            Some(proved) => (proved.preperiod().max(1) as u64, proved.period() as u64),
            None => (sizes.end, 0),
        };
        let mut barren_from = preperiod.max(sizes.start);
        for size in sizes {
            let found = self.found.len();
            if found == self.wanted || size == barren_from + period {
                return;
            }
            try_size(self, size);
            if self.found.len() > found {
                barren_from = barren_from.max(size + 1);
            }
        }
    }

    fn try_leaving(&mut self, parts: Parts) {
        let total = self.quotient.element_with(self.others, &parts);
        if total.is_some_and(|total| self.quotient.is_losing(total)) {
            self.found.push(parts);
        }
    }
}
