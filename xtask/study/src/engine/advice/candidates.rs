//! The sizes that are worth trying as the smallest part of a split, ascending.

use sg_core::internals::Repeat;
use std::collections::BTreeSet;
use std::ops::Range;

/// The numbers that have all the `forced` bits, and any of the `free` ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Levels {
    forced: u128,
    free: u128,
}

impl Levels {
    pub(super) const ANY: Self = Self { forced: 0, free: u64::MAX as u128 };

    /// What one of two or three numbers can be, given their `sum` and their `xor`.
    ///
    /// The sum is the XOR plus twice the carries, and a bit carries when at least two numbers have
    /// it. So the XOR and the carries tell how many of the numbers have each bit.
    pub(super) fn of_one(count: usize, sum: u128, xor: u128) -> Option<Self> {
        if sum < xor || (sum - xor) % 2 == 1 {
            return None;
        }
        let carries = (sum - xor) / 2;
        match count {
            2 => (carries & xor == 0).then_some(Self { forced: carries, free: xor }),
            _ => Some(Self { forced: carries & xor, free: carries ^ xor }),
        }
    }

    fn after(self, level: u128) -> Option<u128> {
        let chosen = (level & self.free).wrapping_sub(self.free) & self.free;
        (chosen != 0).then_some(self.forced | chosen)
    }
}

/// Sizes that lie whole periods apart. It sorts by the next of them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    size: i128,
    level: u128,
    levels: Levels,
}

/// Every size before the first cycle of a period, and from there on those that were added.
pub(super) struct Candidates {
    left: Range<u64>,
    cycle_start: u64,
    period: u64,
    runs: BTreeSet<Run>,
}

impl Candidates {
    /// With no period, they are all of `sizes`.
    pub(super) fn new(sizes: Range<u64>, proved: Option<Repeat>) -> Self {
        let (cycle_start, period) = match proved {
            // A part of 0 stones is no heap, so it is never in the cycle.
            Some(repeat) => (repeat.preperiod.max(1) as u64, repeat.period as u64),
            None => (sizes.end, 0),
        };
        Self { left: sizes, cycle_start, period, runs: BTreeSet::new() }
    }

    pub(super) fn first_cycle(&self) -> Range<u64> {
        self.cycle_start..self.cycle_start + self.period
    }

    /// Adds the sizes `at_level_0 + period * level`.
    pub(super) fn add(&mut self, at_level_0: i128, levels: Levels) {
        let size = at_level_0 + self.stones_in(levels.forced);
        self.runs.insert(Run { size, level: levels.forced, levels });
    }

    fn stones_in(&self, periods: u128) -> i128 {
        periods as i128 * i128::from(self.period)
    }
}

impl Iterator for Candidates {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        if self.left.start < self.cycle_start {
            return self.left.next();
        }
        loop {
            let Run { size, level, levels } = self.runs.pop_first()?;
            if size >= self.left.end.into() {
                return None;
            }
            if let Some(next) = levels.after(level) {
                let size = size + self.stones_in(next - level);
                self.runs.insert(Run { size, level: next, levels });
            }
            if size >= self.left.start.into() {
                self.left.start = size as u64 + 1;
                return Some(size as u64);
            }
        }
    }
}
