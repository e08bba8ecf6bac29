//! Proves a formula for every position of a rules file, with Z3.
//!
//! `read` turns the rules, and the function that is printed or claimed, into `term`s, and `samples`
//! holds those to the running code. `search` then asks `z3` for a position at which the code fails, play
//! may not end, or one of the `laws` is broken. Only `unsat` proves anything.
//!
//! A proof trusts `read`, `term`, `scope`, `laws`, `smt` and `ending::falls`. The measures and the moves
//! that `ending` and `witness` guess are only hints.

mod ending;
mod game;
mod laws;
mod read;
mod samples;
mod scope;
mod search;
mod smt;
mod term;
#[cfg(test)]
mod tests;
mod witness;
mod words;
mod z3;

use crate::lone_file::LoneFile;
use anyhow::{Context, Result, anyhow, bail, ensure};
use game::{Formula, Game};
use itertools::Itertools;
use read::Source;
use search::{Failure, Search, Theorem};
use sg_study::pattern::oracle::{Entry, Function, Signature};
use sg_study::pattern::{Kind, Language, Proof, Prover, Shape, Solver, Statement};
use std::time::{Duration, Instant};
use z3::Z3;

/// For all the proofs of one guess. What is left of ten seconds is for stopping.
const MOST_TIME: Duration = Duration::from_secs(9);

const NO_Z3: &str =
    "Z3 is not on the PATH; `pip install z3-solver`, or your system's package, adds it";

/// Proves formulas about the rules in one file.
pub struct FileProver {
    text: String,
    language: Language,
    arity: usize,
    is_misere: bool,
    time_left: Duration,
    /// Once the rules have been read, or why they cannot be.
    reading: Option<Result<(Source, Search)>>,
    /// The proofs so far, in SMT-LIB.
    script: String,
}

impl FileProver {
    /// `None` for a kind of rules that is never proved.
    pub fn new(file: &LoneFile, signature: &Signature, is_misere: bool) -> Result<Option<Self>> {
        let (
            Shape::Numbers(arity),
            Function::Moves | Function::Splits,
            Language::Python | Language::Rust,
        ) = (signature.shape, signature.function, file.language)
        else {
            return Ok(None);
        };
        let (text, language, script) = (file.text()?, file.language, String::new());
        Ok(Some(Self {
            text,
            language,
            arity,
            is_misere,
            time_left: MOST_TIME,
            reading: None,
            script,
        }))
    }

    /// All that was proved, for another solver to check.
    pub fn into_script(self) -> Option<String> {
        let opening = "; Each question asks for a counterexample, so a solver must say `unsat` to all.\n\
            ; n0, n1 and so on are the position's numbers, and k with a number is a choice in a move.\n";
        (!self.script.is_empty()).then(|| opening.to_owned() + &self.script)
    }

    fn read(
        &self,
        solver: &mut Solver,
        table: &[Vec<u64>],
        deadline: Instant,
    ) -> Result<(Source, Search)> {
        let source = Source::parse(&self.text, self.language, deadline)?;
        let game = source.game(self.arity, solver.signature().function == Function::Splits)?;
        let z3 = Z3::find(deadline).context(NO_Z3)?;
        let samples = samples::legal_positions(&game, table);
        let steps = samples::check_rules(&game, &samples, solver.oracle(), deadline)?;
        Ok((source, Search::new(game, self.is_misere, samples, steps, z3)))
    }

