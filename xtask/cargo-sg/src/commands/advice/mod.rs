//! `cargo sg move`

mod report;

use crate::study::job::Job;
use crate::study::misere::{Misere, USUAL_LAST_HEAP, explain, quotient};
use crate::study::{Format, last_heap};
use anyhow::{Result, bail};
use clap::builder::RangedU64ValueParser;
use sg_study::engine::{Advice, Engine, TooLarge};
use std::io::Write;

/// How far a table grows before the engine is asked how far it can go quickly.
const FIRST_TRY: usize = 100_000;

/// Say who wins a sum of heaps, and list the winning moves
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} move kayles 5 8 13"))]
pub struct Arguments {
    #[command(flatten)]
    job: Job,
    /// The size of each heap, below 2^64: 1000, 1_000, 1e18 or 2^60
    #[arg(value_name = "HEAP", required = true, value_parser = last_heap::parse_heap, allow_negative_numbers = true)]
    heaps: Vec<u64>,
    #[command(flatten)]
    misere: Misere,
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
    let Arguments { ref job, ref heaps, ref misere, format, .. } = *arguments;
    let advice = if misere.is_on { in_misere_play(arguments) } else { by_engine(arguments) }?;
    Ok(match format {
        Format::Text => report::write_text(out, heaps, &advice),
        Format::Json => report::write_json(out, &job.game, &advice),
    }?)
}

fn by_engine(arguments: &Arguments) -> Result<Advice> {
    let Arguments { job, heaps, last_heap, .. } = arguments;
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let furthest = largest.min(last_heap.unwrap_or(Engine::usual_reach(&job.game)) as u64) as usize;
    let (_, advice) = job.run(furthest, |engine| match advise(engine, arguments) {
        Err(TooLarge::Unproved(last_heap)) => Ok(Err(last_heap)),
        advice => advice.map(Ok),
    })?;

    match advice {
        Ok(advice) => Ok(advice),
        Err(last_heap) => bail!(
            "a heap of {largest} is past the table's limit of {last_heap}, and no period is proved \
             by then (only codes and lists of amounts can have one); -n raises the limit"
        ),
    }
}

fn advise(engine: &mut Engine, arguments: &Arguments) -> Result<Advice, TooLarge> {
    let Arguments { ref job, ref heaps, ref misere, max_moves, last_heap, .. } = *arguments;
    let advice = if misere.is_on { Engine::misere_advice } else { Engine::advice };
    let first_try = FIRST_TRY.min(Engine::usual_reach(&job.game));
    match advice(engine, heaps, last_heap.unwrap_or(first_try), max_moves) {
        Err(TooLarge::Unproved(_)) if last_heap.is_none() => {
            let last_heap = engine.quick_reach()?;
            advice(engine, heaps, last_heap, max_moves)
        }
        result => result,
    }
}

/// Takes the quickest exact method: a quotient that comes at once, then the engine's formula or
/// search, then a quotient at the full limits.
fn in_misere_play(arguments: &Arguments) -> Result<Advice> {
    let Arguments { ref job, ref heaps, ref misere, max_moves, last_heap, .. } = *arguments;
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let furthest = largest.min(last_heap.unwrap_or(USUAL_LAST_HEAP) as u64) as usize;
    let limits = misere.limits(&job.settings);
    if let Some(advice) = quotient(job, furthest, limits.brief())?.advice(heaps, max_moves) {
        return Ok(advice);
    }
    let refusal = match by_engine(arguments) {
        Err(error) if matches!(error.downcast_ref(), Some(TooLarge::Search(_))) => error,
        answer => return answer,
    };

    let quotient = quotient(job, furthest, limits)?;
    if let Some(advice) = quotient.advice(heaps, max_moves) {
        return Ok(advice);
    }
    bail!(
        "a heap of {largest} is out of reach: the misère quotient of {} ends at heap {} with no \
         proved period, since {}. Nor is the sum small enough to search: {refusal}",
        job.game,
        quotient.last_heap(),
        quotient.stop().map_or("that is the limit (-n)".into(), explain)
    )
}
