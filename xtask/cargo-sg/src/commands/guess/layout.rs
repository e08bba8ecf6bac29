//! Where the positions of a table stand. A layout is taken if a flag, a name or punctuation says
//! so, or if the rows count up as loops do. Anything else is refused.

use super::entries::MOST_NUMBERS;
use super::rows::{Row, Rows};
use super::word::{self, Spelling};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// The entries of consecutive heaps, on any number of lines
    #[default]
    Sequence,
    /// A row for each a, and a column for each b
    Grid,
    /// A row of heaps above a row of entries
    TwoRows,
    /// The lost heaps, in rising order; those between them are won
    Lost,
    /// A heap is its row's label plus its column's, as `sg values` prints them.
    #[value(skip)]
    Folded,
    /// A position and its entry in each row, in fixed columns.
    #[value(skip)]
    Columns,
    /// A position of any length, and then its entry.
    #[value(skip)]
    Lines,
}

/// Whether `row` is a title or a header. The rows of a table all have the same names.
pub fn is_heading(above: &Row, row: &Row, next: &Row) -> bool {
    let Some(&(words_before, _)) = row.names.first() else {
        // As `N,win` above `0,false`.
        let spellings = [row, next].map(|row| Some(word::parse(row.words.last()?)?.0));
        let differs = spellings[0] != spellings[1] && !spellings.contains(&Some(Spelling::Draw));
        return differs && row.mark.is_none() && row.words.iter().all(word::is_outcome);
    };
    let starts_with_number = words_before > 0 && row.words[0].parse::<i128>().is_ok();
    // A first row with a stray word must not pass for a title, and hide the header.
    let is_like_next = above.line > 0 && row.words.len() == next.words.len();
    let is_data = starts_with_number || is_like_next || matches!(row.bracket, Some((_, true)));
    row.words.is_empty() || (!is_data && row.labels().ne(next.labels()))
}

/// Whether `row` is a lone number that counts the rows below it, or the header of a pandas series.
pub fn is_count(row: &Row, next: &Row) -> bool {
    matches!((&row.words[..], row.mark), ([count], None) if word::integer(count).is_some())
        && (next.words.len() > 1 || next.mark.is_some())
        && (row.text == ",0" && row.line == 1 || !row.text.contains([',', ';', '\t']))
}

/// The layout that `top` gives, if it labels the columns of the rows `below` it.
pub fn of_labels<'a>(top: &Row, below: impl Rows<'a>, flag: Option<Layout>) -> Option<Layout> {
    let (next, width) = (below.clone().next()?, top.words.len());
    let is_list = |row: &Row| {
        row.mark.is_none()
            && row.names.iter().rfind(|it| !word::is_call(it.1)).is_some_and(|it| it.0 == 0)
    };
    let are_named = is_list(top) && is_list(&next) && top.labels().ne(next.labels());
    let are_typed = next.words.len() == width && next.words.iter().all(word::is_outcome);
    let are_two = flag.map_or(are_named || are_typed, |it| it == Layout::TwoRows);
    let labels: Option<Vec<_>> = top.words.iter().map(|it| word::integer(it)).collect();
    let is_run = labels.iter().flatten().tuple_windows().all(|(a, &b)| a.checked_add(1) == Some(b));
    let has_corner = matches!(top.names[..], [(0, corner)] if corner.contains(['\\', '/']));
    let is_short = top.mark.is_none() && below.clone().all(|row| row.words.len() == width + 1);
    let is_grid = || flag.map_or(is_run && counts_up(below.clone(), 1), |it| it == Layout::Grid);
    match top.words[..] {
        ["+", ..] => Some(Layout::Folded),
        _ if labels.is_none() => None,
        [_, ..] if has_corner => Some(Layout::Grid),
        [_, _, ..] if are_two && below.clone().nth(1).is_none() => Some(Layout::TwoRows),
        [_, _, ..] if is_short && is_grid() => Some(Layout::Grid),
        _ => None,
    }
}