    fn attempt(
        &mut self,
        statement: Statement,
        solver: &mut Solver,
        table: &[Vec<u64>],
    ) -> Result<Proof> {
        let end = Instant::now() + self.time_left;
        ensure!(solver.kind() != Kind::Labels, "play may go on for ever");
        let reading = self.reading.take().unwrap_or_else(|| self.read(solver, table, end));
        let (source, search) =
            self.reading.insert(reading).as_mut().map_err(|it| anyhow!("{it}"))?;
        // A hard proof leaves time for those that may follow it. Z3 settles the XOR of parts soon or never.
        let (name, sixths) = match statement {
            Statement::Values(_) if solver.signature().function == Function::Splits => {
                ("the values", 1)
            }
            Statement::Values(_) => ("the values", 2),
            Statement::Losing(_) => ("the lost positions", 4),
            Statement::Claim => ("the claim", 6),
        };
        let deadline = Instant::now() + end.saturating_duration_since(Instant::now()) * sixths / 6;
        search.z3.deadline = deadline;
        let (formula, code) = match statement {
            Statement::Claim => {
                (claim(source, &search.game, solver, table, deadline)?, String::new())
            }
            Statement::Values(rule) | Statement::Losing(rule) => {
                let code = rule.code(self.language);
                let function =
                    if let Statement::Values(_) = statement { "value" } else { "is_lost" };
                let formula =
                    Source::parse(&code, self.language, deadline)?.formula(function, self.arity);
                let formula = formula.map_err(|it| {
                    anyhow!("the rule has {}, which the prover does not read", it.what)
                })?;
                ensure!(
                    formula.term.is_condition() == (function == "is_lost"),
                    "the rule is of another kind"
                );
                (formula, code)
            }
        };
        match search.prove(&formula) {
            Ok(Theorem { scope, script, winning }) => {
                let code = code.lines().map(|line| format!("; {line}\n")).join("");
                self.script += &format!("\n;;; The proof of {name}, for {scope}.\n{code}{script}");
                let note = words::advice(&winning, &solver.signature().names).unwrap_or_default();
                Ok(Proof::Proved { scope: scope.to_string(), note })
            }
            Err(Failure::Refuted(point)) => match search.game.numbers(&point) {
                Some(position) => Ok(Proof::Refuted(position)),
                None => bail!(
                    "it fails past 64 bits, at {} or one move from it",
                    search.game.spelled(&point)
                ),
            },
            Err(Failure::Unproved(reason)) => bail!(reason),
        }
    }
}

impl Prover for FileProver {
    fn prove(&mut self, statement: Statement, solver: &mut Solver, table: &[Vec<u64>]) -> Proof {
        let start = Instant::now();
        let proof = self.attempt(statement, solver, table);
        self.time_left = self.time_left.saturating_sub(start.elapsed());
        // A reason that lies in the rules holds for every statement, and is then shown once.
        let subject = match statement {
            _ if !matches!(self.reading, Some(Ok(_))) => "Not proved",
            Statement::Values(_) => "The values are not proved",
            Statement::Losing(_) => "The lost positions are not proved",
            Statement::Claim => "The claim is not proved",
        };
        proof.unwrap_or_else(|reason| Proof::Unproved(format!("{subject}: {reason}.")))
    }
}

/// The user's claim, once it is seen to agree with the running code. As a condition, it is for a loss.
fn claim(
    source: &Source,
    game: &Game,
    solver: &mut Solver,
    table: &[Vec<u64>],
    deadline: Instant,
) -> Result<Formula> {
    let Formula { term, hazards } = source.formula("claim", game.position.len())?;
    ensure!(
        term.is_condition() || solver.kind() == Kind::Values,
        "a claim about misère play must be true or false"
    );
    let samples = samples::legal_positions(game, table);
    let asked = samples.iter().filter_map(|it| game.numbers(it)).collect_vec();
    let entries = solver
        .oracle()
        .claims(&asked, deadline)
        .map_err(|_| anyhow!("the claim stops with an error at some position"))?;
    ensure!(!entries.is_empty(), samples::UNCHECKED);
    for (point, entry) in samples.iter().zip(entries) {
        let is_same_kind = matches!(entry, Entry::Wins(_)) == term.is_condition();
        let is_same = is_same_kind && term.at(point) == Some(entry.number());
        ensure!(is_same, "{} of the claim at {}", samples::MISREAD, game.spelled(point));
    }
    Ok(Formula { term: if term.is_condition() { term.not() } else { term }, hazards })
}
