//! `cargo xtask bench bundle`

use super::worst::{self, Measure};
use anyhow::{Context, Result, ensure};
use cargo_sg::project::workspace::Workspace;
use cargo_sg::terminal;
use indicatif::ProgressIterator;
use itertools::Itertools;
use sg_harness::driver::{Ending, Program};
use std::io::{Write, stdout};
use std::time::Duration;

const ROUNDS: usize = 3;

/// Under its judge's limit, a long bundle would be minified in both columns.
const NO_LIMIT: &str = "--limit=1GB";

struct Row {
    id: String,
    ms: u128,
    bytes: usize,
    minified: usize,
}

const MEASURES: [Measure<Row>; 3] = [
    ("slowest", |row| Some((row.ms as f64, format!("{} ms", row.ms)))),
    ("longest file", |row| Some((row.bytes as f64, format!("{} bytes", row.bytes)))),
    ("longest minified", |row| Some((row.minified as f64, format!("{} bytes", row.minified)))),
];

pub fn run(workspace: &Workspace) -> Result<()> {
    let xtask = Program::new(std::env::current_exe()?, Duration::from_secs(60));
    let bundle = |id: &str, flags: &[&str]| {
        let arguments = ["bundle", id, "--no-check", NO_LIMIT]
            .iter()
            .chain(flags)
            .map(|&argument| argument.to_owned())
            .collect();
        let run = Program { arguments, ..xtask.clone() }.run(b"")?;
        ensure!(run.ending == Ending::Success, "{}", String::from_utf8_lossy(&run.stderr));
        Ok((run.usage.wall, run.stdout.len()))
    };

    let mut rows = Vec::new();
    for problem in workspace.problems().iter().progress() {
        let rounds: Vec<_> = (0..ROUNDS).map(|_| bundle(problem.id(), &[])).try_collect()?;
        let (time, bytes) = rounds.into_iter().min().context("no round ran")?;
        let (_, minified) = bundle(problem.id(), &["--minify"])?;
        rows.push(Row { id: problem.id().to_owned(), ms: time.as_millis(), bytes, minified });
    }
    let cells = |row: &Row| {
        [row.id.clone(), row.ms.to_string(), row.bytes.to_string(), row.minified.to_string()]
    };
    let every_case =
        terminal::table(["problem", "time ms", "bytes", "minified"], rows.iter().map(cells));
    let worst_cases = worst::cases(&rows, |row| &row.id, &MEASURES);
    let median = rows.iter().map(|row| row.ms).sorted().nth(rows.len() / 2).unwrap_or(0);
    let legend =
        format!("Wall time of `xtask bundle --no-check`, best of {ROUNDS}; median {median} ms.");
    Ok(writeln!(stdout(), "{every_case}\n\n{worst_cases}\n\n{legend}")?)
}
