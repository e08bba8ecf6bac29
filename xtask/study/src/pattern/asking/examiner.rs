//! The table and the tests, with the budget of each.

use super::draws::{Draws, beside};
use super::growth::{Growth, Order, sorted};
use super::solver::{Limit, Solver};
use super::subject::Subject;
use super::trial::{Fault, Tested, Trial, Walk, is_near};
use crate::pattern::data::Shape;
use crate::pattern::oracle::{Function, RulesError};
use std::fmt::{self, Display};
use std::time::{Duration, Instant};

/// How many moves a step may ask for, and how long a brute force may take over it. Work is counted
/// so that results repeat, and time stops only the rules that are too slow for that.
#[derive(Clone, Copy)]
struct Budget {
    work: u64,
    seconds: f64,
}

impl Budget {
    fn limit(self, times: f64, solver: &Solver) -> Limit {
        let has_moves = solver.signature().function != Function::Answer;
        let seconds = self.seconds * if has_moves { PATIENCE_WITH_MOVES } else { 1.0 };
        Limit {
            deadline: Instant::now() + Duration::from_secs_f64(seconds * times),
            work: solver.work + (self.work as f64 * times) as u64,
        }
    }
}

const GROWTH: [Budget; 3] = [
    Budget { work: 60_000, seconds: 0.6 },
    Budget { work: 350_000, seconds: 1.0 },
    Budget { work: 600_000, seconds: 1.2 },
];
const FIRST_LAW: Budget = Budget { work: 40_000, seconds: 0.5 };
const LAW: Budget = Budget { work: 250_000, seconds: 1.0 };
const DRAWS: Budget = Budget { work: 150_000, seconds: 1.5 };
const CONSTANTS: Budget = Budget { work: 2_000_000, seconds: 0.5 };
const SHRINKING: Budget = Budget { work: 1_000_000, seconds: 0.6 };

/// Moves are counted, so their time may be longer by this factor.
const PATIENCE_WITH_MOVES: f64 = 3.0;

/// What a step gets more, if too little came of it.
const SECOND_CHANCE: f64 = 3.0;

/// The sizes of the table at each stage.
const HEAPS: [usize; 3] = [256, 4096, 1 << 16];
const TUPLES: [usize; 3] = [1024, 6000, 20_000];
const LISTS: [usize; 3] = [1200, 6000, 15_000];

/// A table of lists that is so many times smaller than that is filled up with drawn ones.
const SPARSENESS: usize = 8;

/// The largest table that a constant or a counterexample calls for.
const LARGEST_AIMED: usize = 1 << 17;

/// A table of fewer positions can show no rule.
pub const HANDFUL: usize = 32;

/// So many positions that a rule was not fitted on are a real test, as are an eighth of a smaller table.
const ENOUGH_UNSEEN: usize = 200;

pub struct Examiner<'s, 'a> {
    pub solver: &'s mut Solver<'a>,
    pub growth: Growth,
    pub stage: usize,
    /// It multiplies every budget.
    effort: f64,
    /// Where formulas have broken the law.
    suspects: Vec<Vec<u64>>,
    /// An error of the rules past the first table.
    pub trouble: Option<RulesError>,
    /// Each test draws positions of its own.
    seed: usize,
}

/// Tests that a formula has passed.
pub struct Passed {
    pub tested: Tested,
    pub doubt: Option<Doubt>,
}

/// How the tests fell short.
#[derive(Clone, Copy)]
pub enum Doubt {
    FewPositions,
    /// They did not pass this constant of the rules.
    Constant(u64),
}

impl Doubt {
    /// Whether a rule is then only a hint. A large constant is likely to change a game's moves, but in
    /// a brute force it is more often the size of a memo, or stands for infinity.
    pub fn is_grave(self, solver: &Solver) -> bool {
        matches!(self, Self::FewPositions) || solver.signature().function != Function::Answer
    }
}

impl Display for Doubt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::FewPositions => formatter.write_str("too few larger positions could be solved"),
            Self::Constant(it) => {
                write!(formatter, "no test could pass {it}, which the rules mention")
            }
        }
    }
}

