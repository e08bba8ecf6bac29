//! The generator and the brute force of `stress`: each a function of `tests/judge.rs`, or a program.

use crate::capture::Capture;
use crate::case::{as_lines, decode};
use crate::crash::stderr_excerpt;
use crate::execution::{Ending, Program};
use crate::judge::{Judge, Stress};
use crate::timeout::within;
use crate::unfinished::Unfinished;
use anyhow::{Context, Result};
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A text, or how the generator or the brute force failed to give one.
type Output = Result<String, String>;

/// Where there is no program, the problem's own function serves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseSource {
    /// It gets a seed and a size after its own arguments.
    pub generator: Option<Program>,
    pub brute_force: Option<Program>,
}

impl CaseSource {
    pub(crate) fn input(
        &self,
        judge: &Judge,
        seed: u64,
        size: usize,
        timeout: Duration,
    ) -> Result<Output> {
        if let Some(mut program) = self.generator.clone() {
            program.arguments.extend([seed.to_string(), size.to_string()]);
            return run(program, "", timeout);
        }
        let Stress { generate, .. } = functions(judge)?;
        call(move || generate(&mut Rng::with_seed(seed), size), timeout)
    }

    pub(crate) fn has_brute_force(&self, judge: &Judge) -> bool {
        self.brute_force.is_some() || judge.stress.is_some()
    }

    pub(crate) fn answer(&self, judge: &Judge, input: &str, timeout: Duration) -> Result<Output> {
        if let Some(program) = self.brute_force.clone() {
            return run(program, &as_lines(input), timeout);
        }
        let (Stress { brute_force, .. }, input) = (functions(judge)?, input.to_owned());
        call(move || brute_force(&input), timeout)
    }
}

fn functions(judge: &Judge) -> Result<Stress> {
    judge.stress.context(
        "tests/judge.rs has no brute force: call `stress` in it, or pass --brute and --gen",
    )
}

fn call(function: impl FnOnce() -> String + Send + 'static, timeout: Duration) -> Result<Output> {
    match within(timeout, function) {
        Err(error) if error.is::<Unfinished>() => Err(error.context("tests/judge.rs")),
        result => Ok(result.map_err(|error| error.to_string())),
    }
}

fn run(program: Program, input: &str, timeout: Duration) -> Result<Output> {
    let run = Program { time_limit: timeout, ..program }.run_on(&Capture::of(input)?)?;
    Ok(match run.ending {
        Ending::Success => Ok(decode(&run.stdout.start(u64::MAX)?)),
        ending => {
            let complaint =
                format!("{}\n{}", ending.complaint(timeout), stderr_excerpt(&run.stderr)?);
            Err(complaint.trim_end().to_owned())
        }
    })
}
