//! Tables as text.

use super::contents::Contents;
use super::data::Shape;
use super::entry::{Answer, DRAW, Kind};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

/// The entries of `first`, `first + 1` and so on, `width` to a line, without storing them.
///
/// A position is the sum of the labels of its row and its column, and a lost one is marked `*`.
/// Printing takes O(entries), in two passes.
///
/// # Panics
///
/// If `width` is 0, or the last position is past `u64::MAX`.
///
/// ```
/// let table = sg_study::pattern::folded(1, [1, 2, 0, 1].map(sg_core::Nimber), 3).to_string();
/// assert!(table.lines().eq(["+ |  0  1  2", "--+---------", "0 |     1  2", "3 | *0  1"]));
/// ```
pub fn folded<I, A>(first: u64, entries: I, width: usize) -> impl Display
where
    I: IntoIterator<Item = A>,
    I::IntoIter: ExactSizeIterator + Clone,
    A: Answer,
{
    folded_numbers(A::KIND, first, entries.into_iter().map(A::number), width)
}

pub(super) fn folded_numbers(
    kind: Kind,
    first: u64,
    entries: impl ExactSizeIterator<Item = i128> + Clone,
    width: usize,
) -> impl Display {
    assert!(width > 0, "a line of a table must hold an entry");
    let count = entries.len();
    assert_reach(first, count);
    // With several lines, a column is a remainder.
    let blanks = if count > width { (first % width as u64) as usize } else { 0 };
    let label = move |line| first - blanks as u64 + line as u64 * width as u64;
    Layout {
        kind,
        corner: "+".to_owned(),
        rows: (0..(blanks + count).div_ceil(width)).map(label),
        columns: (0..width.min(count) as u64).collect(),
        cells: (0..blanks).map(|_| None).chain(entries.map(Some)),
    }
}

pub(super) fn assert_reach(first: u64, count: usize) {
    let last = first.checked_add((count as u64).saturating_sub(1));
    assert!(last.is_some(), "a table cannot go past position 2^64 - 1");
}

pub(super) fn grid(table: &Contents) -> String {
    assert!(table.shape == Shape::Numbers(2), "a grid is of positions that have two numbers");
    let (mut entries, mut buffer) = (BTreeMap::new(), Vec::new());
    for (index, entry) in table.entries.iter().enumerate() {
        let numbers = table.positions.numbers(index, &mut buffer);
        entries.insert([numbers[0], numbers[1]], entry);
    }
    let [rows, columns] = [0, 1].map(|side| BTreeSet::from_iter(entries.keys().map(|it| it[side])));
    let pairs = rows.iter().flat_map(|&a| columns.iter().map(move |&b| [a, b]));
    let layout = Layout {
        kind: table.kind,
        corner: Vec::from_iter(table.names.parts()).join("\\"),
        rows: rows.iter().copied(),
        columns: columns.iter().copied().collect(),
        cells: pairs.map(|pair| entries.get(&pair).copied()),
    };
    layout.to_string()
}

/// Cells under the rising labels of their rows and columns.
struct Layout<Rows, Cells> {
    kind: Kind,
    corner: String,
    rows: Rows,
    columns: Vec<u64>,
    cells: Cells,
}

impl<Rows, Cells> Display for Layout<Rows, Cells>
where
    Rows: DoubleEndedIterator<Item = u64> + Clone,
    Cells: Iterator<Item = Option<i128>> + Clone,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { kind, corner, rows, columns, cells } = self;
        let digits = |number: i128| number.to_string().len();
        let margin = digits(rows.clone().next_back().unwrap_or(0).into()).max(corner.len());
        let widen = |(least, most): (i128, i128), entry| (least.min(entry), most.max(entry));
        let last_column = columns.last().map_or(0, |&label| label.into());
        let (least, most) = cells.clone().flatten().fold((0, last_column), widen);
        let width = digits(least).max(digits(most)) + 2;

        write!(formatter, "{corner:>margin$} |")?;
        columns.iter().try_for_each(|label| write!(formatter, "{label:width$}"))?;
        write!(formatter, "\n{}-+{}", "-".repeat(margin), "-".repeat(width * columns.len()))?;

        let mut cells = cells.clone();
        for label in rows.clone() {
            write!(formatter, "\n{label:margin$} |")?;
            for cell in cells.by_ref().take(columns.len()) {
                let text: &dyn Display = match (&cell, kind) {
                    (None, _) => &"",
                    (Some(0), Kind::Values) => &"*0",
                    (Some(number), Kind::Values | Kind::Numbers) => number,
                    (Some(0), _) => &"*P",
                    (Some(DRAW), _) => &"D",
                    (Some(_), _) => &"N",
                };
                write!(formatter, "{text:>width$}")?;
            }
        }
        Ok(())
    }
}

/// A heading and then its positions, in lines of at most 100 letters where they fit.
pub(super) fn group(heading: &str, positions: &mut dyn Iterator<Item = String>) -> String {
    let (mut text, mut line_start) = (format!("{heading}:"), 0);
    for position in positions {
        if text.len() - line_start + position.len() >= 100 {
            line_start = text.len() + 1;
            text += "\n ";
        }
        text += &format!(" {position}");
    }
    text
}
