//! How a term is made, and the expression that computes it without a panic.

use crate::pattern::data::Point;
use crate::pattern::expression::{Binary, Expr, Unary};

/// The search weighs a term by how large it gets while a position's sum, and each feature, is at most
/// this. The code of a rule does not rely on it.
pub const LARGEST_INPUT: u128 = (1 << 62) - 1;

const LARGEST_NARROW: u128 = u64::MAX as u128;

/// No count of digits or of factors is larger.
const LARGEST_COUNT: u128 = 180;

/// A term's index.
pub type Id = usize;

#[derive(Clone)]
pub enum Recipe {
    Leaf(Expr),
    Unary(Unary, Id),
    Binary(Binary, Id, Id),
}

pub struct Term {
    pub recipe: Recipe,
    pub cost: u32,
    /// The most that it can be, up to [`LARGEST_INPUT`].
    pub bound: u128,
}

impl Term {
    /// Whether it is a remainder or a count of digits, however large the position.
    pub fn is_small(&self) -> bool {
        self.bound <= LARGEST_COUNT
    }

    pub fn is_wide(&self) -> bool {
        self.bound > LARGEST_NARROW
    }
}

impl Recipe {
    /// `None` if it grows too fast to be a likely part of a rule.
    pub fn bound(&self, terms: &[Term]) -> Option<u128> {
        match *self {
            Self::Leaf(_) => None,
            Self::Unary(Unary::SquareRoot, operand) if terms[operand].is_wide() => {
                Some(LARGEST_NARROW)
            }
            Self::Unary(_, operand) if terms[operand].is_wide() => None,
            Self::Unary(Unary::LowestBit | Unary::ProperDivisor, operand) => {
                Some(terms[operand].bound)
            }
            Self::Unary(Unary::SquareRoot | Unary::TriangularRoot, _) => Some(1 << 33),
            Self::Unary(..) => Some(LARGEST_COUNT),
            Self::Binary(operator, left, right) => {
                let (a, b) = (terms[left].bound, terms[right].bound);
                if operator == Binary::Gcd && a.max(b) > LARGEST_NARROW {
                    return None;
                }
                operator.most_of(a, b).filter(|&bound| bound <= i128::MAX as u128)
            }
        }
    }
}

/// Turns recipes into expressions.
pub struct Builder<'a> {
    pub terms: &'a [Term],
    /// The words leave out any guard that none of these needs.
    pub points: &'a [Point],
}

impl Builder<'_> {
    pub fn term(&self, id: Id) -> Expr {
        self.recipe(&self.terms[id].recipe)
    }

    pub fn recipe(&self, recipe: &Recipe) -> Expr {
        let (operator, left, right) = match *recipe {
            Recipe::Leaf(ref leaf) => return leaf.clone(),
            Recipe::Unary(operator, operand) => return operator.of(self.term(operand)),
            Recipe::Binary(operator, left, right) => (operator, left, right),
        };
        let a = self.term(left);
        let b = if operator.divides() { self.divisor(right) } else { self.term(right) };
        let result = operator.of(a.clone(), b.clone());
        if operator == Binary::Excess && self.always(|at| a.at(at.at()) >= b.at(at.at())) {
            return result.worded_as(Binary::Subtract.of(a, b));
        }
        result
    }

    /// The term, or 1 where it is 0.
    fn divisor(&self, id: Id) -> Expr {
        let term = self.term(id);
        if self.is_positive(id) {
            return term;
        }
        let guarded = Binary::Max.of(term.clone(), Expr::number(1));
        if self.always(|point| term.at(point.at()) > Some(0)) {
            guarded.worded_as(term)
        } else {
            guarded
        }
    }

    fn is_positive(&self, id: Id) -> bool {
        match self.terms[id].recipe {
            Recipe::Leaf(ref leaf) => leaf.as_number().is_some_and(|number| number > 0),
            Recipe::Binary(Binary::Add | Binary::Max | Binary::Or, a, b) => {
                self.is_positive(a) || self.is_positive(b)
            }
            _ => false,
        }
    }

    fn always(&self, holds: impl Fn(&Point) -> bool) -> bool {
        self.points.iter().all(holds)
    }
}
