//! `cargo sg guess`

mod entries;
mod file;
mod header;
mod layout;
mod reader;
mod rows;
mod text;
mod word;

use crate::output::Overwrite;
use crate::study::game::{self, Game};
use crate::study::job::Settings;
use crate::study::misere::Misere;
use crate::study::{Format, last_heap, write_json};
use anyhow::{Result, bail, ensure};
use layout::Layout;
use reader::{Options, Reader};
use serde::Serialize;
use sg_core::HeapGame;
use sg_study::pattern::{Findings, Kind, Language, Rule, Shape, Table};
use std::io::Write;
use std::num::NonZeroU32;
use std::path::PathBuf;

const DEFAULT_LAST_HEAP: usize = 10_000;

/// Guessing keeps a few copies of the table, at 8 bytes an entry.
const LAST_HEAP: usize = 1 << 24;

const INPUT_HELP: &str = "- for a table on standard input: one position a line (3 1 2 : P), a plain \
    list of entries, or a table as a program prints it";

const ONLY_A_TABLE: &str = "\
    With only a table, nothing past it can be asked. Give `guess` a rules file (.py, .rs or .cpp), and \
    it tests its rule on larger positions.";

/// Propose the simplest rule for a game's values and for its losing heaps, in words and as a function
///
/// Given a rules file, it chooses the positions, and shows no rule that it can refute on larger ones.
/// With Z3 on the PATH, it also tries to prove that rule.
/// The file's `claim` gets the same tests, and the status is 1 if that fails. Given a table, it fits a
/// rule on the first half, which must predict the rest. A rule is a guess unless it is said to be
/// proved. Finding no rule is an answer too, with status 0.
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} guess rules.py", "{sg} guess rules.rs --misere --lang cpp", "{sg} guess sub:2..5 -n 1000", "echo 0 1 2 3 0 1 2 3 0 1 2 3 | {sg} guess -", "python3 brute.py | {sg} guess - --list --effort 10", "./brute | {sg} guess - --layout grid --first 1 --meaning grundy"))]
pub struct Arguments {
    #[arg(value_name = "GAME", value_parser = Source::parse)]
    #[arg(help = format!("{}; or {INPUT_HELP}", game::HELP))]
    source: Source,
    /// The last heap, such as 1000, 1e6 or 2^20, and at most 2^24 [default: 10000, or the end of the input]
    #[arg(short = 'n', value_name = "N", value_parser = last_heap::parse, allow_negative_numbers = true)]
    last_heap: Option<usize>,
    /// Search about N times as long for the rule of a rules file or a table [default: 1]
    #[arg(long, value_name = "N")]
    effort: Option<NonZeroU32>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    misere: Misere,
    /// The language of the function [default: that of the rules file, or rust]
    #[arg(long, value_enum, ignore_case = true)]
    lang: Option<Lang>,
    /// Write the proofs about a rules file in SMT-LIB, for another solver to check
    #[arg(id = "output", long = "proof", value_name = "FILE")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Text to read, or one JSON object
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    table: Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Lang {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::Rust => Self::Rust,
            Lang::Cpp => Self::Cpp,
            Lang::Python => Self::Python,
        }
    }
}

#[derive(Clone)]
enum Source {
    Game(Game),
    Input,
}

impl Source {
    fn parse(text: &str) -> Result<Self, String> {
        if text == "-" { Ok(Self::Input) } else { text.parse().map(Self::Game) }
    }
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    table: Origin,
    values: Option<JsonRule<'a>>,
    losing: Option<JsonRule<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<JsonRule<'a>>,
    #[serde(flatten)]
    tests: Option<file::Tests<'a>>,
}

#[derive(Serialize)]
struct Origin {
    game: Option<String>,
    /// How standard input was read, if it was.
    input: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<String>,
    first_heap: u64,
    last_heap: u64,
}

#[derive(Serialize)]
struct JsonRule<'a> {
    description: &'a str,
    proved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    proved_for: Option<&'a str>,
    rust: &'a str,
    code: String,
    checked_to: u64,
}

