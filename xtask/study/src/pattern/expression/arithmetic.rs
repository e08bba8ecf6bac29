//! The functions of one or two natural numbers, and what they compute: in `u64` for
//! the search's speed, and in `u128` for a rule's value.

use std::iter::successors;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    /// 0 has 64, in any type.
    TrailingZeros,
    TrailingOnes,
    SetBits,
    BitLength,
    LowestBit,
    SquareRoot,
    /// The largest `k` with `k (k + 1) / 2` at most the number.
    TriangularRoot,
    /// With their repeats. 0 and 1 have none.
    PrimeFactors,
    /// The greatest below the number. 0 and 1 have 0.
    ProperDivisor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    /// It panics below 0.
    Subtract,
    /// How far the first is above the second, or 0.
    Excess,
    Distance,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    And,
    Or,
    Xor,
    Gcd,
}

pub trait Word: Copy + Ord + From<u64> + Into<u128> {
    const MAX: Self;

    fn unary(operator: Unary, n: Self) -> Self;

    /// `None` where it has no value in this type.
    fn binary(operator: Binary, a: Self, b: Self) -> Option<Self>;
}

macro_rules! word {
    ($word:ty) => {
        impl Word for $word {
            const MAX: Self = <$word>::MAX;

            #[inline]
            fn unary(operator: Unary, n: Self) -> Self {
                let bits = Self::BITS - n.leading_zeros();
                let least_factor = |n: Self| {
                    let mut small = (2..1 << (Self::BITS / 2)).take_while(|p| p * p <= n);
                    small.find(|p| n % p == 0).unwrap_or(n)
                };
                // The largest `k` for which the product of two rising `factors` is at most `n`.
                let root = |factors: fn(Self) -> (Self, Self)| {
                    (0..=bits / 2).rev().fold(0, |k: Self, bit| {
                        let (x, y) = factors(k | (1 << bit));
                        if x.checked_mul(y).is_some_and(|it| it <= n) { k | (1 << bit) } else { k }
                    })
                };
                match operator {
                    Unary::TrailingZeros if n == 0 => 64,
                    Unary::TrailingZeros => n.trailing_zeros().into(),
                    Unary::TrailingOnes => n.trailing_ones().into(),
                    Unary::SetBits => n.count_ones().into(),
                    Unary::BitLength => bits.into(),
                    Unary::LowestBit => n & n.wrapping_neg(),
                    Unary::SquareRoot => root(|k| (k, k)),
                    Unary::TriangularRoot => root(|k| (k.div_ceil(2), k | 1)),
                    Unary::PrimeFactors => {
                        let rests = successors(Some(n), |&n| n.checked_div(least_factor(n)));
                        rests.take_while(|&rest| rest > 1).count() as Self
                    }
                    Unary::ProperDivisor if n < 2 => 0,
                    Unary::ProperDivisor => n / least_factor(n),
                }
            }

            #[inline(always)]
            fn binary(operator: Binary, mut a: Self, mut b: Self) -> Option<Self> {
                match operator {
                    Binary::Add => a.checked_add(b),
                    Binary::Subtract => a.checked_sub(b),
                    Binary::Excess => Some(a.saturating_sub(b)),
                    Binary::Distance => Some(a.abs_diff(b)),
                    Binary::Multiply => a.checked_mul(b),
                    Binary::Divide => a.checked_div(b),
                    Binary::Remainder => a.checked_rem(b),
                    Binary::Min => Some(a.min(b)),
                    Binary::Max => Some(a.max(b)),
                    Binary::And => Some(a & b),
                    Binary::Or => Some(a | b),
                    Binary::Xor => Some(a ^ b),
                    Binary::Gcd => {
                        while b > 0 {
                            (a, b) = (b, a % b);
                        }
                        Some(a)
                    }
                }
            }
        }
    };
}

word!(u64);
word!(u128);
