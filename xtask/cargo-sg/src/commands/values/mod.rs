//! `cargo sg values`

mod misere;
mod of_file;

use crate::study::game::Game;
use crate::study::solving::AnyGame;
use crate::study::{last_heap, write_json};
use anyhow::{Context, Result};
use serde::{Serialize, Serializer};
use sg_study::pattern;
use std::io::Write;
use std::num::NonZeroUsize;

const USUAL_WIDTH: usize = 10;

/// Print a game's table of Grundy values, or with --misere of outcomes
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} values kayles -n 100 --width 12", "{sg} values rules.py"))]
pub struct Arguments {
    #[command(flatten)]
    any: AnyGame,
    #[arg(short = 'n', value_name = "N", help = last_heap::HELP_WITH_FILES, value_parser = last_heap::parse, allow_negative_numbers = true)]
    last_heap: Option<usize>,
    /// The heaps on a line of the text table; a period lines up when it is the width [default: 10]
    #[arg(long, value_name = "W")]
    width: Option<NonZeroUsize>,
    /// How to print the table
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
    /// The columns heap, value and outcome (P or N)
    Csv,
    /// As for the OEIS: `heap value` on each line
    Bfile,
}

#[derive(Serialize)]
struct Json<V: Iterator<Item = u64> + Clone, L: Iterator<Item = u64> + Clone> {
    game: String,
    last_heap: usize,
    #[serde(serialize_with = "streamed")]
    values: V,
    #[serde(serialize_with = "streamed")]
    losing: L,
}

pub(super) fn streamed<S: Serializer>(
    numbers: &(impl Iterator<Item = u64> + Clone),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(numbers.clone())
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { ref any, last_heap, width, format } = *arguments;
    let job = &match any.game()? {
        Game::Heaps(game) => any.settings.job(game),
        Game::File(file) => return of_file::run(arguments, file, out),
    };
    let last_heap = last_heap.context(last_heap::MISSING)?;
    let width = width.map_or(USUAL_WIDTH, usize::from);
    if any.misere.is_on {
        let heaps = any.misere.single_heaps(job, last_heap)?;
        return Ok(misere::write(out, &job.game, &heaps, width, format)?);
    }
    let (mut engine, ()) = job.run(last_heap, |engine| engine.values(last_heap).map(drop))?;
    let values = engine.values(last_heap)?;
    let mut heaps = (0_u64..).zip(values.clone());
    match format {
        Format::Text => {
            writeln!(out, "{}, heaps 0 to {last_heap}. A losing heap is marked *.\n", job.game)?;
            writeln!(out, "{}", pattern::folded(0, values, width))?;
        }
        Format::Json => {
            let losing = heaps.filter(|(_, value)| !value.wins()).map(|(heap, _)| heap);
            write_json(
                out,
                &Json {
                    game: job.game.to_string(),
                    last_heap,
                    values: values.map(|value| value.0),
                    losing,
                },
            )?;
        }
        Format::Csv => {
            writeln!(out, "heap,value,outcome")?;
            heaps.try_for_each(|(heap, value)| {
                writeln!(out, "{heap},{value},{}", value.outcome())
            })?;
        }
        Format::Bfile => heaps.try_for_each(|(heap, value)| writeln!(out, "{heap} {value}"))?,
    }
    Ok(())
}
