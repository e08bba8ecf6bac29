//! Reads rules and formulas as terms.
//!
//! Each language has a reader that brings it into one small `form`, which `evaluate` then runs on an
//! unknown position. All of them name what they understand, and refuse the rest.

mod builtins;
mod evaluate;
mod form;
mod rust;
mod value;

use super::game::{Formula, Game, Hazard, Move};
use super::term::{Op, Term, all, number, truth};
use anyhow::{Context, Result, ensure};
use evaluate::Evaluator;
pub use form::Source;
use form::{Read, refuse};
use itertools::Itertools;
use sg_harness::driver::{Ending, Program};
use sg_study::pattern::Language;
use std::time::Instant;
use value::{Meant, Value};

/// Limits on the moves that are told apart, and on the nodes of all of them.
const MOST_MOVES: usize = 500;
const LARGEST_GAME: usize = 50_000;

impl Source {
    pub fn parse(text: &str, language: Language, deadline: Instant) -> Result<Self> {
        let source =
            if language == Language::Rust { rust::read(text)? } else { python(text, deadline)? };
        for (name, definition) in source.definitions.iter().sorted_by_key(|(name, _)| *name) {
            if definition.as_ref().is_ok_and(|definition| definition.runs_on_loading) {
                Evaluator::new(&source, 0).call(name, None)?;
            }
        }
        Ok(source)
    }

    /// Calls a function on an unknown position. It also gives the greatest that each number can be.
    fn call(&self, name: &str, arity: usize) -> Read<(Value, Evaluator<'_>, Vec<Option<i128>>)> {
        let mut evaluator = Evaluator::new(self, arity);
        let types = (0..arity).map(|_| evaluator.types.add(None)).collect_vec();
        // Another function may take a narrower type than the moves do.
        let numbers = parts(arity).into_iter().zip(&types);
        let mut arguments = numbers.map(|(part, &ty)| evaluator.fitted(part, ty)).collect_vec();
        if let Some(Ok(definition)) = self.definitions.get(name)
            && arity > 1
            && definition.parameters.as_ref().is_some_and(|parameters| parameters.len() == 1)
        {
            arguments = vec![Value::Tuple(arguments)];
        }
        let value = evaluator.call(name, Some(arguments))?;
        let largest = types.iter().map(|&ty| Some(evaluator.types.known(ty)?.range().1)).collect();
        Ok((value, evaluator, largest))
    }

    pub fn formula(&self, name: &str, arity: usize) -> Read<Formula> {
        match self.call(name, arity)? {
            (Value::Number(term, _) | Value::Truth(term), mut evaluator, _) => {
                Ok(Formula { term, hazards: evaluator.hazards() })
            }
            (_, evaluator, _) => refuse(evaluator.line, "a result that is no number or truth"),
        }
    }

    pub fn game(&self, arity: usize, has_splits: bool) -> Read<Game> {
        let position = parts(arity);
        let Formula { term, hazards: of_legal } = match self.definitions.contains_key("legal") {
            true => self.formula("legal", arity)?,
            false => Formula { term: truth(true), hazards: Vec::new() },
        };
        let legal = if term.is_condition() { term } else { term.equals(&number(0)).not() };
        // In Rust, `moves` may give splits too.
        let name =
            if has_splits && self.definitions.contains_key("splits") { "splits" } else { "moves" };
        let (listed, mut evaluator, largest) = self.call(name, arity)?;
        let mut hazards = evaluator.hazards().iter().map(|it| it.only_if(&legal)).collect_vec();
        let mut moves = Vec::new();
        let unfit =
            |_| form::Refusal { line: evaluator.line, what: "moves of this shape".to_owned() };
        for item in listed.many().map_err(unfit)?.items {
            let left =
                if has_splits { item.value.fixed().map_err(unfit)? } else { vec![item.value] };
            let parts: Vec<_> =
                left.iter().map(|it| numbers(it, arity)).try_collect().map_err(unfit)?;
            let mut guard = item.guard.clone();
            for part in &parts {
                let is_natural = all(part.iter().map(|it| number(0).at_most(it)));
                let is_asked = all([legal.clone(), item.guard.clone(), is_natural.clone()]);
                hazards.extend(of_legal.iter().map(|hazard| {
                    let when = hazard
                        .when
                        .with_choices_from(evaluator.variables)
                        .replacing(&position, part);
                    Hazard { when: is_asked.and(&when), ..*hazard }
                }));
                guard = all([guard, is_natural, legal.replacing(&position, part)]);
            }
            if guard != truth(false) {
                moves.push(Move { choices: item.choices, guard, parts });
            }
            if moves.len() > MOST_MOVES {
                return refuse(evaluator.line, "code of this size");
            }
        }
        hazards.extend(of_legal);
        let game =
            Game { position, largest, legal, moves, hazards, variables: evaluator.variables };
        if game.size() > LARGEST_GAME {
            refuse(evaluator.line, "code of this size")
        } else {
            Ok(game)
        }
    }
}

fn parts(arity: usize) -> Vec<Term> {
    (0..arity).map(|index| Term::new(Op::Part(index), [])).collect()
}

fn numbers(position: &Value, arity: usize) -> Meant<Vec<Term>> {
    let parts = if arity == 1 { vec![position.clone()] } else { position.fixed()? };
    let number = |part: Value| match part {
        Value::Number(term, _) => Some(term),
        _ => None,
    };
    let numbers: Option<Vec<_>> = parts.into_iter().map(number).collect();
    numbers.filter(|numbers| numbers.len() == arity).ok_or(value::MISMATCH)
}

fn python(text: &str, deadline: Instant) -> Result<Source> {
    let mut program = Program::new("python3", deadline.saturating_duration_since(Instant::now()));
    // Isolated, so that no module of the user's stands in for `ast` or `json`.
    program.arguments = ["-I", "-S", "-c", include_str!("python.py")].map(String::from).into();
    let parsed = program.run(text.as_bytes())?;
    ensure!(parsed.ending != Ending::Timeout, "its time ran out");
    ensure!(parsed.ending == Ending::Success, "Python 3.9 or later could not parse the file");
    let read: Read<_> =
        serde_json::from_slice(&parsed.stdout).ok().context("the code is nested too deeply")?;
    Ok(Source { definitions: read?, fits_any_type: None })
}
