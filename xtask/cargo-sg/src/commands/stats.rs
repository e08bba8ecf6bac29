//! `cargo sg stats`

use crate::study::job::Job;
use crate::study::{Format, last_heap, write_json};
use crate::terminal;
use anyhow::Result;
use serde::Serialize;
use sg_study::engine::{RareMask, Stats};
use std::io::Write;

/// With more values than this, the text histogram counts them in ranges.
const MOST_ROWS: usize = 512;

/// Summarise a game's table: its largest value, losing heaps, histogram, rare mask and checksum
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} stats officers -n 2^20"))]
pub struct Arguments {
    #[command(flatten)]
    job: Job,
    #[arg(short = 'n', value_name = "N", help = last_heap::HELP, value_parser = last_heap::parse, allow_negative_numbers = true)]
    last_heap: usize,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct Summary {
    game: String,
    last_heap: usize,
    largest_value: u64,
    largest_at: usize,
    losing_count: u32,
    rare_mask: Option<Mask>,
    checksum: String,
    histogram: Vec<u32>,
}

#[derive(Serialize)]
struct Mask {
    bits: u64,
    reversed_parity: Option<u8>,
    rare_count: usize,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { ref job, last_heap, format } = *arguments;
    let Stats { largest, largest_at, histogram, sparse_space, checksum, .. } =
        job.run(last_heap, |engine| engine.stats(last_heap))?.1;
    let summary = Summary {
        game: job.game.to_string(),
        last_heap,
        largest_value: largest.0,
        largest_at,
        losing_count: histogram[0],
        rare_mask: sparse_space.map(|(RareMask { bits, reversed_parity }, rare_count)| Mask {
            bits,
            reversed_parity,
            rare_count,
        }),
        checksum: format!("{checksum:08X}"),
        histogram,
    };
    Ok(match format {
        Format::Text => write_text(out, &summary),
        Format::Json => write_json(out, &summary),
    }?)
}

fn write_text(out: &mut impl Write, summary: &Summary) -> std::io::Result<()> {
    let step = summary.histogram.len().div_ceil(MOST_ROWS);
    let row = |(least, counts): (usize, &[u32])| {
        let values = if counts.len() == 1 {
            least.to_string()
        } else {
            format!("{least} to {}", least + counts.len() - 1)
        };
        [values, counts.iter().sum::<u32>().to_string()]
    };
    let rows = (0..)
        .step_by(step)
        .zip(summary.histogram.chunks(step))
        .map(row)
        .filter(|[_, count]| count != "0");
    writeln!(out, "{}\n", terminal::table(["value", "heaps"], rows))?;

    writeln!(out, "{}, heaps 0 to {}", summary.game, summary.last_heap)?;
    writeln!(
        out,
        "largest value  {}, first at heap {}",
        summary.largest_value, summary.largest_at
    )?;
    writeln!(out, "losing heaps   {}", summary.losing_count)?;
    writeln!(
        out,
        "rare mask      {}",
        summary.rare_mask.as_ref().map_or("none".to_owned(), describe)
    )?;
    writeln!(out, "checksum       {}", summary.checksum)
}

fn describe(mask: &Mask) -> String {
    let reversal = mask.reversed_parity.map_or("", |parity| {
        [", reversed on even heaps", ", reversed on odd heaps"][usize::from(parity)]
    });
    format!("{:#x}{reversal}; {} heaps are rare", mask.bits, mask.rare_count)
}
