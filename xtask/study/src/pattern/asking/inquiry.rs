//! The loop of guessing, testing and learning.

use super::clues::Clues;
use super::examiner::{Doubt, Examiner};
use super::few::few_zeros;
use super::growth::Order;
use super::prover::{Proof, Prover, Statement};
use super::report::{Claim, Report};
use super::solver::Solver;
use super::subject::{Aspect, Subject, features_of, say};
use super::trial::{Fault, Tested};
use crate::pattern::catalogue::zeros_of;
use crate::pattern::contents::Contents;
use crate::pattern::data::{Point, Shape, Target};
use crate::pattern::discovery::Effort;
use crate::pattern::entry::{DRAW, Kind};
use crate::pattern::expression::Expr;
use crate::pattern::findings::{Lead, Role, Rule};
use crate::pattern::guess::{propose, propose_again};
use crate::pattern::oracle::RulesError;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt::{self, Debug};
use std::time::{Duration, Instant};

/// No guess starts after so many, nor once the tests have taken this time for each unit of effort.
/// A search counts its own work, so a slow machine still tries every method.
const MOST_GUESSES: usize = 12;
const LAST_START: Duration = Duration::from_secs(15);

/// The counterexamples that a refuted rule leaves: so many of the least, and so many others.
const LEARNED: usize = 6;

/// The time for the features or the claims of a whole table.
const TIME_FOR_A_TABLE: Duration = Duration::from_secs(20);

/// Guesses the rules of a [`Solver`]'s game, and tests them and the user's claim.
///
/// For closures, [`guess`](super::guess) and [`Rules`](super::Rules) are shorter.
pub struct Inquiry<'a> {
    /// How many times as long as usual it searches and tests. It is at least 1.
    pub effort: u32,
    /// It is asked about each formula that passes its first tests.
    pub prover: Option<&'a mut dyn Prover>,
    /// It is told of each step, in a few words.
    pub progress: Option<&'a dyn Fn(&str)>,
}

impl Default for Inquiry<'_> {
    fn default() -> Self {
        Self { effort: 1, prover: None, progress: None }
    }
}

impl Debug for Inquiry<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Inquiry").field("effort", &self.effort).finish_non_exhaustive()
    }
}

impl Inquiry<'_> {
    /// The rules that passed every test, and what became of the claim, if there is one.
    ///
    /// # Errors
    ///
    /// If the rules fail at a small position, solve none, or seem never to end.
    pub fn guess(self, solver: &mut Solver) -> Result<Report, RulesError> {
        let mut state = State::new(self, solver)?;
        state.find_rules()?;
        let claim = state.examiner.solver.signature().has_claim.then(|| state.test_claim());
        state.report(claim)
    }

    /// What became of the claim, which the rules must have.
    ///
    /// # Errors
    ///
    /// As for [`guess`](Self::guess).
    pub fn check(self, solver: &mut Solver) -> Result<Claim, RulesError> {
        if !solver.signature().has_claim {
            return Err(RulesError("the rules have no claim to check".to_owned()));
        }
        Ok(State::new(self, solver)?.test_claim())
    }
}

/// The ways to guess, in the order that they are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Short,
    Long,
    /// On the table restated, or by listing its few lost positions.
    Again,
}

/// A rule that nothing has refuted yet.
#[derive(Clone)]
struct Candidate {
    expr: Expr,
    /// What is tested, and shown.
    rule: Rule,
    /// Once the prover has been asked.
    proof: Option<Proof>,
}

impl Candidate {
    fn is_proved(&self) -> bool {
        matches!(self.proof, Some(Proof::Proved { .. }))
    }

    fn subject(&self, aspect: Aspect) -> Subject {
        Subject::Rule(aspect, Box::new(self.rule.clone()))
    }

    fn shown(self) -> Rule {
        match self.proof {
            Some(Proof::Proved { scope, .. }) => self.rule.proved(scope),
            _ => self.rule,
        }
    }
}

