//! Tables as text.

use super::entry::{Entry, Kind, Stored};
use std::fmt::{self, Display};

/// The entries of `first`, `first + 1` and so on, `width` to a line, without storing them.
///
/// A position is the sum of the labels of its row and its column, and a 0 or a P is marked `*`.
/// Printing takes O(entries), in two passes.
///
/// # Panics
///
/// If `width` is 0, or the last position is past `u64::MAX`.
///
/// ```
/// let table = sg_study::pattern::folded(1, [1, 2, 0, 1], 3).to_string();
/// assert!(table.lines().eq(["+ |  0  1  2", "--+---------", "0 |     1  2", "3 | *0  1"]));
/// ```
pub fn folded<I>(first: u64, entries: I, width: usize) -> impl Display
where
    I: IntoIterator,
    I::IntoIter: ExactSizeIterator + Clone,
    I::Item: Entry,
{
    Layout::folded(I::Item::KIND, first, entries.into_iter().map(Stored::number), width)
}

/// The labels of the rows or the columns: `count` of them, from `first`, `step` apart.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    pub first: u64,
    pub step: u64,
    pub count: usize,
}

impl Labels {
    fn all(self) -> impl DoubleEndedIterator<Item = u64> {
        (0..self.count as u64).map(move |index| self.first + index * self.step)
    }

    fn last(self) -> u64 {
        self.all().next_back().unwrap_or(0)
    }
}

pub(super) struct Layout<I> {
    pub kind: Kind,
    pub corner: &'static str,
    pub rows: Labels,
    pub columns: Labels,
    /// The empty cells before the first entry.
    pub blanks: usize,
    pub entries: I,
}

impl<I: ExactSizeIterator> Layout<I> {
    pub fn folded(kind: Kind, first: u64, entries: I, width: usize) -> Self {
        assert!(width > 0, "a line of a table must hold an entry");
        let count = entries.len();
        assert_reach(first, count);
        // With several lines, a column is a remainder.
        let blanks = if count > width { (first % width as u64) as usize } else { 0 };
        let lines = (blanks + count).div_ceil(width);
        let rows = Labels { first: first - blanks as u64, step: width as u64, count: lines };
        let columns = Labels { first: 0, step: 1, count: width.min(count) };
        Self { kind, corner: "+", rows, columns, blanks, entries }
    }
}

pub(super) fn assert_reach(first: u64, count: usize) {
    let last = first.checked_add((count as u64).saturating_sub(1));
    assert!(last.is_some(), "a table cannot go past position 2^64 - 1");
}

impl<I: Iterator<Item = u64> + Clone> Display for Layout<I> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let digits = |number: u64| number.to_string().len();
        let margin = digits(self.rows.last()).max(self.corner.len());
        let cell = digits(self.entries.clone().fold(self.columns.last(), u64::max)) + 2;

        write!(formatter, "{:>margin$} |", self.corner)?;
        self.columns.all().try_for_each(|label| write!(formatter, "{label:cell$}"))?;
        write!(formatter, "\n{}-+{}", "-".repeat(margin), "-".repeat(cell * self.columns.count))?;

        let mut cells = (0..self.blanks).map(|_| None).chain(self.entries.clone().map(Some));
        for label in self.rows.all() {
            write!(formatter, "\n{label:margin$} |")?;
            for entry in cells.by_ref().take(self.columns.count) {
                let letter = entry.and_then(|entry| self.kind.letter(entry.into()));
                let text: &dyn Display = match (&entry, &letter) {
                    (None, _) => &"",
                    (Some(0), None) => &"*0",
                    (Some(0), Some(_)) => &"*P",
                    (Some(value), None) => value,
                    (Some(_), Some(letter)) => letter,
                };
                write!(formatter, "{text:>cell$}")?;
            }
        }
        Ok(())
    }
}
