//! `cargo sg move --misere`

use crate::study::job::Job;
use crate::study::misere::{Misere, USUAL_LAST_HEAP, explain, quotient};
use anyhow::{Result, bail};
use sg_study::engine::{Advice, TooLarge};

pub struct Question<'a> {
    pub heaps: &'a [u64],
    pub last_heap: Option<usize>,
    pub most_moves: usize,
}

/// Takes the quickest exact method: a quotient that comes at once, then the engine's formula or
/// search, then a quotient at the full limits.
pub fn advise(
    job: &Job,
    misere: &Misere,
    Question { heaps, last_heap, most_moves }: Question,
    by_engine: impl FnOnce() -> Result<Advice>,
) -> Result<Advice> {
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let furthest = largest.min(last_heap.unwrap_or(USUAL_LAST_HEAP) as u64) as usize;
    let limits = misere.limits(&job.settings);
    if let Some(advice) = quotient(job, furthest, limits.brief())?.advice(heaps, most_moves) {
        return Ok(advice);
    }
    let refusal = match by_engine() {
        Err(error) if matches!(error.downcast_ref(), Some(TooLarge::Search(_))) => error,
        answer => return answer,
    };

    let quotient = quotient(job, furthest, limits)?;
    if let Some(advice) = quotient.advice(heaps, most_moves) {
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