struct State<'i, 's, 'a> {
    inquiry: Inquiry<'i>,
    examiner: Examiner<'s, 'a>,
    /// What the entries meant when the rules were guessed.
    kind: Kind,
    rules: BTreeMap<Aspect, Candidate>,
    tested: Tested,
    /// The rules that are never to be shown.
    rejected: Vec<(Aspect, Rule)>,
    /// Solved counterexamples.
    learned: Vec<Vec<u64>>,
    clues: Clues,
    /// What is left to doubt of the rules that stand.
    doubt: Option<Doubt>,
}

impl<'i, 's, 'a> State<'i, 's, 'a> {
    fn new(inquiry: Inquiry<'i>, solver: &'s mut Solver<'a>) -> Result<Self, RulesError> {
        assert!(inquiry.effort > 0, "the effort of a guess is at least 1");
        inquiry.progress.into_iter().for_each(|tell| tell("solving small positions"));
        let examiner = Examiner::new(solver, inquiry.effort)?;
        if examiner.solver.signature().has_claim {
            let deadline = Instant::now() + TIME_FOR_A_TABLE;
            let table = &examiner.growth.positions;
            if say(examiner.solver, &[Subject::Claim], table, deadline)?.len() < table.len() {
                return Err(RulesError("the claim is too slow to be tested".to_owned()));
            }
        }
        let (rules, tested, rejected, learned, clues) = Default::default();
        let kind = examiner.solver.kind();
        Ok(Self { inquiry, examiner, kind, rules, tested, rejected, learned, clues, doubt: None })
    }

    /// The aspects that have no rule.
    fn missing(&self) -> Vec<Aspect> {
        Aspect::all(self.kind).into_iter().filter(|it| !self.rules.contains_key(it)).collect()
    }

    fn tell(&self, step: &str) {
        if let Some(tell) = self.inquiry.progress {
            tell(&format!("{step} ({} positions)", self.examiner.growth.positions.len()));
        }
    }

    /// A short search comes first, so that an easy game is answered at once.
    fn find_rules(&mut self) -> Result<(), RulesError> {
        let mut last_start = Instant::now() + LAST_START * self.inquiry.effort;
        let (mut method, mut given_up) = (Method::Short, BTreeSet::new());
        for _ in 0..MOST_GUESSES {
            let mut wanted = self.missing();
            // Where one rule could not be tested, no other could.
            if wanted.is_empty() || !self.clues.hints.is_empty() || Instant::now() > last_start {
                break;
            }
            self.tell("guessing");
            wanted.retain(|aspect| !given_up.contains(aspect));
            let (seen, standing) = (self.examiner.growth.positions.len(), self.rules.len());
            let start = Instant::now();
            match method {
                Method::Short => self.propose(&wanted, Effort::Short)?,
                Method::Long => self.propose(&wanted, Effort::Times(self.inquiry.effort))?,
                Method::Again => self.propose_again(&wanted)?,
            }
            last_start += start.elapsed();
            if method != Method::Short {
                given_up.extend(wanted.into_iter().filter(|it| !self.rules.contains_key(it)));
            }
            if self.rules.len() > standing {
                self.test_rules(seen + self.learned.len());
            } else if method == Method::Short {
                method = Method::Long;
                self.examiner.advance(usize::from(self.examiner.stage == 0));
            } else if self.shape() == Shape::Numbers(1) && self.examiner.stage < 2 {
                // The catalogue may yet find a long period.
                self.examiner.advance(2);
            } else if method == Method::Long {
                method = Method::Again;
                given_up.clear();
            } else {
                break;
            }
            if self.forget_if_cyclic() {
                given_up.clear();
            }
        }
        Ok(())
    }

    /// Once play is found to cycle, the entries are labels, and rules for values mean nothing.
    fn forget_if_cyclic(&mut self) -> bool {
        let has_changed = self.kind != self.examiner.solver.kind();
        if has_changed {
            self.kind = self.examiner.solver.kind();
            self.rules.clear();
            self.rejected.clear();
            self.clues = Clues::default();
        }
        has_changed
    }

