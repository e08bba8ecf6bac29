//! Finding where the steps of a row repeat.

use super::Row;
use crate::engine::{Guess, nearest_repeat};

/// From the entry at `start` on, the entry `period` further is `rise` more.
#[derive(Clone, Copy)]
pub(super) struct Cycle {
    pub start: usize,
    pub period: usize,
    pub rise: u64,
}

impl Cycle {
    /// The shortest cycle that lies in the first half of `row`, and goes on to its end. O(entries).
    pub fn find(row: Row) -> Option<Self> {
        Self::ending(row, row.entries.len().div_ceil(2))
    }

    /// The shortest cycle that gives the last `run` entries.
    fn ending(row: Row, run: usize) -> Option<Self> {
        let steps: Vec<u64> =
            row.entries.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect();
        let Guess { preperiod: start, period } = nearest_repeat(&steps, run.checked_sub(1)?)?;
        let rise = row.entries[start + period].checked_sub(row.entries[start])?;
        Some(Self { start, period, rise })
    }

    pub fn end(self) -> usize {
        self.start + self.period
    }

    /// Whether it has held for four times as long as it ever did before breaking. The last stair
    /// of a slow staircase has not.
    pub fn has_settled(self, row: Row) -> bool {
        let pairs = row.entries[..self.start].iter().zip(&row.entries[self.period..]);
        let (mut run, mut longest) = (0, 0);
        for (&entry, &later) in pairs {
            run = if later.checked_sub(entry) == Some(self.rise) { run + 1 } else { 0 };
            longest = longest.max(run);
        }
        4 * longest <= row.entries.len() - self.end()
    }

    /// The positions and entries of one turn, by their remainders.
    pub fn by_remainder(self, row: Row) -> Vec<(u64, u64)> {
        let mut turn: Vec<_> = row.points().skip(self.start).take(self.period).collect();
        let remainder = turn[0].0 % self.period as u64;
        turn.rotate_right(remainder as usize);
        turn
    }
}

/// Tells of a repetition that begins too late in `row` to be tested.
pub(super) fn lead(row: Row) -> Option<String> {
    let cycle = Cycle::ending(row, (row.entries.len() / 8).max(12))?;
    let is_late = cycle.period > 1 && 2 * cycle.end() > row.entries.len();
    let (from, needed) = (row.first + cycle.start as u64, 3 * cycle.end() as u64);
    (is_late && cycle.has_settled(row)).then(|| {
        format!(
            "The end of the table has period {} from n = {from}, too late to test. Try a table up to n = {}.",
            cycle.period,
            row.first.saturating_add(needed)
        )
    })
}
