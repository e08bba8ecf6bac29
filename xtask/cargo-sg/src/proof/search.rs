//! The search for a proof: of the positions that it can cover, that play ends, and of each law.

use super::ending::{self, Step};
use super::game::{Formula, Game, Move};
use super::laws::{Duty, Laws};
use super::scope::Scope;
use super::smt::needs_vectors;
use super::term::{Op, Point, Term, all, any, number, total, truth};
use super::z3::{Answer, Effort, FAIR, FULL, SLIGHT, Z3};
use itertools::Itertools;

/// How often a counterexample to a guessed measure, or to the guessed moves, is learned from.
const ROUNDS_OF_MEASURES: usize = 4;
const ROUNDS_OF_WITNESSES: usize = 30;
/// Most formulas that are wrong are so where the numbers add up to less.
const SMALL_SUM: i128 = 256;
/// A limit on a formula's size times that of all the moves, which keeps the work on terms short.
const MOST_WORK: usize = 20_000_000;

pub struct Search {
    pub game: Game,
    is_misere: bool,
    samples: Vec<Point>,
    steps: Vec<Step>,
    pub z3: Z3,
    scope: Scope,
    /// The formulas that are proved.
    theorems: Vec<(Term, Scope)>,
    /// Each question of the present proof to which Z3 said `unsat`, after a comment on what that shows.
    script: String,
}

pub struct Theorem {
    pub scope: Scope,
    pub script: String,
    /// One of them wins from every won position that has a move. There are none if that was not shown.
    pub winning: Vec<Move>,
}

pub enum Failure {
    /// The formula is wrong at this position, or at one that a move from it leaves.
    Refuted(Point),
    Unproved(String),
}

type Attempt<T = ()> = Result<T, Failure>;

fn unproved<T>(reason: impl Into<String>) -> Attempt<T> {
    Err(Failure::Unproved(reason.into()))
}

impl Search {
    pub fn new(game: Game, is_misere: bool, samples: Vec<Point>, steps: Vec<Step>, z3: Z3) -> Self {
        let (theorems, script) = Default::default();
        Self { game, is_misere, samples, steps, z3, scope: Scope::Whole, theorems, script }
    }

    /// A condition is a formula for the lost positions, and a number one for the Grundy values.
    pub fn prove(&mut self, formula: &Formula) -> Attempt<Theorem> {
        let (term, game) = (&with_known_widths(&formula.term, &self.game), &self.game);
        if term.size.saturating_mul(game.size()) > MOST_WORK {
            return unproved("the rules and the formula are too large");
        }
        self.script.clear();
        // Who wins each part does not tell who wins their sum.
        let has_laws = !term.is_condition() || game.moves.iter().all(|it| it.parts.len() == 1);
        let mut laws = has_laws.then(|| Laws::new(game, term, self.is_misere, &self.samples));
        let needs_bound = match &laws {
            Some(laws) => needs_vectors(&laws.broken),
            None => needs_vectors(term) || self.theorems.iter().any(|it| it.1 != Scope::Whole),
        };
        self.choose_scope(formula, needs_bound)?;
        if !self.follows_from_theorem(term)? {
            let Some(laws) = &mut laws else {
                return unproved("a game that splits needs a proved formula for its values");
            };
            self.prove_ending()?;
            self.prove_laws(laws)?;
        }
        let is_news = term.is_condition() && self.theorems.iter().all(|it| !it.0.is_condition());
        self.theorems.push((term.clone(), self.scope));
        let duty = laws.filter(|_| is_news).map(|mut laws| laws.duties.remove(0));
        let winning = duty.and_then(|duty| self.winning_moves(duty)).unwrap_or_default();
        Ok(Theorem { scope: self.scope, script: self.script.clone(), winning })
    }

    fn solve(&mut self, condition: &Term, effort: Effort) -> Answer {
        let within = self.scope.contains(&self.game, &self.game.position);
        let mut answer =
            self.z3.solve(&within.and(condition), self.scope.largest(&self.game), effort);
        if let Answer::At(point) = &mut answer {
            point.resize(point.len().max(self.game.variables + 1), 0);
        }
        answer
    }

    /// Shows that no legal position meets a condition.
    fn rule_out(&mut self, condition: &Term, title: &str, effort: Effort) -> Attempt {
        self.rule_out_anywhere(&self.game.legal.and(condition), title, effort)
    }

