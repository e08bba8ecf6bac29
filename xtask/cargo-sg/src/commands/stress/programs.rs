//! The programs of one run, built and ready.

use super::Arguments;
use crate::judge::build::JudgeTests;
use crate::judge::flags::Features;
use crate::judge::runnable::{Ready, Runnable};
use crate::project::target::TempExecutable;
use crate::project::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use sg_harness::driver::{CaseSource, Program};
use std::path::Path;

/// A brute force may be greedy and recurse deeply, whatever the judge allows the solution. It is
/// stopped at twice this memory. The generator gets the same limits.
const BRUTE_FORCE_MEMORY_KIB: u64 = 1 << 20;
const BRUTE_FORCE_STACK_BYTES: u64 = 256 << 20;

pub struct Programs {
    solution: Ready,
    generator: Option<Ready>,
    brute_force: Option<Ready>,
    judge: Option<TempExecutable>,
}

impl Programs {
    pub fn build<'a>(
        workspace: &'a Workspace,
        mut solution: Runnable<'a>,
        arguments: &Arguments,
    ) -> Result<Self> {
        let problem = solution.judged_problem();
        for (part, flag, program) in [
            ("brute force", "--brute", &arguments.brute),
            ("generator", "--gen", &arguments.generator),
        ] {
            ensure!(
                problem.is_some() || program.is_some(),
                "{} has no tests/judge.rs, and so no {part}; name one with {flag}",
                solution.name
            );
        }
        let named = |line: &Option<String>| {
            line.as_ref()
                .map(|line| generator_or_brute_force(workspace, line, &solution, arguments))
                .transpose()
        };
        let (generator, mut brute_force) = (named(&arguments.generator)?, named(&arguments.brute)?);
        // Not so the generator: random numbers are often made by wrapping.
        for checked in [&mut solution].into_iter().chain(&mut brute_force) {
            checked.checks_overflow = true;
        }

        let all = [&solution].into_iter().chain(&generator).chain(&brute_force).collect_vec();
        let ready: Vec<Ready> = Runnable::prepare(&all)?.into_iter().try_collect()?;
        let mut ready = ready.into_iter();
        let judge = problem.map(|it| JudgeTests::build_optimised(workspace, &[it])?.binary(it));
        Ok(Self {
            solution: ready.next().context("the solution comes first")?,
            generator: generator.and_then(|_| ready.next()),
            brute_force: ready.next(),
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

/// It gets the solution's `cfg`, which often chooses stdin over a local file, but keeps its own edition.
fn generator_or_brute_force<'a>(
    workspace: &'a Workspace,
    line: &str,
    solution: &Runnable,
    arguments: &Arguments,
) -> Result<Runnable<'a>> {
    let mut program = Runnable::named(workspace, line, &arguments.conditions)?;
    if let Some(binary) = program.as_binary() {
        program.conditions.edition = binary.target.edition;
        if solution.as_binary().is_some_and(|it| it.problem.id() != binary.problem.id()) {
            program.conditions.features = Features::default();
        }
    }
    program.conditions.judge = solution.conditions.judge;
    program.conditions.memory_limit_kib = BRUTE_FORCE_MEMORY_KIB;
    let stack = solution.conditions.stack_bytes.unwrap_or_default();
    program.conditions.stack_bytes = Some(stack.max(BRUTE_FORCE_STACK_BYTES));
    Ok(program)
}
