//! Judging one case.

use crate::case::{Case, decode};
use crate::dialogue::{Dialogue, Record};
use crate::execution::{Ending, Program, Usage};
use anyhow::Result;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::process::Stdio;

const STDERR_LINES_SHOWN: usize = 10;
const TRANSCRIPT_LINES_SHOWN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimitExceeded => "TLE",
            Self::MemoryLimitExceeded => "MLE",
        })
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
}

impl Report {
    pub fn accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:<3} {:>7.1} ms", self.verdict, self.usage.wall.as_secs_f64() * 1e3)?;
        if let Some(peak) = self.usage.peak_kib {
            write!(formatter, " {:>7.1} MiB", mebibytes(peak))?;
        }
        write!(formatter, "  {}", self.case)?;
        self.detail.lines().try_for_each(|line| write!(formatter, "\n      {line}"))
    }
}

/// How a problem decides whether a solution is right.
#[derive(Clone, Copy)]
pub(crate) enum Referee {
    Check(fn(input: &str, output: &str, answer: &str) -> Result<(), String>),
    Play(fn(input: &str, answer: &str, &mut Dialogue) -> Result<(), String>),
}

impl Referee {
    /// The report, and what the solution printed or the transcript of the play.
    pub(crate) fn judge(
        self,
        solution: &Program,
        name: &str,
        case: &Case,
    ) -> Result<(Report, String)> {
        let input = decode(&case.input);
        let (run, objection) = match self {
            Self::Check(check) => {
                let run = solution.run(&case.input)?;
                let output = String::from_utf8_lossy(&run.stdout).into_owned();
                let objection = (run.ending == Ending::Success)
                    .then(|| check(&input, &output, &case.answer).err());
                (run.with_stdout(output), objection.flatten())
            }
            Self::Play(play) => {
                let run = solution.execute(Stdio::piped(), |stdin, stdout| {
                    let mut dialogue = Dialogue::new(stdin.expect("the input is piped"), stdout);
                    let objection = play(&input, &case.answer, &mut dialogue).err();
                    Ok(dialogue.close(objection))
                })?;
                let Record { transcript, objection, hung_up } = run.stdout.clone();
                // A solution that died has its own story, which beats the judge's missing line.
                let died = hung_up && run.ending != Ending::Success;
                let objection = objection
                    .filter(|_| !died)
                    .map(|reason| format!("{reason:.200}\n{}", last_lines(&transcript)));
                (run.with_stdout(transcript), objection)
            }
        };
        let (verdict, detail) = match (objection, &run.ending) {
            _ if run.usage.peak_kib > Some(solution.memory_limit_kib) => (
                Verdict::MemoryLimitExceeded,
                format!("the limit is {:.1} MiB", mebibytes(solution.memory_limit_kib)),
            ),
            (Some(reason), _) => (Verdict::WrongAnswer, reason),
            (None, Ending::Success) => (Verdict::Accepted, String::new()),
            (None, Ending::Timeout) => (
                Verdict::TimeLimitExceeded,
                format!("stopped after {} ms", solution.time_limit.as_millis()),
            ),
            (None, Ending::Failure(status)) => {
                let stderr = decode(&run.stderr);
                let mut shown = stderr
                    .trim()
                    .lines()
                    .take(STDERR_LINES_SHOWN)
                    .map(|line| format!("{line:.200}"));
                (Verdict::RuntimeError, format!("{status}\n{}", shown.join("\n")))
            }
        };
        let report = Report {
            case: name.to_owned(),
            input_bytes: case.input.len(),
            verdict,
            usage: run.usage,
            detail,
        };
        Ok((report, run.stdout))
    }
}

fn mebibytes(kib: u64) -> f64 {
    kib as f64 / 1024.0
}

fn last_lines(transcript: &str) -> String {
    transcript.lines().tail(TRANSCRIPT_LINES_SHOWN).map(|line| format!("{line:.200}")).join("\n")
}
