//! Guesses which move does a job, so that "some move does it" needs no quantifier.
//!
//! The candidates for a choice are the solutions of each comparison that it stands in, give or take a
//! little. The samples then pick a few that serve for all of them. Nothing rests on these guesses:
//! a wrong one only leaves a proof unfinished.

use super::game::{Enumerator, Game, Move};
use super::term::{Op, Point, Sum, Term, any, number};
use itertools::Itertools;
use std::ops::ControlFlow;
use std::time::Instant;

const MOST_WITNESSES: usize = 100;
/// How far a choice may be from the solution of a comparison.
const MOST_OFFSET: i128 = 2;
/// For one sample and one move: the choices that are tried, and the solutions that are generalised.
const MOST_STEPS: usize = 30_000;
const MOST_SOLUTIONS: usize = 2;
/// What is tried for each choice, by the number of choices.
const MOST_CANDIDATES: [usize; 4] = [0, 20, 7, 4];
/// How many samples judge a candidate.
const JUDGES: usize = 40;

/// Moves whose guards include the job, and those of them that have been picked.
pub struct Witnesses {
    pub moves: Vec<Move>,
    /// For each choice of each move, what it might be.
    candidates: Vec<Vec<Vec<Term>>>,
    /// They have no choices left.
    pub picked: Vec<Move>,
}

impl Witnesses {
    pub fn new(game: &Game, job: impl Fn(&Move) -> Term) -> Self {
        let moves = game
            .moves
            .iter()
            .map(|it| Move { guard: it.guard.and(&job(it)), ..it.clone() })
            .collect_vec();
        let of_move =
            |it: &Move| (0..it.choices.len()).map(|place| candidates(game, it, place)).collect();
        Self { candidates: moves.iter().map(of_move).collect(), moves, picked: Vec::new() }
    }

    /// When a move that has been picked does the job.
    pub fn serve(&self) -> Term {
        any(self.picked.iter().map(|it| it.guard.clone()))
    }

