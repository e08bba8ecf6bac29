//! What a pruned search has learnt of a Grundy value.

use super::exhaustive::Record;
use super::memo::Memo;
use crate::theory::Nimber;
use std::hash::Hash;

/// Values below this are told apart. The rest share one bit, and need the values of all options.
pub(super) const WIDTH: u32 = 30;

const EXACT: u32 = 1 << 31;
const ALL_VALUES: u32 = EXACT - 1;

/// The value itself, under the bit `EXACT`, or else a bit for each value that is ruled out.
///
/// A mex is at most the number of moves, which no search takes past 31 bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Knowledge(u32);

impl Knowledge {
    #[inline]
    pub fn allows(self, value: u32) -> bool {
        match self.value() {
            Some(exact) => value == exact,
            None => self.0 >> value.min(WIDTH) & 1 == 0,
        }
    }

    /// The least value that is not ruled out, up to `WIDTH`. It must not be exact.
    #[inline]
    pub fn least(self) -> u32 {
        self.0.trailing_ones()
    }

    /// The greatest such value.
    #[inline]
    pub fn greatest(self) -> u32 {
        (ALL_VALUES & !self.0).ilog2()
    }

    #[inline]
    pub fn rule_out(&mut self, value: u32) {
        if value < WIDTH {
            self.rule_out_all(1 << value);
        }
    }

    #[inline]
    pub fn rule_out_above(&mut self, value: u32) {
        self.rule_out_all(ALL_VALUES & (!1 << value));
    }

    #[inline]
    fn rule_out_all(&mut self, values: u32) {
        if self.value().is_none() {
            self.0 |= values;
            if self.least() < WIDTH && self.least() == self.greatest() {
                *self = Self::solved(self.least());
            }
        }
    }
}

impl Record for Knowledge {
    type Value = u32;

    #[inline]
    fn value(self) -> Option<u32> {
        self.0.checked_sub(EXACT)
    }

    #[inline]
    fn solved(value: u32) -> Self {
        Self(EXACT | value)
    }
}

impl<P: Clone + Eq + Hash> Memo<P, Knowledge> {
    /// The value of `components` side by side, if each is known.
    pub fn known_sum(&self, components: &[P]) -> Option<Nimber> {
        let mut sum = 0;
        for component in components {
            sum ^= self.record(component).value()?;
        }
        Some(Nimber(sum.into()))
    }
}

/// What a search is to find out about a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Is(u32),
    Value,
}

impl Question {
    #[inline]
    pub fn is_answered_by(self, known: Knowledge) -> bool {
        known.value().is_some() || matches!(self, Self::Is(value) if !known.allows(value))
    }

    /// The value to seek among the options next: the one asked about, and once no option has that,
    /// the smaller ones from the lowest up.
    #[inline]
    pub fn sought(self, known: Knowledge) -> u32 {
        match self {
            Self::Is(value) if value < known.greatest() => value,
            _ => known.least(),
        }
    }
}
