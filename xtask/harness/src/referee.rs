//! Judging one case.

use crate::capture::Capture;
use crate::case::OpenCase;
use crate::compare::Comparison;
use crate::crash::stderr_excerpt;
use crate::dialogue::{Dialogue, Record};
use crate::execution::{Ending, Execution, MOST_BYTES_A_STREAM, Program, Usage};
use crate::judge_program::{CaseFiles, JudgeProgram};
use crate::relay::{self, Match};
use crate::verdict::{Objection, Report, Verdict};
use anyhow::Result;
use bytesize::ByteSize;

/// A checker gets the output whole, and may accept one much longer than the answer.
const SPARE_BYTES_FOR_A_CHECK: u64 = 64 << 20;

/// How a problem decides whether a solution is right.
#[derive(Clone)]
pub(crate) enum Referee {
    Compare(Comparison),
    Check(fn(input: &str, output: &str, answer: &str) -> Result<(), String>),
    Play(fn(input: &str, answer: &str, &mut Dialogue) -> Result<(), String>),
    Checker(JudgeProgram),
    /// The checker judges the file that the interactor writes.
    Interactor {
        interactor: JudgeProgram,
        checker: Option<JudgeProgram>,
    },
}

pub(crate) struct Judged {
    pub(crate) report: Report,
    /// What the solution printed, or the transcript of a dialogue.
    pub(crate) output: Capture,
    pub(crate) stderr: Capture,
}

/// A run, with the transcript as the output of a dialogue.
struct Attempt {
    run: Execution<Capture>,
    objection: Option<Objection>,
    /// What to say after the verdict's own words.
    remark: String,
}

