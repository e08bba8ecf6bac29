//! The attempts to refute a formula: on solved positions, and by the law of the game on larger ones.

use super::draws::{Direction, Draws, directions, rank, smaller};
use super::growth::Growth;
use super::memo::next_batch;
use super::solver::{self, Limit, Solver};
use super::subject::{Said, Subject, obeys, say};
use crate::pattern::data::Shape;
use crate::pattern::oracle::{Function, Replies, RulesError};
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

/// So many candidates are drawn at each step in a direction, and so many of them are tested.
const DRAWN: usize = 96;
const TESTED: usize = 28;

/// Rules that are still quick after so many steps are cheap, so each further step doubles.
const SHORT_STEPS: usize = 14;

/// A direction ends after so many steps in a row with no legal position.
const MOST_EMPTY_STEPS: usize = 4;

/// The solved positions that a formula is asked about at once.
const CHECKED_AT_ONCE: usize = 4096;

/// The most failures that are collected.
const MOST_WRONG: usize = 2000;

/// A position that is greater than this may have more moves than memory can hold.
const LARGEST_LEAP: u64 = 1 << 21;

/// The least time for `legal`, a claim or features, which should be quick.
const PATIENCE: Duration = Duration::from_secs(5);

/// How far one test went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// How many positions passed it.
    pub positions: usize,
    /// The greatest number in any of them.
    pub largest: u64,
    /// The length of their longest list, or 0 if they have none.
    pub longest: usize,
}

impl Reach {
    pub(super) fn add(&mut self, shape: Shape, position: &[u64]) {
        self.positions += 1;
        self.largest = position.iter().copied().fold(self.largest, u64::max);
        if shape.has_list() {
            self.longest = self.longest.max(shape.length(position.len()));
        }
    }
}

/// How a formula was tested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tested {
    /// On positions that the rules solved.
    pub solved: Reach,
    /// On positions whose entry must follow from what the formula says of their options.
    pub law: Reach,
}

pub enum Fault {
    /// The solved positions at which a formula is wrong, the least first.
    Wrong(Vec<Vec<u64>>),
    /// It is wrong here or after one move.
    Law(Vec<u64>),
}

impl Fault {
    pub fn position(&self) -> &[u64] {
        match self {
            Self::Wrong(positions) => &positions[0],
            Self::Law(position) => position,
        }
    }
}

/// Whether the rules can be asked about a position that no walk has led up to.
pub fn is_near(position: &[u64]) -> bool {
    position.iter().all(|&number| number <= LARGEST_LEAP)
}

/// Each number before the list has an axis, and the list's elements share one.
fn axis(shape: Shape, place: usize) -> usize {
    if shape.has_list() { place.min(shape.parameters()) } else { place }
}

/// How a test walks in each direction.
#[derive(Clone, Copy)]
pub struct Walk {
    pub steps: usize,
    /// By how much a short step widens the positions.
    pub percent: u64,
}

/// What a test gives: some positions that deserve it next, or `None` if it reached its limit.
type Next = Result<Option<Vec<Vec<u64>>>, Fault>;

pub struct Trial<'t, 'a> {
    pub solver: &'t mut Solver<'a>,
    subjects: &'t [Subject],
    /// The first error of the rules. A position at which they fail is out of reach.
    pub trouble: &'t mut Option<RulesError>,
    /// How many of the solver's positions have been checked.
    cursor: usize,
    lawful: BTreeSet<Vec<u64>>,
    pub tested: Tested,
    /// The greatest number on each axis that has passed a test.
    farthest: [u64; 4],
    /// Whether a limit has ended some test.
    pub was_cut: bool,
}

impl<'t, 'a> Trial<'t, 'a> {
    pub fn new(
        solver: &'t mut Solver<'a>,
        subjects: &'t [Subject],
        trouble: &'t mut Option<RulesError>,
    ) -> Self {
        let (lawful, tested, farthest) = Default::default();
        Self { solver, subjects, trouble, cursor: 0, lawful, tested, farthest, was_cut: false }
    }

    /// Checks every position that has been solved since the last check.
    pub fn check_solved(&mut self) -> Result<(), Fault> {
        let (kind, shape) = (self.solver.kind(), self.solver.signature().shape);
        let (deadline, mut wrong) = (Instant::now() + PATIENCE, Vec::new());
        while wrong.len() < MOST_WRONG {
            let solved = self.solver.solved_from(&mut self.cursor, CHECKED_AT_ONCE);
            if solved.is_empty() {
                break;
            }
            let (positions, entries): (Vec<_>, Vec<_>) = solved.into_iter().unzip();
            let said = self.say(&positions, deadline);
            self.was_cut |= said.len() < positions.len();
            for ((position, entry), said) in positions.into_iter().zip(entries).zip(said) {
                if said.is_some_and(|said| said.allows(kind, entry)) {
                    self.tested.solved.add(shape, &position);
                    self.reach(shape, &position);
                } else {
                    wrong.push(position);
                }
            }
        }
        wrong.sort_by(|one, other| rank(one).cmp(&rank(other)));
        if wrong.is_empty() { Ok(()) } else { Err(Fault::Wrong(wrong)) }
    }

