//! Numbers and variables.

use super::text::{Preamble, Precedence, Text};
use super::tree::{At, Expr, Operation, bits_of};
use super::types::{Offset, Type, Variable};

/// A variable under its name.
struct Part(Variable, String);

impl Operation for Part {
    fn apply(&self, _: &[Expr], at: At) -> Option<i128> {
        match self.0 {
            Variable::N => Some(at.numbers[0].into()),
            Variable::Parameter(index) => Some(at.numbers[index].into()),
            Variable::Heaps | Variable::Pairs => None,
        }
    }

    fn cost(&self) -> u32 {
        u32::from(!self.0.is_list())
    }

    fn words(&self, _: &[Expr]) -> Text {
        Text::atom(&self.1)
    }

    fn rust(&self, _: &[Expr], _: &mut Preamble) -> Text {
        Text::atom(&self.1)
    }

    fn as_variable(&self) -> Option<Variable> {
        Some(self.0)
    }
}

struct Number(i128);

impl Operation for Number {
    fn apply(&self, _: &[Expr], _: At) -> Option<i128> {
        Some(self.0)
    }

    fn most(&self, _: &[Expr]) -> u128 {
        self.0.unsigned_abs()
    }

    fn ty(&self, _: &[Expr]) -> Type {
        (if self.0 < 0 { Type::signed } else { Type::unsigned })(self.0.unsigned_abs())
    }

    fn with_scores(&self, _: &Expr, offset: Offset) -> Option<Expr> {
        Some(Expr::number(offset.score(self.0)))
    }

    fn cost(&self) -> u32 {
        match self.0.unsigned_abs() {
            ..=2 => 1,
            magnitude => 2 + magnitude.ilog2() / 3,
        }
    }

    fn bits(&self) -> f64 {
        bits_of([self.0.unsigned_abs().try_into().unwrap_or(u64::MAX)])
    }

    fn words(&self, _: &[Expr]) -> Text {
        Text::new(if self.0 < 0 { Precedence::Loose } else { Precedence::Atom }, self.0)
    }

    fn rust(&self, operands: &[Expr], _: &mut Preamble) -> Text {
        self.words(operands)
    }

    fn as_number(&self) -> Option<i128> {
        Some(self.0)
    }
}

impl Expr {
    pub fn number(number: impl Into<i128>) -> Self {
        Self::new(Number(number.into()), [])
    }

    pub fn variable(variable: Variable) -> Self {
        Self::named_variable(variable, variable.name())
    }

    pub fn named_variable(variable: Variable, name: &str) -> Self {
        Self::new(Part(variable, name.to_owned()), [])
    }
}