/// The layout of `rows`, which have no labels above them but may have `names` for their columns.
pub fn of_rows<'a>(
    first: &Row,
    rows: impl Rows<'a>,
    has_names: bool,
    are_lists: bool,
) -> Result<Layout> {
    let (line, width) = (first.line, first.words.len());
    let all = |test: fn(&Row) -> bool| rows.clone().all(|row| test(&row));
    let uneven = || rows.clone().find(|row| row.words.len() != width);
    if first.mark.is_some_and(|mark| mark + 1 == width || !has_names) {
        return Ok(Layout::Lines);
    } else if are_lists {
        return Ok(if has_names && uneven().is_none() { Layout::Columns } else { Layout::Lines });
    } else if has_names && width > 1 {
        return Ok(Layout::Columns);
    }
    if let Ok(Ok(count)) = first.words.iter().exactly_one().map(|it| it.parse::<usize>()) {
        // A table up to heap n has n + 1 entries.
        let rest: usize = rows.clone().skip(1).map(|row| row.words.len()).sum();
        ensure!(
            rest == 0 || (count != rest && count != rest - 1),
            "line {line}: {count} may be a count of what follows; delete it, or give --layout sequence"
        );
    }
    let more_rows = rows.clone().take(3).count() - 1;
    if more_rows == 0 || all(|row| row.words.len() <= 1) {
        return Ok(Layout::Sequence);
    }

    let (uneven, are_outcomes) = (uneven(), all(|row| row.words.iter().all(word::is_outcome)));
    let are_tuples = all(|row| matches!(row.bracket, Some(("(", _))));
    let is_nested = matches!(first.bracket, Some((_, true))) && first.labels().all(word::is_call);
    if !are_outcomes && first.words.last().is_some_and(word::is_outcome) {
        return Ok(if uneven.is_some() { Layout::Lines } else { Layout::Columns });
    } else if !are_outcomes && width > 1 && (are_tuples || counts_up(rows.clone(), width - 1)) {
        return Ok(Layout::Columns);
    } else if is_nested && uneven.is_none() && (are_outcomes || width > MOST_NUMBERS + 1) {
        return Ok(Layout::Grid);
    }
    let is_table = uneven.is_none() && !are_outcomes;
    let has_few = is_table && width <= MOST_NUMBERS + 1;
    let numbers = (1..=width).join(",");
    let columns = format!("--columns {numbers} for a position and its entry in each row");
    let readings = [
        (uneven.is_none(), "--layout grid for rows a and columns b, counted from 0 or --first"),
        (has_few, &columns),
        (!has_few && !are_outcomes, "--list for a list and its entry in each row"),
        (is_table && more_rows == 1, "--layout two-rows for a row of heaps above their entries"),
        (true, "--layout sequence for the entries of consecutive heaps"),
    ];
    let readings = readings.iter().filter(|it| it.0).map(|it| it.1).join("\n  ");
    let line = uneven.map_or(line, |row| row.line);
    bail!("line {line}: the rows can be read in several ways; give\n  {readings}")
}

/// Whether the first `count` words of the rows step as that many nested loops do.
pub fn counts_up<'a>(rows: impl Rows<'a>, count: usize) -> bool {
    let mut has_stepped = vec![false; count];
    let numbers =
        |row: Row| row.words.iter().take(count).map_while(|it| word::integer(it)).collect_vec();
    for (before, after) in rows.map(numbers).tuple_windows() {
        match before.iter().zip(&after).position(|(before, after)| before != after) {
            Some(at) if before[at].checked_add(1) == Some(after[at]) => has_stepped[at] = true,
            _ => return false,
        }
    }
    !has_stepped.contains(&false)
}

/// Whether rows end in a value, and in an outcome that only tells whether the value is 0.
pub fn repeats_outcomes<'a>(rows: impl Rows<'a>, width: usize) -> bool {
    let agrees = |row: Row| match row.words[..] {
        [_, .., value, outcome] if word::is_outcome(&outcome) => {
            word::parse(outcome).map(|it| it.1) == word::integer(value).map(|it| it.min(1))
        }
        _ => false,
    };
    rows.clone().all(agrees) && counts_up(rows, width - 2)
}
