//! `cargo sg period`

mod findings;
mod games;
mod many;
mod misere;
mod rows;

use crate::study::job::{self, Job, Settings};
use crate::study::misere::Misere;
use crate::study::{Format, last_heap, write_json};
use anyhow::{Result, ensure};
use findings::Findings;
use games::Games;
use rows::Printer;
use sg_core::HeapGame;
use sg_study::engine::Engine;
use std::io::Write;

/// Compute games' values until their periods are proved, with a saltus or without
///
/// Several games run on all cores, each within the memory limit, and get a row each.
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} period 0.376 -n 1e7 --save 0.376.sg", "{sg} period kayles \"0.1??\" -n 1e4 --format csv"))]
pub struct Arguments {
    #[arg(value_name = "GAME", required = true, value_parser = Games::parse)]
    #[arg(help = format!("{}. In a code, ? stands for each digit", job::GAME_HELP))]
    games: Vec<Games>,
    /// A ? stands for the digits 0 to f, and not only 0 to 7
    #[arg(long)]
    hexadecimal: bool,
    #[command(flatten)]
    settings: Settings,
    /// The last heap, such as 1000, 1e6 or 2^20 [default: 2^20; 2^14 for a hexadecimal code]
    #[arg(short = 'n', value_name = "N", value_parser = last_heap::parse, allow_negative_numbers = true)]
    last_heap: Option<usize>,
    #[command(flatten)]
    misere: Misere,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: rows::Format,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    match (&arguments.games[..], arguments.format) {
        ([Games::One(game)], rows::Format::Text) => one(game, arguments, Format::Text, out),
        ([Games::One(game)], rows::Format::Json) => one(game, arguments, Format::Json, out),
        ([Games::One(game)], rows::Format::Csv) if !arguments.misere.is_on => {
            let findings = watched(&arguments.settings.job(game), arguments.last_heap)?;
            let mut printer = Printer::new(out, arguments.format, &[]);
            printer.header::<Findings>()?;
            printer.row(game, &Ok(findings))
        }
        _ => several(arguments, out),
    }
}

fn one(game: &HeapGame, arguments: &Arguments, format: Format, out: &mut impl Write) -> Result<()> {
    let job = arguments.settings.job(game);
    if arguments.misere.is_on {
        return misere::run(&job, &arguments.misere, arguments.last_heap, format, out);
    }
    let findings = watched(&job, arguments.last_heap)?;
    Ok(match format {
        Format::Text => findings.write_text(out),
        Format::Json => write_json(out, &findings),
    }?)
}

fn watched(job: &Job, last_heap: Option<usize>) -> Result<Findings> {
    let last_heap = last_heap.unwrap_or(Engine::usual_reach(&job.game));
    Ok(job.run(last_heap, |engine| Findings::of(&job.game, engine, last_heap))?.1)
}

fn several(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let Arguments { last_heap, ref misere, format, .. } = *arguments;
    let settings = arguments.settings.clone();
    ensure!(settings.save.is_none(), "--save keeps the table of one game, and here are several");
    let games = games::expand(&arguments.games, if arguments.hexadecimal { 16 } else { 8 })?;
    let printer = Printer::new(out, format, &games);
    if misere.is_on {
        let limits = misere.limits(&settings);
        let study = move |game: &HeapGame| Ok(misere::quietly(game, last_heap, limits));
        return many::run(games, study, printer);
    }
    let study = move |game: &HeapGame| {
        let last_heap = last_heap.unwrap_or(Engine::usual_reach(game));
        settings.job(game).run_quietly(|engine| Findings::of(game, engine, last_heap))
    };
    many::run(games, study, printer)
}
