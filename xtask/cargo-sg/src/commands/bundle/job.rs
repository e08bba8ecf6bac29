//! What bundling one problem takes, in either language.

use super::{Arguments, Language, lockfile};
use crate::judge::build::JudgeTests;
use crate::judge::conditions::Conditions;
use crate::output::Comment;
use crate::project::binary::Binary;
use crate::project::problem::Problem;
use crate::project::target::TempExecutable;
use anyhow::{Result, ensure};
use itertools::Itertools;
use sg_bundler::{Project, Selection};
use sg_harness::driver::{CaseFolder, Mode, Request};
use std::cell::OnceCell;
use std::path::Path;

pub struct Job<'a> {
    pub binary: Binary<'a>,
    pub arguments: &'a Arguments,
    pub project: Project,
    pub conditions: Conditions,
    batch: Batch<'a>,
}

/// The problems of one command. Their judges are built together, when the first case needs one.
pub struct Batch<'a> {
    pub problems: &'a [Problem<'a>],
    pub judges: &'a OnceCell<JudgeTests>,
}

/// A bundle that is ready to be written.
pub struct Finished {
    pub source: String,
    pub summary: String,
}

impl<'a> Job<'a> {
    pub fn new(binary: Binary<'a>, arguments: &'a Arguments, batch: Batch<'a>) -> Result<Self> {
        let conditions = Conditions::of(binary, &arguments.conditions)?;
        let is_overridden = !arguments.provided.is_empty() || arguments.lang == Language::C;
        let project = Project::find(&Selection {
            workspace: binary.workspace.metadata(),
            package: binary.problem.package(),
            binary: binary.target,
            provided: if is_overridden { &arguments.provided } else { &conditions.provided },
            feature_flags: &conditions.features.cargo_flags(),
            cfg: conditions.cfg(),
        })?;
        for name in &arguments.provided {
            let package = binary.problem.id();
            ensure!(project.knows(name), "--provided {name}: {package} has no such dependency");
        }
        Ok(Self { binary, arguments, project, conditions, batch })
    }

    /// The most bytes that the source may take, before it is marked.
    pub fn limit(&self) -> Option<usize> {
        Some(self.limit_of_file()?.saturating_sub(Comment::CODE.bytes_of_mark()))
    }

    /// `--limit`, or else the judge's.
    fn limit_of_file(&self) -> Option<usize> {
        match self.arguments.limit {
            Some(limit) => Some(limit.as_u64().try_into().unwrap_or(usize::MAX)),
            None => self.conditions.judge.map(|judge| judge.most_bytes),
        }
    }

    /// The size, for the summary. `advice` is for a file that is too long.
    pub fn measure(&self, source: &str, advice: &str) -> Result<String> {
        let bytes = source.len() + Comment::CODE.bytes_of_mark();
        let Some(limit) = self.limit_of_file() else {
            return Ok(format!("{bytes} bytes"));
        };
        let set_by = match self.conditions.judge {
            Some(judge) if self.arguments.limit.is_none() => judge.name,
            _ => "--limit",
        };
        ensure!(
            bytes <= limit,
            "it takes {bytes} bytes, and the limit of {set_by} is {limit}; {advice}"
        );
        Ok(format!("{bytes} bytes of {limit} for {set_by}"))
    }

    /// Returns how many cases passed.
    pub fn run_cases(&self, executable: &Path) -> Result<usize> {
        let (folder, problem) = (self.binary.cases(), self.binary.problem);
        let CaseFolder { cases, strays } = CaseFolder::read(&folder)?;
        for path in strays.iter().chain(&self.binary.unread_cases()) {
            warn!("{} was not run as a case", self.binary.workspace.spell(path));
        }
        if cases.is_empty() {
            return Ok(0);
        }
        let (solution, mode) = (self.conditions.program(executable)?, Mode::Cases(folder));
        let judge = self.binary.has_judge().then(|| self.judges()?.binary(problem)).transpose()?;
        let request = Request { mode, solution, comparison: self.arguments.comparison.get() };
        let reports = request.send(judge.as_ref().map(TempExecutable::path))?;
        let failures = reports.iter().filter(|report| report.failed()).join("\n  ");
        ensure!(
            failures.is_empty(),
            "it fails its cases\n  {failures}\nMend the solution, or pass --no-check."
        );
        Ok(reports.iter().filter(|report| report.accepted()).count())
    }

    fn judges(&self) -> Result<&JudgeTests> {
        if let Some(judges) = self.batch.judges.get() {
            return Ok(judges);
        }
        let built = lockfile::preserve(self.binary.workspace, || {
            JudgeTests::build(self.binary.workspace, self.batch.problems)
        })?;
        Ok(self.batch.judges.get_or_init(|| built))
    }

    pub fn finish(&self, source: &str, facts: &[String]) -> Finished {
        let summary = format!("{}: {}", self.project.binary(), facts.join("; "));
        Finished { source: Comment::CODE.mark(source), summary }
    }
}
