//! All that one round of the search has enumerated: terms, conditions, and the answers that a case
//! of a rule can give.

use super::conditions::{Conditions, Literal};
use super::inequalities;
use super::recipe::{Builder, Id, Recipe};
use super::rows::{Column, Rows};
use super::split::{Sample, Split};
use super::terms::{Observer, Terms};
use crate::pattern::data::{Point, Target};
use crate::pattern::expression::{
    Binary, Choice, Connective, Expr, Minus, Operation, Parity, Truth, Unary,
};
use sg_core::internals::Interner;

/// The most conditions that are tried as parts of a rule. Any may be a whole one.
const MOST_CONDITIONS: usize = 250_000;

/// So many of the terms that are never below the entries, or never above, are tried in pairs.
const MOST_EXTREMES: usize = 1500;

#[derive(Clone, Copy)]
pub enum Form {
    Truth(bool),
    Holds(Literal),
    Term(Id),
    Unary(Unary, Id),
    Parity(Parity, Unary, Id),
    Binary(Binary, Id, Id),
    /// The only one that can be negative.
    Difference(Id, Id),
}

#[derive(Clone, Copy)]
pub struct Answer {
    pub form: Form,
    pub cost: u32,
    /// Where it is right.
    pub rows: Rows,
}

#[derive(Clone, Copy)]
pub struct Test {
    pub literal: Literal,
    pub cost: u32,
    /// Where it holds.
    pub rows: Rows,
}

impl Test {
    pub fn negated(self) -> Self {
        Self { literal: self.literal.negated(), rows: !self.rows, ..self }
    }
}

/// A rule: the first case whose test holds gives the answer.
#[derive(Clone)]
pub struct Cases {
    pub cases: Vec<(Literal, Form)>,
    pub otherwise: Form,
    pub cost: u32,
}

pub struct Candidates {
    terms: Terms,
    conditions: Conditions,
    /// Both are cheapest first. A test stands for its negation too.
    pub tests: Vec<Test>,
    pub answers: Vec<Answer>,
}

/// Keeps what each new term offers.
struct Collector<'a> {
    sample: &'a Sample<'a>,
    wants_numbers: bool,
    is_signed: bool,
    conditions: Conditions,
    answers: Vec<Answer>,
    answered: Interner<Rows>,
    /// The answers that are never below the entries, and those that are never above.
    extremes: [Vec<Answer>; 2],
}

impl Observer for Collector<'_> {
    fn see(&mut self, terms: &Terms, id: Id, column: &Column) {
        self.conditions.add_for_term(terms, id, column);
        self.try_last_function(terms, id, column);
        if !self.wants_numbers {
            return;
        }
        let (cost, entries) = (terms.all[id].cost, &self.sample.entries);
        let excess = |row: usize| i64::from(column[row]) - entries[row];
        let answer = Answer { form: Form::Term(id), cost, rows: Rows::of(|row| excess(row) == 0) };
        if self.is_signed {
            let rows = Rows::of(|row| -i64::from(column[row]) == entries[row]);
            self.offer(Answer { form: Form::Difference(0, id), cost: cost + 1, rows });
        }
        if self.offer(answer) {
            for (extremes, sign) in self.extremes.iter_mut().zip([1, -1]) {
                if extremes.len() < MOST_EXTREMES
                    && (0..column.len()).all(|row| sign * excess(row) >= 0)
                {
                    extremes.push(answer);
                }
            }
        }
    }
}