    fn shape(&self) -> Shape {
        self.examiner.solver.signature().shape
    }

    /// The table, and the counterexamples that it lacks.
    fn evidence(&mut self) -> Result<(Contents, Vec<Point>), RulesError> {
        let Examiner { solver, growth, .. } = &mut self.examiner;
        let in_table = HashSet::<_>::from_iter(&growth.positions);
        let past = self.learned.iter().filter(|&it| !in_table.contains(it));
        let all = Vec::from_iter(growth.positions.iter().chain(past).cloned());
        let features = features_of(solver, &all, Instant::now() + TIME_FOR_A_TABLE)?;
        if features.len() < all.len() {
            return Err(RulesError("the features are too slow to be used".to_owned()));
        }
        let entries = Vec::from_iter(all.iter().map(|it| solver.known(it).expect("it is solved")));
        let (mut table, order) = solver.contents(growth.positions.clone(), &entries);
        let column = |feature: usize| order.iter().map(|&index| features[index][feature]).collect();
        table.names = solver.names();
        table.features = (0..solver.signature().features.len()).map(column).collect();
        let points = all.into_iter().zip(features).zip(entries).skip(growth.positions.len());
        let point = |((numbers, features), entry)| Point { numbers, features, entry };
        Ok((table, points.map(point).collect()))
    }

    /// Adds the rules that the guesser finds. It searches only for those that are `wanted`.
    fn propose(&mut self, wanted: &[Aspect], effort: Effort) -> Result<(), RulesError> {
        let (table, learned) = self.evidence()?;
        let mut found = Vec::new();
        self.clues.leads.retain(|(aspect, _)| !wanted.contains(aspect));
        if self.kind == Kind::Labels {
            for (aspect, label) in [(Aspect::Zeros, 0), (Aspect::Draws, DRAW)] {
                let learned = marks_of(&learned, label);
                let targets = Vec::from_iter(wanted.contains(&aspect).then_some(Target::Zeros));
                let guess = propose(&table.marks_of(label), &learned, &targets, effort);
                found.push((aspect, guess.zeros));
                self.clues.leads.extend(guess.leads.into_iter().map(|lead| (aspect, lead)));
            }
        } else {
            let target = |&it| if it == Aspect::Entries { Target::Entries } else { Target::Zeros };
            let guess =
                propose(&table, &learned, &Vec::from_iter(wanted.iter().map(target)), effort);
            let has_zero = table.entries.iter().any(|entry| entry == 0);
            let zeros = guess.zeros.filter(|_| has_zero || self.kind.says_who_wins());
            found.extend([(Aspect::Entries, guess.values), (Aspect::Zeros, zeros)]);
            self.clues.leads.extend(guess.leads.into_iter().map(|lead| match lead {
                Lead::Partial(Target::Entries, _) => (Aspect::Entries, lead),
                _ => (Aspect::Zeros, lead),
            }));
        }
        for (aspect, expr) in found {
            self.consider(aspect, expr);
        }
        Ok(())
    }

    fn propose_again(&mut self, wanted: &[Aspect]) -> Result<(), RulesError> {
        let (table, learned) = self.evidence()?;
        for &aspect in wanted.iter().rev() {
            // Two long searches would take too long, and who wins matters most.
            let is_second = aspect == Aspect::Entries && self.kind.says_who_wins();
            let effort = if is_second { Effort::Short } else { Effort::Times(1) };
            let label = if aspect == Aspect::Draws { DRAW } else { 0 };
            let expr = if aspect == Aspect::Entries {
                propose_again(&table, &learned, Target::Entries, effort)
            } else if self.kind.says_who_wins() {
                let (table, learned) = (table.marks_of(label), marks_of(&learned, label));
                few_zeros(&table, &learned, &self.examiner.growth)
                    .or_else(|| propose_again(&table, &learned, Target::Zeros, effort))
            } else {
                None
            };
            self.consider(aspect, expr);
        }
        self.consider_zeros_of_values();
        Ok(())
    }