    /// Picks moves for the samples, which come smallest first.
    pub fn learn(&mut self, samples: &[Point], deadline: Instant) {
        let enumerators = self.moves.iter().map(Enumerator::new).collect_vec();
        let (mut unserved, mut failures) = (samples.to_vec(), 0);
        while self.picked.len() < MOST_WITNESSES && failures < 10 && !unserved.is_empty() {
            if Instant::now() > deadline {
                return;
            }
            // A large position has few coincidences, but one that is too large takes long.
            let mut point = unserved.remove(unserved.len() * 2 / (3 + failures));
            let mut solutions = Vec::new();
            for (place, enumerator) in enumerators.iter().enumerate() {
                let enough = solutions.len() + MOST_SOLUTIONS;
                let _ = enumerator.each(&mut point, &mut { MOST_STEPS }, &mut |solution| {
                    solutions.push((place, solution.clone()));
                    if solutions.len() < enough {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                });
            }
            match self.generalise(&solutions, &unserved) {
                Some(guard) => unserved.retain(|sample| !guard.holds_at(sample)),
                None => failures += 1,
            }
        }
        // A later pick may do all that an earlier one did.
        for place in (0..self.picked.len()).rev() {
            let spare = self.picked.remove(place);
            let others = self.serve();
            if samples.iter().any(|it| spare.guard.holds_at(it) && !others.holds_at(it)) {
                self.picked.insert(place, spare);
            }
        }
    }

    /// Picks a move that is one of the solutions and serves most samples, and gives its guard.
    pub fn generalise(&mut self, solutions: &[(usize, Point)], samples: &[Point]) -> Option<Term> {
        let judges = samples.iter().step_by(samples.len() / JUDGES + 1).collect_vec();
        let mut best: Option<(usize, usize, Vec<Term>)> = None;
        for (place, solution) in solutions {
            let general = &self.moves[*place];
            let each = MOST_CANDIDATES.get(general.choices.len()).copied().unwrap_or(2);
            let fitting =
                general.choices.iter().zip(&self.candidates[*place]).map(|(choice, candidates)| {
                    fitting(choice, candidates, solution).into_iter().take(each).collect_vec()
                });
            for terms in fitting.multi_cartesian_product() {
                let serves = |sample: &&&Point| {
                    let mut point = (**sample).clone();
                    for (choice, term) in general.choices.iter().zip(&terms) {
                        point[choice.index().unwrap_or_default()] = term.at(&point).unwrap_or(0);
                    }
                    general.guard.holds_at(&point)
                };
                let score = judges.iter().filter(serves).count();
                if best.as_ref().is_none_or(|(most, ..)| score > *most) {
                    best = Some((score, *place, terms));
                }
            }
        }
        let (_, place, terms) = best?;
        let Move { choices, mut guard, mut parts } = self.moves[place].clone();
        // A choice may be given by earlier ones, so the last is replaced first.
        for (choice, term) in choices.chunks(1).zip(terms.chunks(1)).rev() {
            guard = guard.replacing(choice, term);
            parts.iter_mut().flatten().for_each(|it| *it = it.replacing(choice, term));
        }
        self.picked.push(Move { choices: Vec::new(), guard: guard.clone(), parts });
        Some(guard)
    }
}

/// The candidates that give a choice its value in a solution, once they are shifted.
fn fitting(choice: &Term, candidates: &[Term], solution: &Point) -> Vec<Term> {
    let shifted = candidates.iter().filter_map(|candidate| {
        let offset = choice.at(solution)?.checked_sub(candidate.at(solution)?)?;
        // The first two stand for a constant choice, and for a constant that is left.
        let is_free = candidates[..2].contains(candidate);
        let cost = if is_free { 1 } else { offset.abs() };
        (cost <= MOST_OFFSET).then(|| (cost, candidate.plus(&number(offset))))
    });
    shifted
        .sorted_by_key(|(cost, term)| (*cost, term.size))
        .map(|(_, term)| term)
        .unique()
        .collect()
}

fn candidates(game: &Game, of: &Move, place: usize) -> Vec<Term> {
    let (choice, mut found) = (&of.choices[place], vec![number(0)]);
    for left in of.parts.iter().flatten() {
        for target in [number(0)].iter().chain(&game.position) {
            solve(choice, left, target, &mut found);
        }
    }
    found.extend(choice.operands.clone());
    for node in of.guard.nodes() {
        if let (Op::Equal | Op::AtMost, [left, right]) = (node.op, &node.operands[..]) {
            solve(choice, &left.minus(right), &number(0), &mut found);
        }
    }
    let mut found =
        found.into_iter().filter(|it| !it.mentions(&of.choices[place..])).unique().collect_vec();
    found.resize(found.len().max(2), number(0));
    found
}

/// Adds values of the choice at which a term may equal the target.
fn solve(choice: &Term, term: &Term, target: &Term, found: &mut Vec<Term>) {
    let has_choice = |term: &Term| term.mentions(std::slice::from_ref(choice));
    if found.len() > 500 || !has_choice(term) {
        return;
    }
    match (term.op, &term.operands[..]) {
        (Op::Choice(_), _) if term.op == choice.op => found.push(target.clone()),
        (Op::If, [_, yes, no]) => {
            [yes, no].into_iter().for_each(|it| solve(choice, it, target, found))
        }
        (Op::Xor, [a, b]) => {
            let (unknown, known) = if has_choice(a) { (a, b) } else { (b, a) };
            solve(choice, unknown, &known.with(Op::Xor, target), found);
        }
        (Op::Div, [a, divisor]) => solve(choice, a, &target.with(Op::Mul, divisor), found),
        (Op::Mod, [a, modulus]) => {
            let mut exact = Vec::new();
            solve(choice, a, target, &mut exact);
            for exact in exact {
                // The least solution, the next, and the greatest in the choice's range.
                let (least, most) = (exact.with(Op::Mod, modulus), &choice.operands[1]);
                let greatest = most.minus(&most.minus(&exact).with(Op::Mod, modulus));
                found.extend([least.plus(modulus), least, greatest, exact]);
            }
        }
        (Op::Add | Op::Mul, _) => {
            let multiples = Sum::of(term).unwrap_or_default().multiples;
            for (factor, part) in multiples.iter().filter(|(_, it)| it != term && has_choice(it)) {
                let rest = target.minus(&term.minus(&part.times(*factor))).times(factor.signum());
                solve(choice, part, &rest.with(Op::Div, &number(factor.saturating_abs())), found);
            }
        }
        _ => {}
    }
}
