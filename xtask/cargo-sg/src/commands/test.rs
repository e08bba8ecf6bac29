//! `cargo sg test`

use crate::judge::build::JudgeTests;
use crate::judge::cases::{CaseFlags, Suite};
use crate::judge::flags::Flags;
use crate::judge::runnable::Runnable;
use crate::judge::source::{Name, Source};
use crate::project::binary::Binary;
use crate::project::workspace::{Workspace, spell};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use sg_harness::driver::Verdict;
use std::io::{Write, stdout};

/// Run solutions on their cases, and print a verdict, a time and the peak memory for each
///
/// The verdicts are AC (accepted), WA (wrong answer), RE (run-time error), TLE, MLE and OLE (time,
/// memory or output limit exceeded), and FAIL (the checker or the interactor is at fault). An input
/// that cannot be judged without an answer gets `?`, and its output is shown.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "{sg} test zoj-3084 hdu-1846",
    "{sg} test src/bin/a.rs --cases test --judge codeforces",
    "{sg} test sol.cpp --checker check.py --case sample-2"
))]
pub struct Arguments {
    /// Problems, binaries, .rs, .cpp or .py files, executables, or with --cases any command lines
    /// [default: all of the project's]
    #[arg(value_name = "PROGRAM", value_parser = Name::here)]
    programs: Vec<Name>,
    #[command(flatten)]
    cases: CaseFlags,
    #[command(flatten)]
    conditions: Flags,
}

struct Entry<'a> {
    name: String,
    /// Bad metadata stops only the solution that it describes.
    solution: Result<Runnable<'a>>,
    suite: Suite<'a>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let workspace = Workspace::around(arguments.programs.first().map(|it| it.line.as_str()))?;
    let workspace = workspace.as_ref();
    let (caseless, entries): (Vec<_>, Vec<_>) =
        entries(workspace, arguments)?.into_iter().partition(|it| it.suite.is_empty);
    let solutions = entries.iter().flat_map(|entry| &entry.solution).collect_vec();
    let built = Runnable::prepare(&solutions)?;
    // A judge is built with its solution, whose errors would be printed again.
    let compiled = solutions.iter().zip(&built).filter(|(_, built)| built.is_ok());
    let judged = compiled.filter_map(|(solution, _)| solution.judged_problem()).collect_vec();
    let judges = workspace.map(|workspace| JudgeTests::build(workspace, &judged)).transpose()?;

    let (mut out, mut built) = (stdout().lock(), built.into_iter());
    let (mut passed, mut failed, mut skipped) = (0, 0, caseless.len());
    let name_each =
        |suite: &Suite| suite.skipped.iter().map(|it| format!("  skipped: {it}\n")).join("");
    for Entry { name, solution, suite } in entries {
        writeln!(out, "{name}")?;
        let reports = solution.and_then(|solution| {
            let ready = built.next().expect("each solution was prepared")?;
            let judge = judges.as_ref().zip(solution.judged_problem());
            let judge = judge.map(|(judges, problem)| judges.binary(problem)).transpose()?;
            suite.run(&solution, ready.program.clone(), &solution.referees()?, judge)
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
        write!(out, "{}", name_each(&suite))?;
        skipped += suite.skipped.len();
    }
    for Entry { name, suite, .. } in &caseless {
        let places =
            suite.places.iter().enumerate().filter(|(index, it)| *index == 0 || it.exists());
        let places = places.map(|(_, place)| spell(workspace, place)).join(" or ");
        write!(out, "{name}\n  skipped: no case in {places}\n{}", name_each(suite))?;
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

fn entries<'a>(
    workspace: Option<&'a Workspace>,
    arguments: &'a Arguments,
) -> Result<Vec<Entry<'a>>> {
    let mut sources: Vec<_> =
        arguments.programs.iter().map(|it| Source::find(workspace, it)).try_collect()?;
    if sources.is_empty() {
        let workspace =
            workspace.context("there is no Cargo project here, so name the program to test")?;
        sources.extend(all_solutions(workspace).into_iter().map(Source::Binary));
        ensure!(
            sources.len() <= 1 || arguments.cases.cases.is_none(),
            "name the program that --cases is for"
        );
    }
    let entry = |source: Source<'a>| {
        Ok(Entry {
            name: source.name(),
            suite: arguments.cases.suite(workspace, &source)?,
            solution: Runnable::solution(workspace, source, &arguments.conditions),
        })
    };
    sources.into_iter().unique_by(Source::name).map(entry).collect()
}

/// Those under `problems/`; or, in a project that has none, every binary.
fn all_solutions(workspace: &Workspace) -> Vec<Binary<'_>> {
    let (mut all, folder) = (Binary::all(workspace), workspace.problems_folder());
    if !workspace.problems().is_empty() {
        all.retain(|binary| binary.package_folder().starts_with(&folder));
    }
    all
}
