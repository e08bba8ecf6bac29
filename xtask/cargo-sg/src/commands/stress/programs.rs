//! The programs of one run, built and ready.

use super::Arguments;
use crate::judge::build::JudgeTests;
use crate::judge::runnable::{Ready, Referees, Runnable};
use crate::project::target::TempExecutable;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use sg_harness::driver::{CaseSource, Program};
use std::path::Path;

pub struct Programs {
    solution: Ready,
    generator: Option<Ready>,
    brute_force: Option<Ready>,
    pub referees: Referees,
    judge: Option<TempExecutable>,
}

impl Programs {
    pub fn build(solution: &Runnable, arguments: &Arguments) -> Result<Self> {
        let judged = solution.source.as_binary().filter(|binary| binary.has_judge());
        let has_referee =
            solution.conditions.checker.is_some() || solution.conditions.interactor.is_some();
        for (part, flag, is_settled) in [
            ("brute force", "--brute", arguments.brute.is_some() || has_referee),
            ("generator", "--gen", arguments.generator.is_some()),
        ] {
            ensure!(
                judged.is_some() || is_settled,
                "{} has no tests/judge.rs, and so no {part}; name one with {flag}",
                solution.source.name()
            );
        }
        let generator = arguments.generator.as_ref().map(|it| solution.helper(it)).transpose()?;
        let mut brute_force = arguments.brute.as_ref().map(|it| solution.helper(it)).transpose()?;
        // Not so the generator: random numbers are often made by wrapping.
        if let Some(brute_force) = &mut brute_force {
            brute_force.checks_overflow = true;
        }

        let all = [solution].into_iter().chain(&generator).chain(&brute_force).collect_vec();
        let ready: Vec<Ready> = Runnable::prepare(&all)?.into_iter().try_collect()?;
        let mut ready = ready.into_iter();
        let judge = judged
            .map(|it| JudgeTests::build_optimised(it.workspace, &[it.problem])?.binary(it.problem));
        Ok(Self {
            solution: ready.next().context("the solution comes first")?,
            generator: generator.and_then(|_| ready.next()),
            brute_force: ready.next(),
            referees: solution.referees()?,
            judge: judge.transpose()?,
        })
    }

    pub fn solution(&self) -> Program {
        self.solution.program.clone()
    }

    pub fn case_source(&self) -> CaseSource {
        let program = |ready: &Option<Ready>| ready.as_ref().map(|it| it.program.clone());
        CaseSource { generator: program(&self.generator), brute_force: program(&self.brute_force) }
    }

    /// The problem's `tests/judge.rs`, which decides what is right even if it makes no case.
    pub fn judge(&self) -> Option<&Path> {
        self.judge.as_ref().map(TempExecutable::path)
    }
}
