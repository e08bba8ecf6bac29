//! `cargo sg guess FILE`: a guess that can ask the rules, and so tests itself.

use super::reader::Options;
use super::{Arguments, JsonRule, Origin};
use crate::lone_file::LoneFile;
use crate::output::Comment;
use crate::proof::FileProver;
use crate::rules_file::RulesFile;
use crate::study::{Format, write_json};
use crate::terminal;
use crate::{interruption, is_closed_pipe};
use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;
use serde::Serialize;
use sg_study::pattern::{Claim, Inquiry, Language, Prover, Reach, Report, Solver};
use std::io::Write;
use std::num::NonZeroU32;
use std::time::Duration;

/// What the JSON has only for a rules file.
#[derive(Serialize)]
pub struct Tests<'a> {
    tested: JsonTested,
    notes: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<JsonClaim<'a>>,
}

#[derive(Serialize)]
struct JsonTested {
    solved: JsonReach,
    law: JsonReach,
}

#[derive(Serialize)]
struct JsonReach {
    positions: usize,
    largest: u64,
    longest: usize,
}

#[derive(Serialize)]
struct JsonClaim<'a> {
    holds: bool,
    proved: bool,
    counterexample: Option<&'a [u64]>,
}

pub fn run(file: &LoneFile, arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    ensure!(
        arguments.last_heap.is_none(),
        "-n is not for a rules file, whose positions the guesser chooses; bound them with `legal`"
    );
    ensure!(
        arguments.table == Options::default(),
        "the flags of reading are for a table on standard input, and not for a rules file"
    );
    ensure!(
        arguments.settings.save.is_none(),
        "--save is for a heap game, and not for a rules file"
    );

    if let Some(path) = &arguments.proof {
        arguments.overwrite.check(path)?;
    }

    let (report, proofs) = inquire(file, arguments)?;
    let language = arguments.lang.map_or(file.language, Language::from);
    let written = match arguments.format {
        Format::Text => write_text(out, file, arguments.misere.is_on, &report, language),
        Format::Json => write_json(out, &as_json(file, &report, language)),
    };
    // A claim that fails must not pass because the reader stopped early.
    match written.and_then(|()| out.flush()).map_err(anyhow::Error::from) {
        Err(error) if !is_closed_pipe(&error) => return Err(error),
        _ => {}
    }
    if let (Some(path), Some(proofs)) = (&arguments.proof, &proofs) {
        arguments.overwrite.write(path, &Comment::SMT.mark(proofs))?;
    }
    ensure!(report.claim().is_none_or(Claim::holds), "the claim of {} fails", file.path.display());
    ensure!(
        arguments.proof.is_none() || proofs.is_some(),
        "nothing was proved, so --proof wrote no file"
    );
    Ok(())
}

/// The report, and any proofs in SMT-LIB.
fn inquire(file: &LoneFile, arguments: &Arguments) -> Result<(Report, Option<String>)> {
    let bar = terminal::spinner()?.with_message("loading the rules");
    bar.enable_steady_tick(Duration::from_millis(100));
    let shown = bar.downgrade();
    interruption::set_last_words(move || {
        shown.upgrade().inspect(ProgressBar::finish_and_clear);
        "Interrupted.".to_owned()
    });

    let mut rules = RulesFile::open(file, arguments.settings.memory_limit.0)?;
    let mut solver = Solver::new(&mut rules, arguments.misere.is_on)?;
    let mut prover = FileProver::new(file, solver.signature(), arguments.misere.is_on)?;
    ensure!(
        prover.is_some() || arguments.proof.is_none(),
        "--proof is for `moves` or `splits` of one to four numbers, in Python or Rust"
    );
    let inquiry = Inquiry {
        effort: arguments.effort.map_or(1, NonZeroU32::get),
        prover: prover.as_mut().map(|prover| prover as &mut dyn Prover),
        progress: Some(&|step| bar.set_message(step.to_owned())),
    };
    Ok((inquiry.guess(&mut solver)?, prover.and_then(FileProver::into_script)))
}

fn write_text(
    out: &mut impl Write,
    file: &LoneFile,
    is_misere: bool,
    report: &Report,
    language: Language,
) -> std::io::Result<()> {
    let play = if is_misere { " in misère play" } else { "" };
    writeln!(out, "{}{play}, from its smallest positions:\n", file.path.display())?;
    writeln!(out, "{}\n\n{report}", report.preview())?;
    // The zeros of plain numbers are worth a function only if the numbers have none.
    let zeros = if report.values().is_some() { report.losing() } else { report.zeros() };
    let rules = [report.values(), zeros, report.drawn()].into_iter().flatten();
    let codes = rules.map(|rule| rule.code(language)).collect_vec();
    // A helper is printed once, so that all can be pasted together.
    let parts = codes.iter().flat_map(|code| code.split("\n\n")).map(str::trim).unique();
    for part in parts {
        writeln!(out, "\n{part}")?;
    }
    Ok(())
}

fn as_json<'a>(file: &LoneFile, report: &'a Report, language: Language) -> super::Report<'a> {
    let ((first_heap, last_heap), tested) = (report.extent(), report.tested());
    let game = Some(file.path.display().to_string());
    let [values, losing, drawn] = [report.values(), report.zeros(), report.drawn()]
        .map(|rule| Some(JsonRule::new(rule?, language, tested.solved.largest)));
    let [solved, law] = [tested.solved, tested.law]
        .map(|Reach { positions, largest, longest }| JsonReach { positions, largest, longest });
    let claim = report.claim().map(|claim| JsonClaim {
        holds: claim.holds(),
        proved: claim.is_proved(),
        counterexample: claim.counterexample(),
    });
    super::Report {
        table: Origin { game, input: None, reading: None, first_heap, last_heap },
        values,
        losing,
        drawn,
        tests: Some(Tests { tested: JsonTested { solved, law }, notes: report.notes(), claim }),
    }
}
