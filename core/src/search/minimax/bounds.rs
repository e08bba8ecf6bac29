//! What a search asks about a score, and what it may remember of the answer.

use super::turn::{LARGEST_SCORE, Mover};
use crate::search::exhaustive::Record;

/// The scores that matter: those strictly between `low` and `high`. A search returns such a score
/// exactly. Of any other it returns a bound, which lies between the score and the window.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub low: i64,
    pub high: i64,
}

impl Window {
    pub const ALL: Self = Self { low: i64::MIN, high: i64::MAX };

    /// Widened if need be, so that it is not empty and "no bound" never counts as an answer.
    #[inline]
    pub fn new(low: i64, high: i64) -> Self {
        Self { low: low.min(LARGEST_SCORE), high: high.max(-LARGEST_SCORE) }
    }

    /// Asks only whether the score is `target` or more.
    pub fn at_least(target: i64) -> Self {
        Self::new(target.saturating_sub(1), target)
    }

    /// The same question, put to the position that a move leaves.
    #[inline]
    pub fn after(self, mover: Mover, gain: i64) -> Self {
        let Self { low, high } = self;
        match mover {
            Mover::Max | Mover::Min => {
                Self::new(low.saturating_sub(gain), high.saturating_sub(gain))
            }
            Mover::Alternate => Self::new(gain.saturating_sub(high), gain.saturating_sub(low)),
        }
    }

    /// What still matters once the mover is sure of `best`. If nothing does, that is a cut-off.
    #[inline]
    pub fn beyond(self, mover: Mover, best: i64) -> Option<Self> {
        let rest = match mover {
            Mover::Max | Mover::Alternate => Self { low: self.low.max(best), ..self },
            Mover::Min => Self { high: self.high.min(best), ..self },
        };
        (rest.low < rest.high).then_some(rest)
    }
}

/// The score is from `least` to `most`. That is a fact about the position alone, so it holds for
/// every later question.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    least: i64,
    most: i64,
}

impl Bounds {
    /// What a search with this window could return, if that is known already.
    #[inline]
    pub fn answer(self, window: Window) -> Option<i64> {
        if self.least >= window.high {
            Some(self.least)
        } else if self.most <= window.low {
            Some(self.most)
        } else {
            self.value()
        }
    }

    /// Whether no search has learnt anything.
    #[inline]
    pub fn is_blank(self) -> bool {
        self.least == i64::MIN && self.most == i64::MAX
    }

    /// The window in which a search finds the exact score.
    #[inline]
    pub fn whole_window(self) -> Window {
        Window { low: self.least, high: self.most }
    }

    /// Takes in what a search with this window returned.
    #[inline]
    pub fn learn(&mut self, window: Window, found: i64) {
        if found > window.low {
            self.least = found;
        }
        if found < window.high {
            self.most = found;
        }
    }
}

impl Default for Bounds {
    #[inline]
    fn default() -> Self {
        Self { least: i64::MIN, most: i64::MAX }
    }
}

impl Record for Bounds {
    type Value = i64;

    #[inline]
    fn value(self) -> Option<i64> {
        (self.least == self.most).then_some(self.least)
    }

    #[inline]
    fn solved(score: i64) -> Self {
        Self { least: score, most: score }
    }
}
