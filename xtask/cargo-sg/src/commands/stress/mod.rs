//! `cargo sg stress`

mod programs;
mod report;
mod search;

use crate::judge::flags::{ComparisonFlags, Flags, seconds};
use crate::judge::runnable::Runnable;
use crate::project::workspace::Workspace;
use anyhow::{Result, bail, ensure};
use programs::Programs;
use search::Search;
use sg_harness::driver::{Fault, StoredCase, objection_to_generator};
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

const TIME_TO_JUDGE_THE_GENERATOR: Duration = Duration::from_secs(2);

/// Run a solution against a brute force on growing cases, and show the smallest that fails
///
/// Each program is a binary of the project, by name or source path, or else a command line. A wrong
/// answer, a crash, an overflow, a hang and too much memory are all findings, and make the status 1.
#[derive(clap::Args)]
#[command(after_help = examples!("{sg} stress hdu-1846 --time-limit 30 --save", "{sg} stress src/bin/a.rs --brute slow --gen \"python3 gen.py\""))]
pub struct Arguments {
    /// The problem or program to test
    #[arg(value_name = "PROGRAM")]
    solution: String,
    /// What gives the right answers [default: the brute force in the problem's tests/judge.rs]
    #[arg(long, value_name = "PROGRAM")]
    brute: Option<String>,
    /// What prints an input, given a seed and a size as its arguments [default: the problem's generator]
    #[arg(long = "gen", value_name = "PROGRAM")]
    generator: Option<String>,
    /// How long to look for a failure
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// The first seed. That of a finding leads to it again [default: a new one for each run]
    #[arg(long)]
    seed: Option<u64>,
    /// The largest size that the generator gets. Past 10, sizes grow only while the brute force is quick
    #[arg(long, value_name = "SIZE", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    max_size: u32,
    /// Add the failing case to the solution's cases, with the brute force's answer
    #[arg(long)]
    save: bool,
    /// The folder that --save adds to [default: testdata/<name>]
    #[arg(long, value_name = "DIR", requires = "save")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    comparison: ComparisonFlags,
    #[command(flatten)]
    conditions: Flags,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let workspace = &Workspace::around(Some(&arguments.solution))?;
    let solution = Runnable::named(workspace, &arguments.solution, &arguments.conditions)?;
    let name = solution.name.clone();
    let cases = arguments.cases.clone().or(solution.as_binary().map(|binary| binary.cases()));
    ensure!(!arguments.save || cases.is_some(), "to save a case of `{name}`, add --cases DIR");
    let programs = Programs::build(workspace, solution, arguments)?;

    let mut search = Search::new(&programs, arguments);
    let mut out = stdout().lock();
    let Some(finding) = search.run(arguments.time_limit)? else {
        writeln!(out, "{}", search.coverage.summary())?;
        if let Some(sameness) = search.coverage.few_inputs() {
            warn!("{sameness}");
        }
        let one_sidedness = match programs.judge() {
            Some(judge) if arguments.generator.is_none() && arguments.brute.is_none() => {
                objection_to_generator(judge, TIME_TO_JUDGE_THE_GENERATOR)?
            }
            _ => search.coverage.one_answer(),
        };
        if let Some(objection) = one_sidedness {
            warn!("that proves little, as {objection}");
        }
        return Ok(());
    };
    write!(out, "{}", report::describe(&finding))?;
    let answer = match &finding.fault {
        Fault::Solution { answer, .. } => answer,
        Fault::Generator(_) => bail!(needs_mending(&name, arguments.generator.as_deref())),
        Fault::BruteForce(_) => bail!(needs_mending(&name, arguments.brute.as_deref())),
    };
    if let (true, Some(cases)) = (arguments.save, cases) {
        let file = StoredCase::add(&cases, "stress", &finding.input, answer.as_deref())?;
        writeln!(out, "\nSaved as {}", workspace.shorten(&file).display())?;
    }
    bail!("{name} fails; to meet this case again, use --seed {}", finding.seed)
}

fn needs_mending(solution: &str, program: Option<&str>) -> String {
    let culprit = program.map_or(format!("{solution}/tests/judge.rs"), |it| format!("`{it}`"));
    format!("{culprit} needs mending before it can test the solution")
}