    fn rule_out_anywhere(&mut self, condition: &Term, title: &str, effort: Effort) -> Attempt {
        match self.solve(condition, effort) {
            Answer::Impossible(commands) => {
                let question = format!("\n{commands}(check-sat)\n(reset)\n");
                if !self.script.contains(&question) {
                    self.script += &format!("\n; To show: {title}.{question}");
                }
                Ok(())
            }
            Answer::At(point) => Err(Failure::Refuted(point)),
            Answer::Unknown => {
                unproved(format!("Z3 could not show within its limits that {title}"))
            }
        }
    }

    /// Takes the widest scope in which the code means what its terms say, and which no move leaves.
    fn choose_scope(&mut self, formula: &Formula, needs_bound: bool) -> Attempt {
        let of_rules = self.game.hazards.iter().map(|it| (it.clone(), format!("line {}", it.line)));
        let of_formula = formula.hazards.iter().map(|it| it.only_if(&self.game.legal));
        let hazards = of_rules.chain(of_formula.map(|it| (it, "the formula".into()))).collect_vec();
        let failing = any(hazards.iter().map(|(hazard, _)| hazard.when.clone()));
        let mut ladder = Scope::ladder(&self.game, needs_bound || needs_vectors(&failing));
        // A bound must not hide what the code says of larger numbers.
        let written = self.game.largest_constant().max(formula.term.largest_constant());
        ladder.retain(|&it| it == Scope::Whole || it.largest(&self.game) > Some(written));
        if ladder.is_empty() {
            return unproved("the code has bitwise operations, and a number past 64 bits");
        }
        let mut fault = Point::new();
        for scope in ladder {
            self.scope = scope;
            let game = &self.game;
            let leaves = game.some_move(|it| {
                all(it.parts.iter().map(|part| scope.contains(game, part).assuming(&it.guard)))
                    .not()
            });
            let fails = any([failing.clone(), game.legal.and(&leaves)]);
            if fails == truth(false) {
                return Ok(());
            }
            if scope.contains(game, &game.position).and(&fails).holds_at(&fault) {
                continue;
            }
            let title = "the code cannot fail, and no move leads out of these positions";
            match self.rule_out_anywhere(&fails, title, FULL) {
                Err(Failure::Refuted(point)) => fault = point,
                other => return other,
            }
        }
        let position = self.game.spelled(&fault);
        unproved(match hazards.iter().find(|(hazard, _)| hazard.when.holds_at(&fault)) {
            Some((hazard, place)) => format!("{place} {} at {position}", hazard.what),
            None => format!("a move from {position} leads past every width that was tried"),
        })
    }

    fn follows_from_theorem(&mut self, term: &Term) -> Attempt<bool> {
        let serves = |known: &Term| term.is_condition() || !known.is_condition();
        let known =
            self.theorems.iter().find(|(it, scope)| scope.includes(self.scope) && serves(it));
        let Some((known, _)) = known else { return Ok(false) };
        let differs = if term.is_condition() {
            let is_lost =
                if known.is_condition() { known.clone() } else { known.equals(&number(0)) };
            term.select(&is_lost.not(), &is_lost)
        } else {
            term.equals(known).not()
        };
        match self.rule_out(&differs, "it agrees with a formula that is proved above", FAIR) {
            Err(Failure::Refuted(point)) => Err(Failure::Refuted(self.shrink(&differs, point))),
            attempt => Ok(attempt.is_ok()),
        }
    }

    fn prove_ending(&mut self) -> Attempt {
        for _ in 0..ROUNDS_OF_MEASURES {
            let game = &self.game;
            let Some(measures) = ending::measures(game, &self.steps) else { break };
            let rises = game.some_move(|it| {
                any(it.parts.iter().map(|part| ending::falls(game, &measures, part).not()))
            });
            let title = "play ends, since every move lowers a measure that cannot fall for ever";
            let point = match self.rule_out(&rises, title, FULL) {
                Err(Failure::Refuted(point)) => point,
                other => return other,
            };
            let played = self.game.moves.iter().filter(|it| it.guard.holds_at(&point));
            for part in played.flat_map(|it| &it.parts) {
                let left: Option<Point> = part.iter().map(|it| it.at(&point)).collect();
                self.steps.extend(left.map(|left| (point.clone(), left)));
            }
        }
        unproved("no reason was found why play always ends")
    }

    fn prove_laws(&mut self, laws: &mut Laws) -> Attempt {
        let (mut attempt, mut fault) =
            (self.rule_out(&laws.broken, laws.title, FULL), laws.broken.clone());
        for duty in &mut laws.duties {
            if attempt.is_ok() {
                (attempt, fault) = (self.prove_duty(duty), duty.is_failed());
            }
        }
        match attempt {
            Err(Failure::Refuted(point)) => Err(Failure::Refuted(self.shrink(&fault, point))),
            other => other,
        }
    }

