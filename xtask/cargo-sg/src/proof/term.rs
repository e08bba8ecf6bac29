//! Terms of exact integer arithmetic and logic. What is checked against the running rules and what
//! the solver is given are the same terms.

use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Number(i128),
    Truth(bool),
    /// One of the position's numbers.
    Part(usize),
    /// A loop's variable. Its operands are its least and greatest value, which a guard enforces.
    Choice(usize),
    Add,
    Mul,
    /// Euclid's division, as in SMT-LIB: the remainder is never negative.
    Div,
    Mod,
    BitAnd,
    BitOr,
    Xor,
    Equal,
    AtMost,
    Not,
    And,
    Or,
    If,
    /// Its first operand holds for all values of the others.
    ForAll,
}

#[derive(Clone, Debug, Eq)]
pub struct Term(Rc<Node>);

#[derive(Debug, PartialEq, Eq)]
pub struct Node {
    hash: u64,
    pub op: Op,
    pub size: usize,
    pub depth: usize,
    pub operands: Vec<Term>,
}

/// The position's numbers and then the choices, each at its own index.
pub type Point = Vec<i128>;

impl Term {
    /// Folds constants, and cancels what is both added and subtracted.
    pub fn new(op: Op, operands: impl IntoIterator<Item = Self>) -> Self {
        let term = Self::unsimplified(op, operands.into_iter().collect());
        term.simplified().unwrap_or(term)
    }

    fn unsimplified(op: Op, operands: Vec<Self>) -> Self {
        let mut hasher = DefaultHasher::new();
        (op, &operands).hash(&mut hasher);
        let size = operands.iter().fold(1, |size, operand| operand.size.saturating_add(size));
        let depth = 1 + operands.iter().map(|operand| operand.depth).max().unwrap_or(0);
        Self(Rc::new(Node { hash: hasher.finish(), op, size, depth, operands }))
    }

    fn simplified(&self) -> Option<Self> {
        let is_constant = |term: &Self| matches!(term.op, Op::Number(_) | Op::Truth(_));
        match (self.op, &self.operands[..]) {
            (Op::Choice(_) | Op::ForAll, _) | (_, []) => None,
            (Op::If, [test, yes, no]) => match (test.op, yes.op, no.op) {
                (Op::Truth(holds), ..) => Some(if holds { yes } else { no }.clone()),
                _ if yes == no => Some(yes.clone()),
                (_, Op::Truth(true), _) => Some(any([test.clone(), no.clone()])),
                (_, Op::Truth(false), _) => Some(test.not().and(no)),
                (_, _, Op::Truth(true)) => Some(any([test.not(), yes.clone()])),
                (_, _, Op::Truth(false)) => Some(test.and(yes)),
                _ => None,
            },
            (_, operands) if operands.iter().all(is_constant) => {
                let value = self.at(&[])?;
                Some(if self.is_condition() { truth(value != 0) } else { number(value) })
            }
            (Op::Not, [inner]) if inner.op == Op::Not => Some(inner.operands[0].clone()),
            (Op::Not, [inner]) if inner.op == Op::AtMost => {
                Some(inner.operands[1].below(&inner.operands[0]))
            }
            (Op::Div, [whole, one]) if one.op == Op::Number(1) => Some(whole.clone()),
            (Op::Xor, [whole, zero] | [zero, whole]) if zero.op == Op::Number(0) => {
                Some(whole.clone())
            }
            (Op::Add | Op::Mul, _) => Some(Sum::of(self)?.term()),
            (Op::Equal | Op::AtMost, [left, right]) => {
                let (left, right) = Sum::of(&left.minus(right))?.sides()?;
                let balanced = Self::unsimplified(self.op, vec![left, right]);
                let is_known = balanced.operands.iter().all(is_constant);
                if is_known { balanced.simplified() } else { Some(balanced) }
            }
            _ => None,
        }
    }

    pub fn with(&self, op: Op, other: &Self) -> Self {
        Self::new(op, [self.clone(), other.clone()])
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.with(Op::Add, other)
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.plus(&other.times(-1))
    }

