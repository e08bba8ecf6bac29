//! Functions and expressions that have words of their own.

use super::text::{Preamble, Text};
use super::tree::{At, Expr, Operation};
use super::types::{Need, Offset, Type};
use std::array;

/// A function of `N` natural numbers that is too rare to be an operator. Its value fits a `u64`.
#[derive(Clone, Copy)]
pub struct Named<const N: usize> {
    pub cost: u32,
    pub words: fn([Text; N]) -> Text,
    pub rust: fn([Text; N]) -> Text,
    /// `None` wherever the Rust would panic.
    pub value: fn([u64; N]) -> Option<u64>,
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

    fn cost(&self) -> u32 {
        self.cost
    }

    fn words(&self, operands: &[Expr]) -> Text {
        (self.words)(array::from_fn(|index| operands[index].words()))
    }

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text {
        (self.rust)(array::from_fn(|index| operands[index].rust(preamble)))
    }
}

/// A function that soon passes any width. Where its value is needed there, its code stops.
pub struct Growing<const N: usize> {
    pub plain: Named<N>,
    /// Its Rust that panics on overflow in every build.
    pub checked: fn([Text; N]) -> Text,
}

impl<const N: usize> Operation for Growing<N> {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        self.plain.apply(operands, at)
    }

    fn most(&self, _: &[Expr]) -> u128 {
        u128::MAX
    }

    fn typed(&self, node: &Expr, need: Need) -> Expr {
        let rust = if need == Need::Nothing { self.plain.rust } else { self.checked };
        Expr::new(Named { rust, ..self.plain }, node.operands().iter().map(Expr::typed_u64))
    }

    fn cost(&self) -> u32 {
        self.plain.cost
    }

    fn words(&self, operands: &[Expr]) -> Text {
        self.plain.words(operands)
    }

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text {
        Operation::rust(&self.plain, operands, preamble)
    }
}

/// The first operand, in words that are made from those of the `N` others.
struct Worded<const N: usize, F>(F);

impl<const N: usize, F: Fn([Text; N]) -> Text> Operation for Worded<N, F> {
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

    fn rust(&self, operands: &[Expr], preamble: &mut Preamble) -> Text {
        operands[0].rust(preamble)
    }
}

impl Expr {
    /// The same, but that it reads as `words` of the `mentioned` expressions.
    pub fn worded<const N: usize>(
        self,
        mentioned: [Self; N],
        words: impl Fn([Text; N]) -> Text + 'static,
    ) -> Self {
        Self::new(Worded::<N, _>(words), [self].into_iter().chain(mentioned))
    }

    /// The same, but that it reads as `plain`, which means the same on the table.
    pub fn worded_as(self, plain: Self) -> Self {
        self.worded([plain], |[words]| words)
    }
}
