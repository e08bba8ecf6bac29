//! The tests that `cargo test` runs for a problem.

mod damage;
mod input;

use crate::capture::Capture;
use crate::case::{OpenCase, decode};
use crate::execution::Program;
use crate::judge::{Judge, Stress};
use crate::protocol;
use crate::referee::Judged;
use crate::stored::{Cases, StoredCase};
use crate::terms::Judging;
use crate::timeout::within;
use crate::unfinished::{Unfinished, catching, hide_todo_panics, require_finished};
use crate::verdict::{Report, Verdict};
use anyhow::{Context, Result, ensure};
use input::{behaves_like, ignores_layout, refusal, survives_damage};
use libtest_mimic::{Arguments, Completion, Trial};
use std::env;
use std::io::{Write, stderr};
use std::process::ExitCode;
use std::time::Duration;

/// Only a guard against a hang: tests run unoptimised, and time nothing.
const TIMEOUT: Duration = Duration::from_secs(60);

impl Judge {
    /// Runs the tests, or does what `cargo sg` asks. A test that reaches a `todo!()` is ignored.
    pub fn run(self) -> ExitCode {
        hide_todo_panics();
        match protocol::serve(&self).unwrap_or_else(|| run_all(&self)) {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                let _ = writeln!(stderr(), "error: {error:#}");
                ExitCode::FAILURE
            }
        }
    }
}

fn run_all(judge: &Judge) -> Result<()> {
    let mut trials = Vec::new();
    let Cases { cases, skipped, .. } = Cases::read(&[&judge.testdata])?;
    for (stray, _) in skipped {
        let name = format!("file::{}", stray.strip_prefix(&judge.testdata)?.display());
        trials.push(trial(judge, &name, |_| Err(Unfinished("it is in no case".into()).into())));
    }
    for stored in cases {
        trials.push(trial(judge, &format!("case::{}", stored.name), move |judge| {
            stored_case(judge, &stored)
        }));
    }
    for (name, input) in judge.refusals.clone() {
        trials.push(trial(judge, &format!("refuses::{name}"), move |judge| {
            refusal(judge, name, &input)
        }));
    }
    if let Some(stress) = judge.stress {
        trials
            .push(trial(judge, "brute_force", move |judge| agrees_with_brute_force(judge, stress)));
    }
    if judge.largest.is_some() {
        let test = |judge: &Judge| {
            judge
                .largest_case(1)
                .iter()
                .try_for_each(|case| accepted(judge, "largest", &case.open()?).map(drop))
        };
        trials.push(trial(judge, "largest", test).with_ignored_flag(true));
    }
    if judge.validates_input {
        let stress = judge.stress.context("`validates_input` takes its inputs from `stress`")?;
        trials.push(trial(judge, "input::layouts", move |judge| ignores_layout(judge, stress)));
        trials.push(trial(judge, "input::damage", move |judge| survives_damage(judge, stress)));
        if let Some(original) = judge.original.clone() {
            let test = move |judge: &Judge| behaves_like(&original, judge, stress);
            trials.push(trial(judge, "input::as_the_original", test));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_if_failed();
    Ok(())
}

fn trial(
    judge: &Judge,
    name: &str,
    test: impl FnOnce(&Judge) -> Result<()> + Send + 'static,
) -> Trial {
    let judge = judge.clone();
    Trial::ignorable_test(name, move || match catching(|| test(&judge)) {
        Ok(()) => Ok(Completion::Completed),
        Err(error) => match error.downcast_ref::<Unfinished>() {
            Some(todo) => Ok(Completion::ignored_with(todo)),
            None => Err(format!("{error:#}").into()),
        },
    })
}

/// The answer is checked first, so that accepting a snapshot cannot approve a wrong one.
fn stored_case(judge: &Judge, stored: &StoredCase) -> Result<()> {
    let Judged { report, output, .. } =
        stored.judge(&Judging::default(), &judge.referee, &solution(judge), false)?;
    require_accepted(&report)?;
    let name = format!("case-{}", stored.name.replace('/', "-"));
    // A sample or a saved case comes with no snapshot, and its answer is proof enough.
    let recording = env::var("INSTA_UPDATE").is_ok_and(|mode| mode != "no");
    if recording || judge.snapshots().join(format!("{name}.snap")).exists() {
        snapshot(judge, &name, &output.text()?);
    }
    Ok(())
}

fn agrees_with_brute_force(judge: &Judge, stress: Stress) -> Result<()> {
    let mut answers = String::new();
    for seed in Stress::TESTED_SEEDS {
        let case = within(TIMEOUT, move || stress.case(seed))
            .with_context(|| format!("the generator or the brute force, at seed {seed}"))?;
        accepted(judge, &format!("seed {seed}"), &case.open()?)
            .with_context(|| on_input(&case.input))?;
        answers.push_str(&case.answer);
    }
    stress.variety.require_of(&answers)
}

/// What the solution printed, if it was right.
fn accepted(judge: &Judge, name: &str, case: &OpenCase) -> Result<Capture> {
    let Judged { report, output, .. } = judge.referee.judge(&solution(judge), name, case)?;
    require_accepted(&report)?;
    Ok(output)
}

fn solution(judge: &Judge) -> Program {
    Program::new(&judge.executable, TIMEOUT)
}

fn require_accepted(report: &Report) -> Result<()> {
    ensure!(report.verdict != Verdict::Unjudged, Unfinished(report.detail.clone()));
    if report.verdict == Verdict::RuntimeError {
        require_finished(&report.stderr)?;
    }
    ensure!(report.accepted(), "{report}");
    Ok(())
}

fn on_input(input: &[u8]) -> String {
    format!("on the input\n{}\nthe result was", decode(input).trim_end())
}

fn snapshot(judge: &Judge, name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => judge.snapshots(),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, text);
    });
}
