//! Who says how a case is judged: the user first, then the files of the cases, and then the judge's custom.

use crate::compare::{Comparison, Tolerance, Unit};
use crate::execution::Program;
use crate::judge_program::JudgeProgram;
use crate::referee::Referee;
use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// What one source says. Whatever it leaves open is for the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Terms {
    pub time_limit: Option<Duration>,
    pub unit: Option<Unit>,
    pub ignore_case: Option<bool>,
    pub tolerance: Option<Tolerance>,
    pub checker: Option<JudgeProgram>,
    pub interactor: Option<JudgeProgram>,
    /// Why only a checker can judge, as a clause.
    pub needs_checker: Option<String>,
    /// Why only an interactor can.
    pub needs_interactor: Option<String>,
    /// What a Kattis package passes to its own validator.
    pub validator_flags: Option<Vec<String>>,
}

impl Terms {
    /// These terms, with `next` for what they leave open.
    pub fn or(&self, next: &Self) -> Self {
        let (own, next) = (self.clone(), next.clone());
        let compares = own.compares();
        Self {
            time_limit: own.time_limit.or(next.time_limit),
            unit: own.unit.or(next.unit),
            ignore_case: own.ignore_case.or(next.ignore_case),
            tolerance: own.tolerance.or(next.tolerance),
            checker: own.checker.or(next.checker.filter(|_| !compares)),
            interactor: own.interactor.or(next.interactor),
            needs_checker: own.needs_checker.or(next.needs_checker),
            needs_interactor: own.needs_interactor.or(next.needs_interactor),
            validator_flags: own.validator_flags.or(next.validator_flags),
        }
    }

    /// Whether it says how to compare an output with the answer.
    pub fn compares(&self) -> bool {
        self.unit.is_some() || self.ignore_case.is_some() || self.tolerance.is_some()
    }
}

/// All that `cargo sg` knows of how a solution is judged.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Judging {
    /// By the flags, or else by the problem.
    pub stated: Terms,
    /// How the judge compares where nothing else is said.
    pub usual: Comparison,
}

impl Judging {
    /// The referee of a case that has these terms, and the solution with its time limit. `own` is
    /// the referee of `tests/judge.rs`, which gives way only to a program that the user names.
    pub(crate) fn settle(
        &self,
        own: &Referee,
        solution: &Program,
        of_case: &Terms,
    ) -> Result<(Referee, Program)> {
        let terms = self.stated.or(of_case);
        let time_limit = terms.time_limit.unwrap_or(solution.time_limit);
        let flags = terms.validator_flags.unwrap_or_default();
        let prepared = |program: JudgeProgram| program.prepared(time_limit, &flags);
        let is_checker_named = self.stated.checker.is_some();

        let referee = match (terms.interactor.map(prepared), terms.checker.map(prepared), own) {
            (Some(interactor), checker, _) => Referee::Interactor { interactor, checker },
            (None, _, Referee::Play(_)) if is_checker_named => {
                bail!("`play` in tests/judge.rs leaves no output for a checker")
            }
            (None, Some(checker), _) if is_checker_named => Referee::Checker(checker),
            (None, Some(checker), Referee::Compare(_)) => Referee::Checker(checker),
            (None, None, Referee::Compare(_)) => Referee::Compare(Comparison {
                unit: terms.unit.unwrap_or(self.usual.unit),
                ignore_case: terms.ignore_case.unwrap_or(self.usual.ignore_case),
                tolerance: terms.tolerance.unwrap_or(self.usual.tolerance),
            }),
            (None, _, own) => {
                ensure!(
                    !self.stated.compares(),
                    "tests/judge.rs decides what is right: drop --compare, --ignore-case and --tolerance"
                );
                own.clone()
            }
        };
        if let Some(cause) = terms.needs_interactor.filter(|_| !referee.is_interactive()) {
            bail!(
                "{cause}, so it needs an interactor: name one with --interactor, \
                 or call `interactive` in a problem crate's tests/judge.rs"
            );
        }
        if let (Some(cause), Referee::Compare(_)) = (terms.needs_checker, &referee) {
            bail!(
                "{cause}, so it needs a checker: name one with --checker, \
                 or call `check` in a problem crate's tests/judge.rs"
            );
        }
        Ok((referee, Program { time_limit, ..solution.clone() }))
    }
}
