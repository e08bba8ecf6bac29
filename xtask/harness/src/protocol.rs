//! How `xtask` has a problem's `judge` test binary judge an executable.
//!
//! `xtask` links no problem, so a broken one cannot stop it. It runs the binary with a JSON request
//! in an environment variable. The reply goes to a file, out of the way of a checker's debug prints.

use crate::case::{Case, StoredCase};
use crate::execution::Program;
use crate::judge::Judge;
use crate::verdict::Report;
use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const REQUEST: &str = "SG_JUDGE_REQUEST";
const REPLY_FILE: &str = "SG_JUDGE_REPLY_FILE";

type Reply = Result<Vec<Report>, String>;

#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    pub mode: Mode,
    pub solution: Program,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Mode {
    /// The stored cases in a folder.
    Cases(PathBuf),
    /// The generated case at the full bounds, judged `rounds` times. No report if there is none.
    Largest { scale: usize, rounds: usize },
}

impl Request {
    /// Asks the problem's judge. A problem that has none gets the default check.
    pub fn send(&self, judge_binary: Option<&Path>) -> Result<Vec<Report>> {
        let Some(judge_binary) = judge_binary else {
            return self.carry_out(&Judge::new("", "", ""));
        };
        let reply_file = tempfile::NamedTempFile::new()?;
        let mut command = Command::new(judge_binary);
        let status = command
            .env(REQUEST, serde_json::to_string(self)?)
            .env(REPLY_FILE, reply_file.path())
            .status()?;
        let reply: Reply =
            serde_json::from_slice(&fs_err::read(reply_file.path())?).map_err(|_| {
                anyhow!("tests/judge.rs gave no verdicts ({status}); it must end in `Judge::run`")
            })?;
        reply.map_err(anyhow::Error::msg)
    }

    fn carry_out(&self, judge: &Judge) -> Result<Vec<Report>> {
        let report =
            |name: &str, case: &Case| Ok(judge.referee.judge(&self.solution, name, case)?.0);
        match &self.mode {
            Mode::Cases(folder) => StoredCase::all_in(folder)?
                .iter()
                .map(|stored| report(&stored.name, &stored.load()?))
                .collect(),
            Mode::Largest { scale, rounds } => {
                let Some(case) = judge.largest_case(*scale) else { return Ok(Vec::new()) };
                (0..*rounds).map(|_| report("largest", &case)).collect()
            }
        }
    }
}

/// Answers the request that this process was started with. `None` if there is none.
pub(crate) fn serve(judge: &Judge) -> Option<Result<()>> {
    let request = env::var(REQUEST).ok()?;
    let answer = || {
        let request: Request = serde_json::from_str(&request)?;
        let reply: Reply = request.carry_out(judge).map_err(|error| format!("{error:#}"));
        Ok(fs_err::write(
            env::var_os(REPLY_FILE).context(REPLY_FILE)?,
            serde_json::to_vec(&reply)?,
        )?)
    };
    Some(answer())
}