impl<'s, 'a> Examiner<'s, 'a> {
    /// Makes the first table. Here alone an error of the rules is fatal.
    pub fn new(solver: &'s mut Solver<'a>, effort: u32) -> Result<Self, RulesError> {
        let growth = Growth::new(solver, Instant::now() + Duration::from_secs(10))?;
        let (suspects, effort) = (Vec::new(), effort.into());
        let mut new = Self { solver, growth, stage: 0, effort, suspects, trouble: None, seed: 0 };
        for (budget, times) in [(GROWTH[0], 1.0), (GROWTH[2], SECOND_CHANCE / 2.0)] {
            let (wanted, limit) = (new.size(), new.limit(budget, times));
            new.growth.grow(new.solver, wanted, limit)?;
            new.fill(wanted)?;
            if new.growth.positions.len() >= HANDFUL {
                return Ok(new);
            }
        }
        match (new.growth.endless.take(), &new.growth.unsolved) {
            (Some(endless), _) => Err(endless),
            _ if !new.growth.positions.is_empty() => Ok(new),
            (_, Some(position)) => Err(new.solver.unsolved(position)),
            _ => Err(RulesError("`legal` allows none of the small positions".to_owned())),
        }
    }

    /// Grows the table to a later stage, if there is one.
    pub fn advance(&mut self, stages: usize) {
        if stages > 0 && self.stage + 1 < GROWTH.len() {
            self.stage = (self.stage + stages).min(GROWTH.len() - 1);
            self.grow(self.size(), self.limit(GROWTH[self.stage], 1.0));
        }
    }

    /// The tests that take no time, and that most wrong formulas fail.
    pub fn first_tests(&mut self, subjects: &[Subject]) -> Result<Tested, Fault> {
        let (mut draws, limit) = (self.draws(), self.limit(FIRST_LAW, 1.0));
        self.recheck(subjects)?;
        let mut trial = Trial::new(self.solver, subjects, &mut self.trouble);
        trial.check_solved()?;
        trial.apply_law(&self.growth, &mut draws, Walk { steps: 4, percent: 100 }, limit)?;
        Ok(trial.tested)
    }

    /// All the tests, for formulas that were fitted on `seen` positions.
    pub fn long_tests(&mut self, subjects: &[Subject], seen: usize) -> Result<Passed, Fault> {
        let is_one_number = self.solver.signature().shape == Shape::Numbers(1);
        self.advance(if is_one_number { 2 } else { 1 });
        let (mut draws, effort) = (self.draws(), self.effort);
        let mut trial = Trial::new(self.solver, subjects, &mut self.trouble);
        trial.was_cut = self.growth.unsolved.is_some();
        trial.check_solved()?;
        let mut doubt = Some(Doubt::FewPositions);
        for times in [1.0, SECOND_CHANCE] {
            let limit = |budget: Budget, trial: &Trial| budget.limit(times * effort, trial.solver);
            let (far, near) = (Walk { steps: 40, percent: 70 }, Walk { steps: 36, percent: 25 });
            trial.apply_law(&self.growth, &mut draws, far, limit(LAW, &trial))?;
            trial.solve_past(&self.growth, &mut draws, near, limit(DRAWS, &trial))?;
            trial.pass_constants(&self.growth, &mut draws, limit(CONSTANTS, &trial))?;
            let Tested { solved, law } = trial.tested;
            let unseen = solved.positions.saturating_sub(seen) + law.positions;
            if !trial.was_cut || unseen >= (seen / 8).clamp(4, ENOUGH_UNSEEN) {
                doubt = trial.unreached_constant(&self.growth, &mut draws).map(Doubt::Constant);
            }
            if !doubt.is_some_and(|it| it.is_grave(trial.solver)) {
                break;
            }
        }
        Ok(Passed { tested: trial.tested, doubt })
    }

    /// The tests that other formulas have failed.
    pub fn recheck(&mut self, subjects: &[Subject]) -> Result<(), Fault> {
        let limit = self.limit(SHRINKING, 1.0);
        let mut trial = Trial::new(self.solver, subjects, &mut self.trouble);
        trial.check_solved()?;
        trial.revisit(&self.suspects, limit)
    }

