//! The functions of one number as nodes of a tree: their bounds, costs, words and code.

use super::arithmetic::{Unary, Word};
use super::text::{Precedence, Text};
use super::tree::{At, Expr, Form, Operation};
use super::types::{Need, Type};
use super::writer::{Spelling, Writer};

impl Unary {
    pub fn of(self, operand: Expr) -> Expr {
        Expr::new(self, [operand])
    }

    #[inline]
    pub fn on<W: Word>(self, n: W) -> W {
        W::unary(self, n)
    }

    pub fn factors(self) -> bool {
        matches!(self, Self::PrimeFactors | Self::ProperDivisor)
    }

    fn spelling(self, is_wide: bool) -> Spelling<'static> {
        match self {
            Self::TrailingZeros if is_wide => ["trailing_zeros($0)"; 3],
            Self::TrailingZeros => {
                ["u64::from($0.trailing_zeros())", "trailing_zeros($0)", "trailing_zeros($0)"]
            }
            Self::TrailingOnes => [
                "u64::from($0.trailing_ones())",
                "trailing_ones($0)",
                "($0 ^ ($0 + 1)).bit_length() - 1",
            ],
            Self::SetBits => ["u64::from($0.count_ones())", "set_bits($0)", "bin($0).count('1')"],
            Self::BitLength => {
                ["u64::from(u64::BITS - $0.leading_zeros())", "bit_length($0)", "$0.bit_length()"]
            }
            Self::LowestBit => ["$0 & $0.wrapping_neg()", "$0 & -$0", "$0 & -$0"],
            Self::SquareRoot => ["isqrt($0)", "isqrt($0)", "math.isqrt($0)"],
            Self::TriangularRoot => ["triangular_root($0)"; 3],
            Self::PrimeFactors => ["prime_factors($0)"; 3],
            Self::ProperDivisor => ["greatest_proper_divisor($0)"; 3],
        }
    }

    /// The most that it gives for a number up to `most`.
    pub fn most_of(self, most: u128) -> u128 {
        let bits = Self::BitLength.on(most).max(64);
        match self {
            Self::LowestBit | Self::ProperDivisor => most,
            Self::SquareRoot | Self::TriangularRoot => self.on(most),
            _ => bits,
        }
    }
}

impl Operation for Unary {
    fn form(&self) -> Form {
        Form::Unary(*self)
    }

    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        self.apply_wide(operands, at)?.try_into().ok()
    }

    fn apply_wide(&self, operands: &[Expr], at: At) -> Option<u128> {
        Some(self.on(operands[0].wide_at(at)?))
    }

    fn most(&self, operands: &[Expr]) -> u128 {
        self.most_of(operands[0].most())
    }

    fn ty(&self, operands: &[Expr]) -> Type {
        operands[0].ty()
    }

    fn typed(&self, node: &Expr, _: Need) -> Expr {
        let operand = node.operands()[0].typed(Need::Exact);
        let to = operand.ty().min(Type::unsigned(operand.most()));
        node.with_operands([operand.cast(to, Need::Exact)])
    }

    fn cost(&self) -> u32 {
        match self {
            Self::TrailingZeros | Self::TrailingOnes | Self::SetBits | Self::BitLength => 2,
            Self::LowestBit | Self::SquareRoot | Self::PrimeFactors => 2,
            Self::TriangularRoot | Self::ProperDivisor => 3,
        }
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let name = match self {
            Self::TrailingZeros => "number of trailing zeros",
            Self::TrailingOnes => "number of trailing ones",
            Self::SetBits => "number of set bits",
            Self::BitLength => "bit length",
            Self::LowestBit => "lowest set bit",
            Self::SquareRoot => {
                return Text::atom(format!("floor(sqrt({}))", operands[0].words().text));
            }
            Self::TriangularRoot => "triangular root",
            Self::PrimeFactors => "number of prime factors",
            Self::ProperDivisor => "greatest proper divisor",
        };
        Text::new(
            Precedence::Bits,
            format!("the {name} of {}", operands[0].words().at(Precedence::Atom)),
        )
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let is_wide = writer.pick([
            self.ty(operands) == Type::U128,
            writer.is_wide(operands[0].most()),
            false,
        ]);
        writer.spell_in(is_wide, self.spelling(is_wide), operands)
    }
}
