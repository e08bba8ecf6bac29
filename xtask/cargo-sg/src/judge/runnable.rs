//! A program with the conditions that it is built and run under.

use crate::judge::build::{self, BuildRequest};
use crate::judge::conditions::Conditions;
use crate::judge::flags::{Features, Flags};
use crate::judge::source::{Name, Source};
use crate::lone_file::RUST_STDIN_NAME;
use crate::project::problem::Problem;
use crate::project::target::TempExecutable;
use crate::project::workspace::Workspace;
use anyhow::{Context, Result};
use cargo_metadata::Edition;
use itertools::Itertools;
use sg_harness::driver::{Convention, JudgeProgram, Judging, Program, Report};

/// A brute force, a generator or a checker may be greedy and recurse deeply, whatever the judge
/// allows the solution. It is stopped at twice this memory.
const HELPER_MEMORY_KIB: u64 = 1 << 20;
const HELPER_STACK_BYTES: u64 = 256 << 20;

pub struct Runnable<'a> {
    pub source: Source<'a>,
    pub conditions: Conditions,
    pub checks_overflow: bool,
    workspace: Option<&'a Workspace>,
}

/// It can run for as long as this is kept.
pub struct Ready {
    pub program: Program,
    _copy: Option<TempExecutable>,
}

/// How a solution is judged. Its checker and its interactor can run for as long as this is kept.
pub struct Referees {
    pub judging: Judging,
    _programs: Vec<Ready>,
}

impl<'a> Runnable<'a> {
    pub fn solution(
        workspace: Option<&'a Workspace>,
        source: Source<'a>,
        flags: &Flags,
    ) -> Result<Self> {
        let conditions = Conditions::of(workspace, &source, flags)?;
        Ok(Self { source, conditions, checks_overflow: false, workspace })
    }

    /// A program that serves to test this one. It gets the solution's `cfg`, which often chooses
    /// stdin over a local file, but keeps its own edition.
    pub fn helper(&self, name: &Name) -> Result<Self> {
        let source = Source::find(self.workspace, name)?;
        let mut conditions = self.conditions.clone();
        conditions.edition = source.as_binary().map_or(Edition::E2021, |it| it.target.edition);
        if let (Some(own), Some(other)) = (self.source.as_binary(), source.as_binary())
            && own.problem.id() != other.problem.id()
        {
            conditions.features = Features::default();
        }
        conditions.memory_limit_kib = HELPER_MEMORY_KIB;
        conditions.stack_bytes = conditions.stack_bytes.max(Some(HELPER_STACK_BYTES));
        Ok(Self { source, conditions, checks_overflow: false, workspace: self.workspace })
    }

    /// Builds the solution's checker and interactor.
    pub fn referees(&self) -> Result<Referees> {
        let (mut judging, mut programs) = (self.conditions.judging.clone(), Vec::new());
        for (role, name, slot) in [
            ("checker", &self.conditions.checker, &mut judging.stated.checker),
            ("interactor", &self.conditions.interactor, &mut judging.stated.interactor),
        ] {
            let Some(name) = name else { continue };
            let ready = self.helper(name).and_then(|helper| Self::prepare(&[&helper])?.remove(0));
            let ready = ready.with_context(|| format!("cannot use the {role} `{}`", name.line))?;
            // A Kattis package keeps its own in `output_validator/` or `output_validators/`.
            let is_kattis = name.path().iter().any(|part| {
                let word = part.to_string_lossy();
                word.trim_end_matches('s').rsplit([' ', '\'', '"']).next()
                    == Some("output_validator")
            });
            let convention = if is_kattis { Convention::Kattis } else { Convention::Testlib };
            *slot = Some(JudgeProgram::new(ready.program.clone(), convention));
            programs.push(ready);
        }
        Ok(Referees { judging, _programs: programs })
    }

    /// The problem whose `tests/judge.rs` is about this program.
    pub fn judged_problem(&self) -> Option<Problem<'a>> {
        self.source.as_binary().filter(|binary| binary.has_judge()).map(|binary| binary.problem)
    }

    /// Gives a lone Rust file its name in what it printed, since rustc did not know it.
    pub fn name_in(&self, report: &mut Report) {
        if let Source::File(_) = self.source {
            report.stderr = report.stderr.replace(RUST_STDIN_NAME, &self.source.name());
        }
    }

    /// Builds them, the binaries together. One that does not compile stops no other.
    pub fn prepare(all: &[&Self]) -> Result<Vec<Result<Ready>>> {
        let requests = all.iter().filter_map(|runnable| runnable.build_request()).collect_vec();
        let mut copies = build::solutions(&requests)?.into_iter();
        Ok(all.iter().map(|runnable| runnable.ready(&mut copies)).collect())
    }

    fn build_request(&self) -> Option<BuildRequest<'_>> {
        let Self { conditions, checks_overflow, .. } = self;
        Some(BuildRequest {
            binary: self.source.as_binary()?,
            conditions,
            checks_overflow: *checks_overflow,
        })
    }

    fn ready(&self, copies: &mut impl Iterator<Item = Option<TempExecutable>>) -> Result<Ready> {
        let conditions = &self.conditions;
        let (program, copy) = match &self.source {
            Source::Binary(binary) => {
                let copy = copies.next().flatten();
                let copy = copy.with_context(|| format!("{} does not compile", binary.name()))?;
                (conditions.program(copy.path())?, Some(copy))
            }
            Source::File(file) => {
                let flags = conditions.compiler_flags(file.language, self.checks_overflow);
                let Program { executable, arguments, .. } = file.build(&flags)?;
                (Program { arguments, ..conditions.program(&executable)? }, None)
            }
            Source::Command { executable, arguments, name } => {
                let (arguments, folder) = (arguments.clone(), Some(name.folder.clone()));
                (Program { arguments, folder, ..conditions.program(executable)? }, None)
            }
        };
        Ok(Ready { program, _copy: copy })
    }
}