    fn consider_zeros_of_values(&mut self) {
        let zeros = self.rules.get(&Aspect::Entries).map(|values| zeros_of(&values.expr));
        self.consider(Aspect::Zeros, zeros.filter(|_| self.kind.says_who_wins()));
    }

    fn consider(&mut self, aspect: Aspect, expr: Option<Expr>) {
        let Some(expr) = expr else { return };
        let role = match aspect {
            Aspect::Entries => Role::Value,
            Aspect::Zeros if self.kind.says_who_wins() => Role::Lost,
            Aspect::Zeros => Role::Zero,
            Aspect::Draws => Role::Drawn,
        };
        let mut names = self.examiner.solver.names();
        names.sorts = self.examiner.growth.order == Order::Free;
        let rule = Rule::new(&expr, &names, role, false);
        if !self.rejected.contains(&(aspect, rule.clone())) {
            self.rules.entry(aspect).or_insert(Candidate { expr, rule, proof: None });
        }
    }

    fn subjects(&self) -> Vec<Subject> {
        self.rules.iter().map(|(&aspect, it)| it.subject(aspect)).collect()
    }

    /// Leaves only rules that pass every test together.
    fn test_rules(&mut self, seen: usize) {
        while !self.rules.is_empty() && self.kind == self.examiner.solver.kind() {
            self.tell("testing a rule");
            let Err((suspect, fault)) = self.try_rules(seen) else { return };
            let subjects = match suspect {
                Some(aspect) => vec![self.rules[&aspect].subject(aspect)],
                None => self.subjects(),
            };
            let fault = self.examiner.learn(&subjects, fault);
            let count = self.rules.len();
            for (aspect, candidate) in self.rules.clone() {
                if let Err(own) = self.examiner.recheck(&[candidate.subject(aspect)]) {
                    self.reject(aspect, own);
                }
            }
            if self.rules.len() == count || suspect.is_some() {
                // The fault shows in neither alone, or is too far to be seen again.
                let blamed = Vec::from_iter(self.rules.keys().copied());
                for aspect in blamed.into_iter().filter(|&it| suspect.map_or(true, |own| own == it))
                {
                    self.reject(aspect, Fault::Law(fault.position().to_vec()));
                }
            }
            self.consider_zeros_of_values();
        }
    }

    /// A fault comes with the rule that has it, if that is known.
    fn try_rules(&mut self, seen: usize) -> Result<(), (Option<Aspect>, Fault)> {
        let subjects = self.subjects();
        let first = self.examiner.first_tests(&subjects).map_err(|fault| (None, fault))?;
        for (aspect, candidate) in self.rules.clone() {
            let statement = match aspect {
                _ if candidate.proof.is_some() => continue,
                Aspect::Entries => Statement::Values(&candidate.rule),
                Aspect::Zeros if self.kind.says_who_wins() => Statement::Losing(&candidate.rule),
                _ => continue,
            };
            match self.prove(statement) {
                Proof::Refuted(position) => return Err((Some(aspect), Fault::Law(position))),
                proof => self.rules.insert(aspect, Candidate { proof: Some(proof), ..candidate }),
            };
        }
        if self.rules.values().all(Candidate::is_proved) {
            self.tested = first;
            return Ok(());
        }
        self.tell("testing a rule on larger positions");
        let passed = self.examiner.long_tests(&subjects, seen).map_err(|fault| (None, fault))?;
        (self.tested, self.doubt) = (passed.tested, passed.doubt);
        if let Some(doubt) = passed.doubt.filter(|it| it.is_grave(self.examiner.solver)) {
            for (aspect, candidate) in self.rules.clone().into_iter().filter(|it| !it.1.is_proved())
            {
                self.clues.hints.insert(aspect, (candidate.rule, doubt));
                self.rules.remove(&aspect);
            }
        }
        Ok(())
    }

