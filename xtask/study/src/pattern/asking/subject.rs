//! What a formula says of a position, and whether the law of the game allows that.

use super::memo::Law;
use super::solver::{Solver, in_full};
use crate::pattern::entry::{DRAW, Kind};
use crate::pattern::expression::At;
use crate::pattern::findings::Rule;
use crate::pattern::oracle::{Entry, Move, Replies, RulesError};
use std::time::Instant;

/// What a rule is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    Entries,
    Zeros,
    Draws,
}

impl Aspect {
    /// Those for which such entries can have a rule.
    pub fn all(kind: Kind) -> Vec<Self> {
        match kind {
            Kind::Outcomes => vec![Self::Zeros],
            Kind::Labels => vec![Self::Zeros, Self::Draws],
            Kind::Values | Kind::Numbers => vec![Self::Entries, Self::Zeros],
        }
    }
}

/// A formula that is put to the test.
#[derive(Clone)]
pub enum Subject {
    Rule(Aspect, Box<Rule>),
    Claim,
}

/// Sets of labels. Among plain numbers, a 0 counts as lost and all else as won.
const LOST: u8 = 1;
const WON: u8 = 2;
const DRAWN: u8 = 4;

/// What some formulas together say of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Said {
    /// Those that it may have. There is none if the formulas disagree.
    labels: u8,
    pub number: Option<i128>,
}

impl Said {
    pub fn is_lost(self) -> bool {
        self.labels == LOST
    }

    pub fn allows(self, kind: Kind, entry: i128) -> bool {
        let label = match entry {
            0 => LOST,
            DRAW if kind == Kind::Labels => DRAWN,
            _ => WON,
        };
        self.labels & label != 0 && self.number.map_or(true, |number| number == entry)
    }

    /// The same for all positions of one sort, of which there are few.
    pub fn sort(self) -> Self {
        Self { number: self.number.map(|number| number.clamp(-2, 3)), ..self }
    }

    fn of_entry(number: i128) -> Self {
        Self { labels: if number == 0 { LOST } else { WON }, number: Some(number) }
    }

    fn of_label(label: u8, holds: bool) -> Self {
        Self { labels: if holds { label } else { !label }, number: None }
    }
}

/// What the `subjects` say of the first of `positions`, or `None` where a rule has no value.
pub fn say(
    solver: &mut Solver,
    subjects: &[Subject],
    positions: &[Vec<u64>],
    deadline: Instant,
) -> Replies<Option<Said>> {
    let kind = solver.kind();
    let labels = if kind == Kind::Labels { LOST | WON | DRAWN } else { LOST | WON };
    let mut all = vec![Some(Said { labels, number: None }); positions.len()];
    let mut features = None;
    for subject in subjects {
        let said = match subject {
            Subject::Claim => claimed(solver, positions, deadline)?,
            Subject::Rule(aspect, rule) => {
                if features.is_none() {
                    features = Some(features_of(solver, positions, deadline)?);
                }
                let at = positions.iter().zip(features.iter().flatten());
                // A recurrence may be slow on large numbers.
                let in_time =
                    at.enumerate().take_while(|it| it.0 == 0 || Instant::now() < deadline);
                let results = in_time.map(|(_, (at, features))| rule.at(At::new(at, features)));
                Vec::from_iter(results.map(|result| {
                    Some(match aspect {
                        Aspect::Entries => Said::of_entry(result?),
                        Aspect::Zeros => Said::of_label(LOST, result? != 0),
                        Aspect::Draws => Said::of_label(DRAWN, result? != 0),
                    })
                }))
            }
        };
        all.truncate(said.len());
        for (all, said) in all.iter_mut().zip(said) {
            *all = all.zip(said).map(|(one, other)| Said {
                labels: one.labels & other.labels,
                number: one.number.or(other.number),
            });
        }
    }
    Ok(all)
}

pub fn features_of(
    solver: &mut Solver,
    positions: &[Vec<u64>],
    deadline: Instant,
) -> Replies<Vec<u64>> {
    if solver.signature().features.is_empty() {
        return Ok(vec![Vec::new(); positions.len()]);
    }
    in_full(positions, |rest| solver.oracle.features(rest, deadline))
}

fn claimed(
    solver: &mut Solver,
    positions: &[Vec<u64>],
    deadline: Instant,
) -> Replies<Option<Said>> {
    let kind = solver.kind();
    let claims = in_full(positions, |rest| solver.oracle.claims(rest, deadline))?;
    let said = claims.into_iter().map(|claim| match claim {
        Entry::Wins(_) if kind == Kind::Numbers => Err(RulesError(
            "the claim is a bool, but the entries are numbers, which do not say who wins"
                .to_owned(),
        )),
        Entry::Wins(wins) => Ok(Some(Said::of_label(WON, wins))),
        Entry::Number(number) if kind.has_numbers() => Ok(Some(Said::of_entry(number))),
        Entry::Number(DRAW) if kind == Kind::Labels => Ok(Some(Said::of_label(DRAWN, true))),
        Entry::Number(number) => Ok(Some(Said { number: None, ..Said::of_entry(number) })),
    });
    said.collect()
}

/// Whether what is said of a position follows from what is said of the `parts` that its `moves`
/// leave, in their order. `None` if too little is said to tell.
pub fn obeys(law: Law, said: Said, moves: &[Move], parts: &[Said]) -> Option<bool> {
    let (mut rest, mut options, mut entries) = (parts, Vec::new(), Vec::new());
    for played in moves {
        let (parts, later) = rest.split_at(played.parts.len());
        rest = later;
        options.push(labels_of_sum(law, &played.parts, parts));
        let sum = parts.iter().try_fold(0, |sum, part| Some(sum ^ part.number?));
        entries.extend(sum.map(|sum| (played.gain, sum)));
    }
    if said.labels == 0 {
        return Some(false);
    }
    if let Some(number) = said.number.filter(|_| entries.len() == moves.len()) {
        return Some(number == law.entry(&entries));
    }
    if law.kind == Kind::Numbers || options.contains(&0) {
        return None;
    }
    let some_may_be = |label| options.iter().any(|labels| labels & label != 0);
    let is_over_and_won = moves.is_empty() && law.is_misere;
    let possible = [
        (LOST, !is_over_and_won && options.iter().all(|labels| labels & WON != 0)),
        (WON, is_over_and_won || some_may_be(LOST)),
        (DRAWN, some_may_be(DRAWN) && !options.contains(&LOST)),
    ];
    let possible: u8 = possible.iter().filter(|it| it.1).map(|it| it.0).sum();
    if said.labels & possible == 0 {
        Some(false)
    } else {
        (possible & !said.labels == 0).then_some(true)
    }
}

/// In normal play a lost part changes nothing, nor do two equal ones.
fn labels_of_sum(law: Law, parts: &[Vec<u64>], said: &[Said]) -> u8 {
    match (said, law.is_misere) {
        ([only], _) => only.labels,
        ([], true) => WON,
        (_, true) => LOST | WON,
        (_, false) => {
            let is_unpaired = |index: usize| {
                let mut copies = (0..parts.len()).filter(|&it| parts[it] == parts[index]);
                copies.next() == Some(index) && copies.count() % 2 == 0
            };
            match (0..parts.len()).filter(|&it| !said[it].is_lost() && is_unpaired(it)).count() {
                0 => LOST,
                1 => WON,
                _ => LOST | WON,
            }
        }
    }
}
