//! Runs a solution on its stored cases, for `test` and for the check of `bundle`.

use crate::judge::flags::seconds;
use crate::judge::runnable::{Referees, Runnable};
use crate::judge::source::Source;
use crate::project::target::TempExecutable;
use crate::project::workspace::{Workspace, spell};
use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use sg_harness::driver::{Cases, Mode, Program, Report, Request};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct CaseFlags {
    /// Take each program's cases from DIR/<name>/ [default: testdata]
    #[arg(long, value_name = "DIR", value_parser = absolute())]
    data: Option<PathBuf>,
    /// Take the cases from this folder (NAME.in with NAME.ans or NAME.out, or in/ and out/), or from
    /// this YAML file of cargo-compete
    #[arg(long, value_name = "PATH", conflicts_with = "data", value_parser = absolute())]
    pub cases: Option<PathBuf>,
    /// Run only the case of this name, and show all of its output
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// How long one case may take [default: the problem's limit, or else 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

/// `bundle` may move to another folder.
fn absolute() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(std::path::absolute)
}

/// The stored cases of one solution.
pub struct Suite<'a> {
    flags: &'a CaseFlags,
    pub places: Vec<PathBuf>,
    pub is_empty: bool,
    /// What looks like a case and will not run, in words.
    pub skipped: Vec<String>,
}

impl CaseFlags {
    pub fn suite(&self, workspace: Option<&Workspace>, source: &Source) -> Result<Suite<'_>> {
        if let Some(folder) = &self.data {
            ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        }
        let mut skipped = Vec::new();
        let places = match (&self.cases, &self.data) {
            (Some(place), _) => {
                let ending = place.extension().unwrap_or_default().to_ascii_lowercase();
                let is_yaml = ending == "yml" || ending == "yaml";
                let is_usable = place.is_dir() || (is_yaml && place.is_file());
                ensure!(is_usable, "{} is not a folder, nor a YAML file", place.display());
                Some(vec![place.clone()])
            }
            (None, Some(data)) => source.id().map(|id| vec![data.join(id)]),
            (None, None) => {
                let hidden = source.as_binary().and_then(|binary| binary.hidden_cases());
                skipped.extend(hidden.map(|folder| (folder, None)));
                source.case_places()
            }
        };
        let places =
            places.with_context(|| format!("to test `{}`, add --cases DIR", source.name()))?;
        // What cannot be read is not empty: judging it reports why.
        let found = Cases::read(&places).ok();
        let is_empty = found.as_ref().is_some_and(|found| found.cases.is_empty());
        skipped.extend(found.into_iter().flat_map(|found| found.skipped));
        let in_words = |(file, part): &(PathBuf, Option<&str>)| match part {
            Some(part) => format!("{}: {part}", spell(workspace, file)),
            None => spell(workspace, file),
        };
        let skipped = skipped.iter().filter(|_| self.case.is_none()).map(in_words).collect();
        Ok(Suite { flags: self, places, is_empty, skipped })
    }
}

impl Suite<'_> {
    /// `program` is the solution as it was built, and `judge` its `tests/judge.rs`.
    pub fn run(
        &self,
        solution: &Runnable,
        program: Program,
        referees: &Referees,
        judge: Option<TempExecutable>,
    ) -> Result<Vec<Report>> {
        let mut judging = referees.judging.clone();
        judging.stated.time_limit = self.flags.time_limit.or(judging.stated.time_limit);
        let mode = Mode::Cases { places: self.places.clone(), only: self.flags.case.clone() };
        let request = Request { mode, solution: program, judging };
        let mut reports = request.send(judge.as_ref().map(TempExecutable::path))?;
        for report in &mut reports {
            solution.name_in(report);
            if solution.conditions.judge.is_none() && report.stderr.contains("overflowed its stack")
            {
                warn!(
                    "most judges give a larger stack than this system does; name yours with --judge"
                );
            }
        }
        Ok(reports)
    }
}