    fn prove(&mut self, statement: Statement) -> Proof {
        if self.inquiry.prover.is_some() {
            self.tell("looking for a proof");
        }
        let Some(prover) = &mut self.inquiry.prover else { return Proof::Unproved(String::new()) };
        prover.prove(statement, self.examiner.solver, &self.examiner.growth.positions)
    }

    fn reject(&mut self, aspect: Aspect, fault: Fault) {
        let Some(candidate) = self.rules.remove(&aspect) else { return };
        self.rejected.push((aspect, candidate.rule));
        self.clues.failures.insert(aspect, fault.position().to_vec());
        if let Fault::Wrong(wrong) = fault {
            let (least, others) = wrong.split_at(LEARNED.min(wrong.len()));
            let others = others.iter().step_by(others.len() / LEARNED + 1);
            let wrong = least.iter().chain(others).cloned().collect();
            self.learned.extend(self.examiner.in_form_of_table(wrong));
            self.learned.sort_unstable();
            self.learned.dedup();
        }
    }

    fn test_claim(&mut self) -> Claim {
        self.tell("testing the claim");
        let subjects = [Subject::Claim];
        let (mut proof, mut doubt) = (Proof::Unproved(String::new()), None);
        let outcome = self.examiner.first_tests(&subjects).and_then(|first| {
            proof = self.prove(Statement::Claim);
            match &proof {
                Proof::Proved { .. } => Ok(first),
                Proof::Refuted(position) => Err(Fault::Law(position.clone())),
                Proof::Unproved(_) => {
                    let passed = self.examiner.long_tests(&subjects, 0)?;
                    doubt = passed.doubt;
                    Ok(passed.tested)
                }
            }
        });
        if let (Proof::Unproved(note), Some(doubt)) = (&mut proof, doubt) {
            *note = format!("Take care: {doubt}.\n{note}");
        }
        match outcome.map_err(|fault| self.examiner.learn(&subjects, fault)) {
            Ok(tested) => Claim::passed(tested, proof, self.examiner.solver.signature()),
            Err(fault) => Claim::failed(&fault, self.examiner.solver),
        }
    }

    fn report(mut self, claim: Option<Claim>) -> Result<Report, RulesError> {
        self.forget_if_cyclic();
        // More positions may have been solved since the rules were tested.
        for (aspect, candidate) in self.rules.clone() {
            if let Err(fault) = self.examiner.recheck(&[candidate.subject(aspect)]) {
                self.reject(aspect, fault);
            }
        }
        let (table, _) = self.evidence()?;
        let mut notes = Vec::new();
        for candidate in self.rules.values() {
            if let Some(Proof::Proved { note, .. } | Proof::Unproved(note)) = &candidate.proof {
                notes.push(note.clone());
            }
        }
        notes.extend(self.clues.notes(&self.missing(), &table, self.examiner.solver.signature()));
        let doubt = self.doubt.filter(|_| !self.rules.values().all(Candidate::is_proved));
        notes.extend(doubt.map(|doubt| format!("Take care: {doubt}.")));
        let trouble = self.examiner.trouble.iter();
        notes
            .extend(trouble.map(|error| format!("The rules failed past the first table: {error}")));
        let mut seen = BTreeSet::from([String::new()]);
        notes.retain(|note| seen.insert(note.clone()));
        let rules = self.rules.into_iter().map(|(aspect, it)| (aspect, it.shown())).collect();
        let signature = self.examiner.solver.signature();
        Ok(Report::new(signature, &table, rules, self.tested, notes, claim))
    }
}

/// The same positions, which are lost just where they had this `label`.
fn marks_of(points: &[Point], label: i128) -> Vec<Point> {
    points.iter().map(|it| Point { entry: (it.entry != label).into(), ..it.clone() }).collect()
}
