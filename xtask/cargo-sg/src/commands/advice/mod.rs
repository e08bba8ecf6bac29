//! `cargo sg move`

mod of_file;
mod of_heaps;
mod report;

use crate::study::game::Game;
use crate::study::solving::AnyGame;
use crate::study::{Format, last_heap, write_json};
use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use std::io::Write;

/// Say who wins a position or a sum and why, and list the winning moves
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} move kayles 5 8 13", "{sg} move rules.rs 3 4 + 5 5"))]
pub struct Arguments {
    #[command(flatten)]
    any: AnyGame,
    /// The size of each heap, below 2^64: 1000, 1_000, 1e18 or 2^60. For a rules file, the numbers or the
    /// string of a position; in a sum of positions that have several numbers, a + parts them
    #[arg(value_name = "HEAP", required = true, allow_negative_numbers = true)]
    position: Vec<String>,
    /// Stop the list after this many moves, from 1 to 100000
    #[arg(long, value_name = "COUNT", default_value_t = 1000)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=100_000))]
    max_moves: usize,
    /// The last heap of the table; a larger one needs a period that is proved by then, except in
    /// nim, lasker and sub:L..R [default: 2^20; 100000 for a slow game such as 0.007;
    /// 2^14 for a hexadecimal code; up to 2^26 for a list of amounts]
    #[arg(short = 'n', value_name = "N", value_parser = last_heap::parse, allow_negative_numbers = true)]
    last_heap: Option<usize>,
    /// How to print the advice
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let report = match arguments.any.game()? {
        Game::Heaps(game) => of_heaps::advise(arguments, &arguments.any.settings.job(game)),
        Game::File(file) => of_file::advise(arguments, file),
    }?;
    Ok(match arguments.format {
        Format::Text => report.write_text(out),
        Format::Json => write_json(out, &report),
    }?)
}