impl Referee {
    pub(crate) fn is_interactive(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Interactor { .. })
    }

    /// Whether it can judge a case that has no answer.
    pub(crate) fn is_a_program(&self) -> bool {
        matches!(self, Self::Checker(_) | Self::Interactor { .. })
    }

    pub(crate) fn judge(&self, solution: &Program, name: &str, case: &OpenCase) -> Result<Judged> {
        let solution = Program { output_limit: self.output_limit(case)?, ..solution.clone() };
        let attempt = self.attempt(&solution, case)?;
        let (verdict, detail) = self.verdict(&solution, &attempt, case)?;
        let Attempt { run, remark, .. } = attempt;
        let report = Report {
            case: name.to_owned(),
            input_bytes: case.input.size()? as usize,
            verdict,
            usage: run.usage,
            detail: format!("{}\n{remark}", detail.trim_end()).trim().to_owned(),
            input: String::new(),
            output: String::new(),
            stderr: match verdict {
                Verdict::Accepted => String::new(),
                _ => stderr_excerpt(&run.stderr)?,
            },
        };
        Ok(Judged { report, output: run.stdout, stderr: run.stderr })
    }

    fn output_limit(&self, case: &OpenCase) -> Result<u64> {
        Ok(match (self, &case.answer) {
            (Self::Compare(comparison), Some(answer)) => comparison.output_limit(answer.size()?),
            _ => 2 * (case.input.size()? + case.answer_bytes()?) + SPARE_BYTES_FOR_A_CHECK,
        })
    }

    fn attempt(&self, solution: &Program, case: &OpenCase) -> Result<Attempt> {
        match (self, &case.answer) {
            (Self::Play(play), Some(answer)) => {
                let (input, answer) = (case.input.text()?, answer.text()?);
                let (run, record) = solution.converse(|stdin, stdout| {
                    let mut dialogue = Dialogue::new(stdin, stdout);
                    let objection = play(&input, &answer, &mut dialogue).err();
                    dialogue.close(objection)
                })?;
                Attempt::of_dialogue(run, record)
            }
            (Self::Play(_), None) => {
                let (stdout, stderr) = (Capture::empty()?, Capture::empty()?);
                let run =
                    Execution { ending: Ending::Success, usage: Usage::default(), stdout, stderr };
                let objection =
                    Objection::unjudged("not run: `play` needs an answer, even an empty one");
                Ok(Attempt { run, objection: Some(objection), remark: String::new() })
            }
            (Self::Interactor { interactor, checker }, _) => {
                let Match { run, mut record, files, .. } = relay::play(interactor, solution, case)?;
                let is_content = record.objection.is_none() && run.ending == Ending::Success;
                if let Some(checker) = checker.as_ref().filter(|_| is_content) {
                    record.objection = check(checker, &files, case)?;
                }
                let mut attempt = Attempt::of_dialogue(run, record)?;
                if is_content && checker.is_none() && files.output()?.size()? > 0 {
                    attempt.remark +=
                        "the interactor wrote an output file, which only a --checker would judge";
                }
                Ok(attempt)
            }
            _ => {
                let run = solution.run_on(&case.input)?;
                let objection = match run.ending {
                    Ending::Success => self.objection(&run.stdout, case)?,
                    _ => None,
                };
                Ok(Attempt { run, objection, remark: String::new() })
            }
        }
    }

    fn objection(&self, output: &Capture, case: &OpenCase) -> Result<Option<Objection>> {
        Ok(match (self, &case.answer) {
            (Self::Checker(checker), _) => {
                check(checker, &CaseFiles::of(case, Some(output))?, case)?
            }
            (Self::Compare(comparison), Some(answer)) => {
                match comparison.objection(output, answer)? {
                    Some(diff) => Some(Objection::wrong(diff + &comparison.hint(output, answer)?)),
                    None => None,
                }
            }
            (Self::Check(check), Some(answer)) => {
                check(&case.input.text()?, &output.text()?, &answer.text()?)
                    .err()
                    .map(Objection::wrong)
            }
            _ => Some(Objection::unjudged("it has no answer")),
        })
    }

    fn verdict(
        &self,
        solution: &Program,
        Attempt { run, objection, .. }: &Attempt,
        case: &OpenCase,
    ) -> Result<(Verdict, String)> {
        let greed = || {
            let limit = ByteSize(solution.memory_limit_kib.saturating_mul(1024));
            (Verdict::MemoryLimitExceeded, format!("the limit is {limit}"))
        };
        let (printed, expected) = (ByteSize(run.stdout.size()?), ByteSize(case.answer_bytes()?));
        let is_judge_at_fault =
            objection.as_ref().is_some_and(|it| it.verdict == Verdict::JudgeFailed);
        if !is_judge_at_fault
            && run.usage.peak_kib.is_some_and(|peak| peak > solution.memory_limit_kib)
        {
            let (verdict, mut detail) = greed();
            // A stack as large as the memory limit fills both at once.
            if stderr_excerpt(&run.stderr)?.contains("stack overflow") {
                detail += ", and the stack overflowed";
            }
            return Ok((verdict, detail));
        }
        if let Some(Objection { verdict, detail }) = objection {
            return Ok((*verdict, detail.clone()));
        }
        Ok(match &run.ending {
            Ending::Success => (Verdict::Accepted, String::new()),
            Ending::Failure { status, .. } => (Verdict::RuntimeError, status.clone()),
            Ending::Timeout => {
                let mut detail = format!("stopped after {} ms", solution.time_limit.as_millis());
                if matches!((self, &case.answer), (Self::Compare(_), Some(_)))
                    && printed > expected * 2_u64
                {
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

/// A checker must get an answer's file, so a case that has none gives it an empty one.
fn check(checker: &JudgeProgram, files: &CaseFiles, case: &OpenCase) -> Result<Option<Objection>> {
    let mut objection = checker.check(files)?;
    if let (Some(Objection { verdict, detail }), None) = (&mut objection, &case.answer) {
        *detail += "\nthe case has no answer, so the checker got an empty one";
        if *verdict == Verdict::JudgeFailed {
            *verdict = Verdict::Unjudged;
        }
    }
    Ok(objection)
}

impl Attempt {
    fn of_dialogue(run: Execution<Capture>, record: Record) -> Result<Self> {
        let Record { transcript, mut objection, hung_up } = record;
        let mut remarks = Vec::new();
        if run.ending == Ending::Timeout {
            match (hung_up, &objection) {
                (true, _) => remarks.push(transcript.who_waited().to_owned()),
                (false, None) => {
                    remarks.push("the judge was done, but the solution did not end".into())
                }
                (false, Some(_)) => {}
            }
        }
        // A solution that died has its own story, which beats the judge's missing line.
        if hung_up && run.ending != Ending::Success {
            objection = None;
        }
        if objection.is_some() || run.ending != Ending::Success {
            remarks.push(transcript.last_lines());
        }
        let run = Execution { stdout: Capture::of(transcript.into_text())?, ..run };
        Ok(Self { run, objection, remark: remarks.join("\n") })
    }
}
