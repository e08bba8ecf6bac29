//! `cargo sg test`

mod selection;

use crate::judge::build::JudgeTests;
use crate::judge::flags::{ComparisonFlags, Flags, seconds};
use crate::judge::runnable::{Ready, Runnable};
use crate::project::target::TempExecutable;
use crate::project::workspace::Workspace;
use anyhow::{Result, ensure};
use itertools::Itertools;
use selection::Entry;
use sg_harness::driver::{Mode, Report, Request, Verdict};
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Run solutions on their cases, and print a verdict, a time and the peak memory for each
///
/// The verdicts are AC (accepted), WA (wrong answer), RE (run-time error), and TLE, MLE and OLE (time,
/// memory or output limit exceeded). An input with no answer gets `?`, and its output is shown. An
/// interactive solution plays against the judge in its tests/judge.rs.
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} test zoj-3084 hdu-1846", "{sg} test src/bin/a.rs --cases test --judge codeforces"))]
pub struct Arguments {
    /// Problems, binaries by name or source path, or with --cases any command lines [default: all]
    #[arg(value_name = "PROGRAM")]
    programs: Vec<String>,
    /// Take each program's cases from DIR/<name>/ [default: testdata]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Take the cases from DIR itself: NAME.in with NAME.ans or NAME.out, or folders in/ and out/
    #[arg(long, value_name = "DIR", conflicts_with = "data")]
    cases: Option<PathBuf>,
    /// How long one case may take [default: the problem's limit, or else 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    comparison: ComparisonFlags,
    #[command(flatten)]
    conditions: Flags,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let workspace = &Workspace::around(arguments.programs.first().map(String::as_str))?;
    let (caseless, entries): (Vec<_>, Vec<_>) =
        selection::entries(workspace, arguments)?.into_iter().partition(|it| it.has_no_case);
    let solutions = entries.iter().flat_map(|entry| &entry.solution).collect_vec();
    let built = Runnable::prepare(&solutions)?;
    // A judge is built with its solution, whose errors would be printed again.
    let compiled = solutions.iter().zip(&built).filter(|(_, built)| built.is_ok());
    let judged = compiled.filter_map(|(solution, _)| solution.judged_problem()).collect_vec();
    let judges = JudgeTests::build(workspace, &judged)?;

    let (mut out, mut built) = (stdout().lock(), built.into_iter());
    let (mut passed, mut failed, mut skipped) = (0, 0, caseless.len());
    let name_each = |strays: &[PathBuf]| -> String {
        let line = |path: &PathBuf| format!("  skipped: {}\n", workspace.spell(path));
        strays.iter().map(line).collect()
    };
    for Entry { name, solution, cases, strays, .. } in entries {
        writeln!(out, "{name}")?;
        let reports = solution.and_then(|solution| {
            let ready = built.next().expect("each solution was prepared")?;
            let judge = solution.judged_problem().map(|it| judges.binary(it)).transpose()?;
            judge_cases(&ready, &cases, judge, arguments)
        });
        match reports {
            Ok(reports) => {
                for report in reports {
                    writeln!(out, "  {report}")?;
                    match report.verdict {
                        Verdict::Accepted => passed += 1,
                        Verdict::Unjudged => skipped += 1,
                        _ => failed += 1,
                    }
                }
            }
            Err(error) => {
                writeln!(out, "  not judged: {error:#}")?;
                failed += 1;
            }
        }
        write!(out, "{}", name_each(&strays))?;
        skipped += strays.len();
    }
    for Entry { name, cases, strays, .. } in &caseless {
        write!(out, "{name}\n  skipped: no case in {}\n{}", cases.display(), name_each(strays))?;
    }
    writeln!(out, "\n{passed} passed, {failed} failed, {skipped} skipped")?;

    ensure!(failed == 0, "not every case was accepted");
    let layout = "a case is NAME.in with NAME.ans or NAME.out, and --cases names their folder";
    ensure!(
        arguments.programs.is_empty() || caseless.is_empty(),
        "no case for {}; {layout}",
        caseless.iter().map(|entry| &entry.name).join(", ")
    );
    ensure!(passed > 0, "nothing was judged; {layout}");
    if skipped > caseless.len() {
        tell!("note: {layout}");
    }
    Ok(())
}

fn judge_cases(
    solution: &Ready,
    cases: &Path,
    judge: Option<TempExecutable>,
    arguments: &Arguments,
) -> Result<Vec<Report>> {
    let mut solution = solution.program.clone();
    solution.time_limit = arguments.time_limit.unwrap_or(solution.time_limit);
    let (mode, comparison) = (Mode::Cases(cases.to_owned()), arguments.comparison.get());
    let has_judges_stack = solution.stack_bytes.is_some();
    let reports =
        Request { mode, solution, comparison }.send(judge.as_ref().map(TempExecutable::path))?;
    if !has_judges_stack && reports.iter().any(|it| it.detail.contains("overflowed its stack")) {
        warn!("most judges give a larger stack than this system does; name yours with --judge");
    }
    Ok(reports)
}