impl Collector<'_> {
    /// Whether it is right on a new set of rows.
    fn offer(&mut self, answer: Answer) -> bool {
        let index = self.answered.find(&answer.rows);
        match index {
            Some(index) if answer.cost < self.answers[index].cost => self.answers[index] = answer,
            None => self.answers.extend(self.answered.add(answer.rows).map(|_| answer)),
            _ => {}
        }
        index.is_none()
    }

    /// Compares the cheapest pairs of terms, and takes their differences if an entry is negative.
    fn see_pairs(&mut self, terms: &Terms, mut budget: usize) {
        let highest_cost = terms.all.last().map_or(0, |term| term.cost);
        for total in 2..=2 * highest_cost {
            for right_cost in 1..=total / 2 {
                let rights = terms.operands(right_cost);
                for left in terms.operands(total - right_cost) {
                    let Some(rest) = budget.checked_sub(rights.len()) else { return };
                    budget = rest;
                    for &right in
                        rights.iter().filter(|&&right| 2 * right_cost < total || right < left)
                    {
                        self.conditions.add_for_pair(terms, left, right);
                        if self.is_signed {
                            self.offer_difference(terms, left, right);
                            self.offer_difference(terms, right, left);
                        }
                    }
                }
            }
        }
    }

    fn offer_difference(&mut self, terms: &Terms, left: Id, right: Id) {
        let (a, b) = (&terms.kept_columns()[left], &terms.kept_columns()[right]);
        let rows =
            Rows::of(|row| i64::from(a[row]) - i64::from(b[row]) == self.sample.entries[row]);
        let cost = terms.all[left].cost + terms.all[right].cost + 1;
        self.offer(Answer { form: Form::Difference(left, right), cost, rows });
    }

    /// Finds a last count of bits, or root, that gives every entry or whose parity does. Nearly every
    /// term fails at once.
    fn try_last_function(&mut self, terms: &Terms, id: Id, column: &Column) {
        use Unary::*;
        for operator in [TrailingZeros, TrailingOnes, SetBits, BitLength, SquareRoot] {
            let rows = column.iter().zip(&self.sample.entries).rev();
            let mut excesses = rows.map(|(&x, entry)| operator.on(u64::from(x)) as i64 - entry);
            let form = if self.wants_numbers {
                excesses.all(|it| it == 0).then_some(Form::Unary(operator, id))
            } else {
                let first = excesses.next().unwrap_or(0) & 1;
                let parity = if first == 0 { Parity::Odd } else { Parity::Even };
                excesses.all(|it| it & 1 == first).then_some(Form::Parity(parity, operator, id))
            };
            let is_sound = || Recipe::Unary(operator, id).bound(&terms.all).is_some();
            if let Some(form) = form.filter(|_| is_sound()) {
                // A few plain cases read better than the parity of a clever term.
                let cost =
                    terms.all[id].cost + operator.cost() + 4 * u32::from(!self.wants_numbers);
                self.offer(Answer { form, cost, rows: Rows::ALL });
            }
        }
    }

    /// Finds a last `+`, `-`, `^`, `min` or `max` that gives every entry, without trying each pair.
    fn look_up_last_operator(&mut self, terms: &Terms) {
        let (entries, mut found) = (&self.sample.entries, Vec::new());
        let wanted = terms.weights.hash(entries);
        for id in 0..terms.all.len() {
            let hash = terms.hash_of(id);
            if let Some(left) = terms.with_hash(wanted.wrapping_add(hash)) {
                found.push((Binary::Excess, left, id));
            }
            found.extend(
                terms.with_hash(wanted.wrapping_sub(hash)).map(|left| (Binary::Add, left, id)),
            );
        }
        for (id, column) in terms.kept_columns().iter().enumerate() {
            let rest: [i64; super::rows::ROWS] =
                std::array::from_fn(|row| entries[row] ^ i64::from(column[row]));
            found.extend(
                terms.with_hash(terms.weights.hash(&rest)).map(|left| (Binary::Xor, left, id)),
            );
        }
        for (extremes, operator) in self.extremes.iter().zip([Binary::Min, Binary::Max]) {
            for (index, one) in extremes.iter().enumerate() {
                let other = extremes[..index].iter().find(|other| (!one.rows).lies_in(&other.rows));
                if let (Form::Term(left), Some(&Answer { form: Form::Term(right), .. })) =
                    (one.form, other)
                {
                    found.push((operator, left, right));
                }
            }
        }

        for (operator, left, right) in found {
            let form = match operator {
                Binary::Excess if self.is_signed => Form::Difference(left, right),
                _ if Recipe::Binary(operator, left, right).bound(&terms.all).is_none() => continue,
                _ => Form::Binary(operator, left, right),
            };
            let cost = terms.all[left].cost + terms.all[right].cost + 1;
            self.offer(Answer { form, cost, rows: Rows::ALL });
        }
    }
}