    pub fn times(&self, factor: i128) -> Self {
        number(factor).with(Op::Mul, self)
    }

    pub fn equals(&self, other: &Self) -> Self {
        self.with(Op::Equal, other)
    }

    pub fn at_most(&self, other: &Self) -> Self {
        self.with(Op::AtMost, other)
    }

    pub fn below(&self, other: &Self) -> Self {
        self.plus(&number(1)).at_most(other)
    }

    pub fn within(&self, least: &Self, most: &Self) -> Self {
        least.at_most(self).and(&self.at_most(most))
    }

    pub fn min(&self, other: &Self) -> Self {
        self.at_most(other).select(self, other)
    }

    pub fn max(&self, other: &Self) -> Self {
        self.at_most(other).select(other, self)
    }

    pub fn abs(&self) -> Self {
        self.max(&self.times(-1))
    }

    pub fn not(&self) -> Self {
        Self::new(Op::Not, [self.clone()])
    }

    pub fn and(&self, other: &Self) -> Self {
        all([self.clone(), other.clone()])
    }

    pub fn select(&self, yes: &Self, no: &Self) -> Self {
        Self::new(Op::If, [self.clone(), yes.clone(), no.clone()])
    }

    pub fn conjuncts(&self) -> &[Self] {
        if self.op == Op::And { &self.operands } else { std::slice::from_ref(self) }
    }

    /// A condition that means the same wherever `known` holds.
    pub fn assuming(&self, known: &Self) -> Self {
        all(self.conjuncts().iter().filter(|it| !known.conjuncts().contains(it)).cloned())
    }

    pub fn as_number(&self) -> Option<i128> {
        if let Op::Number(value) = self.op { Some(value) } else { None }
    }

    /// Its index in a [`Point`], if it is a variable.
    pub fn index(&self) -> Option<usize> {
        if let Op::Part(index) | Op::Choice(index) = self.op { Some(index) } else { None }
    }

    pub fn is_condition(&self) -> bool {
        match self.op {
            Op::If => self.operands[1].is_condition(),
            Op::Truth(_) | Op::Equal | Op::AtMost | Op::Not | Op::And | Op::Or | Op::ForAll => true,
            _ => false,
        }
    }

    /// Its value, with 1 for true, unless that passes 128 bits or needs a quantifier.
    ///
    /// A division by zero gives a number too. The proof shows that none is ever used.
    pub fn at(&self, point: &[i128]) -> Option<i128> {
        let operand = |index: usize| self.operands[index].at(point);
        Some(match self.op {
            Op::Number(value) => value,
            Op::Truth(holds) => holds.into(),
            Op::Part(index) | Op::Choice(index) => *point.get(index)?,
            Op::Add => {
                self.operands.iter().try_fold(0, |sum, it| it.at(point)?.checked_add(sum))?
            }
            Op::Mul => operand(0)?.checked_mul(operand(1)?)?,
            Op::Div | Op::Mod if operand(1)? == 0 => 0,
            Op::Div => operand(0)?.checked_div_euclid(operand(1)?)?,
            Op::Mod => operand(0)?.checked_rem_euclid(operand(1)?)?,
            Op::BitAnd => operand(0)? & operand(1)?,
            Op::BitOr => operand(0)? | operand(1)?,
            Op::Xor => operand(0)? ^ operand(1)?,
            Op::Equal => (operand(0)? == operand(1)?).into(),
            Op::AtMost => (operand(0)? <= operand(1)?).into(),
            Op::Not => 1 - operand(0)?,
            Op::And | Op::Or => {
                let decisive = i128::from(self.op == Op::Or);
                for operand in &self.operands {
                    if operand.at(point)? == decisive {
                        return Some(decisive);
                    }
                }
                1 - decisive
            }
            Op::If => operand(if operand(0)? == 1 { 1 } else { 2 })?,
            Op::ForAll => return None,
        })
    }

    pub fn holds_at(&self, point: &[i128]) -> bool {
        self.at(point) == Some(1)
    }

