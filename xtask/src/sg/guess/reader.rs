//! Reads a text into positions and entries.

use super::entries::Entries;
use super::header::{self, Meaning};
use super::layout::{self, Layout};
use super::rows::{Row, Rows, content, rows};
use super::{LAST_HEAP, text, word};
use anyhow::{Context, Result, bail, ensure};
use itertools::{Itertools, Position};

const EMPTY: &str = "the input has no numbers and no outcomes";
const PAST_THE_END: &str = "the input goes past heap 2^64 - 1";

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Reading a table")]
pub struct Options {
    /// How the table is laid out, where it does not say so itself
    #[arg(long, conflicts_with_all = ["columns", "list"])]
    layout: Option<Layout>,
    /// The columns of the position and then of the entry, by name or by number: a,b,sg or 2,3,1
    #[arg(long, value_delimiter = ',')]
    columns: Vec<String>,
    /// Each position is a list, even if all have the same length
    #[arg(long, conflicts_with = "first")]
    list: bool,
    /// The heap of the first entry; for a grid, the first a and b, such as 1 or 0,1 [default: 0]
    #[arg(long, value_name = "HEAP", value_delimiter = ',')]
    first: Vec<u64>,
    /// What the entries are, whatever the header says
    #[arg(long)]
    meaning: Option<Meaning>,
}

pub struct Input {
    pub layout: Layout,
    /// Those of the position and then that of the entry, in a layout that has them.
    pub columns: Vec<usize>,
    /// The last line above the table.
    pub heading: Option<usize>,
    pub entries: Entries,
}

