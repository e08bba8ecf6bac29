//! Reads a text into positions and entries.

use super::entries::Entries;
use super::header::{self, Meaning};
use super::layout::{self, Layout};
use super::rows::{Row, Rows, rows};
use super::{LAST_HEAP, text, word};
use anyhow::{Context, Result, bail, ensure};
use itertools::{Itertools, Position};

const ONE_ENTRY: &str = "expected a position, a colon and one entry, or --layout grid or --columns";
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

/// What stands above a table, where its positions are, and its entries.
#[derive(Default)]
pub struct Reader<'a> {
    /// The last line above the table.
    pub heading: Option<usize>,
    /// The last title or header, and the first row below it.
    above: Row<'a>,
    first: Row<'a>,
    /// The positions above the columns, if there is a row of them.
    labels: Option<Vec<u64>>,
    pub layout: Layout,
    /// Those of the position and then that of the entry, in [`Layout::Columns`].
    pub columns: Vec<usize>,
    meaning: Option<Meaning>,
    /// The heap or the `a` that comes next, where a row does not give it.
    next: Option<u128>,
    pub entries: Entries,
}

/// Positions with a number past `last_heap` are left out.
pub fn read<'a>(text: &'a str, options: &Options, last_heap: u64) -> Result<Reader<'a>> {
    let next = options.first.first().map(|&heap| heap.into());
    let entries = Entries::new(options.list, last_heap);
    let (mut reader, mut rows) = (Reader { next, entries, ..Reader::default() }, rows(text));
    reader.pass_heading(&mut rows, options)?;
    reader.find_layout(rows.clone(), options)?;
    text::check_commas(text, reader.first.line, reader.is_indexed())?;
    for (place, row) in rows.with_position() {
        reader.add(&row, place, options).with_context(|| format!("line {}", row.line))?;
    }
    let Reader { layout, meaning, ref columns, ref mut entries, .. } = reader;
    let is_unflagged = options.layout.is_none() && options.columns.is_empty();
    let is_plain = layout == Layout::Sequence;
    let may_be_positions = match layout {
        Layout::Sequence if matches!(meaning, Some(Meaning::Loses | Meaning::Unclear)) => true,
        Layout::Sequence | Layout::Columns => header::lists_positions(reader.above.text),
        _ => false,
    };
    entries.settle(options.meaning.or(meaning), is_unflagged && may_be_positions)?;
    if let (true, Some(count)) = (is_plain && options.first.is_empty(), reader.next)
        && reader.above.line < reader.first.line
        && let Some(first @ 1..) = header::first_heap(reader.above.text, count)
    {
        bail!("the heading may say where the heaps start; give --first {first} or --first 0");
    }

    let sides = 1 + usize::from(layout == Layout::Grid);
    ensure!(options.first.len() <= sides, "--first takes one number, or two for a grid");
    let (least, _) = entries.extent();
    let agrees = options.first.iter().min().is_none_or(|&first| first == least);
    ensure!(agrees, "the positions start at heap {least}; leave out --first");
    if options.columns.is_empty() && columns.len() > 2 && entries.has_a_spare_number() {
        let without = |at: usize| header::flag(columns[..at].iter().chain(&columns[at + 1..]));
        let flags = [header::flag(columns), without(columns.len() - 1), without(columns.len() - 2)];
        bail!("the last two columns may both be entries; give {}", flags.join(" or "));
    }
    Ok(reader)
}

impl<'a> Reader<'a> {
    fn pass_heading(&mut self, rows: &mut impl Rows<'a>, options: &Options) -> Result<()> {
        self.first = rows.clone().next().unwrap_or_default();
        while let (None, Some(next)) = (&self.labels, rows.clone().nth(1)) {
            let row = &self.first;
            let may_count =
                options.layout.is_none() && !options.list && rows.clone().nth(2).is_some();
            if let Some(layout) = layout::of_labels(row, rows.clone().skip(1), options.layout) {
                let labels = word::position(row.words.strip_prefix(&["+"]).unwrap_or(&row.words));
                self.labels = Some(labels.with_context(|| format!("line {}", row.line))?);
                self.layout = layout;
            } else if layout::is_heading(&self.above, row, &next) {
                self.above = row.clone();
            } else if !(may_count && layout::is_count(row, &next)) {
                break;
            }
            self.heading = Some(row.line).filter(|&line| line < next.line).or(self.heading);
            self.first = next;
            rows.next();
        }
        ensure!(!self.first.words.is_empty(), "the input has no numbers and no outcomes");
        Ok(())
    }

    fn is_indexed(&self) -> bool {
        self.labels.is_some() || matches!(self.layout, Layout::Columns | Layout::Lines)
    }