    /// Guessed moves need no quantifier, and each position that they miss gives one more.
    fn prove_duty(&mut self, duty: &mut Duty) -> Attempt {
        duty.witnesses.learn(&duty.samples, self.z3.deadline);
        for round in 0..ROUNDS_OF_WITNESSES {
            let point = match self.rule_out(&duty.is_unserved(), duty.title, FULL) {
                Ok(()) => return Ok(()),
                Err(Failure::Refuted(point)) => point,
                Err(Failure::Unproved(_)) => break,
            };
            // The position and the value that is asked for are now fixed, and only the move is open.
            let asked = Term::new(Op::Choice(self.game.variables), [number(0), number(0)]);
            let fixed = [&self.game.position[..], &[asked]].concat();
            let values = fixed.iter().filter_map(|it| it.at(&point)).map(number).collect_vec();
            let moves = &duty.witnesses.moves;
            match self
                .solve(&any(moves.iter().map(|it| it.guard.replacing(&fixed, &values))), SLIGHT)
            {
                Answer::Impossible(_) => return Err(Failure::Refuted(point)),
                Answer::At(mut solution) => {
                    fixed.iter().filter_map(Term::index).for_each(|it| solution[it] = point[it]);
                    let place = moves.iter().position(|it| it.guard.holds_at(&solution));
                    let solved = Vec::from_iter(place.map(|place| (place, solution)));
                    duty.witnesses.generalise(&solved, &duty.samples);
                }
                Answer::Unknown => break,
            }
            if round == 0 {
                match self.rule_out(&duty.is_failed(), duty.title, SLIGHT) {
                    Err(Failure::Unproved(_)) => {}
                    settled => return settled,
                }
            }
        }
        self.rule_out(&duty.is_failed(), duty.title, FULL)
    }

    /// A few moves of which one always wins. A game without choices would only have its rules repeated.
    fn winning_moves(&mut self, mut duty: Duty) -> Option<Vec<Move>> {
        duty.witnesses.moves.iter().find(|it| !it.choices.is_empty())?;
        if duty.witnesses.picked.is_empty() {
            duty.witnesses.learn(&duty.samples, self.z3.deadline);
        }
        let is_short = duty.witnesses.picked.len() <= self.game.position.len().max(2);
        let title = "one of the guessed winning moves is always there";
        let is_shown = is_short && self.rule_out(&duty.is_unserved(), title, FAIR).is_ok();
        is_shown.then_some(duty.witnesses.picked)
    }

    /// A position with the same fault whose numbers add up to as little as Z3 finds in its time.
    fn shrink(&mut self, fault: &Term, mut point: Point) -> Point {
        let sum = total(self.game.position.clone());
        let (mut least, mut is_halving) = (0, true);
        while let Some(most) = sum.at(&point).filter(|&it| it > least) {
            // A lone fault is confirmed by a step of one, and one among many is found by halving.
            let middle =
                if least == 0 { (most / 2).min(SMALL_SUM) } else { least.midpoint(most - 1) };
            let bound = if is_halving { middle } else { most - 1 };
            let smaller =
                all([self.game.legal.clone(), sum.at_most(&number(bound)), fault.clone()]);
            match self.solve(&smaller, SLIGHT) {
                Answer::At(smaller) => point = smaller,
                Answer::Impossible(_) => least = bound + 1,
                Answer::Unknown => break,
            }
            is_halving = !is_halving;
        }
        point
    }
}

/// The same at every legal position, where a bitwise operation can see which numbers have few bits.
fn with_known_widths(formula: &Term, game: &Game) -> Term {
    let masked = game.position.iter().map(|part| {
        let is_bound = |it: &&Term| it.op == Op::AtMost && it.operands[0] == *part;
        let bounds = game.legal.conjuncts().iter().filter(is_bound);
        match bounds.filter_map(|it| it.operands[1].as_number()).min() {
            Some(most @ 1..128) => part.with(Op::Mod, &number(2 << most.ilog2())),
            _ => part.clone(),
        }
    });
    let masked = masked.collect_vec();
    formula.rewritten(&|term| match term.op {
        Op::BitAnd | Op::BitOr | Op::Xor => {
            let mask = |it: &Term| match it.op {
                Op::Part(index) => masked[index].clone(),
                _ => it.clone(),
            };
            Term::new(term.op, term.operands.iter().map(mask))
        }
        _ => term,
    })
}
