//! The tree itself. Each kind of node is an [`Operation`], which says in one place all that it means.

use super::leaves::Variable;
use super::text::{Preamble, Precedence, Text};
use std::rc::Rc;

/// A position.
#[derive(Clone, Copy, Default)]
pub struct At<'a> {
    /// Its parameters in order, or its list.
    pub numbers: &'a [u64],
    /// The values of the user's features.
    pub features: &'a [u64],
}

/// A number is a `u64` in Rust unless its operation says otherwise. A condition is 1 or 0 here, and a
/// `bool` there.
pub trait Operation {
    /// `None` wherever the Rust would panic.
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128>;

    /// How hard it is to read, without its operands. A variable or a `+` is 1.
    fn cost(&self) -> u32;

    /// What it takes to state the numbers that it holds, without its operands.
    fn bits(&self) -> f64 {
        0.0
    }

    /// The operands that its value and its Rust are made of. Only its words mention the others.
    fn computed<'a>(&self, operands: &'a [Expr]) -> &'a [Expr] {
        operands
    }

    fn words(&self, operands: &[Expr]) -> Text;

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text;

    fn as_number(&self) -> Option<i128> {
        None
    }

    fn as_variable(&self) -> Option<Variable> {
        None
    }
}

pub fn bits_of(numbers: impl IntoIterator<Item = u64>) -> f64 {
    numbers.into_iter().map(|number| 1.0 + (number as f64 + 1.0).log2()).sum()
}

#[derive(Clone)]
pub struct Expr {
    operation: Rc<dyn Operation>,
    operands: Rc<[Expr]>,
}

impl Expr {
    pub fn new(
        operation: impl Operation + 'static,
        operands: impl IntoIterator<Item = Self>,
    ) -> Self {
        Self { operation: Rc::new(operation), operands: operands.into_iter().collect() }
    }

    pub fn at(&self, at: At) -> Option<i128> {
        self.operation.apply(&self.operands, at)
    }

    /// The value of an expression that is a `u64`.
    pub fn natural_at(&self, at: At) -> Option<u64> {
        self.at(at)?.try_into().ok()
    }

    /// The same at a position that has no features.
    pub fn on(&self, numbers: &[u64]) -> Option<u64> {
        self.natural_at(At { numbers, features: &[] })
    }

    pub fn holds_at(&self, at: At) -> Option<bool> {
        Some(self.at(at)? != 0)
    }

    pub fn cost(&self) -> u32 {
        self.operation.cost() + self.computed().iter().map(Self::cost).sum::<u32>()
    }

    /// What it takes to state all its numbers.
    pub fn bits(&self) -> f64 {
        self.operation.bits() + self.computed().iter().map(Self::bits).sum::<f64>()
    }

    fn computed(&self) -> &[Self] {
        self.operation.computed(&self.operands)
    }

    pub fn as_number(&self) -> Option<i128> {
        self.operation.as_number()
    }

    pub fn uses(&self, variable: Variable) -> bool {
        self.operation.as_variable() == Some(variable)
            || self.computed().iter().any(|operand| operand.uses(variable))
    }

    /// The same with `replacement` wherever `variable` stands.
    pub fn with(&self, variable: Variable, replacement: &Self) -> Self {
        if self.operation.as_variable() == Some(variable) {
            return replacement.clone();
        }
        let operands = self.operands.iter().map(|operand| operand.with(variable, replacement));
        Self { operation: self.operation.clone(), operands: operands.collect() }
    }

    pub fn words(&self) -> Text {
        self.operation.words(&self.operands)
    }

    pub fn rust(&self, preamble: &mut Preamble) -> Text {
        self.operation.rust(&self.operands, preamble)
    }

    /// Its Rust, ready for a method to be called on it.
    pub fn receiver(&self, preamble: &mut Preamble) -> String {
        match self.as_number() {
            Some(number) => format!("{number}u64"),
            None => self.rust(preamble).at(Precedence::Atom),
        }
    }

    /// The whole Rust of a rule in `variables`. It mentions each, or one would be an unused variable.
    pub fn program(&self, variables: &[Variable], features: &[String]) -> String {
        let mut preamble = Preamble::beside(features);
        let unused = variables.iter().filter(|&&variable| !self.uses(variable));
        match &unused.map(|variable| variable.name()).collect::<Vec<_>>()[..] {
            [] => {}
            [only] => preamble.require(format!("let _ = {only};")),
            several => preamble.require(format!("let _ = ({});", several.join(", "))),
        }
        let body = match self.as_number() {
            Some(0..) => self.receiver(&mut preamble),
            _ => self.rust(&mut preamble).text,
        };
        preamble.around(body)
    }
}
