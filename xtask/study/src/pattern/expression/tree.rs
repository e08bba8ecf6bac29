//! The tree itself. Each kind of node is an [`Operation`], which says in one place all that it means.

use super::arithmetic::{Binary, Unary};
use super::logic::{Comparison, Connective, Parity};
use super::text::Text;
use super::types::{Need, Offset, Type, Variable};
use super::writer::Writer;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// A position.
#[derive(Clone, Copy, Default)]
pub struct At<'a> {
    /// Its parameters in order, or its list.
    pub numbers: &'a [u64],
    /// The values of the user's features.
    pub features: &'a [u64],
    /// Inside a recursive function: its value at a smaller position.
    pub callee: Option<Callee<'a>>,
}

pub type Callee<'a> = &'a dyn Fn(&[u64]) -> Option<i128>;

impl<'a> At<'a> {
    pub fn new(numbers: &'a [u64], features: &'a [u64]) -> Self {
        Self { numbers, features, callee: None }
    }
}

/// What a node is, for the code that rewrites a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Variable(Variable),
    Truth(bool),
    Unary(Unary),
    Binary(Binary),
    Minus,
    Comparison(Comparison),
    Parity(Parity),
    Connective(Connective),
    Choice,
    /// Of the recursive function that it is in.
    Call,
    /// The first operand, which reads as the second. They differ only outside the table.
    Guarded,
    /// The first operand, which equals the second everywhere, but stays within 64 bits.
    Restated,
    Fold {
        needs_order: bool,
    },
    Other,
}

/// Its arithmetic is exact. A condition is 1 or 0 here, and a `bool` in code.
pub trait Operation: Send + Sync + RefUnwindSafe {
    fn form(&self) -> Form {
        Form::Other
    }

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

    /// The type of its Rust, once it is [typed](Self::typed). Before, only the sign is known.
    fn ty(&self, _operands: &[Expr]) -> Type {
        Type::U64
    }

    /// Its `node`, with the casts and checks that keep its Rust from wrapping.
    fn typed(&self, node: &Expr, _need: Need) -> Expr {
        node.with_operands(node.operands().iter().map(Expr::typed_u64))
    }

    /// Its `node` for C++, where the value is known to fit and so needs no wider type.
    fn fitting(&self, node: &Expr) -> Expr {
        node.clone()
    }

    /// If it chooses between results: each condition and its result, and last the result if none holds.
    fn cases(&self, _operands: &[Expr]) -> Option<Vec<Expr>> {
        None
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

    /// The operands that its value and its code are made of. Only its words mention the others.
    fn computed<'a>(&self, operands: &'a [Expr]) -> &'a [Expr] {
        operands
    }

    fn words(&self, operands: &[Expr]) -> Text;

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text;

    fn as_number(&self) -> Option<i128> {
        None
    }
}

pub fn bits_of(numbers: impl IntoIterator<Item = u64>) -> f64 {
    numbers.into_iter().map(|number| 1.0 + (number as f64 + 1.0).log2()).sum()
}

#[derive(Clone)]
pub struct Expr {
    operation: Arc<dyn Operation>,
    operands: Arc<[Expr]>,
}

impl Expr {
    pub fn new(
        operation: impl Operation + 'static,
        operands: impl IntoIterator<Item = Self>,
    ) -> Self {
        Self::of_parts(Arc::new(operation), Vec::from_iter(operands))
    }

    /// It is not generic, so that the many callers of the others share its code.
    fn of_parts(operation: Arc<dyn Operation>, operands: Vec<Self>) -> Self {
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
        self.natural_at(At::new(numbers, &[]))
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

    pub fn form(&self) -> Form {
        self.operation.form()
    }

    pub fn fitting(&self) -> Self {
        self.operation.fitting(self)
    }

    pub fn cases(&self) -> Option<Vec<Self>> {
        self.operation.cases(&self.operands)
    }

    /// Whether its value may change with the order of the list.
    pub fn needs_order(&self) -> bool {
        self.form() == Form::Fold { needs_order: true }
            || self.computed().iter().any(Self::needs_order)
    }

    pub fn uses(&self, variable: Variable) -> bool {
        self.form() == Form::Variable(variable)
            || self.computed().iter().any(|operand| operand.uses(variable))
    }

    /// The same with `replacement` wherever `variable` stands.
    pub fn with(&self, variable: Variable, replacement: &Self) -> Self {
        self.with_each(&[(variable, replacement.clone())])
    }

    /// The same for several variables at once, so that a replacement may mention any of them.
    pub fn with_each(&self, replacements: &[(Variable, Self)]) -> Self {
        match replacements.iter().find(|&&(it, _)| self.form() == Form::Variable(it)) {
            Some((_, replacement)) => replacement.clone(),
            None => self.with_operands(self.operands.iter().map(|it| it.with_each(replacements))),
        }
    }

    pub fn words(&self) -> Text {
        self.operation.words(&self.operands)
    }

    /// The code of a [prepared](Writer::prepared) tree.
    pub fn code(&self, writer: &mut Writer) -> Text {
        self.operation.code(&self.operands, writer)
    }
}
