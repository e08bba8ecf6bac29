//! Functions and expressions that have words of their own.

use super::text::Text;
use super::tree::{At, Expr, Form, Operation};
use super::types::{Need, Offset, Type};
use super::writer::{Spelling, Writer};
use crate::pattern::language::Language;
use std::array;
use std::panic::RefUnwindSafe;

/// A function of `N` natural numbers that is too rare to be an operator. Its value has no more bits
/// than the type of its operands.
#[derive(Clone, Copy)]
pub struct Named<const N: usize> {
    pub cost: u32,
    pub words: fn([Text; N]) -> Text,
    pub code: Spelling<'static>,
    /// `None` wherever the Rust would panic.
    pub value: fn([u64; N]) -> Option<u64>,
}

/// The bound on a function that returns the type that it takes.
pub(super) fn most_in_type_of(operands: &[Expr]) -> u128 {
    operands.iter().map(Expr::most).fold(Type::I64.largest(), u128::max).min(u64::MAX.into())
}

impl<const N: usize> Named<N> {
    pub fn of(self, operands: [Expr; N]) -> Expr {
        Expr::new(self, operands)
    }
}

impl<const N: usize> Operation for Named<N> {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        let mut numbers = [0; N];
        for (number, operand) in numbers.iter_mut().zip(operands) {
            *number = operand.natural_at(at)?;
        }
        (self.value)(numbers).map(i128::from)
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        most_in_type_of(operands)
    }

    fn cost(&self) -> u32 {
        self.cost
    }

    fn words(&self, operands: &[Expr]) -> Text {
        (self.words)(array::from_fn(|index| operands[index].words()))
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        writer.spell(self.code, operands)
    }
}

/// A function that soon passes any width. Where its value is needed there, its code stops.
pub struct Growing<const N: usize> {
    pub plain: Named<N>,
    /// Its Rust that panics on overflow in every build. Its C++ always does.
    pub checked: &'static str,
}

impl<const N: usize> Operation for Growing<N> {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        self.plain.apply(operands, at)
    }

    fn most(&self, _: &[Expr]) -> u128 {
        u128::MAX
    }

    fn typed(&self, node: &Expr, need: Need) -> Expr {
        let code = if need == Need::Nothing { self.plain.code } else { [self.checked; 3] };
        Expr::new(Named { code, ..self.plain }, node.operands().iter().map(Expr::typed_u64))
    }

    fn fitting(&self, node: &Expr) -> Expr {
        Expr::new(self.plain, node.operands().to_vec())
    }

    fn cost(&self) -> u32 {
        self.plain.cost
    }

    fn words(&self, operands: &[Expr]) -> Text {
        self.plain.words(operands)
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        self.plain.code(operands, writer)
    }
}

/// The first operand, in words that are made from those of the `N` others.
struct Worded<const N: usize, F>(F, Form);

impl<const N: usize, F> Operation for Worded<N, F>
where
    F: Fn([Text; N]) -> Text + Send + Sync + RefUnwindSafe,
{
    fn form(&self) -> Form {
        self.1
    }

    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        operands[0].at(at)
    }

    fn apply_wide(&self, operands: &[Expr], at: At) -> Option<u128> {
        operands[0].wide_at(at)
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        operands[0].most()
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        operands[0].ty()
    }

    fn typed(&self, node: &Expr, need: Need) -> Expr {
        node.operands()[0].typed(need)
    }

    fn fitting(&self, node: &Expr) -> Expr {
        node.operands()[0].fitting()
    }

    fn cases(&self, operands: &[Expr]) -> Option<Vec<Expr>> {
        operands[usize::from(self.1 == Form::Restated)].cases()
    }

    /// Its own words are about the natural numbers, and are dropped.
    fn with_scores(&self, node: &Expr, offset: Offset) -> Option<Expr> {
        node.operands()[0].with_scores(offset)
    }

    fn cost(&self) -> u32 {
        0
    }

    fn computed<'a>(&self, operands: &'a [Expr]) -> &'a [Expr] {
        &operands[..1]
    }

    fn words(&self, operands: &[Expr]) -> Text {
        self.0(array::from_fn(|index| operands[index + 1].words()))
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let is_plain = self.1 == Form::Restated && writer.language == Language::Python;
        operands[usize::from(is_plain)].code(writer)
    }
}

impl Expr {
    /// The same, but that it reads as `words` of the `mentioned` expressions.
    pub fn worded<const N: usize>(
        self,
        mentioned: [Self; N],
        words: impl Fn([Text; N]) -> Text + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self::new(Worded::<N, _>(words, Form::Other), [self].into_iter().chain(mentioned))
    }

    /// The same, but that it reads as `plain`, which means the same on the table.
    pub fn worded_as(self, plain: Self) -> Self {
        Self::new(Worded::<1, _>(|[words]: [Text; 1]| words, Form::Guarded), [self, plain])
    }

    /// The same, where `plain` has the same value everywhere. Python, which cannot overflow, prints it.
    pub fn restating(self, plain: Self) -> Self {
        Self::new(Worded::<1, _>(|[words]: [Text; 1]| words, Form::Restated), [self, plain])
    }
}
