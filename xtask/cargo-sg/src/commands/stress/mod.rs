//! `cargo sg stress`

mod programs;
mod report;
mod search;

use crate::judge::flags::{Flags, seconds};
use crate::judge::runnable::Runnable;
use crate::judge::source::{Name, Source};
use crate::project::workspace::{Workspace, spell};
use anyhow::{Result, bail, ensure};
use programs::Programs;
use search::Search;
use sg_harness::driver::{Cases, Fault, StoredCase, Verdict, objection_to_generator};
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

const TIME_TO_JUDGE_THE_GENERATOR: Duration = Duration::from_secs(2);

/// Run a solution against a brute force on growing cases, and show the smallest that fails
///
/// Each program is a binary of the project, a .rs, .cpp or .py file, or else a command line. A wrong
/// answer, a crash, an overflow, a hang and too much memory are all findings, and make the status 1.
/// With an interactor, or a checker that needs no answer, the brute force may be left out.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "{sg} stress hdu-1846 --time-limit 30 --save",
    "{sg} stress src/bin/a.rs --brute slow --gen gen.py",
    "{sg} stress sol.cpp --interactor play.py --gen gen.py"
))]
pub struct Arguments {
    /// The problem or program to test
    #[arg(value_name = "PROGRAM", value_parser = Name::here)]
    solution: Name,
    /// What gives the right answers [default: the brute force in the problem's tests/judge.rs]
    #[arg(long, value_name = "PROGRAM", value_parser = Name::here)]
    brute: Option<Name>,
    /// What prints an input, given a seed and a size as its arguments [default: the problem's generator]
    #[arg(long = "gen", value_name = "PROGRAM", value_parser = Name::here)]
    generator: Option<Name>,
    /// How long to look for a failure
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// How long the solution may take for one case [default: the problem's limit, or else 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    case_time_limit: Option<Duration>,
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
    conditions: Flags,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let workspace = Workspace::around(Some(&arguments.solution.line))?;
    let workspace = workspace.as_ref();
    let source = Source::find(workspace, &arguments.solution)?;
    let name = source.name();
    let places =
        arguments.cases.clone().map(|it| vec![it]).or(source.case_places()).unwrap_or_default();
    ensure!(!arguments.save || !places.is_empty(), "to save a case of `{name}`, add --cases DIR");
    let mut solution = Runnable::solution(workspace, source, &arguments.conditions)?;
    solution.checks_overflow = true;
    let stated = &mut solution.conditions.judging.stated;
    stated.time_limit = arguments.case_time_limit.or(stated.time_limit);
    let programs = Programs::build(&solution, arguments)?;

    let mut search = Search::new(&programs, Cases::read(&places)?.terms, arguments);
    let mut out = stdout().lock();
    let Some(mut finding) = search.run(arguments.time_limit)? else {
        writeln!(out, "{}", search.coverage.summary())?;
        if arguments.brute.is_none()
            && programs.judge().is_none()
            && solution.conditions.interactor.is_none()
        {
            tell!("note: there is no --brute, so the checker got empty answers");
        }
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
    if let Fault::Solution { report, .. } = &mut finding.fault {
        solution.name_in(report);
    }
    write!(out, "{}", report::describe(&finding))?;
    let answer = match &finding.fault {
        Fault::Solution { answer, .. } => answer,
        Fault::Referee(report) if report.verdict == Verdict::Unjudged => {
            bail!("the checker cannot judge without an answer; name a brute force with --brute")
        }
        Fault::Referee(_) => {
            bail!("the checker or the interactor needs mending before it can test the solution")
        }
        Fault::Generator(_) => bail!(needs_mending(&name, arguments.generator.as_ref())),
        Fault::BruteForce(_) => bail!(needs_mending(&name, arguments.brute.as_ref())),
    };
    if arguments.save {
        let file = StoredCase::add(&places[0], "stress", &finding.input, answer.as_deref())?;
        writeln!(out, "\nSaved as {}", spell(workspace, &file))?;
    }
    bail!("{name} fails; to meet this case again, use --seed {}", finding.seed)
}

fn needs_mending(solution: &str, program: Option<&Name>) -> String {
    let culprit =
        program.map_or(format!("{solution}/tests/judge.rs"), |it| format!("`{}`", it.line));
    format!("{culprit} needs mending before it can test the solution")
}
