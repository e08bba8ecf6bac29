//! Numbers and variables.

use super::text::{Precedence, Text};
use super::tree::{At, Expr, Form, Operation, bits_of};
use super::types::{Offset, Type, Variable};
use super::writer::Writer;

/// A variable under its name, and the most that it can be, or that an element can.
struct Part(Variable, String, u128);

impl Operation for Part {
    fn form(&self) -> Form {
        Form::Variable(self.0)
    }

    fn apply(&self, _: &[Expr], at: At) -> Option<i128> {
        match self.0 {
            Variable::N => Some(at.numbers[0].into()),
            Variable::Parameter(index) => Some(at.numbers[index].into()),
            Variable::Feature(index) => Some(at.features[index].into()),
            Variable::Heaps | Variable::Pairs => None,
        }
    }

    fn cost(&self) -> u32 {
        u32::from(!self.0.is_list())
    }

    fn words(&self, _: &[Expr]) -> Text {
        Text::atom(&self.1)
    }

    fn code(&self, _: &[Expr], _: &mut Writer) -> Text {
        Text::atom(&self.1)
    }

    fn most(&self, _: &[Expr]) -> u128 {
        self.2
    }
}

/// Words or code that stand for a number up to a bound. Such an expression is only ever printed.
struct Written(Text, u128);

impl Operation for Written {
    fn apply(&self, _: &[Expr], _: At) -> Option<i128> {
        None
    }

    fn most(&self, _: &[Expr]) -> u128 {
        self.1
    }

    fn ty(&self, _: &[Expr]) -> Type {
        Type::unsigned(self.1)
    }

    fn cost(&self) -> u32 {
        1
    }

    fn words(&self, _: &[Expr]) -> Text {
        self.0.clone()
    }

    fn code(&self, _: &[Expr], _: &mut Writer) -> Text {
        self.0.clone()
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

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        Text::new(self.words(operands).precedence, writer.number(self.0))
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
        Self::named_variable(variable, variable.name(), u64::MAX.into())
    }

    pub fn named_variable(variable: Variable, name: &str, most: u128) -> Self {
        Self::new(Part(variable, name.to_owned(), most), [])
    }

    pub fn written(text: Text, most: u128) -> Self {
        Self::new(Written(text, most), [])
    }
}
