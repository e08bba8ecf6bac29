//! The entries of consecutive heaps, and where their steps repeat.

use crate::pattern::catalogue::formula::Formula;
use crate::pattern::entry::Kind;
use sg_core::internals::Repeat;

/// The entries of `first`, `first + 1` and so on.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub kind: Kind,
    pub first: u64,
    pub entries: &'a [u64],
}

impl<'a> Row<'a> {
    pub(super) fn points(
        self,
    ) -> impl DoubleEndedIterator<Item = (u64, u64)> + ExactSizeIterator + Clone + 'a {
        let point = move |(index, &entry)| (self.first + index as u64, entry);
        self.entries.iter().enumerate().map(point)
    }

    /// The part that rules are fitted on.
    pub(super) fn first_half(self) -> Self {
        Self { entries: &self.entries[..self.entries.len() / 2], ..self }
    }

    pub(super) fn get(self, n: u64) -> Option<u64> {
        self.entries.get(usize::try_from(n.checked_sub(self.first)?).ok()?).copied()
    }

    pub(super) fn with_marks(self, entries: &'a [u64]) -> Self {
        Self { kind: Kind::Outcomes, entries, ..self }
    }

    /// Whether it, with `more` entries after it, passes the place where `formula` would fail next.
    pub(super) fn outlasts(self, formula: &Formula, more: usize) -> bool {
        let known = (self.entries.len() + more) as u64;
        formula.next_exception.map_or(true, |n| n - self.first < known)
    }

    /// The shortest repeat that lies in the first half, and goes on to the end. O(entries).
    pub(super) fn repeat(self) -> Option<Repeat> {
        Repeat::find_with_saltus(self.entries, self.entries.len().div_ceil(2))
    }

    /// Whether `repeat` has outlasted the breaks before it. If they came at 9, 81 and 729, as the
    /// stairs of a logarithm do, then holding up to 6000 says nothing. One wide gap sets no such pace.
    pub(super) fn has_settled(self, repeat: Repeat) -> bool {
        let is_break = |&at: &usize| {
            self.entries[at].checked_sub(self.entries[at - repeat.period]) != Some(repeat.saltus)
        };
        let breaks: Vec<usize> = (repeat.period..repeat.end()).filter(is_break).collect();
        let mut ratios: Vec<f64> =
            breaks.windows(2).map(|it| it[1] as f64 / it[0] as f64).collect();
        ratios.sort_by(f64::total_cmp);
        let pace = ratios.into_iter().nth_back(1).unwrap_or(1.0);
        pace * (repeat.end() as f64) < self.entries.len() as f64
    }

    /// The positions and entries of one turn of `repeat`, by their remainders.
    pub(super) fn turn(self, repeat: Repeat) -> Vec<(u64, u64)> {
        let mut turn: Vec<_> = self.points().skip(repeat.preperiod).take(repeat.period).collect();
        let remainder = turn[0].0 % repeat.period as u64;
        turn.rotate_right(remainder as usize);
        turn
    }
}
