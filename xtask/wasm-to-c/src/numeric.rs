//! The instructions that compute on integers.

use crate::expression::{Effect, Expression, Precedence, Sign, Type};
use wasmparser::Operator;

pub enum Unary {
    IsZero,
    /// A count of bits, by the helper with this name and the width.
    Count(&'static str),
    Wrap,
    ExtendUnsigned,
    /// From this C type.
    ExtendSigned(&'static str, Type),
}

pub enum Binary {
    Wrapping(&'static str, Precedence),
    Bitwise(&'static str, Precedence),
    Compare(&'static str, Sign),
    Equal(&'static str),
    Shift(&'static str, Sign),
    Rotate(&'static str),
    /// The operator, and the helper that checks its operands.
    Divide(&'static str, &'static str, Sign),
}

impl Unary {
    pub fn of(operator: &Operator) -> Option<Self> {
        use Operator::*;
        Some(match operator {
            I32Eqz | I64Eqz => Self::IsZero,
            I32Clz | I64Clz => Self::Count("clz"),
            I32Ctz | I64Ctz => Self::Count("ctz"),
            I32Popcnt | I64Popcnt => Self::Count("ones"),
            I32WrapI64 => Self::Wrap,
            I64ExtendI32U => Self::ExtendUnsigned,
            I32Extend8S => Self::ExtendSigned("C", Type::I32),
            I64Extend8S => Self::ExtendSigned("C", Type::I64),
            I32Extend16S => Self::ExtendSigned("short", Type::I32),
            I64Extend16S => Self::ExtendSigned("short", Type::I64),
            I64Extend32S | I64ExtendI32S => Self::ExtendSigned("S", Type::I64),
            _ => return None,
        })
    }

    pub fn apply(&self, operand: Expression) -> Expression {
        match *self {
            Self::IsZero => operand.is_zero(),
            Self::Count(name) => helper(name, &[operand]).with_sign(Sign::Signed),
            Self::Wrap => operand.cast_to_unsigned(Type::I32),
            Self::ExtendUnsigned => operand.unsigned().cast_to_unsigned(Type::I64),
            Self::ExtendSigned(c_type, ty) => operand.cast_to_signed(c_type, ty),
        }
    }
}

impl Binary {
    pub fn of(operator: &Operator) -> Option<Self> {
        use Operator::*;
        use Sign::{Signed, Unsigned};
        Some(match operator {
            I32Add | I64Add => Self::Wrapping("+", Precedence::Sum),
            I32Sub | I64Sub => Self::Wrapping("-", Precedence::Sum),
            I32Mul | I64Mul => Self::Wrapping("*", Precedence::Product),
            I32And | I64And => Self::Bitwise("&", Precedence::And),
            I32Or | I64Or => Self::Bitwise("|", Precedence::Or),
            I32Xor | I64Xor => Self::Bitwise("^", Precedence::Xor),
            I32Eq | I64Eq => Self::Equal("=="),
            I32Ne | I64Ne => Self::Equal("!="),
            I32LtS | I64LtS => Self::Compare("<", Signed),
            I32LtU | I64LtU => Self::Compare("<", Unsigned),
            I32GtS | I64GtS => Self::Compare(">", Signed),
            I32GtU | I64GtU => Self::Compare(">", Unsigned),
            I32LeS | I64LeS => Self::Compare("<=", Signed),
            I32LeU | I64LeU => Self::Compare("<=", Unsigned),
            I32GeS | I64GeS => Self::Compare(">=", Signed),
            I32GeU | I64GeU => Self::Compare(">=", Unsigned),
            I32Shl | I64Shl => Self::Shift("<<", Unsigned),
            I32ShrU | I64ShrU => Self::Shift(">>", Unsigned),
            I32ShrS | I64ShrS => Self::Shift(">>", Signed),
            I32Rotl | I64Rotl => Self::Rotate("rotl"),
            I32Rotr | I64Rotr => Self::Rotate("rotr"),
            I32DivS | I64DivS => Self::Divide("/", "divs", Signed),
            I32DivU | I64DivU => Self::Divide("/", "divu", Unsigned),
            I32RemS | I64RemS => Self::Divide("%", "rems", Signed),
            I32RemU | I64RemU => Self::Divide("%", "remu", Unsigned),
            _ => return None,
        })
    }

    /// Its own effect, given its right operand.
    pub fn effect(&self, right: &Expression) -> Effect {
        match (self, right.constant) {
            (Self::Divide(..), None | Some(0 | -1)) => Effect::Acts,
            _ => Effect::None,
        }
    }

    pub fn apply(&self, left: Expression, right: Expression) -> Expression {
        let truth =
            |comparison: Expression| comparison.with_type(Type::I32).with_sign(Sign::Signed);
        match *self {
            Self::Wrapping(operator, precedence) => match (operator, right.constant) {
                ("+", Some(negative @ -0xFFFF..0)) => {
                    let magnitude = Expression::constant(right.ty, -negative);
                    infix_in(Sign::Unsigned, left, "-", precedence, magnitude)
                }
                _ => infix_in(Sign::Unsigned, left, operator, precedence, right),
            },
            Self::Bitwise(operator, precedence) => left.infix(operator, precedence, &right),
            Self::Equal("==") if right.constant == Some(0) => left.is_zero(),
            Self::Equal(_) if right.constant == Some(0) => left.is_zero().is_zero(),
            Self::Equal(operator) => truth(left.infix(operator, Precedence::Equality, &right)),
            Self::Compare(operator, sign) => {
                truth(infix_in(sign, left, operator, Precedence::Order, right))
            }
            Self::Shift(operator, sign) => shift(left, operator, sign, &right),
            Self::Rotate(name) => helper(name, &[left, right]),
            Self::Divide(_, name, _) if self.effect(&right) == Effect::Acts => {
                helper(name, &[left, right]).with_effect(Effect::Acts)
            }
            Self::Divide(operator, _, sign) => {
                infix_in(sign, left, operator, Precedence::Product, right)
            }
        }
    }
}

/// Adds the fewest casts that make C work in a type with this sign.
fn infix_in(
    sign: Sign,
    left: Expression,
    operator: &str,
    precedence: Precedence,
    right: Expression,
) -> Expression {
    let (left, right) = match (sign, right.sign) {
        (Sign::Signed, _) => (left.signed(), right.signed()),
        (Sign::Unsigned, Sign::Signed) => (left.unsigned(), right),
        (Sign::Unsigned, Sign::Unsigned) => (left, right),
    };
    left.infix(operator, precedence, &right)
}

/// The result has the left operand's type, which must therefore have the full width.
fn shift(value: Expression, operator: &str, sign: Sign, count: &Expression) -> Expression {
    let (ty, mask) = (value.ty, value.ty.bits() - 1);
    let count = match count.constant {
        Some(count) => Expression::constant(ty, count & mask),
        None => count.infix("&", Precedence::And, &Expression::constant(ty, mask)),
    };
    let value = match sign {
        Sign::Unsigned => value.unsigned(),
        Sign::Signed => value.cast_to_signed(ty.signed(), ty),
    };
    value.infix(operator, Precedence::Shift, &count).with_sign(sign)
}

fn helper(name: &str, arguments: &[Expression]) -> Expression {
    let ty = arguments[0].ty;
    Expression::call(&format!("{name}{}", ty.bits()), arguments, ty)
}
