//! The tree itself. Each kind of node is an [`Operation`], which says in one place all that it means.

use super::text::{Preamble, Precedence, Text};
use super::types::{Need, Offset, Type, Variable};
use std::rc::Rc;

/// A position.
#[derive(Clone, Copy, Default)]
pub struct At<'a> {
    /// Its parameters in order, or its list.
    pub numbers: &'a [u64],
    /// The values of the user's features.
    pub features: &'a [u64],
}

/// Its arithmetic is exact. A condition is 1 or 0 here, and a `bool` in Rust.
pub trait Operation {
    /// `None` where it has no value, or one too large to compute.
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128>;

    /// The same for a natural number, which may be as large as a product of two `u64`s.
    fn apply_wide(&self, operands: &[Expr], at: At) -> Option<u128> {
        self.apply(operands, at)?.try_into().ok()
    }

    /// The greatest size of its value at any position, or `u128::MAX` if it may be greater still.
    fn most(&self, _operands: &[Expr]) -> u128 {
        u64::MAX.into()
    }

    /// The type of its code, once it is [typed](Self::typed). Before, only the sign is known.
    fn ty(&self, _operands: &[Expr]) -> Type {
        Type::U64
    }

    /// Its `node`, with the casts and checks that keep its code from wrapping.
    fn typed(&self, node: &Expr, _need: Need) -> Expr {
        node.with_operands(node.operands().iter().map(Expr::typed_u64))
    }

    /// Its `node` with scores for its results, if they are all written numbers.
    fn with_scores(&self, _node: &Expr, _offset: Offset) -> Option<Expr> {
        None
    }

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
        Self::of_parts(Rc::new(operation), Vec::from_iter(operands))
    }

    /// It is not generic, so that the many callers of the others share its code.
    fn of_parts(operation: Rc<dyn Operation>, operands: Vec<Self>) -> Self {
        Self { operation, operands: operands.into() }
    }

    pub fn at(&self, at: At) -> Option<i128> {
        self.operation.apply(&self.operands, at)
    }

    pub fn wide_at(&self, at: At) -> Option<u128> {
        self.operation.apply_wide(&self.operands, at)
    }

    /// The value, if it is a `u64`.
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

    pub fn most(&self) -> u128 {
        self.operation.most(&self.operands)
    }

    pub fn ty(&self) -> Type {
        self.operation.ty(&self.operands)
    }

    pub fn typed(&self, need: Need) -> Self {
        self.operation.typed(self, need)
    }

    pub fn typed_u64(&self) -> Self {
        self.typed(Need::Exact).cast(Type::U64, Need::Exact)
    }

    pub fn with_scores(&self, offset: Offset) -> Option<Self> {
        self.operation.with_scores(self, offset)
    }

    pub fn operands(&self) -> &[Self] {
        &self.operands
    }

    pub fn with_operands(&self, operands: impl IntoIterator<Item = Self>) -> Self {
        Self::of_parts(self.operation.clone(), Vec::from_iter(operands))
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
        self.with_operands(self.operands.iter().map(|operand| operand.with(variable, replacement)))
    }

    pub fn words(&self) -> Text {
        self.operation.words(&self.operands)
    }

    /// The Rust of a [typed](Self::typed) tree.
    pub fn rust(&self, preamble: &mut Preamble) -> Text {
        self.operation.rust(&self.operands, preamble)
    }

    /// Its Rust, ready for a method to be called on it.
    pub fn receiver(&self, preamble: &mut Preamble) -> String {
        match self.as_number() {
            Some(number) => format!("{number}{}", self.ty()),
            None => self.rust(preamble).at(Precedence::Atom),
        }
    }

    /// The whole Rust of a rule in `variables`. It mentions each, or one would be an unused variable.
    pub fn program(&self, variables: &[(Variable, String)], features: &[String]) -> String {
        let mut preamble = Preamble::beside(features);
        let unused = variables.iter().filter(|&&(variable, _)| !self.uses(variable));
        match &unused.map(|(_, name)| name.as_str()).collect::<Vec<_>>()[..] {
            [] => {}
            [only] => preamble.require(format!("let _ = {only};")),
            several => preamble.require(format!("let _ = ({});", several.join(", "))),
        }
        let mut typed = self.typed(Need::Nothing);
        if !typed.ty().is_signed() {
            typed = typed.cast(Type::U64, Need::Nothing);
        }
        let body = match typed.as_number() {
            Some(_) => typed.receiver(&mut preamble),
            None => typed.rust(&mut preamble).text,
        };
        preamble.around(body)
    }
}
