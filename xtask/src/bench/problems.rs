//! `cargo xtask bench problems`

use super::binaries::Binaries;
use super::worst::{self, Measure};
use anyhow::{Context, Result, bail};
use cargo_sg::judge::build::JudgeTests;
use cargo_sg::judge::own_executable;
use cargo_sg::project::problem::Problem;
use cargo_sg::project::target::TempExecutable;
use cargo_sg::project::workspace::Workspace;
use cargo_sg::terminal;
use indicatif::ProgressIterator;
use itertools::Itertools;
use sg_harness::driver::{Judging, Mode, Program, Request};
use std::io::{Write, stdout};
use std::time::Duration;

const ROUNDS: usize = 3;

/// Far beyond every judge's limit, so that a slow solution is measured and not stopped.
pub const TIMEOUT: Duration = Duration::from_secs(300);

#[derive(clap::Args)]
pub struct Arguments {
    /// The problems to measure [default: all]
    ids: Vec<String>,
    /// Also run at ten times the bounds, and show how time and memory grow
    #[arg(long)]
    growth: bool,
}

pub struct Measurement {
    input_mb: f64,
    pub time_ms: f64,
    pub memory_mb: Option<f64>,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    let problems = select(workspace, &arguments.ids)?;
    let binaries = Binaries::build(problems.iter().map(Problem::id))?;
    let judges = JudgeTests::build_optimised(workspace, &problems)?;

    let mut rows = Vec::new();
    for &problem in problems.iter().progress() {
        let solution = Program {
            probe: Some(own_executable()?),
            ..Program::new(binaries.get(problem.id())?, TIMEOUT)
        };
        let at = |scale| {
            measure(&judges, problem, &solution, scale).with_context(|| problem.id().to_owned())
        };
        let Some(full) = at(1)? else {
            eprintln!("warning: {} has no largest case", problem.id());
            continue;
        };
        let limits = problem.metadata()?;
        rows.push(Row {
            id: problem.id().to_owned(),
            full,
            tenfold: if arguments.growth { at(10)? } else { None },
            most_ms: limits.time_limit_ms.map(|limit| limit as f64),
            most_mb: limits.memory_limit_kb.map(megabytes),
        });
    }
    let header = [
        "problem",
        "input MB",
        "time ms",
        "of limit",
        "memory MB",
        "of limit",
        "at 10 times the bounds",
    ];
    let legend = format!(
        "Wall time, best of {ROUNDS}, and peak resident memory. Every answer was accepted."
    );
    let every_case = terminal::table(header, rows.iter().map(Row::cells));
    let worst_cases = worst::cases(&rows, |row| &row.id, &MEASURES);
    Ok(writeln!(stdout(), "{every_case}\n\n{worst_cases}\n\n{legend}")?)
}

/// The problems with these ids, or all of them if there is no id.
pub fn select<'a>(workspace: &'a Workspace, ids: &[String]) -> Result<Vec<Problem<'a>>> {
    match ids {
        [] => Ok(workspace.problems()),
        _ => ids.iter().unique().map(|id| workspace.problem(id)).collect(),
    }
}

/// `None` if the problem has no largest case.
pub fn measure(
    judges: &JudgeTests,
    problem: Problem,
    solution: &Program,
    scale: usize,
) -> Result<Option<Measurement>> {
    let judge = problem.has_judge().then(|| judges.binary(problem)).transpose()?;
    let mode = Mode::Largest { scale, rounds: ROUNDS };
    let request = Request { mode, solution: solution.clone(), judging: Judging::default() };
    let reports = request.send(judge.as_ref().map(TempExecutable::path))?;
    if let Some(report) = reports.iter().find(|report| !report.accepted()) {
        bail!("at {scale} times the bounds: {report}");
    }
    Ok(reports.iter().min_by_key(|report| report.usage.wall).map(|best| Measurement {
        input_mb: best.input_bytes as f64 / 1e6,
        time_ms: best.usage.wall.as_secs_f64() * 1e3,
        memory_mb: best.usage.peak_kib.map(megabytes),
    }))
}

pub fn megabytes(kib: u64) -> f64 {
    kib as f64 * 1024.0 / 1e6
}

struct Row {
    id: String,
    full: Measurement,
    tenfold: Option<Measurement>,
    most_ms: Option<f64>,
    most_mb: Option<f64>,
}

impl Row {
    fn cells(&self) -> [String; 7] {
        let Self { id, full, tenfold, most_ms, most_mb } = self;
        let in_words = |share: Option<(f64, String)>| share.map_or("-".to_owned(), |it| it.1);
        let growth = tenfold.as_ref().map(|tenfold| {
            let time = format!("time x{:.1}", tenfold.time_ms / full.time_ms);
            match tenfold.memory_mb.zip(full.memory_mb) {
                Some((after, before)) => format!("{time}, memory x{:.1}", after / before),
                None => time,
            }
        });
        [
            id.clone(),
            format!("{:.1}", full.input_mb),
            format!("{:.0}", full.time_ms),
            in_words(share(Some(full.time_ms), *most_ms, "ms")),
            full.memory_mb.map_or("-".to_owned(), |used| format!("{used:.1}")),
            in_words(share(full.memory_mb, *most_mb, "MB")),
            growth.unwrap_or("-".to_owned()),
        ]
    }
}

fn share(used: Option<f64>, limit: Option<f64>, unit: &str) -> Option<(f64, String)> {
    let (share, limit) = (used? / limit?, limit?);
    Some((share, format!("{:.0}% of {limit:.0} {unit}", 100.0 * share)))
}

const MEASURES: [Measure<Row>; 4] = [
    ("nearest its time limit", |row| share(Some(row.full.time_ms), row.most_ms, "ms")),
    ("longest with no known limit", |row| {
        row.most_ms.is_none().then(|| (row.full.time_ms, format!("{:.0} ms", row.full.time_ms)))
    }),
    ("nearest its memory limit", |row| share(row.full.memory_mb, row.most_mb, "MB")),
    ("largest with no known limit", |row| {
        let used = row.full.memory_mb?;
        row.most_mb.is_none().then(|| (used, format!("{used:.1} MB")))
    }),
];
