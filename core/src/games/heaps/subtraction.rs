//! Subtraction games: a move takes from one heap an amount that belongs to a fixed set.
//!
//! A [`Table`] finds the Grundy values that a sum of heaps needs. For a single heap, an
//! [`OutcomeTable`] is faster and smaller. Both sequences are periodic in the end, and each table
//! can prove its period.

use crate::games::heaps::Take;
use crate::games::heaps::table::{self, Entry};
use crate::rules::WinningMove;
use crate::rules::heaps::HeapRules;
use crate::theory::{MexSet, Nimber, Outcome, Periodic};

/// The Grundy values of a subtraction game, computed as far as they are asked for.
///
/// Reaching heap `n` costs O(n * amounts) time and 8 bytes a heap, once.
///
/// ```
/// use sg_core::{Nimber, subtraction};
///
/// let mut table = subtraction::Table::new(&[5, 2]);
/// assert_eq!(table.values(7), [0, 0, 1, 1, 0, 2, 1, 0].map(Nimber));
///
/// let periodic = table.period(100).unwrap();
/// assert_eq!(periodic.period(), 7);
/// assert_eq!(periodic.value(7_000_000_000_000_000_005), Nimber(2));
/// ```
#[derive(Clone, Debug)]
pub struct Table(table::Table);

impl Table {
    /// The game with these amounts, in any order and with any repeats.
    ///
    /// # Panics
    ///
    /// If an amount is 0, since play would never end.
    pub fn new(amounts: &[u64]) -> Self {
        Self(table::Table::of_subtraction(amounts))
    }

    /// The value of one heap. On the way to a far heap, the table stops if it proves a period.
    ///
    /// # Panics
    ///
    /// If the heap is 2^32 or more, and the first 2^26 heaps prove no period.
    pub fn value(&mut self, heap: usize) -> Nimber {
        self.0.entry(heap)
    }

    /// The values of the heaps `0..=last_heap`, which must be below 2^32.
    pub fn values(&mut self, last_heap: usize) -> &[Nimber] {
        self.0.entries(last_heap)
    }

    /// The first of the [`winning_moves`](Self::winning_moves), if there is one.
    pub fn winning_move(&mut self, heaps: &[usize]) -> Option<Take> {
        self.winning_moves(heaps).next()
    }

    /// Every winning move in a sum of heaps, by heap and then by amount. O(heaps * amounts), once
    /// the table reaches the largest heap.
    ///
    /// ```
    /// use sg_core::{Take, subtraction};
    ///
    /// // The heaps are worth 0 and 1. The first move raises a value, and the second lowers one.
    /// let mut table = subtraction::Table::new(&[2, 5]);
    /// let moves = [Take { heap: 0, stones: 2 }, Take { heap: 1, stones: 2 }];
    /// assert!(table.winning_moves(&[4, 2]).eq(moves));
    /// ```
    pub fn winning_moves<'a>(&'a mut self, heaps: &'a [usize]) -> impl Iterator<Item = Take> + 'a {
        self.0.winning_moves(heaps).map(|WinningMove { component: heap, play }| Take {
            heap,
            stones: heaps[heap] as u64 - play.iter().sum::<u64>(),
        })
    }

    /// The period, if the heaps up to `last_heap` prove it. The table grows to at most twice what
    /// the proof needs.
    ///
    /// A value depends only on the `t` before it, where `t` is the largest amount. So once a
    /// window of `t` values repeats, everything after it does.
    pub fn period(&mut self, last_heap: usize) -> Option<Periodic> {
        self.0.period(last_heap)
    }
}

/// Who wins each heap of a subtraction game, computed as far as it is asked for.
///
/// Each lost heap marks the heaps that can move to it, and a won heap costs nothing more. So
/// reaching heap `n` takes O(n + lost heaps * amounts) time and a byte a heap, once. A table that
/// has to grow at least doubles.
///
/// ```
/// use sg_core::Outcome::{N, P};
/// use sg_core::subtraction::OutcomeTable;
///
/// let mut table = OutcomeTable::new(&[4, 1, 3]);
/// assert_eq!(table.outcomes(7), [P, N, P, N, N, N, N, P]);
/// assert_eq!(table.outcome(700), P);
/// ```
#[derive(Clone, Debug)]
pub struct OutcomeTable(table::Table<Outcome>);

impl OutcomeTable {
    /// The game with these amounts, in any order and with any repeats.
    ///
    /// # Panics
    ///
    /// If an amount is 0, since play would never end.
    pub fn new(amounts: &[u64]) -> Self {
        Self(table::Table::of_subtraction(amounts))
    }

    /// Who wins one heap. On the way to a far heap, the table stops if it proves a period.
    ///
    /// # Panics
    ///
    /// If the heap is 2^32 or more, and the first 2^26 heaps prove no period.
    pub fn outcome(&mut self, heap: usize) -> Outcome {
        self.0.entry(heap)
    }

    /// Who wins each of the heaps `0..=last_heap`, which must be below 2^32.
    pub fn outcomes(&mut self, last_heap: usize) -> &[Outcome] {
        self.0.entries(last_heap)
    }

    /// The least amount that wins on a single heap, if any. O(amounts), once the table reaches it.
    ///
    /// ```
    /// let mut table = sg_core::subtraction::OutcomeTable::new(&[1, 3, 4]);
    /// assert_eq!(table.winning_move(6), Some(4));
    /// assert_eq!(table.winning_move(7), None);
    /// ```
    pub fn winning_move(&mut self, heap: usize) -> Option<u64> {
        self.winning_moves(heap).next()
    }

    /// Every amount that wins on a single heap, ascending, at the same cost.
    pub fn winning_moves(&mut self, heap: usize) -> impl Iterator<Item = u64> + '_ {
        self.outcome(heap);
        let (table, heap) = (&self.0, heap as u64);
        let amounts = table.rules.amounts(heap).map(|(taken, _)| taken);
        amounts.filter(move |taken| !table.known(heap - taken).wins())
    }

    /// The period of the outcomes, if the heaps up to `last_heap` prove it, by the argument of
    /// [`Table::period`]. It divides the period of the values, and may be
    /// shorter. The search takes linear time, and stops soon after a proof.
    ///
    /// ```
    /// let periodic = sg_core::subtraction::OutcomeTable::new(&[1, 3, 4]).period(100).unwrap();
    /// assert_eq!(periodic.period(), 7);
    /// assert!(!periodic.value(7_000_000_000_000_000_002).wins());
    /// ```
    pub fn period(&mut self, last_heap: usize) -> Option<Periodic<Outcome>> {
        self.0.period(last_heap)
    }
}

impl Entry for Outcome {
    fn subtract(outcomes: &mut Vec<Self>, length: usize, rules: &HeapRules, _: &mut MexSet) {
        // Growing goes over old heaps again, so it must be rare.
        let length = length.max(2 * outcomes.len());
        let amounts: Vec<usize> =
            rules.amounts(length as u64).map(|(taken, _)| taken as usize).collect();
        let first_to_reach_new_heaps = outcomes.len().saturating_sub(rules.most_taken());
        outcomes.resize(length, Outcome::P);
        for heap in first_to_reach_new_heaps..length {
            if !outcomes[heap].wins() {
                for amount in amounts.iter().take_while(|&&amount| amount < length - heap) {
                    outcomes[heap + amount] = Outcome::N;
                }
            }
        }
    }

    fn number(self) -> u64 {
        self.wins().into()
    }
}