    /// Solves ever larger positions in each direction.
    pub fn solve_past(
        &mut self,
        growth: &Growth,
        draws: &mut Draws,
        walk: Walk,
        limit: Limit,
    ) -> Result<(), Fault> {
        self.walk(growth, draws, walk, limit, Self::solve)
    }

    /// Applies the law to ever larger positions in each direction.
    pub fn apply_law(
        &mut self,
        growth: &Growth,
        draws: &mut Draws,
        walk: Walk,
        limit: Limit,
    ) -> Result<(), Fault> {
        if self.has_moves() { self.walk(growth, draws, walk, limit, Self::law) } else { Ok(()) }
    }

    /// Tests just past each of the rules' constants that is larger than the table.
    pub fn pass_constants(
        &mut self,
        growth: &Growth,
        draws: &mut Draws,
        limit: Limit,
    ) -> Result<(), Fault> {
        let least = growth.axes.iter().map(|axis| axis.first + axis.span).min().unwrap_or(0);
        let farthest = LARGEST_LEAP.max(self.tested.law.largest).max(self.tested.solved.largest);
        let constants = self.solver.signature().constants.iter().copied();
        let constants =
            BTreeSet::from_iter(constants.filter(|it| (least / 2..=farthest).contains(it)));
        for (done, &constant) in constants.iter().enumerate() {
            let limit = limit.share(constants.len() - done, self.solver.work);
            let positions = self.legal(draws.around(constant));
            let test = if self.has_moves() { Self::law } else { Self::solve };
            test(self, &positions, limit)?;
        }
        Ok(())
    }

    /// The least constant that some number of a legal position can pass, and in no test did. One that
    /// only bounds the positions does not count.
    pub fn unreached_constant(&mut self, growth: &Growth, draws: &mut Draws) -> Option<u64> {
        let (shape, farthest) = (self.solver.signature().shape, self.farthest);
        let least = farthest[..growth.axes.len()].iter().copied().min()?;
        let constants = self.solver.signature().constants.clone();
        constants.into_iter().filter(|&constant| constant >= least.max(1)).find(|&constant| {
            let is_new = |(place, &number): (usize, &u64)| {
                number > constant && farthest[axis(shape, place)] <= constant
            };
            let mut past = draws.around(constant);
            past.retain(|position| position.iter().enumerate().any(is_new));
            let legal = self.legal(past.clone());
            // Going down by an even step keeps a number's parity.
            let lowered = |&number: &u64| {
                if number == constant.saturating_add(1) { constant - 1 } else { number }
            };
            let illegal = past.iter().filter(|it| !legal.contains(it));
            let inside = illegal.map(|it| it.iter().map(lowered).collect()).collect();
            !legal.is_empty() && self.legal(inside).is_empty()
        })
    }

    /// Applies the law where it has refuted other formulas.
    pub fn revisit(&mut self, suspects: &[Vec<u64>], limit: Limit) -> Result<(), Fault> {
        self.law(suspects, limit).map(|_| ())
    }

    /// The same fault at the smallest position that can be found, and solved if that can be.
    pub fn shrink(&mut self, mut fault: Fault, limit: Limit) -> Fault {
        let shape = self.solver.signature().shape;
        if let Fault::Law(position) = &mut fault {
            let half = limit.share(2, self.solver.work);
            loop {
                let candidates = self.legal(smaller(shape, position));
                let Err(Fault::Law(less)) = self.law(&candidates, half) else { break };
                *position = less;
            }
            let (position, half) = ([position.clone()], limit.share(2, self.solver.work));
            if let Some(Err(solved)) = is_near(&position[0]).then(|| self.solve(&position, half)) {
                fault = solved;
            }
        }
        if let Fault::Wrong(wrong) = &mut fault {
            loop {
                let candidates = self.legal(smaller(shape, &wrong[0]));
                let Err(Fault::Wrong(more)) = self.solve(&candidates, limit) else { break };
                let is_less = rank(&more[0]) < rank(&wrong[0]);
                wrong.extend(more);
                wrong.sort_by(|one, other| rank(one).cmp(&rank(other)));
                if !is_less {
                    break;
                }
            }
        }
        fault
    }

    fn reach(&mut self, shape: Shape, position: &[u64]) {
        for (place, &number) in position.iter().enumerate() {
            let farthest = &mut self.farthest[axis(shape, place)];
            *farthest = number.max(*farthest);
        }
    }

    fn has_moves(&self) -> bool {
        self.solver.signature().function != Function::Answer
    }

