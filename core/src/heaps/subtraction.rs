//! Subtraction games: a move takes from one heap an amount that belongs to a fixed set.

use super::periodic::{self, Periodic};
use crate::{MexSet, Nimber};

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
pub struct Table {
    /// Ascending and distinct.
    amounts: Vec<usize>,
    values: Vec<Nimber>,
    options: MexSet,
}

impl Table {
    /// The game with these amounts, in any order and with any repeats.
    ///
    /// # Panics
    ///
    /// If an amount is 0, since play would never end.
    pub fn new(amounts: &[u64]) -> Self {
        assert!(!amounts.contains(&0), "a move must take at least one stone");
        // No table reaches `usize::MAX`, so that stands for any larger amount.
        let mut amounts: Vec<usize> =
            amounts.iter().map(|&amount| amount.try_into().unwrap_or(usize::MAX)).collect();
        amounts.sort_unstable();
        amounts.dedup();
        Self { amounts, values: Vec::new(), options: MexSet::new() }
    }

    /// The value of one heap.
    pub fn value(&mut self, heap: usize) -> Nimber {
        self.values(heap)[heap]
    }

    /// The values of the heaps `0..=last_heap`.
    pub fn values(&mut self, last_heap: usize) -> &[Nimber] {
        for heap in self.values.len()..=last_heap {
            let remainders = self.amounts.iter().map_while(|&amount| heap.checked_sub(amount));
            let value = self.options.mex(remainders.map(|remainder| self.values[remainder]));
            self.values.push(value);
        }
        &self.values[..=last_heap]
    }

    /// The period, if the heaps up to `last_heap` prove it. The table grows to at most twice what
    /// the proof needs.
    ///
    /// A value depends only on the `t` before it, where `t` is the largest amount. So once a
    /// window of `t` values repeats, everything after it does.
    pub fn period(&mut self, last_heap: usize) -> Option<Periodic> {
        let window = self.amounts.last().copied().unwrap_or(0);
        let needed = |preperiod: usize, period| window.saturating_add(preperiod + period);
        periodic::checkpoints(last_heap).find_map(|heap| periodic::prove(self.values(heap), needed))
    }
}
