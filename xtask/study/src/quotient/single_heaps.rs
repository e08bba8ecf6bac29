//! Who wins each heap on its own, which can often be said where there is no finite quotient.

use super::budget::{Budget, LAST_HEAP, Limits, Progress, Stop};
use super::growth::{splits, theorem};
use super::unsplit::tabulate;
use super::verified::Quotient;
use crate::engine::{largest_amount, most_misere_stones};
use crate::pattern::Table;
use sg_core::HeapGame;
use sg_core::Outcome;
use sg_core::internals::HeapRules;
use sg_core::internals::{Period, Theorem};
use sg_core::misere::Solver;
use std::fmt;
use std::ops::ControlFlow;

/// The misère outcomes of the heaps from 0 to a last one, each played alone.
///
/// ```
/// use sg_study::quotient::{Limits, SingleHeaps};
/// use std::ops::ControlFlow;
///
/// let kayles = "kayles".parse()?;
/// let heaps = SingleHeaps::new(&kayles, 999, Limits::default(), |_| ControlFlow::Continue(()))?;
/// let lost = heaps.outcomes().enumerate().filter(|(_, outcome)| !outcome.wins());
/// assert!(lost.map(|(heap, _)| heap).eq([1, 4, 9, 12, 20]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SingleHeaps {
    last_heap: usize,
    /// Up to the last heap, or through a cycle of the period.
    table: Vec<Outcome>,
    period: Option<Period>,
    largest_amount: Option<usize>,
}

/// Why the outcomes of [`SingleHeaps`] end before the last one that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfReach {
    /// The last heap that can be had within the same limits.
    pub last_heap: usize,
    /// What ended the computation.
    pub stop: Stop,
}

impl SingleHeaps {
    /// A game that never splits a heap needs only a table, at a step for each heap and range of
    /// amounts. Any other takes its [`Quotient::watched`], or past that a search, which goes as far
    /// as [`Engine::misere_advice`](crate::engine::Engine::misere_advice) does.
    ///
    /// # Errors
    ///
    /// If it stops before `last_heap`, with no proved period.
    pub fn new(
        game: &HeapGame,
        last_heap: usize,
        limits: Limits,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, OutOfReach> {
        let rules = game.rules(last_heap.min(LAST_HEAP) as u64);
        let theorem = theorem(game, &rules);
        let largest_amount = largest_amount(game);
        // So that the count of outcomes is a `usize` too.
        let last_heap = last_heap.min(usize::MAX - 1);
        let mut heaps = Self { last_heap, table: Vec::new(), period: None, largest_amount };
        let mut searchable = 0;
        let ending = if !splits(&rules) {
            let mut budget = Budget::new(limits, &mut watch);
            let ending = tabulate(&mut heaps.table, &rules, last_heap, &mut budget);
            heaps.period = theorem.and_then(|theorem| theorem.prove(&heaps.table, number));
            ending
        } else if last_heap as u64 <= most_misere_stones(&rules) {
            match heaps.read(&Quotient::watched(game, last_heap, limits.brief(), &mut watch)) {
                Err(Stop::Order(_) | Stop::Steps(_)) => heaps.search(&rules, &mut watch),
                ending => ending,
            }
        } else {
            searchable = most_misere_stones(&rules) as usize;
            heaps.read(&Quotient::watched(game, last_heap, limits, &mut watch))
        };
        match ending {
            Err(stop) if heaps.period.is_none() => {
                Err(OutOfReach { last_heap: searchable.max(heaps.table.len() - 1), stop })
            }
            _ => Ok(heaps),
        }
    }

    /// The outcome of each heap, from 0 to the last.
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = Outcome> + Clone + '_ {
        (0..self.last_heap + 1).map(|heap| self.outcome(heap))
    }

    /// The period of the outcomes, if these heaps prove one. It divides that of their elements.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The outcomes as a table to guess from, at 8 bytes each. With a period, its rule is proved.
    pub fn table(&self) -> Table<u64> {
        let table = Table::of_heaps(0, self.outcomes());
        match (self.period, self.largest_amount) {
            (Some(proved), _) => table.proved_by(proved, |heap| self.outcome(heap)),
            (None, Some(amount)) => table.with_largest_move(amount),
            (None, None) => table,
        }
    }

    fn outcome(&self, heap: usize) -> Outcome {
        self.table[self.period.map_or(heap, |proved| proved.earliest(heap as u64))]
    }

    fn read(&mut self, quotient: &Quotient) -> Result<(), Stop> {
        // A period is proved only by more heaps than two of its cycles and the preperiod.
        let heaps = 0..=quotient.last_heap() as u64;
        self.table = heaps.filter_map(|heap| quotient.outcome(&[heap])).collect();
        if let Some(of_elements) = quotient.period() {
            // Past the preperiod, an outcome depends only on the one a period of elements before.
            let window = Theorem::Window { most_taken: of_elements.period() };
            self.period = window.prove(&self.table, number);
        }
        quotient.stop().map_or(Ok(()), Err)
    }

    fn search(
        &mut self,
        rules: &HeapRules,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let mut solver = Solver::new(rules);
        for heap in self.table.len()..=self.last_heap {
            if watch(Progress { last_heap: heap - 1, order: 1, steps: 0 }).is_break() {
                return Err(Stop::Interrupted);
            }
            let outcome = solver.outcome(&[heap as u64]);
            self.table.push(outcome.expect("so few stones have few positions, and none repeats"));
        }
        Ok(())
    }
}

fn number(outcome: Outcome) -> u64 {
    outcome.wins().into()
}

impl fmt::Display for OutOfReach {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { last_heap, stop } = self;
        write!(formatter, "misère outcomes are out of reach past heap {last_heap}: {stop}")
    }
}

impl std::error::Error for OutOfReach {}
