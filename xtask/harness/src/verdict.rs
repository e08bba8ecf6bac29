//! Judging one case.

use crate::case::{Case, decode};
use crate::execution::Execution;
use crate::judge::Check;
use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

const STDERR_LINES_SHOWN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimitExceeded => "TLE",
        })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub case: String,
    pub verdict: Verdict,
    pub time: Duration,
    /// A diff, or what else explains a failure.
    pub detail: String,
}

impl Report {
    pub fn accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "{:<3} {:>7.1} ms  {}",
            self.verdict,
            self.time.as_secs_f64() * 1e3,
            self.case
        )?;
        self.detail.lines().try_for_each(|line| write!(formatter, "\n      {line}"))
    }
}

/// A program to be judged.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solution {
    pub executable: PathBuf,
    pub time_limit: Duration,
}

impl Solution {
    /// The report, and what the program printed.
    pub(crate) fn attempt(
        &self,
        name: &str,
        case: &Case,
        check: Check,
    ) -> Result<(Report, String)> {
        let execution = Execution::of(&self.executable, &case.input, self.time_limit)?;
        let output = String::from_utf8_lossy(&execution.stdout).into_owned();
        let (verdict, detail) = match execution.status {
            None => (
                Verdict::TimeLimitExceeded,
                format!("stopped after {} ms", self.time_limit.as_millis()),
            ),
            Some(status) if !status.success() => {
                let stderr = decode(&execution.stderr);
                let mut shown = stderr
                    .trim()
                    .lines()
                    .take(STDERR_LINES_SHOWN)
                    .map(|line| format!("{line:.200}"));
                (Verdict::RuntimeError, format!("{status}\n{}", shown.join("\n")))
            }
            Some(_) => match check(&decode(&case.input), &output, &case.answer) {
                Ok(()) => (Verdict::Accepted, String::new()),
                Err(reason) => (Verdict::WrongAnswer, reason),
            },
        };
        Ok((Report { case: name.to_owned(), verdict, time: execution.time, detail }, output))
    }
}