    fn walk(
        &mut self,
        growth: &Growth,
        draws: &mut Draws,
        Walk { steps, percent }: Walk,
        limit: Limit,
        test: fn(&mut Self, &[Vec<u64>], Limit) -> Next,
    ) -> Result<(), Fault> {
        let directions = directions(self.solver.signature().shape, growth);
        let count = directions.len();
        for (done, mut direction) in directions.into_iter().enumerate() {
            let limit = limit.share(count - done, self.solver.work);
            let in_table = (0..DRAWN).filter_map(|_| draws.pick(&growth.positions).cloned());
            let (mut parents, mut followed, mut empty_steps) = (in_table.collect(), Vec::new(), 0);
            for step in 0..steps {
                let percent = if step < SHORT_STEPS { percent } else { 100 };
                let has_room = draws.widen(&mut direction, percent);
                let mut positions = self.choose(draws, &direction, &mut parents);
                empty_steps = if positions.is_empty() { empty_steps + 1 } else { 0 };
                positions.append(&mut followed);
                positions.sort_by_key(|position| solver::size(position));
                let Some(next) = test(self, &positions, limit)? else { break };
                followed.extend((0..TESTED / 2).filter_map(|_| draws.pick(&next).cloned()));
                if !has_room || empty_steps == MOST_EMPTY_STEPS {
                    break;
                }
            }
        }
        Ok(())
    }

    /// New legal positions, with each sort of entry that the formula gives in turn, so that the rare
    /// ones have their share. They become the next `parents`.
    fn choose(
        &mut self,
        draws: &mut Draws,
        direction: &Direction,
        parents: &mut Vec<Vec<u64>>,
    ) -> Vec<Vec<u64>> {
        let (mut batch, mut seen) = (draws.batch(direction, parents, DRAWN), BTreeSet::new());
        batch.retain(|it| self.solver.known(it).is_none() && seen.insert(it.clone()));
        let batch = self.legal(batch);
        let said = self.say(&batch, Instant::now() + PATIENCE);
        let mut taken = BTreeMap::<_, usize>::new();
        let mut in_turn = Vec::from_iter(batch.into_iter().zip(said).map(|(position, said)| {
            let turn = taken.entry(said.map(Said::sort)).or_default();
            *turn += 1;
            (*turn, position)
        }));
        in_turn.sort_by_key(|it| it.0);
        let chosen = Vec::from_iter(in_turn.into_iter().take(TESTED).map(|it| it.1));
        if !chosen.is_empty() {
            parents.clone_from(&chosen);
        }
        chosen
    }

    /// The test by solving.
    fn solve(&mut self, positions: &[Vec<u64>], limit: Limit) -> Next {
        let entries = self.solver.entries(positions, limit);
        let is_whole = self.tolerate(entries).len() == positions.len();
        self.was_cut |= !is_whole;
        self.check_solved()?;
        Ok(is_whole.then(Vec::new))
    }

    /// The test by the law. It follows the moves that the formula calls winning.
    fn law(&mut self, positions: &[Vec<u64>], limit: Limit) -> Next {
        let (law, shape) = (self.solver.law(), self.solver.signature().shape);
        let new = Vec::from_iter(positions.iter().filter(|&it| !self.lawful.contains(it)).cloned());
        let (mut rest, mut batch, mut followed) = (&new[..], 1, Vec::new());
        while !rest.is_empty() {
            let asked = &rest[..batch.min(rest.len())];
            let replies = solver::moves(self.solver.oracle, asked, &mut self.solver.work, limit);
            let replies = self.tolerate(replies);
            if replies.is_empty() {
                self.was_cut = true;
                return Ok(None);
            }
            (rest, batch) = (&rest[replies.len()..], next_batch(batch, &replies));
            for (position, moves) in asked.iter().zip(replies) {
                let mut parts = vec![position.clone()];
                parts.extend(moves.iter().flat_map(|played| played.parts.iter().cloned()));
                let said = self.say(&parts, limit.deadline);
                let said = Vec::from_iter(said.into_iter().flatten());
                if said.len() < parts.len() {
                    continue;
                }
                match obeys(law, said[0], &moves, &said[1..]) {
                    Some(false) => return Err(Fault::Law(position.clone())),
                    Some(true) if self.lawful.insert(position.clone()) => {
                        self.tested.law.add(shape, position);
                        self.reach(shape, position);
                    }
                    _ => {}
                }
                let lost = parts.into_iter().zip(said).skip(1).filter(|it| it.1.is_lost());
                followed.extend(lost.map(|it| it.0).max_by_key(|it| solver::size(it)));
            }
        }
        Ok(Some(followed))
    }

    fn say(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Vec<Option<Said>> {
        let said = say(self.solver, self.subjects, positions, deadline);
        self.tolerate(said)
    }

    fn legal(&mut self, positions: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
        let legal = self.solver.legal(positions, Instant::now() + PATIENCE);
        self.tolerate(legal.map(|(legal, _)| legal))
    }

    fn tolerate<T>(&mut self, replies: Replies<T>) -> Vec<T> {
        replies.unwrap_or_else(|error| {
            self.trouble.get_or_insert(error);
            self.was_cut = true;
            Vec::new()
        })
    }
}
