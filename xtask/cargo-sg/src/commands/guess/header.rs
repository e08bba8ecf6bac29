//! What the names in a table say of its columns and its entries.

use super::layout::counts_up;
use super::rows::{Row, Rows};
use super::word;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;

const GRUNDY: &str = "grundy sg nimber nimbers mex";
const WINS: &str = "win wins winning won";
const LOSES: &str = "lose loses losing lost loss";
const OTHER_ENTRIES: &str = "g dp value score outcome result answer ans winner";

/// What pandas calls an index that it has read back.
const UNNAMED: &str = "Unnamed: 0";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Meaning {
    /// The numbers are Grundy values, so 0 is lost
    Grundy,
    /// True, yes and 1 are wins for the player to move
    Wins,
    /// True, yes and 1 are losses for the player to move
    Loses,
    #[value(skip)]
    Unclear,
}

/// Whether one of `words` is a part of `name`, as `losing` is of `is_losing` and `isLosing`.
fn says(name: &str, words: &str) -> bool {
    let is_joined = |a: &u8, b: &u8| matches!((a, b), (b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z') | (b'A'..=b'Z', b'A'..=b'Z'));
    let parts = name.as_bytes().chunk_by(is_joined);
    let mut parts = parts.map(|part| part.strip_prefix(b"is").unwrap_or(part));
    parts.any(|part| words.split(' ').any(|word| part.eq_ignore_ascii_case(word.as_bytes())))
}

fn meaning(name: &str) -> Option<Meaning> {
    let squeezed = name.to_lowercase().replace(['_', ' '], "");
    let has = |parts: &str| parts.split(' ').any(|part| squeezed.contains(part));
    let is_reversed = says(name, "not second bob aoki previous opponent")
        || has("player2 2nd")
        || (has("p2") && says(name, "p"));
    match (says(name, WINS), says(name, LOSES), is_reversed) {
        (true, false, false) | (false, true, true) => Some(Meaning::Wins),
        (true, false, true) | (false, true, false) => Some(Meaning::Loses),
        _ if has("iszero sgzero") => Some(Meaning::Unclear),
        _ if says(name, GRUNDY) && !name.contains("Grundy's") => Some(Meaning::Grundy),
        _ if says(name, "first alice n") => None,
        _ => says(name, "second bob aoki loser cold p").then_some(Meaning::Unclear),
    }
}

/// What the names say of the entries, which stand in `column`.
pub fn of_entries(column: usize, names: &[String], first: &Row, above: &Row) -> Option<Meaning> {
    let keys = first.names.iter().filter(|name| name.0 == column || word::is_call(name.1));
    // In `sg = [0, 1]`, the heading stands on the line of the entries.
    let keys = keys.chain(above.names.iter().filter(|_| above.line == first.line));
    let name = keys.map(|it| it.1).dedup().chain(names.get(column).map(String::as_str)).join(" ");
    // A title may speak of anything.
    meaning(&name).or(match meaning(above.text).filter(|_| names.is_empty()) {
        Some(Meaning::Loses) => Some(Meaning::Unclear),
        title => title.filter(|&it| it != Meaning::Wins),
    })
}

/// Whether `heading` announces positions without entries, as `Losing pairs` does.
pub fn lists_positions(heading: &str) -> bool {
    says(heading, "positions states pairs triples")
        && [WINS, LOSES, "cold p"].iter().any(|words| says(heading, words))
        && ![GRUNDY, OTHER_ENTRIES].iter().any(|words| says(heading, words))
}

/// The start of a range of `count` heaps in `heading`, as in `n = 1 to 30`.
pub fn first_heap(heading: &str, count: u128) -> Option<u128> {
    let numbers = heading.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse::<u128>);
    let mut ranges = numbers.tuple_windows();
    ranges.find(|&(first, last)| last.checked_sub(first) == Some(count - 1)).map(|it| it.0)
}

fn names_an_entry(name: &str) -> bool {
    [GRUNDY, WINS, LOSES, OTHER_ENTRIES].iter().any(|words| says(name, words))
}

/// A name for each column, or for none: from a record such as `n=3 sg=1`, or from the line `above`
/// the `first` row, unless that is only a title. The name of an index is empty.
pub fn names<'a>(above: &Row, first: &Row, rows: impl Rows<'a>) -> Result<Vec<String>> {
    let width = first.words.len();
    let keys = first.names.iter().filter(|name| !word::is_call(name.1));
    let keys = keys.coalesce(|a, b| if a.0 == b.0 { Ok(b) } else { Err((a, b)) });
    let keys = keys.map(|name| name.1.trim_end_matches([':', '=', '"', '\'', ' ']).to_owned());
    if width > 1 && keys.clone().count() == width {
        return Ok(keys.collect());
    }

    let above = if above.line < first.line { above.text } else { "" };
    let is_shared = |it: &u8| above.as_bytes().contains(it) && first.text.as_bytes().contains(it);
    let delimiter = b"\t|;,".iter().copied().find(is_shared);
    let mut csv = csv::ReaderBuilder::new();
    let mut csv = csv.delimiter(delimiter.unwrap_or(b' ')).from_reader(above.as_bytes());
    let is_name = |cell: &&str| cell.contains(char::is_alphanumeric) && *cell != UNNAMED;
    let mut names = csv.headers()?.iter().map(str::trim).filter(is_name).map_into().collect_vec();
    let has_number = names.iter().any(|it: &String| word::integer(it).is_some());
    if names.is_empty() || has_number || rows.clone().nth(1).is_none() {
        return Ok(Vec::new());
    }
    let lacks_a_cell = names.len() > width && delimiter.is_some() && first.mark.is_none();
    ensure!(!lacks_a_cell, "line {}: a cell is empty, or is no number or outcome", first.line);
    let starts_late = !above.starts_with(char::is_alphabetic) || above.starts_with(UNNAMED);
    if names.len() + 1 == width && starts_late && counts_up(rows.clone(), 1) {
        names.insert(0, String::new());
    }
    // A title may have a word for each column, as `Grundy values` has above a b-file.
    let is_reordered = names.iter().rev().skip(1).any(|it| names_an_entry(it));
    let is_even = rows.clone().all(|row| row.words.len() == width);
    let is_title =
        delimiter.is_none() && (!is_even || (is_reordered && counts_up(rows, width - 1)));
    Ok(if names.len() == width && !is_title { names } else { Vec::new() })
}

