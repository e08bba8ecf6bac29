//! `cargo xtask bench c`

use super::binaries::Binaries;
use super::problems::{Measurement, TIMEOUT, measure, megabytes};
use super::worst::{self, Measure};
use anyhow::{Context, Result};
use cargo_sg::judge::build::JudgeTests;
use cargo_sg::judge::c::{Compiler, Sort, Translator};
use cargo_sg::judge::judges;
use cargo_sg::judge::own_executable;
use cargo_sg::project::binary::Binary;
use cargo_sg::project::problem::Problem;
use cargo_sg::project::workspace::Workspace;
use cargo_sg::terminal;
use indicatif::ProgressIterator;
use sg_bundler::{Project, Selection};
use sg_harness::driver::Program;
use std::env::consts::EXE_EXTENSION;
use std::io::{Write, stdout};
use std::path::PathBuf;

/// The two take turns, so that a busy moment does not fall on one alone.
const TURNS: usize = 3;

/// A shorter run is mostly the start of a process, and its ratio says nothing.
const LEAST_TELLING_MS: f64 = 5.0;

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
    for problem in super::problems::select(workspace, &arguments.ids)? {
        let judge = judges::named(&problem.metadata()?.judge);
        if arguments.all || !arguments.ids.is_empty() || judge.is_some_and(|it| !it.takes_rust) {
            problems.push(problem);
        }
    }
    let bench = Bench {
        workspace,
        compiler: Compiler::named("gcc")?,
        translator: Translator::find()?,
        binaries: Binaries::build(problems.iter().map(Problem::id))?,
        judges: JudgeTests::build_optimised(workspace, &problems)?,
    };
    let row = |&problem: &Problem| bench.row(problem).with_context(|| problem.id().to_owned());
    let rows: Vec<_> = problems.iter().progress().map(row).collect::<Result<_>>()?;
    let header =
        ["problem", "bytes", "sort", "Rust ms", "C ms", "C / Rust", "Rust MB", "C MB", "limit MB"];
    let every_case = terminal::table(header, rows.iter().map(Row::cells));
    let worst_cases = worst_cases(&rows);
    let legend = "Best wall time, and peak resident memory. Every answer was accepted.";
    Ok(writeln!(stdout(), "{every_case}\n\n{worst_cases}\n\n{legend}")?)
}

/// A figure is `None` if the problem has no largest case, or no such limit.
struct Row {
    id: String,
    bytes: usize,
    most_bytes: Option<usize>,
    sort: Sort,
    rust_ms: Option<f64>,
    c_ms: Option<f64>,
    rust_mb: Option<f64>,
    c_mb: Option<f64>,
    most_mb: Option<f64>,
}

impl Row {
    fn slowdown(&self) -> Option<f64> {
        Some(self.c_ms? / self.rust_ms?)
    }

    fn cells(&self) -> [String; 9] {
        let show = |figure: Option<f64>, decimals: usize| {
            figure.map_or("-".to_owned(), |figure| format!("{figure:.decimals$}"))
        };
        let sort = match self.sort {
            Sort::Fast => "fast",
            Sort::Heap => "heapsort",
        };
        [
            self.id.clone(),
            self.bytes.to_string(),
            sort.to_owned(),
            show(self.rust_ms, 1),
            show(self.c_ms, 1),
            show(self.slowdown(), 2),
            show(self.rust_mb, 1),
            show(self.c_mb, 1),
            show(self.most_mb, 1),
        ]
    }
}

fn worst_cases(rows: &[Row]) -> String {
    let measures: [Measure<Row>; 5] = [
        ("longest file", |row| Some((row.bytes as f64, format!("{} bytes", row.bytes)))),
        ("nearest its size limit", |row| {
            let (bytes, most) = (row.bytes, row.most_bytes?);
            Some((bytes as f64 / most as f64, format!("{bytes} of {most} bytes")))
        }),
        ("longest run", |row| Some((row.c_ms?, format!("{:.0} ms", row.c_ms?)))),
        ("slowest beside Rust", |row| {
            let slowdown = row.slowdown()?;
            let is_telling = row.c_ms? >= LEAST_TELLING_MS;
            is_telling.then(|| (slowdown, format!("{slowdown:.2} times as long")))
        }),
        ("nearest its memory limit", |row| {
            let (used, most) = (row.c_mb?, row.most_mb?);
            Some((used / most, format!("{used:.1} of {most:.1} MB")))
        }),
    ];
    worst::cases(rows, |row| &row.id, &measures)
}

struct Bench<'a> {
    workspace: &'a Workspace,
    compiler: Compiler,
    translator: Translator,
    binaries: Binaries,
    judges: JudgeTests,
}

impl Bench<'_> {
    fn row(&self, problem: Problem) -> Result<Row> {
        let project = Project::find(&Selection {
            workspace: self.workspace.metadata(),
            package: problem.package(),
            binary: Binary::named(self.workspace, problem.id())?.target,
            provided: &[],
            feature_flags: &[],
            cfg: None,
        })?;
        let metadata = problem.metadata()?;
        let most_bytes = judges::named(&metadata.judge).map(|judge| judge.most_bytes);
        let (translated, _) = self.translator.translate(&project, &metadata, most_bytes)?;
        let folder = tempfile::tempdir()?;
        let executable = folder.path().join("main").with_extension(EXE_EXTENSION);
        self.compiler.build(&translated.source, &executable)?;

        let [rust, c] =
            self.fastest_runs(problem, [self.binaries.get(problem.id())?, executable])?;
        Ok(Row {
            id: problem.id().to_owned(),
            bytes: translated.source.len(),
            most_bytes,
            sort: translated.sort,
            rust_ms: rust.as_ref().map(|it| it.time_ms),
            c_ms: c.as_ref().map(|it| it.time_ms),
            rust_mb: rust.and_then(|it| it.memory_mb),
            c_mb: c.and_then(|it| it.memory_mb),
            most_mb: metadata.memory_limit_kb.map(megabytes),
        })
    }

    /// The fastest run of each, if the problem has a largest case.
    fn fastest_runs(
        &self,
        problem: Problem,
        executables: [PathBuf; 2],
    ) -> Result<[Option<Measurement>; 2]> {
        let mut fastest: [Option<Measurement>; 2] = [None, None];
        for side in (0..2).cycle().take(2 * TURNS) {
            let solution = Program {
                probe: Some(own_executable()?),
                ..Program::new(&executables[side], TIMEOUT)
            };
            let runs = measure(&self.judges, problem, &solution, 1)?.into_iter();
            fastest[side] =
                runs.chain(fastest[side].take()).min_by(|a, b| a.time_ms.total_cmp(&b.time_ms));
        }
        Ok(fastest)
    }
}
