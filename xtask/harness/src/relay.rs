//! Joins a solution to an interactor that is a program, and keeps what they say.
//!
//! Neither is hurt by the other's leaving: it sees the end of its input, and may still write.

use crate::capture::Capture;
use crate::case::OpenCase;
use crate::dialogue::{Record, Side, Transcript};
use crate::execution::{Ending, Execution, Program};
use crate::judge_program::{CaseFiles, JudgeProgram};
use crate::verdict::{Objection, Verdict};
use anyhow::Result;
use std::io::{self, Read, Write};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

/// An interactor often sends a last line, such as `-1`, and then rejects. A solution that dies of
/// that line may be gone first, so the interactor gets this long to end before it learns of that.
const TIME_TO_REJECT: Duration = Duration::from_millis(500);
/// What one side may still write once the other has gone.
const MOST_UNHEARD_BYTES: u64 = 1 << 20;
/// What a slow interactor may add to the solution's time. It is less than its own limit adds.
const TIME_TO_THINK: Duration = Duration::from_secs(5);

/// The solution's clock runs while the interactor thinks. If that may be why the time ran out, they
/// play again with more, and the solution is held to its CPU time, as on a judge.
pub(crate) fn play(
    interactor: &JudgeProgram,
    solution: &Program,
    case: &OpenCase,
) -> Result<Match> {
    let (first, limit) = (play_once(interactor, solution, case)?, solution.time_limit);
    let is_in_time = |run: &Execution<Capture>| run.usage.cpu.is_some_and(|cpu| cpu <= limit);
    let may_be_unfair = first.run.ending == Ending::Timeout
        && first.record.hung_up
        && is_in_time(&first.run)
        && first.interactor_cpu > limit / 4;
    if !may_be_unfair {
        return Ok(first);
    }
    let patient = Program { time_limit: limit.saturating_add(TIME_TO_THINK), ..solution.clone() };
    let mut second = play_once(interactor, &patient, case)?;
    second.run.usage.wall = second.run.usage.cpu.unwrap_or_default();
    Ok(if second.run.ending != Ending::Timeout && is_in_time(&second.run) { second } else { first })
}

pub(crate) struct Match {
    /// The solution's.
    pub(crate) run: Execution<Capture>,
    pub(crate) record: Record,
    /// As the interactor left them.
    pub(crate) files: CaseFiles,
    interactor_cpu: Duration,
}

fn play_once(interactor: &JudgeProgram, solution: &Program, case: &OpenCase) -> Result<Match> {
    let files = CaseFiles::of(case, None)?;
    let transcript = &Mutex::new(Transcript::default());
    let (its_run, played) = interactor.as_interactor(&files).converse(|to_judge, from_judge| {
        thread::scope(|scope| -> Result<_> {
            // The interactor's input closes when this returns, and only then is its relay awaited.
            let mut to_judge = to_judge;
            let (leaves, has_left) = mpsc::channel();
            let (run, is_flood) = solution.converse(|mut to_solution, from_solution| {
                scope.spawn(move || {
                    relay(Side::Judge, from_judge, &mut to_solution, transcript);
                    leaves.send(())
                });
                relay(Side::Solution, from_solution, &mut to_judge, transcript)
            })?;
            let has_died = matches!(run.ending, Ending::Failure { .. });
            let patience = if has_died { TIME_TO_REJECT } else { Duration::ZERO };
            let hung_up = has_left.recv_timeout(patience).is_err();
            let said =
                std::mem::take(&mut *transcript.lock().unwrap_or_else(PoisonError::into_inner));
            Ok((run, said, hung_up, is_flood))
        })
    })?;
    let (run, transcript, hung_up, is_flood) = played?;

    let mut objection = interactor.objection("interactor", &its_run, &files)?;
    if let Some(Objection { verdict: Verdict::JudgeFailed, detail }) = &objection
        && detail.lines().any(|line| line.starts_with("EOFError"))
    {
        // Python's `input` raises it, and only the solution can end the interactor's input.
        objection = Some(Objection::wrong("the solution ended while its line was awaited"));
    }
    if is_flood && objection.is_none() {
        objection = Some(Objection::wrong("the solution printed after the end of the dialogue"));
    }
    let hangs = its_run.ending == Ending::Timeout && run.ending == Ending::Timeout;
    let record = Record { transcript, objection, hung_up: hung_up && !hangs };
    Ok(Match { run, record, files, interactor_cpu: its_run.usage.cpu.unwrap_or_default() })
}

/// Passes bytes on as they come, since a side may flush half a line. Returns whether the speaker
/// went on without end after the listener had gone.
fn relay(side: Side, mut from: impl Read, to: &mut impl Write, said: &Mutex<Transcript>) -> bool {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(bytes @ 1..) = from.read(&mut buffer) {
        let text = &buffer[..bytes];
        said.lock()
            .unwrap_or_else(PoisonError::into_inner)
            .add(side, &String::from_utf8_lossy(text));
        if to.write_all(text).is_err() {
            let unheard = io::copy(&mut from.take(MOST_UNHEARD_BYTES), &mut io::sink());
            return unheard.is_ok_and(|bytes| bytes == MOST_UNHEARD_BYTES);
        }
    }
    false
}