/// The columns of the position and then of the entry: those `chosen`, or else by their `names`.
pub fn columns(names: &[String], width: usize, chosen: &[String]) -> Result<Vec<usize>> {
    let numbers = (1..=width).map(|at| at.to_string()).collect_vec();
    let names = if names.is_empty() { &numbers } else { names };
    let find = |column: &String| {
        let at = names.iter().chain(&numbers).position(|name| name == column);
        at.map(|at| at % width).with_context(|| format!("no column is {column:?}"))
    };
    let is_entry = |&at: &usize| names_an_entry(&names[at]);
    let (mut entries, mut columns): (Vec<_>, Vec<_>) = (0..width).partition(is_entry);
    if columns.len() + entries.len().min(1) > 2 && names[0].is_empty() {
        columns.remove(0);
    }
    if chosen.is_empty() {
        let flags = entries.iter().map(|entry| flag(columns.iter().chain([entry]))).join(" or ");
        ensure!(entries.len() < 2, "several columns may be the entry; give {flags}");
        columns.append(&mut entries);
    } else {
        columns = chosen.iter().map(find).try_collect()?;
    }
    ensure!(columns.len() > 1 && columns.iter().all_unique(), "expected a position and its entry");
    Ok(columns)
}

pub fn flag<'a>(columns: impl IntoIterator<Item = &'a usize>) -> String {
    format!("--columns {}", columns.into_iter().map(|at| at + 1).join(","))
}