/// Positions with a number past `last_heap` are left out.
pub fn read(text: &str, options: &Options, last_heap: u64) -> Result<Input> {
    let line = |row: &Row| content(text.lines().nth(row.line - 1).unwrap_or_default());
    let (mut rows, mut above, mut top) = (rows(text), None, None);
    let mut first = rows.clone().next().context(EMPTY)?;
    let mut heading = None;
    while let (None, Some(next)) = (&top, rows.clone().nth(1)) {
        let layout = layout::of_labels(&first, rows.clone().skip(1), options.layout);
        // A lone number above longer rows counts them.
        let is_count = matches!(first.words[..], [count] if word::integer(count).is_some())
            && (first.mark, options.list, options.layout.filter(|&it| it != Layout::Grid))
                == (None, false, None)
            && (next.words.len() > 1 || next.mark.is_some())
            && rows.clone().nth(2).is_some()
            && !line(&first).ends_with([',', ';', '\t']);
        let is_heading = layout::is_heading(&first, &next);
        if layout.is_none() && !is_count && !is_heading {
            break;
        }
        heading = Some(first.line).filter(|&line| line < next.line).or(heading);
        let row = std::mem::replace(&mut first, next);
        match layout {
            Some(layout) => top = Some((layout, row)),
            None if is_heading => above = Some(row),
            None => {}
        }
        rows.next();
    }
    ensure!(!first.words.is_empty(), EMPTY);

    // In `sg = [0, 1]`, the name stands on the line of the entries.
    let label = above.take_if(|row| row.line == first.line).map(|row| row.labels().join(" "));
    let title = above.as_ref().map_or("", line);
    let names = if top.is_some() {
        None
    } else {
        header::names(&first, rows.clone(), [title, line(&first)])?
    };
    let layout = match top.as_ref().map(|top| top.0).or(options.layout) {
        Some(layout) => layout,
        None if !options.columns.is_empty() => Layout::Columns,
        None => layout::of_rows(&first, rows.clone(), names.is_some(), options.list)?,
    };
    let has_positions = top.is_some() || matches!(layout, Layout::Columns | Layout::Lines);
    text::check_commas(text, first.line, has_positions)?;
    if let Some(row) = above.filter(|row| !has_positions && row.names.len() == 1) {
        // These may be entries, and to pass over them would shift all the rest.
        let is_entry = row.words.len() == 1 && first.words.len() == 1 && !first.names.is_empty();
        ensure!(
            row.words.len() <= 1 && !is_entry,
            word::fault(row.line, row.names[0].1, word::NO_ENTRY)
        );
    }

    let (mut columns, mut meaning) = (Vec::new(), options.meaning);
    if layout == Layout::Columns {
        let width = first.words.len();
        let is_plain = options.columns.is_empty() && width > 2;
        if is_plain
            && rows.clone().all(repeats_outcome)
            && layout::counts_up(rows.clone(), width - 2)
        {
            (columns, meaning) = ((0..width - 1).collect(), Some(Meaning::Grundy));
        } else {
            columns = header::columns(names.as_deref(), width, &options.columns)?;
        }
    }
    let labels = match &top {
        Some((_, row)) => {
            word::position(row.line, row.words.strip_prefix(&["+"]).unwrap_or(&row.words))?
        }
        None if layout == Layout::Grid => (options.first.last().map_or(0, |&it| it)..=u64::MAX)
            .take(first.words.len() - usize::from(first.mark.is_some()))
            .collect(),
        None => Vec::new(),
    };
    let mut input =
        Input { layout, columns, heading, entries: Entries::new(options.list, last_heap) };
    input.add_rows(&first, rows, &labels, top.is_some(), options)?;

    let last = if layout == Layout::Lines { first.words.len() - 1 } else { 0 };
    let entry = input.columns.last().map_or(last, |&it| it);
    let keys = first.names.iter().filter(|name| name.0 == entry || word::is_call(name.1));
    let name = names.as_ref().map(|names| &*names[entry]).into_iter().chain(label.as_deref());
    let meaning = meaning.or(header::meaning(&name.chain(keys.map(|it| it.1).dedup()).join(" ")));
    // A title may speak of anything.
    let hint = match header::meaning(title).filter(|_| names.is_none()) {
        Some(Meaning::Loses) => Some(Meaning::Unclear),
        hint => hint.filter(|&it| it != Meaning::Wins),
    };
    input
        .entries
        .settle(meaning.or(hint), layout == Layout::Sequence && options.layout.is_none())?;

    let (least, _) = input.entries.extent();
    let agrees = !has_positions || options.first.iter().all(|&first| first == least);
    ensure!(
        agrees,
        "the input gives its positions, which start at heap {least}; leave out --first"
    );
    ensure!(
        options.first.len() <= 1 + usize::from(layout == Layout::Grid),
        "--first has too many numbers"
    );
    if let [position @ .., spare, entry] = &input.columns.iter().map(|at| at + 1).collect_vec()[..]
        && options.columns.is_empty()
        && !options.list
        && input.entries.has_a_spare_number()
    {
        let position = position.iter().join(",");
        bail!(
            "column {spare} may be a part of the position or an entry; give --columns \
             {position},{spare},{entry} or --columns {position},{spare} or --columns {position},{entry}"
        );
    }
    Ok(input)
}

