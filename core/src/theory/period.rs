//! Periods of a table: finding one, and the theorems that prove it to go on.

use super::Nimber;

/// From the heap `preperiod` on, the value `period` further is `saltus` more. Nothing says that
/// this holds past the table that it was found in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Repeat {
    pub preperiod: usize,
    pub period: usize,
    pub saltus: u64,
}

impl Repeat {
    /// The nearest repeat, with no saltus, of the last `run` of `length` entries. O(length) time if
    /// `number` tells most entries apart, and no memory.
    pub fn find<T: Eq>(
        length: usize,
        run: usize,
        entry: impl Fn(usize) -> T,
        number: impl Fn(T) -> u64,
    ) -> Option<Self> {
        // A rolling hash, as in Rabin and Karp's search, says where a comparison is worth making.
        const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
        let prepend = |hash: u64, heap| hash.wrapping_mul(BASE).wrapping_add(number(entry(heap)));
        let start = length.checked_sub(run)?;
        let wanted = (start..length).rfold(0, prepend);
        let weight_past_end = BASE.wrapping_pow(run as u32);

        let mut hash = wanted;
        for earlier in (0..start).rev() {
            let dropped = weight_past_end.wrapping_mul(number(entry(earlier + run)));
            hash = prepend(hash, earlier).wrapping_sub(dropped);
            if hash == wanted {
                let period = start - earlier;
                let exception = (0..earlier + run).rfind(|&at| entry(at) != entry(at + period));
                let preperiod = exception.map_or(0, |heap| heap + 1);
                if preperiod <= earlier {
                    return Some(Self { preperiod, period, saltus: 0 });
                }
            }
        }
        None
    }

    /// The nearest repeat of the steps between the last `run` values, unless the values fall.
    pub fn find_with_saltus<T: Copy + Into<u64>>(values: &[T], run: usize) -> Option<Self> {
        let value = |heap: usize| -> u64 { values[heap].into() };
        let step = |heap| value(heap + 1).wrapping_sub(value(heap));
        let repeat =
            Self::find(values.len().checked_sub(1)?, run.checked_sub(1)?, step, |step| step)?;
        let saltus = value(repeat.end()).checked_sub(value(repeat.preperiod))?;
        Some(Self { saltus, ..repeat })
    }

    /// The first heap that repeats an earlier one.
    #[inline]
    pub fn end(self) -> usize {
        self.preperiod + self.period
    }
}

/// What proves a period of a game in which a move takes at most `most_taken` stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Theorem {
    /// A value depends only on the `most_taken` before it, so it is enough that so many repeat.
    Window { most_taken: usize },
    /// For codes whose moves leave at most `parts` heaps, which is 2 if they are octal. Past `parts`
    /// times a repeat's end, and `most_taken` more, the largest heap left can give up a period.
    GuySmith { most_taken: usize, parts: usize },
}

impl Theorem {
    /// How many entries must obey `repeat` to prove it.
    pub fn length_needed(self, repeat: Repeat) -> usize {
        match self {
            Self::Window { most_taken } => most_taken.saturating_add(repeat.end()),
            Self::GuySmith { most_taken, parts } => {
                most_taken.saturating_add(parts * (repeat.preperiod.max(1) + repeat.period))
            }
        }
    }

    /// No shorter table proves anything.
    pub fn least_length(self) -> usize {
        self.length_needed(Repeat { preperiod: 0, period: 1, saltus: 0 })
    }

    /// The least period that `table` proves, at the cost of [`Repeat::find`].
    pub fn prove<T: Copy + Eq>(self, table: &[T], number: impl Fn(T) -> u64) -> Option<Period> {
        // Any period that the table proves repeats this many of its last entries.
        let run = match self {
            Self::Window { most_taken } => most_taken,
            Self::GuySmith { most_taken, .. } => most_taken.saturating_add(table.len()).div_ceil(2),
        };
        let repeat = Repeat::find(table.len(), run, |heap| table[heap], number)?;
        (self.length_needed(repeat) <= table.len()).then_some(Period(repeat))
    }
}

/// A period that a theorem proves for every heap from the preperiod on. Both are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period(Repeat);

impl Period {
    /// The least heap from which the values repeat.
    #[inline]
    pub fn preperiod(self) -> usize {
        self.0.preperiod
    }

    /// The least distance at which they repeat.
    #[inline]
    pub fn period(self) -> usize {
        self.0.period
    }

    #[inline]
    #[doc(hidden)]
    pub fn repeat(self) -> Repeat {
        self.0
    }

    /// The least heap that is proved to have the value of `heap`.
    #[inline]
    #[doc(hidden)]
    pub fn earliest(self, heap: u64) -> usize {
        match heap.checked_sub(self.preperiod() as u64) {
            Some(beyond) => self.preperiod() + (beyond % self.period() as u64) as usize,
            None => heap as usize,
        }
    }
}

/// The value of every heap of a game, from a period that a theorem proves.
///
/// Only the `period` methods of the [`subtraction`](crate::subtraction) and [`octal`](crate::octal)
/// tables, and [`stateful_heap`](crate::stateful_heap), make one, so it is never a guess. A win/lose
/// table's values are [`Outcome`](crate::Outcome)s, and a heap with a state has an array of values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Periodic<T = Nimber> {
    proved: Period,
    table: Vec<T>,
}

impl<T: Copy> Periodic<T> {
    pub(crate) fn new(proved: Period, table: &[T]) -> Self {
        Self { proved, table: table[..proved.0.end()].to_vec() }
    }

    /// The least heap from which the values repeat.
    pub fn preperiod(&self) -> usize {
        self.proved.preperiod()
    }

    /// The least distance at which they repeat.
    pub fn period(&self) -> usize {
        self.proved.period()
    }

    /// The value of any heap, in O(1).
    #[inline]
    pub fn value(&self, heap: u64) -> T {
        self.table[self.proved.earliest(heap)]
    }
}
