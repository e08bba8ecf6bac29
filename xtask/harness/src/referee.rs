//! Judging one case.

use crate::capture::Capture;
use crate::case::OpenCase;
use crate::compare::Comparison;
use crate::crash::stderr_excerpt;
use crate::dialogue::{Dialogue, Record};
use crate::execution::{Ending, Execution, MOST_BYTES_A_STREAM, Program, Usage};
use crate::verdict::{Report, Verdict};
use anyhow::{Result, bail};
use bytesize::ByteSize;
use itertools::Itertools;

const TRANSCRIPT_LINES_SHOWN: usize = 6;
const UNJUDGED_BYTES_SHOWN: u64 = 2000;

/// A problem's own check gets the output whole, and may accept one much longer than the answer.
const SPARE_BYTES_FOR_A_CHECK: u64 = 64 << 20;

/// How a problem decides whether a solution is right.
#[derive(Clone, Copy)]
pub(crate) enum Referee {
    Lines(Comparison),
    Check(fn(input: &str, output: &str, answer: &str) -> Result<(), String>),
    Play(fn(input: &str, answer: &str, &mut Dialogue) -> Result<(), String>),
}

/// A run, with the transcript as the output of a play.
struct Attempt {
    run: Execution<Capture>,
    objection: Option<String>,
}

impl Referee {
    pub(crate) fn with(self, comparison: Comparison) -> Result<Self> {
        match self {
            Self::Lines(_) => Ok(Self::Lines(comparison)),
            _ if comparison == Comparison::default() => Ok(self),
            _ => bail!("tests/judge.rs decides what is right: drop --ignore-case and --tolerance"),
        }
    }

    /// The report, and what the solution printed or the transcript of the play.
    pub(crate) fn judge(
        self,
        solution: &Program,
        name: &str,
        case: &OpenCase,
    ) -> Result<(Report, Capture)> {
        let solution = Program { output_limit: self.output_limit(case)?, ..solution.clone() };
        let attempt = self.attempt(&solution, case)?;
        let (verdict, detail) = self.verdict(&solution, &attempt, case)?;
        let report = Report {
            case: name.to_owned(),
            input_bytes: case.input.size()? as usize,
            verdict,
            usage: attempt.run.usage,
            detail,
        };
        Ok((report, attempt.run.stdout))
    }

    /// The same for an input with no answer: only a crash or a limit can fail it.
    pub(crate) fn run_unjudged(
        self,
        solution: &Program,
        name: &str,
        input: Capture,
    ) -> Result<(Report, Capture)> {
        if let Self::Play(_) = self {
            let report = Report {
                case: name.to_owned(),
                input_bytes: input.size()? as usize,
                verdict: Verdict::Unjudged,
                usage: Usage::default(),
                detail: "not run: `play` needs an answer, even an empty one".to_owned(),
            };
            return Ok((report, Capture::empty()?));
        }
        let case = OpenCase { input, answer: Capture::empty()? };
        let (mut report, output) = Self::Check(|_, _, _| Ok(())).judge(solution, name, &case)?;
        if report.accepted() {
            let start = output.start(UNJUDGED_BYTES_SHOWN)?;
            let printed = match output.size()? {
                0 => "nothing".to_owned(),
                1..=UNJUDGED_BYTES_SHOWN => "this:".to_owned(),
                bytes => format!("{}, which start:", ByteSize(bytes)),
            };
            let start = String::from_utf8_lossy(&start);
            report.verdict = Verdict::Unjudged;
            report.detail = format!("it has no answer; the solution printed {printed}\n{start}");
        }
        Ok((report, output))
    }

    fn output_limit(self, OpenCase { input, answer }: &OpenCase) -> Result<u64> {
        Ok(match self {
            Self::Lines(comparison) => comparison.output_limit(answer.size()?),
            _ => 2 * (input.size()? + answer.size()?) + SPARE_BYTES_FOR_A_CHECK,
        })
    }

    fn attempt(self, solution: &Program, OpenCase { input, answer }: &OpenCase) -> Result<Attempt> {
        if let Self::Play(play) = self {
            let (input, answer) = (input.text()?, answer.text()?);
            let (run, Record { transcript, objection, hung_up }) =
                solution.converse(|stdin, stdout| {
                    let mut dialogue = Dialogue::new(stdin, stdout);
                    let objection = play(&input, &answer, &mut dialogue).err();
                    dialogue.close(objection)
                })?;
            // A solution that died has its own story, which beats the judge's missing line.
            let objection = match objection {
                Some(_) if hung_up && run.ending != Ending::Success => None,
                _ => objection.map(|reason| format!("{reason:.200}\n{}", last_lines(&transcript))),
            };
            let run = Execution { stdout: Capture::of(transcript)?, ..run };
            return Ok(Attempt { run, objection });
        }
        let run = solution.run_on(input)?;
        let objection = match (self, &run.ending) {
            (Self::Lines(comparison), Ending::Success) => {
                comparison.objection(&run.stdout, answer)?
            }
            (Self::Check(check), Ending::Success) => {
                check(&input.text()?, &run.stdout.text()?, &answer.text()?).err()
            }
            _ => None,
        };
        Ok(Attempt { run, objection })
    }

    fn verdict(
        self,
        solution: &Program,
        Attempt { run, objection }: &Attempt,
        case: &OpenCase,
    ) -> Result<(Verdict, String)> {
        let greed = || {
            let limit = ByteSize(solution.memory_limit_kib.saturating_mul(1024));
            (Verdict::MemoryLimitExceeded, format!("the limit is {limit}"))
        };
        let (printed, expected) = (ByteSize(run.stdout.size()?), ByteSize(case.answer.size()?));
        if run.usage.peak_kib.is_some_and(|peak| peak > solution.memory_limit_kib) {
            let (verdict, mut detail) = greed();
            // A stack as large as the memory limit fills both at once.
            if stderr_excerpt(&run.stderr)?.contains("stack overflow") {
                detail += ", and the stack overflowed";
            }
            return Ok((verdict, detail));
        }
        if let Some(reason) = objection {
            return Ok((Verdict::WrongAnswer, reason.clone()));
        }
        Ok(match &run.ending {
            Ending::Success => (Verdict::Accepted, String::new()),
            Ending::Failure { status, .. } => {
                (Verdict::RuntimeError, format!("{status}\n{}", stderr_excerpt(&run.stderr)?))
            }
            Ending::Timeout => {
                let mut detail = format!("stopped after {} ms", solution.time_limit.as_millis());
                if matches!(self, Self::Lines(_)) && printed > expected * 2_u64 {
                    detail += &format!(" and {printed} of output, where the answer has {expected}");
                }
                (Verdict::TimeLimitExceeded, detail)
            }
            Ending::OutOfMemory => greed(),
            Ending::FloodedStdout => {
                let limit = ByteSize(solution.output_limit);
                let detail =
                    format!("too much output: over {limit}, where the answer has {expected}");
                (Verdict::OutputLimitExceeded, detail)
            }
            Ending::FloodedStderr => {
                let detail = format!("too much on stderr: over {}", ByteSize(MOST_BYTES_A_STREAM));
                (Verdict::OutputLimitExceeded, detail)
            }
        })
    }
}

fn last_lines(transcript: &str) -> String {
    transcript.lines().tail(TRANSCRIPT_LINES_SHOWN).map(|line| format!("{line:.200}")).join("\n")
}
