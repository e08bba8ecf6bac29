//! What bundling one problem takes, in either language.

use super::{Arguments, Language, lockfile, provided};
use crate::judge::build::JudgeTests;
use crate::judge::conditions::Conditions;
use crate::judge::runnable::Runnable;
use crate::judge::source::Source;
use crate::output::Comment;
use crate::project::binary::Binary;
use crate::project::problem::Problem;
use anyhow::{Result, ensure};
use itertools::Itertools;
use sg_bundler::{Project, Selection};
use sg_harness::driver::Verdict;
use std::cell::OnceCell;
use std::path::Path;

pub struct Job<'a> {
    pub binary: Binary<'a>,
    pub arguments: &'a Arguments,
    pub project: Project,
    solution: Runnable<'a>,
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
        let solution = Runnable::solution(
            Some(binary.workspace),
            Source::Binary(binary),
            &arguments.conditions,
        )?;
        let conditions = &solution.conditions;
        let known = provided::known_to_judge(binary, conditions.judge.as_ref());
        let provided = match &conditions.provided {
            _ if arguments.lang == Language::C => arguments.provided.clone(),
            Some(listed) if arguments.provided.is_empty() => listed.clone(),
            Some(_) => arguments.provided.clone(),
            None => [&arguments.provided[..], &known].concat(),
        };
        let project = Project::find(&Selection {
            workspace: binary.workspace.metadata(),
            package: binary.problem.package(),
            binary: binary.target,
            provided: &provided,
            feature_flags: &conditions.features.cargo_flags(),
            cfg: conditions.cfg(),
        })?;
        let is_known =
            |name: &str| known.iter().any(|it| it.replace('_', "-") == name.replace('_', "-"));
        for name in arguments.provided.iter().filter(|name| !is_known(name)) {
            let package = binary.problem.id();
            ensure!(project.knows(name), "--provided {name}: {package} has no such dependency");
        }
        Ok(Self { binary, arguments, project, solution, batch })
    }

    pub fn conditions(&self) -> &Conditions {
        &self.solution.conditions
    }

    /// The most bytes that the source may take, before it is marked.
    pub fn limit(&self) -> Option<usize> {
        Some(self.limit_of_file()?.saturating_sub(Comment::CODE.bytes_of_mark()))
    }

    /// `--limit`, or else the judge's.
    fn limit_of_file(&self) -> Option<usize> {
        match self.arguments.limit {
            Some(limit) => Some(limit.as_u64().try_into().unwrap_or(usize::MAX)),
            None => self.conditions().judge.map(|judge| judge.most_bytes),
        }
    }

    /// The size, for the summary. `advice` is for a file that is too long.
    pub fn measure(&self, source: &str, advice: &str) -> Result<String> {
        let bytes = source.len() + Comment::CODE.bytes_of_mark();
        let Some(limit) = self.limit_of_file() else {
            return Ok(format!("{bytes} bytes"));
        };
        let set_by = match self.conditions().judge {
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
        let (Binary { workspace, problem, .. }, conditions) = (self.binary, self.conditions());
        let suite = self.arguments.cases.suite(Some(workspace), &self.solution.source)?;
        for skipped in &suite.skipped {
            warn!("{skipped} was not run as a case");
        }
        if suite.is_empty {
            let named = &self.arguments.cases.cases;
            ensure!(named.is_none(), "there is no case in {}", suite.places[0].display());
            return Ok(0);
        }
        if conditions.problem.interactive
            && conditions.interactor.is_none()
            && !self.binary.has_judge()
        {
            warn!("the problem is interactive, so its cases were not run; name an --interactor");
            return Ok(0);
        }
        let referees = lockfile::preserve(workspace, || self.solution.referees())?;
        let judge = self.binary.has_judge().then(|| self.judges()?.binary(problem)).transpose()?;
        let reports =
            suite.run(&self.solution, conditions.program(executable)?, &referees, judge)?;
        let failures = reports.iter().filter(|report| report.failed()).collect_vec();
        let has = |verdict| failures.iter().any(|report| report.verdict == verdict);
        let advice = if has(Verdict::JudgeFailed) {
            "Mend the checker or the interactor"
        } else if has(Verdict::TimeLimitExceeded) {
            "Mend the solution, give the problem's --time-limit"
        } else {
            "Mend the solution, name a --checker or an --interactor if the problem needs one"
        };
        let failures = failures.iter().join("\n  ");
        ensure!(
            failures.is_empty(),
            "it fails its cases\n  {failures}\n{advice}, or pass --no-check."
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