impl<'a> JsonRule<'a> {
    fn new(rule: &'a Rule, language: Language, checked_to: u64) -> Self {
        let (description, rust, code) = (rule.description(), rule.rust(), rule.code(language));
        let (proved, proved_for) = (rule.is_proved(), rule.proved_for());
        Self { description, proved, proved_for, rust, code, checked_to }
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let (findings, table) = match &arguments.source {
        Source::Game(Game::File(file)) => return file::run(file, arguments, out),
        _ if arguments.proof.is_some() => bail!("--proof is for a rules file"),
        Source::Game(Game::Heaps(game)) => compute(game, arguments)?,
        Source::Input => read(arguments)?,
    };
    let language = arguments.lang.map(Language::from).unwrap_or_default();
    let findings = findings.in_language(language);
    let Origin { ref game, ref reading, last_heap, .. } = table;
    let title = match game {
        Some(game) if arguments.misere.is_on => {
            format!("{game} in misère play, heaps 0 to {last_heap}.")
        }
        Some(game) => format!("{game}, heaps 0 to {last_heap}."),
        None => reading.clone().unwrap_or_default(),
    };
    Ok(match arguments.format {
        Format::Text if game.is_none() => writeln!(out, "{title}\n\n{findings}\n{ONLY_A_TABLE}"),
        Format::Text => writeln!(out, "{title}\n\n{findings}"),
        Format::Json => {
            let [values, losing, drawn] = [findings.values(), findings.zeros(), findings.drawn()]
                .map(|rule| Some(JsonRule::new(rule?, language, last_heap)));
            write_json(out, &Report { table, values, losing, drawn, tests: None })
        }
    }?)
}

fn compute(game: &HeapGame, arguments: &Arguments) -> Result<(Findings, Origin)> {
    ensure!(
        arguments.table == Options::default() && arguments.effort.is_none(),
        "--effort and the flags of reading are for a table on standard input, which `sg values` can \
         write; a game starts at heap 0"
    );
    let last_heap = arguments.last_heap.unwrap_or(DEFAULT_LAST_HEAP);
    ensure!(last_heap <= LAST_HEAP, "a guess looks at heaps up to {LAST_HEAP} (2^24); lower -n");
    let job = arguments.settings.job(game);
    let table = if arguments.misere.is_on {
        arguments.misere.single_heaps(&job, last_heap)?.table()
    } else {
        job.run(last_heap, |engine| Table::of_engine(engine, last_heap))?.1
    };
    Ok((
        table.guess(),
        Origin {
            game: Some(game.to_string()),
            input: None,
            reading: None,
            first_heap: 0,
            last_heap: last_heap as u64,
        },
    ))
}

fn read(arguments: &Arguments) -> Result<(Findings, Origin)> {
    ensure!(arguments.settings.save.is_none(), "--save is for a game, and not for standard input");
    ensure!(!arguments.misere.is_on, "--misere is for a game; a table is taken as it is");
    let text = text::read(std::io::stdin().lock())?;
    let last_heap = arguments.last_heap.map_or(u64::MAX, |heap| heap as u64);
    let input = reader::read(&text, &arguments.table, last_heap)?;
    let (form, mut reading) = describe(&input);
    if let Some(line) = input.heading {
        reading += &format!(" The heading ends at line {line}.");
    }
    let (first_heap, last_heap) = input.entries.extent();
    let origin =
        Origin { game: None, input: Some(form), reading: Some(reading), first_heap, last_heap };
    let effort = arguments.effort.map_or(1, NonZeroU32::get);
    Ok((input.entries.guess(effort), origin))
}

/// The reading that was taken, as a word for JSON and as a sentence.
fn describe(Reader { layout, columns, entries, .. }: &Reader) -> (&'static str, String) {
    let (least, greatest) = entries.extent();
    let heaps = format!("heaps {least} to {greatest}");
    let kind = match entries.kind {
        Kind::Numbers if entries.has_negative => "scores",
        Kind::Numbers => "numbers",
        Kind::Values => "values",
        Kind::Outcomes | Kind::Labels => "outcomes",
    };
    let is_b_file = entries.last_of_run().is_some() && kind != "outcomes";
    let layout = match layout {
        Layout::Sequence => return ("list", format!("A list of {kind}, {heaps}.")),
        Layout::Columns if *columns == [0, 1] && is_b_file => {
            return ("bfile", format!("A b-file (a heap and its value on each line), {heaps}."));
        }
        Layout::Columns => &format!("the entry in column {}", columns[columns.len() - 1] + 1),
        Layout::Lost => "the lost heaps, and wins between them",
        Layout::Lines => "a position and its entry in each row",
        Layout::TwoRows => "a row of heaps above a row of entries",
        Layout::Folded => "a heap is its row's label plus its column's",
        Layout::Grid => "a row for each a, and a column for each b",
    };
    let position = match entries.shape() {
        Shape::Numbers(1) => "n".to_owned(),
        Shape::Numbers(count) => format!("({})", ["a", "b", "c", "d"][..count].join(", ")),
        _ => "a list".to_owned(),
    };
    let count = entries.count();
    (
        "table",
        format!(
            "A table of {kind} ({layout}), {count} in all. A position is {position}, with {heaps}."
        ),
    )
}