    fn find_layout(&mut self, rows: impl Rows<'a>, options: &Options) -> Result<()> {
        let Self { ref above, ref first, .. } = *self;
        let mut names = Vec::new();
        if self.labels.is_none() {
            names = header::names(above, first, rows.clone())?;
            self.layout = match options.layout {
                Some(layout) => layout,
                None if !options.columns.is_empty() => Layout::Columns,
                None => layout::of_rows(first, rows.clone(), !names.is_empty(), options.list)?,
            };
        }
        if let ([(_, name)], false) = (&above.names[..], self.is_indexed()) {
            // What follows the name may be entries, and to pass over them would shift the rest.
            let is_lone = first.words.len() == 1 && !first.names.is_empty();
            let fault = word::fault(name, word::NO_ENTRY).context(format!("line {}", above.line));
            ensure!(above.words.len() <= usize::from(!is_lone), fault);
        }
        let width = first.words.len();
        let mut entry = if self.layout == Layout::Lines { width - 1 } else { 0 };
        if self.layout == Layout::Columns {
            if options.columns.is_empty() && layout::repeats_outcomes(rows, width) {
                (self.columns, self.meaning) = ((0..width - 1).collect(), Some(Meaning::Grundy));
                return Ok(());
            }
            self.columns = header::columns(&names, width, &options.columns)?;
            entry = self.columns[self.columns.len() - 1];
        }
        self.meaning = header::of_entries(entry, &names, first, above);
        Ok(())
    }

    fn add(&mut self, row: &Row, place: Position, options: &Options) -> Result<()> {
        let Row { ref words, mark, .. } = *row;
        // A name is passed over only if every row has it, and not in the place of an entry.
        let is_record = matches!(self.layout, Layout::Columns | Layout::Lines);
        for &(at, name) in &row.names {
            let is_label = at < words.len() && (is_record || at == 0 || word::is_call(name));
            ensure!(is_label, word::fault(name, word::NO_ENTRY));
        }
        let Row { line, mark: first_mark, .. } = self.first;
        ensure!(row.labels().eq(self.first.labels()), "its words are not those of line {line}");

        match self.layout {
            Layout::Sequence | Layout::Lost if mark.is_some() => bail!("expected a plain list"),
            Layout::Lost if matches!(row.bracket, Some((_, true))) => {
                bail!("expected single heaps")
            }
            Layout::Sequence => words.iter().try_for_each(|entry| {
                options.layout.map_or_else(|| word::refuse_padding(entry), |_| Ok(()))?;
                let heap = self.step()?;
                self.entries.add(&[heap], entry)
            }),
            Layout::Lost => word::position(words)?.into_iter().try_for_each(|lost| {
                let next = *self.next.get_or_insert(lost.into()) as u64;
                ensure!(
                    (next..=LAST_HEAP as u64).contains(&lost),
                    "expected rising heaps, up to 2^24"
                );
                self.next = Some(u128::from(lost) + 1);
                (next..=lost)
                    .try_for_each(|n| self.entries.add(&[n], if n < lost { "N" } else { "P" }))
            }),
            Layout::Lines => {
                let fits = mark.map_or(first_mark.is_none(), |mark| mark + 1 == words.len());
                let (entry, position) = words.split_last().filter(|_| fits).context(ONE_ENTRY)?;
                // Three digits may be thousands, as in `1 000`.
                let mut doubtful =
                    position.iter().filter(|it| position.len() == 1 || it.len() == 3);
                doubtful.try_for_each(|it| word::refuse_padding(it))?;
                self.entries.add(&word::position(position)?, entry)
            }
            Layout::Columns => {
                let width = self.first.words.len();
                let fits = words.len() == width && mark == first_mark;
                ensure!(fits, "expected {width} columns, with none empty, or else --list");
                let cells = self.columns.iter().map(|&at| words[at]).collect_vec();
                let (position, entry) = cells.split_at(cells.len() - 1);
                self.entries.add(&word::position(position)?, entry[0])
            }
            Layout::Grid | Layout::Folded | Layout::TwoRows => self.add_cells(row, place, options),
        }
    }

    fn add_cells(&mut self, row: &Row, place: Position, options: &Options) -> Result<()> {
        let has_label =
            self.layout != Layout::TwoRows && (self.labels.is_some() || row.mark.is_some());
        let (label, cells) = row.words.split_at(row.words.len().min(has_label.into()));
        let a = word::position(label)?.pop().map_or_else(|| self.step(), Ok)?;
        ensure!(self.labels.is_some() || self.layout == Layout::Grid, "expected just two rows");
        let unlabelled = options.first.last().map_or(0, |&it| it)..=u64::MAX;
        let width = self.first.words.len() - label.len();
        let labels = self.labels.clone().unwrap_or_else(|| unlabelled.take(width).collect());
        // The first row of a folded table may begin late, and the last may end early.
        let blanks = labels.len().saturating_sub(cells.len());
        let labels = match (self.layout, place) {
            (Layout::Folded, Position::First) => &labels[blanks..],
            (Layout::Folded, Position::Last) => &labels[..labels.len() - blanks],
            _ => &labels,
        };
        let fits = cells.len() == labels.len() && row.mark.is_none_or(|it| it == 1);
        ensure!(fits, "expected a row of {} entries", labels.len());
        labels.iter().zip(cells).try_for_each(|(&b, entry)| match self.layout {
            Layout::Grid => self.entries.add(&[a, b], entry),
            Layout::Folded => self.entries.add(&[a.checked_add(b).context(PAST_THE_END)?], entry),
            _ => self.entries.add(&[b], entry),
        })
    }

    fn step(&mut self) -> Result<u64> {
        let next = self.next.unwrap_or(0);
        self.next = Some(next + 1);
        u64::try_from(next).ok().context(PAST_THE_END)
    }
}
