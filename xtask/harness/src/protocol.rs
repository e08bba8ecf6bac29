//! How `cargo sg` has a problem's `judge` test binary judge an executable.
//!
//! That program links no problem, so a broken one cannot stop it. It runs the binary with a request
//! in a JSON file. The reply goes to a file too, out of the way of a checker's debug prints.

use crate::batch::{Batch, Tally};
use crate::execution::Program;
use crate::judge::{Judge, Stress};
use crate::stored::Cases;
use crate::terms::{Judging, Terms};
use crate::timeout::within;
use crate::unfinished::catching;
use crate::verdict::Report;
use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, io, thread};

/// Names the folder of the two files.
const EXCHANGE: &str = "SG_JUDGE_EXCHANGE";
const QUESTION: &str = "question.json";
const REPLY: &str = "reply.json";

#[derive(Serialize, Deserialize)]
enum Question {
    Reports(Box<Request>),
    Tally(Box<Batch>),
    Variety(Duration),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    pub mode: Mode,
    pub solution: Program,
    pub judging: Judging,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Mode {
    /// The stored cases in these places; or only the one that is named, with all of its output.
    Cases { places: Vec<PathBuf>, only: Option<String> },
    /// The generated case at the full bounds, judged `rounds` times. No report if there is none.
    Largest { scale: usize, rounds: usize },
}

impl Request {
    /// Asks the problem's judge. A problem that has none gets the default check.
    pub fn send(self, judge_binary: Option<&Path>) -> Result<Vec<Report>> {
        match judge_binary {
            Some(judge_binary) => ask(judge_binary, &Question::Reports(Box::new(self))),
            None => self.carry_out(&Judge::new("", "", "")),
        }
    }

    fn carry_out(&self, judge: &Judge) -> Result<Vec<Report>> {
        let Self { mode, solution, judging } = self;
        let mut reports = Vec::new();
        match mode {
            Mode::Cases { places, only } => {
                let found = Cases::read(places)?;
                let cases = match only {
                    Some(name) => found.named(name)?,
                    None => found.cases,
                };
                for case in cases {
                    reports.push(
                        case.judge(judging, &judge.referee, solution, only.is_some())?.report,
                    );
                }
            }
            Mode::Largest { scale, rounds } => {
                let Some(case) = judge.largest_case(*scale) else { return Ok(reports) };
                let (referee, solution) =
                    judging.settle(&judge.referee, solution, &Terms::default())?;
                let case = case.open()?;
                for _ in 0..*rounds {
                    reports.push(referee.judge(&solution, "largest", &case)?.report);
                }
            }
        }
        Ok(reports)
    }
}

impl Batch {
    /// With no judge, both sources must be programs.
    pub fn send(self, judge_binary: Option<&Path>) -> Result<Tally> {
        match judge_binary {
            Some(judge_binary) => ask(judge_binary, &Question::Tally(Box::new(self))),
            None => self.run(&Judge::new("", "", ""), |_| Ok(())),
        }
    }
}

/// Why `cargo test` would refuse the generator's answers as too alike, if that shows within `timeout`.
pub fn objection_to_generator(judge_binary: &Path, timeout: Duration) -> Result<Option<String>> {
    ask(judge_binary, &Question::Variety(timeout))
}

fn objection(stress: Stress, timeout: Duration) -> Option<String> {
    let answers = move || Stress::TESTED_SEEDS.map(|seed| stress.case(seed).answer).collect();
    let answers: String = within(timeout, answers).ok()?;
    stress.variety.require_of(&answers).err().map(|objection| objection.to_string())
}

fn ask<T: DeserializeOwned>(judge_binary: &Path, question: &Question) -> Result<T> {
    let exchange = tempfile::tempdir()?;
    fs_err::write(exchange.path().join(QUESTION), serde_json::to_vec(question)?)?;
    let mut judge =
        Command::new(judge_binary).env(EXCHANGE, exchange.path()).stdin(Stdio::piped()).spawn()?;
    // However this process ends, the pipe closes, and the judge stops.
    let _lifeline = judge.stdin.take();
    let status = judge.wait()?;
    let reply = fs_err::read(exchange.path().join(REPLY)).map_err(|_| {
        anyhow!("tests/judge.rs gave no verdicts ({status}); it must end in `Judge::run`")
    })?;
    serde_json::from_slice::<Result<T, String>>(&reply)?.map_err(anyhow::Error::msg)
}

/// Answers the question that this process was started with. `None` if there is none.
pub(crate) fn serve(judge: &Judge) -> Option<Result<()>> {
    let exchange = PathBuf::from(env::var_os(EXCHANGE)?);
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(1)
    });
    Some(answer(judge, &exchange))
}

fn answer(judge: &Judge, exchange: &Path) -> Result<()> {
    match serde_json::from_slice(&fs_err::read(exchange.join(QUESTION))?)? {
        Question::Reports(request) => reply(exchange, guarded(|| request.carry_out(judge))),
        Question::Variety(timeout) => {
            reply(exchange, Ok(judge.stress.and_then(|stress| objection(stress, timeout))))
        }
        Question::Tally(batch) => {
            reply(exchange, guarded(|| batch.run(judge, |tally| reply(exchange, Ok(tally)))))
        }
    }
}

/// Blames a panic or a `todo!()` on the problem's test code.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catching(|| Ok(work())).context("tests/judge.rs")?
}

fn reply(exchange: &Path, result: Result<impl Serialize>) -> Result<()> {
    let result = result.map_err(|error| format!("{error:#}"));
    Ok(fs_err::write(exchange.join(REPLY), serde_json::to_vec(&result)?)?)
}