    /// Applies `change` to every node, operands first.
    pub fn rewritten(&self, change: &dyn Fn(Self) -> Self) -> Self {
        fn visit(
            term: &Term,
            change: &dyn Fn(Term) -> Term,
            done: &mut HashMap<Term, Term>,
        ) -> Term {
            if let Some(known) = done.get(term) {
                return known.clone();
            }
            let operands = term.operands.iter().map(|it| visit(it, change, done)).collect_vec();
            let result = change(match term.op {
                _ if operands == term.operands => term.clone(),
                Op::And | Op::Or => joined(term.op, operands),
                op => Term::new(op, operands),
            });
            done.insert(term.clone(), result.clone());
            result
        }
        visit(self, change, &mut HashMap::new())
    }

    /// Replaces each of the `variables` by the term in the same place, all at once.
    pub fn replacing(&self, variables: &[Self], terms: &[Self]) -> Self {
        self.rewritten(&|term| match variables.iter().position(|it| it.op == term.op) {
            Some(place) => terms[place].clone(),
            None => term,
        })
    }

    /// The same, with choices that are none of the first `variables`.
    pub fn with_choices_from(&self, variables: usize) -> Self {
        self.rewritten(&|term| match term.op {
            Op::Choice(index) => Self::new(Op::Choice(index + variables), term.operands.clone()),
            _ => term,
        })
    }

    /// Every node once, operands first.
    pub fn nodes(&self) -> Vec<Self> {
        fn visit(term: &Term, seen: &mut HashSet<Term>, nodes: &mut Vec<Term>) {
            if seen.insert(term.clone()) {
                term.operands.iter().for_each(|operand| visit(operand, seen, nodes));
                nodes.push(term.clone());
            }
        }
        let mut nodes = Vec::new();
        visit(self, &mut HashSet::new(), &mut nodes);
        nodes
    }

    pub fn largest_constant(&self) -> i128 {
        self.nodes().iter().filter_map(Self::as_number).map(i128::saturating_abs).max().unwrap_or(0)
    }

    pub fn mentions(&self, variables: &[Self]) -> bool {
        variables.iter().any(|variable| variable.op == self.op)
            || self.operands.iter().any(|operand| operand.mentions(variables))
    }

    /// The least and the greatest that it can be, where no number of the position passes `largest`.
    /// `None` stands for no known bound.
    pub fn bounds(&self, largest: Option<i128>) -> (Option<i128>, Option<i128>) {
        let of = self.operands.iter().skip((self.op == Op::If).into());
        let (lows, highs): (Vec<_>, Vec<_>) = of.map(|operand| operand.bounds(largest)).unzip();
        let sum =
            |ends: &[Option<i128>]| ends.iter().try_fold(0, |sum, &end| end?.checked_add(sum));
        let product = |a: Option<i128>, b: Option<i128>| a?.checked_mul(b?);
        let is_natural = lows.iter().all(|&low| low >= Some(0));
        let magnitude =
            lows.iter().chain(&highs).try_fold(0, |most, &end| Some(end?.checked_abs()?.max(most)));
        let power_above = magnitude.and_then(|most| 1_i128.checked_shl(128 - most.leading_zeros()));
        let power_above = power_above.filter(|&power| power > 0);
        let either_sign = |most: Option<i128>| (most.map(|most| -most), most);
        match self.op {
            Op::Number(value) => (Some(value), Some(value)),
            Op::Part(_) => (Some(0), largest),
            Op::Choice(_) => (lows[0], highs[1]),
            Op::Add => (sum(&lows), sum(&highs)),
            Op::Mul if is_natural => (product(lows[0], lows[1]), product(highs[0], highs[1])),
            Op::Mul => match self.operands[0].as_number() {
                Some(0..) => (product(lows[0], lows[1]), product(lows[0], highs[1])),
                Some(_) => (product(lows[0], highs[1]), product(lows[0], lows[1])),
                None => either_sign(product(magnitude, magnitude)),
            },
            Op::Div if is_natural && lows[1] > Some(0) => (Some(0), highs[0]),
            Op::Mod if lows[1] > Some(0) => (Some(0), highs[1].map(|divisor| divisor - 1)),
            Op::Div | Op::Mod => either_sign(magnitude),
            Op::BitAnd if is_natural => (Some(0), highs.iter().flatten().min().copied()),
            Op::BitOr | Op::Xor if is_natural => (Some(0), power_above.map(|power| power - 1)),
            Op::BitAnd | Op::BitOr | Op::Xor => either_sign(power_above),
            Op::If => (lows[0].min(lows[1]), highs[0].zip(highs[1]).map(|(a, b)| a.max(b))),
            _ => (Some(0), Some(1)),
        }
    }
}

