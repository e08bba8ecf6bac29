//! Conditions on terms, one for each way that they divide the sample.

use super::recipe::{Builder, Id};
use super::rows::{Column, Rows, Weights};
use super::split::Sample;
use super::terms::Terms;
use crate::pattern::expression::{Comparison, Connective, Expr, Parity};
use sg_core::internals::Interner;

/// So many of the cheapest conditions are joined in pairs.
const JOINED: usize = 70;

/// A condition's index, and whether it is to hold or to fail.
#[derive(Clone, Copy)]
pub struct Literal(pub u32, pub bool);

impl Literal {
    pub fn negated(self) -> Self {
        Self(self.0, !self.1)
    }
}

#[derive(Clone, Copy)]
enum Form {
    Odd(Id),
    Compare(Comparison, Id, Id),
    Join(Connective, Literal, Literal),
}

struct Condition {
    form: Form,
    cost: u32,
    /// Whether `form` holds on the stored rows, or on the others.
    holds: bool,
}

pub struct Conditions {
    all: Vec<Condition>,
    /// Of a set and its complement, the one without the first row.
    rows: Interner<Rows>,
    /// The first term to have each column on the rows that are wanted to be true.
    alike_where_true: Option<(Weights, Interner<u64>, Vec<Id>)>,
}

impl Conditions {
    pub fn new(wanted: Option<&Sample>) -> Self {
        let weights = wanted.map(|sample| Weights::on(|row| sample.entries[row] == 1));
        let alike_where_true = weights.map(|weights| (weights, Interner::new(), Vec::new()));
        Self { all: Vec::new(), rows: Interner::new(), alike_where_true }
    }

    pub fn rows(&self, Literal(index, holds): Literal) -> Rows {
        let rows = *self.rows.item(index as usize);
        if holds { rows } else { !rows }
    }

    pub fn cost(&self, literal: Literal) -> u32 {
        self.all[literal.0 as usize].cost
    }

    /// The condition that holds on exactly these rows.
    pub fn with_rows(&self, rows: Rows) -> Option<Literal> {
        let holds = !rows.has_first();
        Some(Literal(self.rows.find(&if holds { rows } else { !rows })? as u32, holds))
    }

    pub fn cheapest_first(&self) -> Vec<Literal> {
        let mut literals: Vec<_> =
            (0..self.all.len() as u32).map(|index| Literal(index, true)).collect();
        literals.sort_by_key(|&literal| self.cost(literal));
        literals
    }

    pub fn add_for_term(&mut self, terms: &Terms, id: Id, column: &Column) {
        let cost = terms.all[id].cost + 1;
        self.add(Rows::of(|row| column[row] % 2 == 1), Form::Odd(id), cost);
        let (zero, one) = (Rows::of(|row| column[row] == 0), Rows::of(|row| column[row] == 1));
        self.add(zero, Form::Compare(Comparison::Equal, id, 0), cost);
        self.add(one, Form::Compare(Comparison::Equal, id, 1), cost);
        self.add(!(zero ^ one), Form::Compare(Comparison::Greater, id, 1), cost);

        // An equation of two long terms is found by looking one side up.
        let Some((weights, hashes, firsts)) = &mut self.alike_where_true else { return };
        let hash = weights.hash(column);
        let Some(index) = hashes.find(&hash) else {
            firsts.extend(hashes.add(hash).map(|_| id));
            return;
        };
        let first = firsts[index];
        if let Some(other) = terms.column(first) {
            let form = Form::Compare(Comparison::Equal, id, first);
            self.add(
                Rows::of(|row| column[row] == other[row]),
                form,
                cost_of_comparing(terms, id, first),
            );
        }
    }

    pub fn add_for_pair(&mut self, terms: &Terms, left: Id, right: Id) {
        // A number stands on the right.
        let (left, right) = if Terms::is_number(left) { (right, left) } else { (left, right) };
        let (a, b) = (&terms.kept_columns()[left], &terms.kept_columns()[right]);
        let cost = cost_of_comparing(terms, left, right);
        let (less, greater) = (Rows::of(|row| a[row] < b[row]), Rows::of(|row| a[row] > b[row]));
        self.add(greater, Form::Compare(Comparison::Greater, left, right), cost);
        self.add(less, Form::Compare(Comparison::Less, left, right), cost);
        self.add(less ^ greater, Form::Compare(Comparison::Unequal, left, right), cost);
    }

    pub fn add_joins(&mut self) {
        let mut cheapest = self.cheapest_first();
        cheapest.truncate(JOINED);
        for (index, &later) in cheapest.iter().enumerate() {
            for &earlier in &cheapest[..index] {
                self.join(Connective::Differ, earlier, later);
                for left in [earlier, earlier.negated()] {
                    self.join(Connective::And, left, later);
                    self.join(Connective::And, left, later.negated());
                }
            }
        }
    }

    /// `connective` is `And` or `Differ`.
    pub fn join(&mut self, connective: Connective, left: Literal, right: Literal) {
        let (a, b) = (self.rows(left), self.rows(right));
        let (rows, own_cost) = if connective == Connective::And { (a & b, 1) } else { (a ^ b, 2) };
        let cost = self.cost(left) + self.cost(right) + own_cost;
        self.add(rows, Form::Join(connective, left, right), cost);
    }

    #[inline]
    fn add(&mut self, rows: Rows, form: Form, cost: u32) {
        let holds = !rows.has_first();
        let (stored, condition) =
            (if holds { rows } else { !rows }, Condition { form, cost, holds });
        match self.rows.find(&stored) {
            Some(index) if cost < self.all[index].cost => self.all[index] = condition,
            None if stored != Rows::NONE => {
                self.all.extend(self.rows.add(stored).map(|_| condition))
            }
            _ => {}
        }
    }

    pub fn expr(&self, literal: Literal, builder: &Builder) -> Expr {
        let condition = &self.all[literal.0 as usize];
        let holds = literal.1 == condition.holds;
        match condition.form {
            Form::Odd(id) => (if holds { Parity::Odd } else { Parity::Even }).of(builder.term(id)),
            Form::Compare(comparison, left, right) => {
                let [a, b] = [left, right].map(|id| builder.term(id));
                (if holds { comparison } else { comparison.negated() }).of(a, b)
            }
            Form::Join(connective, left, right) => {
                let (connective, left, right) = match (connective, holds) {
                    (_, true) => (connective, left, right),
                    (Connective::Differ, false) => (connective, left, right.negated()),
                    (_, false) => (Connective::Or, left.negated(), right.negated()),
                };
                connective.of(self.expr(left, builder), self.expr(right, builder))
            }
        }
    }
}

/// Two terms can always be made to compare in some clever way, such as `a % 2 < b` for "`a` is even or
/// `b` is above 1". So a comparison costs more if both are compound, or if one is a small count.
fn cost_of_comparing(terms: &Terms, left: Id, right: Id) -> u32 {
    let (a, b) = (&terms.all[left], &terms.all[right]);
    if Terms::is_number(left) || Terms::is_number(right) {
        return a.cost + b.cost;
    }
    let are_compound = a.cost.min(b.cost) > 2;
    let has_a_count = a.is_small() || b.is_small();
    a.cost + b.cost + 1 + u32::from(are_compound) + 3 * u32::from(has_a_count)
}
