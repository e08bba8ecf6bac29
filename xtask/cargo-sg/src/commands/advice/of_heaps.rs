//! `cargo sg move` on a heap game, where formulas and periods reach heaps that no search could.

use super::Arguments;
use super::report::{Move, Report, Winner};
use crate::study::job::Job;
use crate::study::last_heap::parse_heap;
use crate::study::misere::{USUAL_LAST_HEAP, explain, quotient};
use crate::terminal;
use anyhow::{Result, anyhow, bail};
use itertools::Itertools;
use sg_core::WinningMove;
use sg_study::engine::{Advice, Engine, TooLarge};

/// How far a table grows before the engine is asked how far it can go quickly.
const FIRST_TRY: usize = 100_000;

pub fn advise(arguments: &Arguments, job: &Job) -> Result<Report> {
    let heap =
        |word: &String| parse_heap(word).map_err(|it| anyhow!("invalid heap {word:?}: {it}"));
    let heaps: Vec<_> = arguments.position.iter().map(heap).try_collect()?;
    let (advice, values) = if arguments.any.misere.is_on {
        (in_misere_play(arguments, job, &heaps)?, None)
    } else {
        let (mut engine, advice) = by_engine(arguments, job, &heaps)?;
        (advice, heaps.iter().map(|&heap| Some(engine.value(heap).ok()?.0)).collect())
    };

    let json = |WinningMove { component, play }: &WinningMove<sg_core::Parts>| Move {
        heap: *component,
        leaves: play.iter().copied().map_into().collect(),
        gain: None,
    };
    let rows = advice.all_moves.iter().map(|&WinningMove { component, play }| {
        let taken = heaps[component] - play.iter().sum::<u64>();
        let leaves = if play.is_empty() { "nothing".into() } else { play.iter().join(" + ") };
        [component.to_string(), heaps[component].to_string(), taken.to_string(), leaves]
    });
    let report = Report {
        game: job.game.to_string(),
        winner: Some(if advice.outcome.wins() { Winner::First } else { Winner::Second }),
        moves: Some(advice.all_moves.iter().map(json).collect()),
        truncated: advice.truncated,
        table: terminal::table(["heap", "size", "takes", "leaves"], rows),
        ..Report::default()
    };
    Ok(report.with_values(values))
}

fn by_engine(arguments: &Arguments, job: &Job, heaps: &[u64]) -> Result<(Engine, Advice)> {
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let furthest =
        largest.min(arguments.last_heap.unwrap_or(Engine::usual_reach(&job.game)) as u64) as usize;
    let (engine, advice) =
        job.run(furthest, |engine| match ask(engine, arguments, job, heaps) {
            Err(TooLarge::Unproved(last_heap)) => Ok(Err(last_heap)),
            advice => advice.map(Ok),
        })?;

    match advice {
        Ok(advice) => Ok((engine, advice)),
        Err(last_heap) => bail!(
            "a heap of {largest} is past the table's limit of {last_heap}, and no period is proved \
             by then (only codes and lists of amounts can have one); -n raises the limit"
        ),
    }
}

fn ask(
    engine: &mut Engine,
    arguments: &Arguments,
    job: &Job,
    heaps: &[u64],
) -> Result<Advice, TooLarge> {
    let Arguments { ref any, max_moves, last_heap, .. } = *arguments;
    let advice = if any.misere.is_on { Engine::misere_advice } else { Engine::advice };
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
fn in_misere_play(arguments: &Arguments, job: &Job, heaps: &[u64]) -> Result<Advice> {
    let Arguments { ref any, max_moves, last_heap, .. } = *arguments;
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let furthest = largest.min(last_heap.unwrap_or(USUAL_LAST_HEAP) as u64) as usize;
    let limits = any.misere.limits(&job.settings);
    if let Some(advice) = quotient(job, furthest, limits.brief())?.advice(heaps, max_moves) {
        return Ok(advice);
    }
    let refusal = match by_engine(arguments, job, heaps) {
        Err(error) if matches!(error.downcast_ref(), Some(TooLarge::Search(_))) => error,
        answer => return Ok(answer?.1),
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
