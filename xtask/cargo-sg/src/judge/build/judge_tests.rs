//! The problems' `tests/judge.rs`, built.

use super::{build_beside_xtask, executable};
use crate::project::problem::Problem;
use crate::project::target::{TargetLock, TempExecutable};
use crate::project::workspace::Workspace;
use anyhow::{Context, Result};
use cargo_metadata::Artifact;
use itertools::Itertools;
use std::path::PathBuf;

pub struct JudgeTests {
    artifacts: Vec<Artifact>,
    target: PathBuf,
}

impl JudgeTests {
    pub fn build(workspace: &Workspace, problems: &[Problem]) -> Result<Self> {
        Self::build_with(workspace, problems, Vec::new())
    }

    /// For large cases and brute forces. Only the problems' own crates are compiled again.
    pub fn build_optimised(workspace: &Workspace, problems: &[Problem]) -> Result<Self> {
        let optimise = |problem: &Problem| {
            format!("--config=profile.dev.package.{}.opt-level=2", problem.id())
        };
        Self::build_with(workspace, problems, problems.iter().map(optimise).collect())
    }

    fn build_with(workspace: &Workspace, problems: &[Problem], flags: Vec<String>) -> Result<Self> {
        let packages =
            problems.iter().filter(|problem| problem.has_judge()).map(Problem::id).collect_vec();
        let flags = flags
            .iter()
            .map(String::as_str)
            .chain(["--keep-going", "--test", "judge"])
            .collect_vec();
        let target = workspace.target().to_owned();
        let _lock =
            (!packages.is_empty()).then(|| TargetLock::for_building(&target)).transpose()?;
        Ok(Self { artifacts: build_beside_xtask(workspace, packages, &flags)?, target })
    }

    /// They are large, so each is copied only when it is needed.
    pub fn binary(&self, problem: Problem) -> Result<TempExecutable> {
        let is_its_judge =
            |artifact: &Artifact| artifact.target.is_test() && problem.built(artifact);
        let built = executable(&self.artifacts, is_its_judge)
            .with_context(|| format!("the tests/judge.rs of {} does not compile", problem.id()))?;
        TargetLock::for_building(&self.target)?.copy(&built)
    }
}
