//! Results that may be negative.

use super::text::{Precedence, Text};
use super::tree::{At, Expr, Form, Operation};
use super::types::{Need, Offset, Type};
use super::writer::Writer;
use crate::pattern::language::Language;

/// A difference of natural numbers. With one operand, its negative.
pub struct Minus;

impl Minus {
    fn spell(operands: Vec<Text>) -> Text {
        match &operands[..] {
            [left, right] => Text::infix(left, "-", Precedence::Sum, right),
            only => Text::new(Precedence::Sum, format!("-{}", only[0].at(Precedence::Atom))),
        }
    }
}

impl Operation for Minus {
    fn form(&self) -> Form {
        Form::Minus
    }

    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        let left = if let [left, _] = operands { left.wide_at(at)? } else { 0 };
        let right = operands.last()?.wide_at(at)?;
        let distance = i128::try_from(left.abs_diff(right)).ok()?;
        Some(if left < right { -distance } else { distance })
    }

    fn cost(&self) -> u32 {
        1
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        operands.iter().map(Expr::most).max().unwrap_or(0).min(Type::I128.largest())
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        Type::signed(self.most(operands))
    }

    /// Operands that may be too large for an `i128` stay unsigned, and only their difference is signed.
    fn typed(&self, node: &Expr, _: Need) -> Expr {
        let fits = node.operands().iter().all(|operand| Type::I128.holds(operand.most()));
        let to = if fits { node.ty() } else { Type::U128 };
        let mut operands = Vec::from_iter(node.operands().iter().map(|it| it.typed(Need::Exact)));
        let last = operands.pop().map(|last| match operands.is_empty() {
            true => last.cast(to, Need::Exact),
            false => last.cast_beside(to, Need::Exact),
        });
        node.with_operands(operands.into_iter().map(|it| it.cast(to, Need::Exact)).chain(last))
    }

    fn words(&self, operands: &[Expr]) -> Text {
        Self::spell(operands.iter().map(Expr::words).collect())
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let texts = Vec::from_iter(operands.iter().map(|operand| operand.code(writer)));
        let is_unsigned = writer.language == Language::Rust && operands[0].ty() == Type::U128;
        match &texts[..] {
            [a, b] if is_unsigned => Text::loose(format!("{a}.wrapping_sub({}) as i128", b.text)),
            [a] if is_unsigned => Text::loose(format!("{a}.wrapping_neg() as i128")),
            _ => Self::spell(texts),
        }
    }
}

impl Offset {
    /// The rule for the scores, from that for the natural numbers.
    pub fn scores(self, naturals: Expr) -> Expr {
        naturals.with_scores(self).unwrap_or_else(|| match self {
            Self::Above(least) => Expr::new(Minus, [naturals, Expr::number(-least)]),
            Self::Below(0) => Expr::new(Minus, [naturals]),
            Self::Below(greatest) => Expr::new(Minus, [Expr::number(greatest), naturals]),
        })
    }
}
