//! `cargo xtask sg period`

use super::job::Job;
use super::{Format, last_heap, write_json};
use anyhow::Result;
use serde::Serialize;
use std::io::Write;

/// Compute a game's values until their period is proved
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask sg period 0.376 -n 1e7")]
pub struct Arguments {
    #[command(flatten)]
    job: Job,
    #[arg(short = 'n', value_name = "N", help = last_heap::HELP, value_parser = last_heap::parse, allow_negative_numbers = true)]
    #[arg(default_value = "2^20")]
    last_heap: usize,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct Findings {
    game: String,
    /// The last heap that was computed.
    last_heap: usize,
    proved: bool,
    preperiod: Option<usize>,
    period: Option<usize>,
    guess: Option<Guess>,
}

#[derive(Serialize)]
struct Guess {
    preperiod: usize,
    period: usize,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { ref job, last_heap, format } = *arguments;
    let (engine, proved) = job.run(last_heap, |engine| engine.period(last_heap))?;
    let guess = if proved.is_some() { None } else { engine.guess() };
    let (game, last_heap) = (job.game.to_string(), engine.heaps_known() - 1);

    match (format, proved, guess) {
        (Format::Json, ..) => {
            let (preperiod, period) =
                proved.map(|proved| (proved.preperiod(), proved.period())).unzip();
            let guess =
                guess.map(|guess| Guess { preperiod: guess.preperiod, period: guess.period });
            write_json(
                out,
                &Findings { game, last_heap, proved: proved.is_some(), preperiod, period, guess },
            )?;
        }
        (Format::Text, Some(proved), _) => writeln!(
            out,
            "{game} has period {} and preperiod {}, proved by the heaps 0 to {last_heap}.",
            proved.period(),
            proved.preperiod()
        )?,
        (Format::Text, None, guess) => {
            writeln!(out, "{game} has no proved period in the heaps 0 to {last_heap}.")?;
            if let Some(guess) = guess {
                writeln!(
                    out,
                    "A guess: period {} from heap {}, which holds that far.",
                    guess.period, guess.preperiod
                )?;
            }
        }
    }
    Ok(())
}
