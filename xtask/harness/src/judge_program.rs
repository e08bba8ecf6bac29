//! A checker or an interactor that is a program: how it is called, and what its ending means.

use crate::capture::Capture;
use crate::case::OpenCase;
use crate::crash::{has_uncaught_error, stderr_excerpt};
use crate::execution::{Ending, Execution, Program};
use crate::verdict::{Objection, Verdict};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Duration;
use tempfile::TempDir;

/// How much longer than the solution it may run.
const EXTRA_TIME: Duration = Duration::from_secs(10);

const INPUT: &str = "input";
const OUTPUT: &str = "output";
const ANSWER: &str = "answer";
/// A Kattis validator gives its reason in the first file, and asks for another pass with the second.
const KATTIS_MESSAGE: &str = "judgemessage.txt";
const KATTIS_NEXT_PASS: &str = "nextpass.in";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JudgeProgram {
    program: Program,
    convention: Convention,
    /// They follow the files.
    flags: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Convention {
    /// `PROGRAM INPUT OUTPUT ANSWER`, as in `testlib.h`. An interactor may get no answer.
    Testlib,
    /// `PROGRAM INPUT ANSWER FEEDBACK_FOLDER FLAGS`, with the solution's output as its input.
    Kattis,
}

/// The files of one case, under names that a program can open.
pub(crate) struct CaseFiles {
    folder: TempDir,
    has_answer: bool,
}

impl CaseFiles {
    /// A file that has no text yet is empty.
    pub(crate) fn of(case: &OpenCase, output: Option<&Capture>) -> Result<Self> {
        let files = Self { folder: tempfile::tempdir()?, has_answer: case.answer.is_some() };
        let texts = [(INPUT, Some(&case.input)), (OUTPUT, output), (ANSWER, case.answer.as_ref())];
        for (name, text) in texts {
            let mut file = fs_err::File::create(files.path(name))?;
            if let Some(text) = text {
                std::io::copy(&mut text.reader()?, &mut file)?;
            }
        }
        Ok(files)
    }

    pub(crate) fn output(&self) -> Result<Capture> {
        self.open(OUTPUT)
    }

    fn open(&self, name: &str) -> Result<Capture> {
        Ok(Capture(fs_err::File::open(self.path(name))?.into_file()))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

impl JudgeProgram {
    pub fn new(program: Program, convention: Convention) -> Self {
        Self { program, convention, flags: Vec::new() }
    }

    /// For a solution with this time limit.
    pub(crate) fn prepared(mut self, time_limit: Duration, validator_flags: &[String]) -> Self {
        self.program.time_limit = time_limit.saturating_add(EXTRA_TIME);
        if self.convention == Convention::Kattis {
            self.flags = validator_flags.to_vec();
        }
        self
    }

    pub(crate) fn check(&self, files: &CaseFiles) -> Result<Option<Objection>> {
        let run = self.called_on(files, true).run_on(&files.output()?)?;
        self.objection("checker", &run, files)
    }

    pub(crate) fn as_interactor(&self, files: &CaseFiles) -> Program {
        self.called_on(files, files.has_answer)
    }

    fn called_on(&self, files: &CaseFiles, with_answer: bool) -> Program {
        let names: &[&str] = match self.convention {
            Convention::Testlib if with_answer => &[INPUT, OUTPUT, ANSWER],
            Convention::Testlib => &[INPUT, OUTPUT],
            // The folder's path must end in a separator, and this one does.
            Convention::Kattis => &[INPUT, ANSWER, ""],
        };
        let mut program = self.program.clone();
        program.arguments.extend(names.iter().map(|name| files.path(name).display().to_string()));
        program.arguments.extend_from_slice(&self.flags);
        program
    }

    /// What this run of it says against the solution, or against itself.
    pub(crate) fn objection(
        &self,
        role: &str,
        run: &Execution<Capture>,
        files: &CaseFiles,
    ) -> Result<Option<Objection>> {
        let mut reason = String::new();
        let message = files.open(KATTIS_MESSAGE).ok();
        for text in message.iter().chain([&run.stderr, &run.stdout]) {
            if reason.is_empty() {
                reason = stderr_excerpt(text)?;
            }
        }
        let object = |verdict, what: &str| {
            let detail = format!("the {role} {what}\n{reason}").trim_end().to_owned();
            Ok(Some(Objection { verdict, detail }))
        };
        let failed = |how: &str| object(Verdict::JudgeFailed, how);
        let status = match run.ending {
            Ending::Success => 0,
            Ending::Failure { code: Some(code), .. } => code,
            _ => return failed(&run.ending.complaint(self.program.time_limit)),
        };

        match (self.convention, status) {
            // testlib's `_pc(n)` ends with the status n, which may be 0.
            (Convention::Testlib, _) if status == 7 || reason.starts_with("partially correct") => {
                object(Verdict::WrongAnswer, "gives only a score:")
            }
            (Convention::Kattis, 42) if files.path(KATTIS_NEXT_PASS).exists() => {
                failed("asks for another pass, which is not supported")
            }
            (Convention::Testlib, 0) | (Convention::Kattis, 42) => Ok(None),
            (Convention::Testlib, 1 | 2) if has_uncaught_error(&run.stderr)? => {
                failed("crashed; to reject, it must exit with status 1 by itself")
            }
            // These are a wrong answer, a wrong format, extra output and an early end.
            (Convention::Testlib, 1 | 2 | 4 | 8) | (Convention::Kattis, 43) => {
                let says = if reason.is_empty() { "rejects it, with no reason" } else { "says:" };
                object(Verdict::WrongAnswer, says)
            }
            (Convention::Testlib, 42 | 43) => failed(&format!(
                "ended with status {status}, as a Kattis validator does, but got testlib's arguments; \
                 name it by its path under output_validators/ to give it Kattis's"
            )),
            (Convention::Kattis, _) => failed(&format!(
                "ended with status {status}, where a Kattis validator gives 42 or 43"
            )),
            (Convention::Testlib, _) => failed(&run.ending.complaint(self.program.time_limit)),
        }
    }
}