    /// Finds the least form of a fault, and grows the table towards it.
    pub fn learn(&mut self, subjects: &[Subject], fault: Fault) -> Fault {
        let limit = self.limit(SHRINKING, 1.0);
        // A prover's position may be too large for the rules, through no fault of theirs.
        let mut trouble = None;
        let mut trial = Trial::new(self.solver, subjects, &mut trouble);
        let fault = trial.check_solved().err().unwrap_or(fault);
        let fault = trial.shrink(fault, limit);
        if !self.solver.signature().shape.has_list() {
            let wanted = self.growth.aim_at(fault.position());
            if wanted / 8 <= LARGEST_AIMED {
                self.grow(wanted.min(LARGEST_AIMED), self.limit(GROWTH[2], 2.0));
            }
        }
        let solved = Trial::new(self.solver, subjects, &mut trouble).check_solved();
        let fault = solved.err().unwrap_or(fault);
        if let Fault::Law(position) = &fault {
            self.suspects.extend(Some(position.clone()).filter(|it| is_near(it)));
        }
        fault
    }

    /// Solved counterexamples as a table of sorted lists would hold them. If one shows that the
    /// order does matter, the table is made again.
    pub fn in_form_of_table(&mut self, wrong: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
        if !self.growth.is_sorted() {
            return wrong;
        }
        let (shape, limit) = (self.solver.signature().shape, self.limit(SHRINKING, 1.0));
        let all = Vec::from_iter(wrong.iter().map(|it| sorted(shape, it)));
        let legal = self.solver.legal(all.clone(), limit.deadline).unwrap_or_default().0;
        let solved = self.solver.entries(&legal, limit).map_or(0, |entries| entries.len());
        let mut pairs = wrong.iter().zip(&all).take(solved);
        if legal.len() < all.len()
            || pairs.any(|(one, other)| self.solver.known(one) != self.solver.known(other))
        {
            self.growth.set_order(Order::Matters);
            self.grow(self.size(), self.limit(GROWTH[self.stage], 1.0));
            return wrong;
        }
        if wrong != all {
            self.growth.set_order(Order::Free);
        }
        legal.into_iter().take(solved).collect()
    }

    fn grow(&mut self, wanted: usize, limit: Limit) {
        let grown = self.growth.grow(self.solver, wanted, limit).and_then(|()| self.fill(wanted));
        if let Err(error) = grown {
            self.trouble.get_or_insert(error);
        }
    }

    /// Where few lists are legal, as with permutations, listing them all does not get far. Changes to
    /// those that it found give more.
    fn fill(&mut self, wanted: usize) -> Result<(), RulesError> {
        let (shape, limit) = (self.solver.signature().shape, self.limit(GROWTH[0], 1.0));
        let mut draws = self.draws();
        while shape.has_list()
            && self.growth.unsolved.is_none()
            && (1..wanted / SPARSENESS).contains(&self.growth.positions.len())
        {
            let lists = draws.batch(&beside(shape, &self.growth), &self.growth.positions, wanted);
            if !self.growth.include(self.solver, lists, limit)? {
                break;
            }
        }
        Ok(())
    }

    /// After the first stage, a box goes twice as far as each constant that it can afford to.
    fn size(&self) -> usize {
        let signature = self.solver.signature();
        let Shape::Numbers(count) = signature.shape else { return LISTS[self.stage] };
        let usual = if count == 1 { HEAPS } else { TUPLES }[self.stage];
        let volumes =
            signature.constants.iter().map(|&it| (2.0 * it as f64 + 3.0).powi(count as i32));
        let affordable = volumes.map(|it| it as usize).filter(|&it| it <= LARGEST_AIMED / 4);
        affordable.filter(|_| self.stage > 0).fold(usual, usize::max)
    }

    fn draws(&mut self) -> Draws {
        self.seed += 1;
        Draws::new(self.solver.signature(), &self.growth, self.seed)
    }

    fn limit(&self, budget: Budget, times: f64) -> Limit {
        budget.limit(times * self.effort, self.solver)
    }
}
