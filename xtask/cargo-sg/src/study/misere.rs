//! `--misere`: the flags that ask for it, and the computations that the commands share.

use super::job::{Job, Settings};
use super::last_heap;
use crate::interruption;
use crate::terminal;
use anyhow::{Result, anyhow, ensure};
use clap::builder::RangedU64ValueParser;
use sg_core::Outcome;
use sg_study::engine::{Engine, TooLarge};
use sg_study::quotient::{Limits, OutOfReach, Progress, Quotient, SingleHeaps, Stop};
use std::ops::ControlFlow;

/// Where a quotient ends unless `-n` says otherwise. A game that splits runs out of steps first.
pub const USUAL_LAST_HEAP: usize = 1 << 20;

#[derive(clap::Args)]
pub struct Misere {
    /// The last move loses. Most games then need their misère quotient, which may be infinite, so
    /// the work stops at --max-order or --max-steps
    #[arg(long = "misere", id = "misere", conflicts_with = "save")]
    pub is_on: bool,
    /// With --misere, the most elements of a quotient, or of a candidate for one; --memory-limit
    /// may lower it
    #[arg(long, value_name = "COUNT", requires = "misere", default_value_t = Limits::default().order)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=u16::MAX.into()))]
    max_order: usize,
    /// With --misere, the most steps, such as 1e10; the default takes about ten seconds
    #[arg(long, value_name = "COUNT", requires = "misere", default_value_t = Limits::default().steps)]
    #[arg(value_parser = last_heap::parse_heap)]
    max_steps: u64,
}

impl Misere {
    pub fn has_usual_limits(&self) -> bool {
        (self.max_order, self.max_steps) == (Limits::default().order, Limits::default().steps)
    }

    pub fn limits(&self, settings: &Settings) -> Limits {
        let mut limits = Limits::default();
        limits.order = self.max_order;
        limits.steps = self.max_steps;
        limits.within_memory(settings.memory_limit.0)
    }

    pub fn single_heaps(&self, job: &Job, last_heap: usize) -> Result<SingleHeaps> {
        ensure!(last_heap <= Engine::LAST_HEAP, "{}; lower -n", TooLarge::Heap);
        let heaps = SingleHeaps::new(&job.game, last_heap, self.limits(&job.settings), watcher()?);
        heaps.map_err(|OutOfReach { last_heap: reach, stop, .. }| {
            anyhow!(
                "heap {last_heap} of {} is out of reach in misère play: {}; -n {reach} is within it",
                job.game,
                explain(stop)
            )
        })
    }
}

pub fn quotient(job: &Job, last_heap: usize, limits: Limits) -> Result<Quotient> {
    Ok(Quotient::watched(&job.game, last_heap, limits, watcher()?))
}

/// Shows a computation's progress, until it is dropped.
pub fn watcher() -> Result<impl FnMut(Progress) -> ControlFlow<()>> {
    let bar = terminal::spinner()?;
    let shown = bar.downgrade();
    interruption::set_last_words(move || {
        let Some(bar) = shown.upgrade() else { return "Interrupted.".to_owned() };
        bar.finish_and_clear();
        format!("Interrupted at {}.", bar.message())
    });
    Ok(move |Progress { last_heap, order, .. }| {
        bar.set_message(format!("heap {last_heap}, order {order}"));
        ControlFlow::Continue(())
    })
}

pub fn explain(stop: Stop) -> String {
    match stop {
        Stop::Order(_) => {
            format!("{stop} (--max-order, --memory-limit), and the quotient may be infinite")
        }
        Stop::Steps(_) => format!("{stop} (--max-steps)"),
        _ => stop.to_string(),
    }
}

/// As with Grundy values, 0 is lost.
pub fn number(outcome: Outcome) -> u64 {
    outcome.wins().into()
}