pub fn number(value: i128) -> Term {
    Term::new(Op::Number(value), [])
}

pub fn truth(holds: bool) -> Term {
    Term::new(Op::Truth(holds), [])
}

pub fn total(terms: impl IntoIterator<Item = Term>) -> Term {
    Term::new(Op::Add, terms.into_iter().chain([number(0)]))
}

pub fn all(conditions: impl IntoIterator<Item = Term>) -> Term {
    joined(Op::And, conditions.into_iter().collect())
}

pub fn any(conditions: impl IntoIterator<Item = Term>) -> Term {
    joined(Op::Or, conditions.into_iter().collect())
}

fn joined(op: Op, conditions: Vec<Term>) -> Term {
    let (decisive, neutral) = (truth(op == Op::Or), truth(op == Op::And));
    let flat = conditions.into_iter().flat_map(|condition| {
        if condition.op == op { condition.operands.clone() } else { vec![condition] }
    });
    let operands = flat.filter(|condition| *condition != neutral).unique().collect_vec();
    match &operands[..] {
        _ if operands.contains(&decisive) => decisive,
        [] => neutral,
        [only] => only.clone(),
        _ => Term::unsimplified(op, operands),
    }
}

/// A term as a constant plus multiples of terms that are no sums.
#[derive(Default)]
pub struct Sum {
    pub constant: i128,
    pub multiples: Vec<(i128, Term)>,
}

impl Sum {
    /// `None` if a coefficient passes 128 bits.
    pub fn of(term: &Term) -> Option<Self> {
        let mut sum = Self::default();
        sum.add(1, term)?;
        sum.multiples.retain(|&(factor, _)| factor != 0);
        Some(sum)
    }

    fn add(&mut self, factor: i128, term: &Term) -> Option<()> {
        match (term.op, &term.operands[..]) {
            (Op::Number(value), _) => {
                self.constant = self.constant.checked_add(factor.checked_mul(value)?)?;
            }
            (Op::Add, operands) => operands.iter().try_for_each(|it| self.add(factor, it))?,
            (Op::Mul, [a, b]) if a.as_number().or(b.as_number()).is_some() => {
                let other = if a.as_number().is_some() { b } else { a };
                self.add(factor.checked_mul(a.as_number().or(b.as_number())?)?, other)?;
            }
            _ => match self.multiples.iter_mut().find(|(_, known)| known == term) {
                Some((known, _)) => *known = known.checked_add(factor)?,
                None => self.multiples.push((factor, term.clone())),
            },
        }
        Some(())
    }

    fn term(self) -> Term {
        let multiples = self.multiples.into_iter().map(|(factor, term)| match factor {
            1 => term,
            _ => Term::unsimplified(Op::Mul, vec![number(factor), term]),
        });
        let mut operands = multiples.collect_vec();
        if self.constant != 0 || operands.is_empty() {
            operands.push(number(self.constant));
        }
        if operands.len() == 1 { operands.remove(0) } else { Term::unsimplified(Op::Add, operands) }
    }

    /// What is added, and what is subtracted.
    pub fn sides(&self) -> Option<(Term, Term)> {
        let side = |sign: i128| {
            let mut side =
                Self { constant: self.constant.checked_mul(sign)?.max(0), ..Self::default() };
            for (factor, term) in self.multiples.iter().filter(|(it, _)| it.signum() == sign) {
                side.multiples.push((factor.checked_abs()?, term.clone()));
            }
            Some(side.term())
        };
        side(1).zip(side(-1))
    }
}

impl std::ops::Deref for Term {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.0
    }
}

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Hash for Term {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0.hash);
    }
}
