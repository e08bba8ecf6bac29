//! `cargo xtask test`

use crate::build::{Binaries, Judges};
use crate::problem::Problem;
use crate::workspace::Workspace;
use anyhow::{Result, ensure};
use itertools::Itertools;
use sg_harness::driver::{Mode, StoredCase};
use std::io::{Write, stdout};
use std::path::PathBuf;

/// Run solutions on their cases, and print a verdict, a time and the peak memory for each
///
/// The verdicts are AC (accepted), WA (wrong answer), RE (run-time error), TLE and MLE (time or memory
/// limit exceeded). An interactive solution plays against the judge in its tests/judge.rs.
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask test zoj-3084 hdu-1846")]
pub struct Arguments {
    /// The problems to test [default: all]
    ids: Vec<String>,
    /// Take each problem's cases from DIR/<id>/: NAME.in, with NAME.ans or NAME.out [default: testdata]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<()> {
    let data = arguments.data.clone().unwrap_or_else(|| workspace.testdata());
    ensure!(data.is_dir(), "{} is not a folder", data.display());
    let problems = workspace.select(&arguments.ids)?;

    // A folder that cannot be listed is not skipped: judging it reports why.
    let has_no_case = |problem: &Problem| {
        StoredCase::all_in(&data.join(problem.id())).is_ok_and(|cases| cases.is_empty())
    };
    let (skipped, problems): (Vec<_>, Vec<_>) = problems.into_iter().partition(has_no_case);
    let binaries = Binaries::with_probe(&problems)?;
    // A judge is built with its solution, whose errors would be printed again.
    let compiled = problems.iter().copied().filter(|problem| binaries.get(problem.id()).is_ok());
    let judges = Judges::build(workspace, &compiled.collect_vec())?;

    let mut out = stdout().lock();
    let (mut passed, mut failed) = (0, 0);
    for problem in problems {
        writeln!(out, "{}", problem.id())?;
        let cases = Mode::Cases(data.join(problem.id()));
        match binaries.solution(problem).and_then(|solution| judges.judge(problem, solution, cases))
        {
            Ok(reports) => {
                for report in reports {
                    writeln!(out, "  {report}")?;
                    *(if report.accepted() { &mut passed } else { &mut failed }) += 1;
                }
            }
            Err(error) => {
                writeln!(out, "  not judged: {error:#}")?;
                failed += 1;
            }
        }
    }
    for problem in &skipped {
        writeln!(
            out,
            "{}\n  skipped: no case in {}",
            problem.id(),
            data.join(problem.id()).display()
        )?;
    }
    writeln!(out, "\n{passed} passed, {failed} failed, {} skipped", skipped.len())?;

    ensure!(failed == 0, "not every case was accepted");
    ensure!(
        arguments.ids.is_empty() || skipped.is_empty(),
        "no case for {}",
        skipped.iter().map(Problem::id).join(", ")
    );
    ensure!(passed > 0, "nothing ran: {} has no <id>/NAME.in for any problem", data.display());
    Ok(())
}
