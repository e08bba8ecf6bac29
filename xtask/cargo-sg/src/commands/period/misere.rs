//! `cargo sg period --misere`

use crate::commands::period::rows::Row;
use crate::interruption;
use crate::study::job::Job;
use crate::study::misere::{Misere, USUAL_LAST_HEAP, explain, watcher};
use crate::study::{Format, write_json};
use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;
use sg_core::HeapGame;
use sg_study::quotient::{Limits, Presentation, Quotient};
use std::io::{self, Write};
use std::ops::ControlFlow;

const HEAPS_A_LINE: usize = 10;

/// What fits in one row of a table.
#[derive(Serialize)]
pub struct Findings {
    game: String,
    /// The last heap that was computed.
    last_heap: usize,
    proved: bool,
    preperiod: Option<usize>,
    period: Option<usize>,
    order: usize,
    losing_elements: usize,
    /// What ended the run before its last heap, with no proof.
    stopped: Option<String>,
}

/// The findings, and the quotient in full.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    findings: Findings,
    generators: Vec<Generator>,
    relations: Vec<String>,
    losing_names: Vec<String>,
    /// Of each heap, from 0 to the last.
    elements: Vec<String>,
}

#[derive(Serialize)]
struct Generator {
    name: String,
    heap: usize,
}

pub fn run(
    job: &Job,
    misere: &Misere,
    last_heap: Option<usize>,
    format: Format,
    out: &mut impl Write,
) -> Result<()> {
    // On Ctrl-C, the quotient is printed as far as it got.
    let _until_it_is_printed = interruption::postpone();
    let mut show = watcher()?;
    let watch = move |progress| match interruption::is_pending() {
        true => ControlFlow::Break(()),
        false => show(progress),
    };
    let (last_heap, limits) = (last_heap.unwrap_or(USUAL_LAST_HEAP), misere.limits(&job.settings));
    let quotient = Quotient::watched(&job.game, last_heap, limits, watch);
    let report = Report::of(&job.game, &quotient);
    match format {
        Format::Text => report.write_text(out)?,
        Format::Json => write_json(out, &report)?,
    }
    out.flush()?;
    if interruption::is_pending() {
        interruption::leave();
    }
    Ok(())
}

/// For one of several games at once.
pub fn quietly(game: &HeapGame, last_heap: Option<usize>, limits: Limits) -> Findings {
    let last_heap = last_heap.unwrap_or(USUAL_LAST_HEAP);
    Findings::of(game, &Quotient::watched(game, last_heap, limits, |_| ControlFlow::Continue(())))
}

impl Row for Findings {
    const FIELDS: &[&str] = &[
        "game",
        "last_heap",
        "proved",
        "preperiod",
        "period",
        "order",
        "losing_elements",
        "stopped",
    ];
    const COLUMNS: &[&str] = &["last heap", "preperiod", "period", "order", "losing"];

    fn numbers(&self) -> Vec<Option<u64>> {
        let Self { last_heap, preperiod, period, order, losing_elements, .. } = *self;
        let numbers = [Some(last_heap), preperiod, period, Some(order), Some(losing_elements)];
        numbers.map(|number| Some(number? as u64)).to_vec()
    }

    fn remark(&self) -> String {
        match &self.stopped {
            Some(reason) => format!("no period: {reason}"),
            None if self.proved => "proved".to_owned(),
            None => "no period".to_owned(),
        }
    }
}

impl Findings {
    fn of(game: &HeapGame, quotient: &Quotient) -> Self {
        let period = quotient.period();
        Self {
            game: game.to_string(),
            last_heap: quotient.last_heap(),
            proved: period.is_some(),
            preperiod: period.map(|proved| proved.preperiod()),
            period: period.map(|proved| proved.period()),
            order: quotient.order(),
            losing_elements: quotient.losing().count(),
            stopped: quotient.stop().map(explain),
        }
    }

    fn summary(&self) -> String {
        let Self { game, last_heap, order, losing_elements, .. } = self;
        let plural = if *losing_elements == 1 { "" } else { "s" };
        let size = format!("order {order}, with {losing_elements} losing element{plural}");
        let heaps = format!("the heaps 0 to {last_heap}");
        match (self.period, self.preperiod) {
            (Some(period), Some(preperiod)) => format!(
                "Misère {game} has period {period} and preperiod {preperiod}, proved by {heaps}. Its quotient has {size}."
            ),
            _ => {
                format!("Misère {game} has no proved period in {heaps}. Their quotient has {size}.")
            }
        }
    }
}

impl Report {
    fn of(game: &HeapGame, quotient: &Quotient) -> Self {
        let Presentation { generators, relations, .. } = quotient.presentation();
        let elements = (0..=quotient.last_heap() as u64).filter_map(|heap| quotient.element(heap));
        Self {
            findings: Findings::of(game, quotient),
            generators: (generators.into_iter())
                .map(|generator| Generator { name: generator.name, heap: generator.heap })
                .collect(),
            relations: relations.iter().map(ToString::to_string).collect(),
            losing_names: quotient.losing().map(|element| quotient.name(element)).collect(),
            elements: elements.map(|element| quotient.name(element)).collect(),
        }
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { findings, generators, relations, losing_names, elements } = self;
        writeln!(out, "{}", findings.summary())?;
        if let Some(reason) = &findings.stopped {
            writeln!(out, "It stopped at heap {}: {reason}.", findings.last_heap + 1)?;
        }
        let names = generators.iter().map(|generator| &generator.name).join(", ");
        writeln!(out, "\nPresentation: <{names} | {}>", relations.join(", "))?;
        writeln!(out, "Losing elements: {{{}}}", losing_names.join(", "))?;

        if let (Some(preperiod), Some(period)) = (findings.preperiod, findings.period) {
            writeln!(
                out,
                "\nEach heap's element; those from heap {preperiod} on repeat for ever:\n"
            )?;
            write_elements(out, &elements[..preperiod + period])
        } else {
            writeln!(out, "\nEach heap's element:\n")?;
            write_elements(out, elements)
        }
    }
}

/// Laid out as `sg values` is: a heap is the sum of the labels of its row and its column.
fn write_elements(out: &mut impl Write, names: &[String]) -> io::Result<()> {
    let margin = ((names.len() - 1) / HEAPS_A_LINE * HEAPS_A_LINE).to_string().len();
    let cell = names.iter().map(String::len).max().unwrap_or(0) + 2;
    let line = |cells: &[String]| cells.iter().map(|text| format!("{text:>cell$}")).join("");
    let columns = (0..HEAPS_A_LINE.min(names.len())).map(|label| label.to_string()).collect_vec();
    writeln!(out, "{:>margin$} |{}", "+", line(&columns))?;
    writeln!(out, "{}-+{}", "-".repeat(margin), "-".repeat(cell * columns.len()))?;
    for (row, cells) in names.chunks(HEAPS_A_LINE).enumerate() {
        writeln!(out, "{:margin$} |{}", row * HEAPS_A_LINE, line(cells))?;
    }
    Ok(())
}