impl Input {
    /// `labels` are the positions of the columns.
    fn add_rows<'a>(
        &mut self,
        first: &Row,
        rows: impl Rows<'a>,
        labels: &[u64],
        has_top: bool,
        options: &Options,
    ) -> Result<()> {
        let Self { layout, ref columns, ref mut entries, .. } = *self;
        let mut heaps = options.first.first().map_or(0, |&it| it)..=u64::MAX;
        for (place, row) in rows.with_position() {
            let Row { line, ref words, mark, .. } = row;
            check_names(&row, first, layout)?;
            match layout {
                Layout::Sequence | Layout::Lost if mark.is_some() => {
                    bail!("line {line}: expected a plain list")
                }
                Layout::Sequence => {
                    for entry in words {
                        ensure!(
                            options.layout.is_some() || !word::is_padded(entry),
                            word::fault(line, entry, word::PADDED)
                        );
                        entries.add(line, &[heaps.next().context(PAST_THE_END)?], entry)?;
                    }
                }
                Layout::Lost => {
                    for heap in word::position(line, words)? {
                        let is_first = options.first.is_empty() && *heaps.start() == 0;
                        let start = if is_first { heap } else { *heaps.start() };
                        ensure!(
                            start <= heap,
                            "line {line}: expected single heaps in rising order, unlike {heap}"
                        );
                        ensure!(
                            heap <= LAST_HEAP as u64,
                            "line {line}: a lost heap is at most 2^24"
                        );
                        (start..heap).try_for_each(|won| entries.add(line, &[won], "N"))?;
                        entries.add(line, &[heap], "P")?;
                        heaps = heap + 1..=u64::MAX;
                    }
                }
                Layout::Lines => {
                    let fits = mark.map_or(first.mark.is_none(), |mark| mark + 1 == words.len());
                    let (entry, position) = words.split_last().filter(|_| fits).with_context(|| format!("line {line}: expected a position, a colon and one entry; for more, give --layout grid or --columns"))?;
                    if let Some(padded) = position
                        .iter()
                        .find(|it| word::is_padded(it) && (position.len() == 1 || it.len() == 3))
                    {
                        return Err(word::fault(line, padded, word::PADDED));
                    }
                    entries.add(line, &word::position(line, position)?, entry)?;
                }
                Layout::Columns => {
                    let width = first.words.len();
                    ensure!(
                        words.len() == width && mark == first.mark,
                        "line {line}: expected {width} columns, with none empty, or else --list"
                    );
                    let cells = columns.iter().map(|&at| words[at]).collect_vec();
                    let (position, entry) = cells.split_at(cells.len() - 1);
                    entries.add(line, &word::position(line, position)?, entry[0])?;
                }
                Layout::Grid | Layout::Folded | Layout::TwoRows => {
                    let has_label = layout != Layout::TwoRows && (has_top || mark.is_some());
                    let (label, cells) = words.split_at(words.len().min(has_label.into()));
                    let a = word::position(line, label)?
                        .pop()
                        .or_else(|| heaps.next())
                        .context(PAST_THE_END)?;
                    // The first row of a folded table may begin late, and the last may end early.
                    let blanks = labels.len().saturating_sub(cells.len());
                    let labels = match (layout, place) {
                        (Layout::Folded, Position::First) => &labels[blanks..],
                        (Layout::Folded, Position::Last) => &labels[..labels.len() - blanks],
                        _ => labels,
                    };
                    ensure!(
                        cells.len() == labels.len() && mark.is_none_or(|it| it == 1),
                        "line {line}: expected a row of {} entries",
                        labels.len()
                    );
                    for (&b, entry) in labels.iter().zip(cells) {
                        let position: &[u64] = match layout {
                            Layout::Grid => &[a, b],
                            Layout::Folded => &[a.checked_add(b).context(PAST_THE_END)?],
                            _ => &[b],
                        };
                        entries.add(line, position, entry)?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// Whether the row ends in a value, and in an outcome that only tells whether the value is 0.
fn repeats_outcome(row: Row) -> bool {
    let [.., value, outcome] = row.words[..] else { return false };
    let wins = word::integer(value).map(|value| i128::from(value != 0));
    word::is_outcome(&outcome) && word::parse(outcome).map(|it| it.1) == wins
}

/// A name is passed over only if every row has it, and it does not stand where an entry should.
fn check_names(row: &Row, first: &Row, layout: Layout) -> Result<()> {
    let is_record = matches!(layout, Layout::Columns | Layout::Lines);
    for &(at, name) in &row.names {
        let is_label = at < row.words.len() && (is_record || at == 0 || word::is_call(name));
        ensure!(is_label, word::fault(row.line, name, word::NO_ENTRY));
    }
    ensure!(
        row.labels().eq(first.labels()),
        "line {}: its words are not those of line {}",
        row.line,
        first.line
    );
    Ok(())
}
