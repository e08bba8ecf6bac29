//! `cargo xtask bench c`

use super::problems::{Measurement, PATIENCE, measure, megabytes};
use crate::build::{Binaries, Judges};
use crate::c::{Compiler, Translator};
use crate::problem::Problem;
use crate::workspace::Workspace;
use crate::{judges, table};
use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use sg_bundler::{Project, Selection};
use sg_harness::driver::Program;
use std::env::consts::EXE_EXTENSION;
use std::io::{Write, stdout};
use std::path::PathBuf;

/// The two take turns, so that a busy moment does not fall on one alone.
const TURNS: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problems to measure [default: those whose judge accepts no Rust]
    ids: Vec<String>,
    /// Measure every problem
    #[arg(long, conflicts_with = "ids")]
    all: bool,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    let mut problems = Vec::new();
    for problem in workspace.select(&arguments.ids)? {
        let judge = judges::named(&problem.metadata()?.judge);
        if arguments.all || !arguments.ids.is_empty() || judge.is_some_and(|it| !it.takes_rust) {
            problems.push(problem);
        }
    }
    let bench = Bench {
        workspace,
        compiler: Compiler::named("gcc")?,
        translator: Translator::find()?,
        binaries: Binaries::with_probe(&problems)?,
        judges: Judges::build_optimised(workspace, &problems)?,
    };
    let row = |&problem: &Problem| bench.row(problem).with_context(|| problem.id().to_owned());
    let rows: Vec<_> = problems.iter().progress().map(row).collect::<Result<_>>()?;
    let header = ["problem", "bytes", "Rust ms", "C ms", "C / Rust", "Rust MB", "C MB", "limit MB"];
    let legend = "Best wall time, and peak resident memory. Every answer was accepted.";
    Ok(writeln!(stdout(), "{}\n\n{legend}", table::render(header, rows))?)
}

struct Bench<'a> {
    workspace: &'a Workspace,
    compiler: Compiler,
    translator: Translator,
    binaries: Binaries,
    judges: Judges,
}

impl Bench<'_> {
    fn row(&self, problem: Problem) -> Result<[String; 8]> {
        let (workspace, package) = (self.workspace.metadata(), problem.package());
        let project =
            Project::find(&Selection { workspace, package, binary: None, provided: &[] })?;
        let metadata = problem.metadata()?;
        let (source, _) =
            self.translator.translate(&project, problem, judges::named(&metadata.judge))?;
        let folder = tempfile::tempdir()?;
        let executable = folder.path().join("main").with_extension(EXE_EXTENSION);
        self.compiler.build(&source, &executable)?;

        let [rust, c] = self.race(problem, [self.binaries.get(problem.id())?, executable])?;
        let [rust_ms, c_ms] = [&rust, &c].map(|best| best.as_ref().map(|it| it.time_ms));
        let show = |figure: Option<f64>, decimals: usize| {
            figure.map_or("-".to_owned(), |figure| format!("{figure:.decimals$}"))
        };
        Ok([
            problem.id().to_owned(),
            source.len().to_string(),
            show(rust_ms, 1),
            show(c_ms, 1),
            show(c_ms.zip(rust_ms).map(|(c, rust)| c / rust), 2),
            show(rust.and_then(|it| it.memory_mb), 1),
            show(c.and_then(|it| it.memory_mb), 1),
            show(metadata.memory_limit_kb.map(megabytes), 1),
        ])
    }

    /// The fastest run of each, if the problem has a largest case.
    fn race(
        &self,
        problem: Problem,
        executables: [PathBuf; 2],
    ) -> Result<[Option<Measurement>; 2]> {
        let mut fastest: [Option<Measurement>; 2] = [None, None];
        for side in (0..2).cycle().take(2 * TURNS) {
            let solution = Program {
                probe: Some(self.binaries.probe()?),
                ..Program::new(&executables[side], PATIENCE)
            };
            let runs = measure(&self.judges, problem, &solution, 1)?.into_iter();
            fastest[side] =
                runs.chain(fastest[side].take()).min_by(|a, b| a.time_ms.total_cmp(&b.time_ms));
        }
        Ok(fastest)
    }
}
