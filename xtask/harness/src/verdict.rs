//! The result of one case.

use crate::execution::Usage;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
    /// The checker or the interactor is at fault, and nothing is known of the solution.
    JudgeFailed,
    /// The case has no answer to judge by.
    Unjudged,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimitExceeded => "TLE",
            Self::MemoryLimitExceeded => "MLE",
            Self::OutputLimitExceeded => "OLE",
            Self::JudgeFailed => "FAIL",
            Self::Unjudged => "?",
        })
    }
}

/// Why a referee does not accept.
pub(crate) struct Objection {
    pub(crate) verdict: Verdict,
    pub(crate) detail: String,
}

impl Objection {
    pub(crate) fn wrong(detail: impl Into<String>) -> Self {
        Self { verdict: Verdict::WrongAnswer, detail: detail.into() }
    }

    pub(crate) fn unjudged(detail: &str) -> Self {
        Self { verdict: Verdict::Unjudged, detail: detail.to_owned() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub case: String,
    pub input_bytes: usize,
    pub verdict: Verdict,
    pub usage: Usage,
    /// A diff, or what else explains a failure.
    pub detail: String,
    /// What is to be shown of each stream.
    pub input: String,
    pub output: String,
    pub stderr: String,
}

impl Report {
    pub fn accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Accepted | Verdict::Unjudged)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:<3} {:>7.1} ms", self.verdict, self.usage.wall.as_secs_f64() * 1e3)?;
        if let Some(peak) = self.usage.peak_kib {
            write!(formatter, " {:>7.1} MiB", peak as f64 / 1024.0)?;
        }
        write!(formatter, "  {}", self.case)?;
        self.detail.lines().try_for_each(|line| write!(formatter, "\n      {line}"))?;
        let streams = [("input", &self.input), ("output", &self.output), ("stderr", &self.stderr)];
        for (name, text) in streams.into_iter().filter(|(_, text)| !text.is_empty()) {
            write!(formatter, "\n      --- {name}")?;
            text.lines().try_for_each(|line| write!(formatter, "\n      {line}"))?;
        }
        Ok(())
    }
}
