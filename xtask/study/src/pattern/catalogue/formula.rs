//! A rule that is being tried, which of several is the simplest, and pieces that families share.

use crate::pattern::entry::Kind;
use crate::pattern::expression::{
    At, Binary, Comparison, Expr, Form, Membership, Need, Offset, Operation, Parity, Precedence,
    Text, Truth, Type, Variable, Writer,
};

/// The most exceptions that a rule may have, unless it is a period.
pub(super) const FEW_EXCEPTIONS: usize = 8;

#[derive(Clone)]
pub(super) struct Formula {
    /// The value, or for outcomes the condition that a position is lost.
    pub expr: Expr,
    /// How many of a table's first entries it may have copied, and so does not predict.
    pub reads: usize,
    /// If its exceptions thin out at a steady pace, the `n` where one more would be.
    pub next_exception: Option<u64>,
}

impl From<Expr> for Formula {
    fn from(expr: Expr) -> Self {
        Self::reading(0, expr)
    }
}

impl Formula {
    pub fn reading(reads: usize, expr: Expr) -> Self {
        Self { expr, reads, next_exception: None }
    }

    /// What it says that a table of this kind holds.
    pub fn entry(&self, kind: Kind, position: &[u64]) -> Option<u64> {
        let value = self.expr.on(position)?;
        Some(if kind == Kind::Outcomes { 1 - value } else { value })
    }

    /// Whether it calls a position lost. A value that is too large to compute is not 0.
    pub fn loses(&self, kind: Kind, position: &[u64]) -> bool {
        self.entry(kind, position) == Some(0)
    }
}

/// The last resort for the lost positions of a rule for values.
pub fn zeros_of(values: &Expr) -> Expr {
    let zeros = Comparison::Equal.of(values.clone(), Expr::number(0));
    match values.words().precedence {
        Precedence::Loose if values.form() != Form::Choice => {
            zeros.worded([], |[]| Text::loose("the value is 0"))
        }
        _ => zeros,
    }
}

/// The one definition of "simplest": the fewest bits of numbers, and half a bit for a unit of cost.
fn weight(expr: &Expr) -> f64 {
    expr.bits() + f64::from(expr.cost()) / 2.0
}

pub(super) fn simplest_first(formulas: Vec<Formula>) -> impl Iterator<Item = Formula> {
    let weighed = |formula: Formula| (weight(&formula.expr), formula);
    let mut formulas: Vec<_> = formulas.into_iter().map(weighed).collect();
    formulas.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    formulas.into_iter().map(|(_, formula)| formula)
}

pub(super) fn n() -> Expr {
    Expr::variable(Variable::N)
}

pub(super) fn remainder(dividend: Expr, modulus: u64) -> Expr {
    Binary::Remainder.of(dividend, Expr::number(modulus))
}

pub(super) fn quotient(dividend: Expr, divisor: u64) -> Expr {
    if divisor == 1 { dividend } else { Binary::Divide.of(dividend, Expr::number(divisor)) }
}

/// Whether `dividend` leaves a remainder that `is_member`, the simpler way.
pub(super) fn remainder_test(dividend: Expr, is_member: &[bool]) -> Expr {
    let test = |is_in| {
        let members = (0..).zip(is_member).filter(|&(_, &member)| member == is_in);
        let subject = remainder(dividend.clone(), is_member.len() as u64);
        Membership::of(subject, members.map(|(rest, _)| rest).collect(), is_in)
    };
    match is_member {
        [true, false] => Parity::Even.of(dividend),
        [false, true] => Parity::Odd.of(dividend),
        _ => {
            let (among, outside) = (test(true), test(false));
            if weight(&outside) < weight(&among) { outside } else { among }
        }
    }
}

/// An entry as the result of one case.
pub(super) fn result(kind: Kind, entry: u64) -> Expr {
    if kind != Kind::Outcomes {
        return Expr::number(entry);
    }
    let words = if entry == 0 { "also" } else { "not" };
    Expr::new(Truth(entry == 0), []).worded([], move |[]| Text::atom(words))
}

/// The same entry everywhere.
pub(super) fn constant(kind: Kind, entry: u64) -> Expr {
    if kind == Kind::Outcomes {
        Expr::new(Truth(entry == 0), [])
    } else {
        Expr::new(Always(entry.into()), [])
    }
}

/// A number that is a whole rule.
struct Always(i128);

impl Operation for Always {
    fn apply(&self, _: &[Expr], _: At) -> Option<i128> {
        Some(self.0)
    }

    fn most(&self, _: &[Expr]) -> u128 {
        self.0.unsigned_abs()
    }

    fn ty(&self, _: &[Expr]) -> Type {
        Expr::number(self.0).ty()
    }

    fn typed(&self, _: &Expr, _: Need) -> Expr {
        Expr::number(self.0)
    }

    fn with_scores(&self, _: &Expr, offset: Offset) -> Option<Expr> {
        Some(Expr::new(Self(offset.score(self.0)), []))
    }

    fn cost(&self) -> u32 {
        1
    }

    fn bits(&self) -> f64 {
        Expr::number(self.0).bits()
    }

    fn words(&self, _: &[Expr]) -> Text {
        Text::new(Precedence::Bits, format!("always {}", self.0))
    }

    fn code(&self, _: &[Expr], writer: &mut Writer) -> Text {
        Expr::number(self.0).code(writer)
    }
}