impl Candidates {
    /// It tries about `budget` terms, and half as many pairs of them.
    pub fn new(split: &Split, sample: &Sample, budget: usize) -> Self {
        let wants_numbers = split.target == Target::Entries;
        let is_signed = wants_numbers && split.all().any(|point| point.entry < 0);
        let mut collector = Collector {
            sample,
            wants_numbers,
            is_signed,
            conditions: Conditions::new((!wants_numbers).then_some(sample)),
            answers: Vec::new(),
            answered: Interner::new(),
            extremes: Default::default(),
        };
        let terms = Terms::new(split.data, sample, budget, &mut collector);
        collector.see_pairs(&terms, budget / 2);
        if wants_numbers {
            collector.look_up_last_operator(&terms);
        } else {
            for (left, right) in inequalities::find(terms.kept_columns(), &sample.entries, budget) {
                collector.conditions.add_for_pair(&terms, left, right);
            }
        }
        let Collector { mut conditions, mut answers, .. } = collector;
        if budget > MOST_CONDITIONS / 20 {
            conditions.add_joins();
        }

        let wanted = Rows::of(|row| sample.entries[row] == 1);
        let mut literals = conditions.cheapest_first();
        literals.truncate(MOST_CONDITIONS);
        if !wants_numbers {
            for &literal in &literals {
                if let Some(other) = conditions.with_rows(wanted ^ conditions.rows(literal)) {
                    conditions.join(Connective::Differ, literal, other);
                }
            }
            let both_ways = literals.iter().flat_map(|&literal| [literal, literal.negated()]);
            answers.push(Answer { form: Form::Truth(true), cost: 0, rows: wanted });
            answers.push(Answer { form: Form::Truth(false), cost: 0, rows: !wanted });
            answers.extend(both_ways.chain(conditions.with_rows(wanted)).map(|literal| Answer {
                form: Form::Holds(literal),
                cost: conditions.cost(literal),
                rows: !(wanted ^ conditions.rows(literal)),
            }));
        }
        answers.sort_by_key(|answer| answer.cost);
        let test = |literal| Test {
            literal,
            cost: conditions.cost(literal),
            rows: conditions.rows(literal),
        };
        let tests = literals.into_iter().map(test).collect();
        Self { terms, conditions, tests, answers }
    }

    pub fn condition(&self, literal: Literal, points: &[Point]) -> Expr {
        self.conditions.expr(literal, &Builder { terms: &self.terms.all, points })
    }

    /// The words leave out the guards that none of `points` needs.
    pub fn rule(&self, rule: &Cases, points: &[Point]) -> Expr {
        let builder = Builder { terms: &self.terms.all, points };
        let answer = |form| self.answer(form, &builder);

        // A constant is better said first, as an `and` or an `or`.
        let (mut cases, mut otherwise) = (rule.cases.clone(), rule.otherwise);
        if let (Some(last), Form::Truth(_)) = (cases.last_mut(), otherwise) {
            last.0 = last.0.negated();
            std::mem::swap(&mut last.1, &mut otherwise);
        }
        let (mut result, mut later_cases) = (answer(otherwise), Vec::new());
        for (literal, form) in cases.into_iter().rev() {
            let Form::Truth(truth) = form else {
                later_cases.insert(0, [self.condition(literal, points), answer(form)]);
                continue;
            };
            let rest = chosen(std::mem::take(&mut later_cases), result);
            result = match truth {
                true => Connective::Or.of(self.condition(literal, points), rest),
                false => Connective::And.of(self.condition(literal.negated(), points), rest),
            };
        }
        chosen(later_cases, result)
    }

    fn answer(&self, form: Form, builder: &Builder) -> Expr {
        match form {
            Form::Truth(truth) => Expr::new(Truth(truth), []),
            Form::Holds(literal) => self.conditions.expr(literal, builder),
            Form::Term(id) => builder.term(id),
            Form::Unary(operator, id) => operator.of(builder.term(id)),
            Form::Parity(parity, operator, id) => parity.of(operator.of(builder.term(id))),
            Form::Binary(operator, left, right) => {
                builder.recipe(&Recipe::Binary(operator, left, right))
            }
            Form::Difference(0, id) => Expr::new(Minus, [builder.term(id)]),
            Form::Difference(left, right) => {
                Expr::new(Minus, [left, right].map(|id| builder.term(id)))
            }
        }
    }
}

fn chosen(cases: Vec<[Expr; 2]>, otherwise: Expr) -> Expr {
    if cases.is_empty() { otherwise } else { Choice::of(cases, otherwise) }
}
