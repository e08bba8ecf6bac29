//! Which cases to try: growing ones until one fails, and then smaller ones.

use super::Arguments;
use super::programs::Programs;
use super::report::Coverage;
use anyhow::Result;
use indicatif::ProgressBar;
use sg_harness::driver::{Batch, Fault, Finding, LARGEST_TESTED_SIZE, Tally, Terms};
use std::collections::BTreeSet;
use std::iter::successors;
use std::time::{Duration, Instant};

/// A round takes this many new seeds at each size.
const SEEDS_A_SIZE: u64 = 10;
const TIME_A_SIZE: Duration = Duration::from_millis(500);
/// Seeds then stay within the 31 bits that a generator in any language can read.
const LARGEST_RANDOM_SEED: u64 = 1_000_000_000;

/// Past the sizes that tests use, a brute force this much slower than at size 1 ends the growth.
const SLOW: Duration = Duration::from_millis(100);
const TIMEOUT: Duration = Duration::from_secs(10);
const TIMEOUT_PAST_TESTED_SIZES: Duration = Duration::from_secs(1);

const SEEDS_TO_SHRINK_WITH: u64 = 500;
const TIME_TO_SHRINK: Duration = Duration::from_secs(5);

pub struct Search<'a> {
    programs: &'a Programs,
    /// Those of the stored cases.
    terms: Terms,
    /// `--seed`. The first round tries it at every size, since a finding's may have been any.
    chosen_seed: Option<u64>,
    next_seed: u64,
    /// In rising order. Those that the brute force cannot follow are dropped.
    sizes: Vec<usize>,
    /// What the brute force takes at size 1, which for an interpreter may be long.
    start_up: Duration,
    pub coverage: Coverage,
}

impl<'a> Search<'a> {
    pub fn new(programs: &'a Programs, terms: Terms, arguments: &Arguments) -> Self {
        let max_size = arguments.max_size as usize;
        let grown = |&size: &usize| (size < max_size).then(|| max_size.min(size + 1 + size / 10));
        Self {
            programs,
            terms,
            chosen_seed: arguments.seed,
            next_seed: arguments.seed.unwrap_or_else(|| fastrand::u64(..=LARGEST_RANDOM_SEED)),
            sizes: successors(Some(1), grown).collect(),
            start_up: Duration::ZERO,
            coverage: Coverage::default(),
        }
    }

    pub fn run(&mut self, time_limit: Duration) -> Result<Option<Finding>> {
        let spinner = ProgressBar::new_spinner();
        let finding = self.grow(time_limit, &spinner);
        spinner.set_message("looking for a smaller case");
        let finding = finding.and_then(|found| found.map(|found| self.shrink(found)).transpose());
        spinner.finish_and_clear();
        finding
    }

    fn grow(&mut self, time_limit: Duration, spinner: &ProgressBar) -> Result<Option<Finding>> {
        let (start, mut step) = (Instant::now(), 0);
        loop {
            let size = self.sizes[step];
            if let Some(finding) = self.try_size(step)? {
                return Ok(Some(finding));
            }
            if start.elapsed() >= time_limit {
                return Ok(None);
            }
            spinner.set_message(format!("{} cases agree; size {size}", self.coverage.inputs.len()));
            step += 1;
            if step >= self.sizes.len() {
                (self.chosen_seed, step) = (None, 0);
            }
        }
    }

    fn try_size(&mut self, step: usize) -> Result<Option<Finding>> {
        let size = self.sizes[step];
        let chosen = self.chosen_seed.map(|seed| self.batch(size, seed, 1));
        let new = self.batch(size, self.next_seed, SEEDS_A_SIZE);
        self.next_seed = self.next_seed.wrapping_add(SEEDS_A_SIZE);
        for batch in chosen.into_iter().chain([new]) {
            let finding = self.record(batch.send(self.programs.judge())?, step);
            if finding.is_some() || step == self.sizes.len() {
                return Ok(finding);
            }
        }
        Ok(None)
    }

    /// Returns the finding, unless it only shows that the test code was not made for this size.
    fn record(&mut self, tally: Tally, step: usize) -> Option<Finding> {
        let size = self.sizes[step];
        self.coverage.add(&tally, size);
        if step == 0 {
            self.start_up = tally.slowest;
        }
        let (part, how) = match &tally.finding {
            Some(Finding { fault: Fault::Solution { .. } | Fault::Referee(_), .. }) => {
                return tally.finding;
            }
            _ if size <= LARGEST_TESTED_SIZE => return tally.finding,
            Some(Finding { fault: Fault::Generator(how), .. }) => ("generator", how.as_str()),
            Some(Finding { fault: Fault::BruteForce(how), .. }) => ("brute force", how.as_str()),
            None if tally.slowest > self.start_up + SLOW => ("brute force", "grew slow"),
            None => return None,
        };
        let how = how.lines().next().unwrap_or_default();
        self.coverage.why_no_larger = Some(format!("At size {size}, the {part} {how}."));
        self.sizes.truncate(step);
        None
    }

    /// Tries only generated inputs, since an edited one might not be valid.
    fn shrink(&mut self, mut smallest: Finding) -> Result<Finding> {
        let (start, largest) = (Instant::now(), smallest.size);
        for &size in self.sizes.iter().rev().filter(|&&size| size <= largest) {
            let time_left = TIME_TO_SHRINK.saturating_sub(start.elapsed());
            if time_left.is_zero() || !is_the_solutions(&smallest) {
                break;
            }
            let batch = Batch {
                smaller_than: Some(smallest.input.clone()),
                known: self.coverage.inputs.clone(),
                budget: time_left / 2,
                ..self.batch(size, 0, SEEDS_TO_SHRINK_WITH)
            };
            let tally = batch.send(self.programs.judge())?;
            self.coverage.add(&tally, size);
            smallest = tally.finding.filter(is_the_solutions).unwrap_or(smallest);
        }
        Ok(smallest)
    }

    fn batch(&self, size: usize, first_seed: u64, count: u64) -> Batch {
        Batch {
            solution: self.programs.solution(),
            source: self.programs.case_source(),
            judging: self.programs.referees.judging.clone(),
            terms: self.terms.clone(),
            size,
            seeds: first_seed..=first_seed.saturating_add(count - 1),
            smaller_than: None,
            known: BTreeSet::new(),
            budget: TIME_A_SIZE,
            timeout: if size > LARGEST_TESTED_SIZE { TIMEOUT_PAST_TESTED_SIZES } else { TIMEOUT },
        }
    }
}

fn is_the_solutions(finding: &Finding) -> bool {
    matches!(finding.fault, Fault::Solution { .. })
}
