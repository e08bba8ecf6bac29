//! Well-known functions of `n`: those of its binary digits, and a few that grow fast.

use super::row::Row;
use crate::pattern::catalogue::formula::{n, remainder};
use crate::pattern::catalogue::line::Line;
use crate::pattern::expression::Precedence::{Bits, Sum};
use crate::pattern::expression::{Binary, Expr, Growing, Named, Parity, Text, Unary, Variable};

/// These are small, and their remainders matter too.
const COUNTS: [Unary; 4] =
    [Unary::TrailingZeros, Unary::TrailingOnes, Unary::SetBits, Unary::BitLength];

const OTHERS: [Named<1>; 6] = [
    Named {
        cost: 4,
        words: |[n]| Text::new(Bits, format!("the value of the trailing ones of {n}")),
        code: ["$0 & !$0.wrapping_add(1)", "all_ones(trailing_ones($0))", "$0 & ~($0 + 1)"],
        value: |[n]| Some(n & !n.wrapping_add(1)),
    },
    Named {
        cost: 4,
        words: |[n]| Text::new(Bits, format!("the highest set bit of {n}")),
        code: ["1u64 << $0.ilog2()", "1LL << ilog($0, 2)", "1 << ($0.bit_length() - 1)"],
        value: |[n]| Some(1 << n.checked_ilog2()?),
    },
    Named {
        cost: 4,
        words: |[n]| Text::new(Bits, format!("the rest of {n} without its lowest set bit")),
        code: ["$0 & $0.wrapping_sub(1)", "$0 & ($0 - 1)", "$0 & ($0 - 1)"],
        value: |[n]| Some(n & n.wrapping_sub(1)),
    },
    Named {
        cost: 5,
        words: |[n]| Text::new(Bits, format!("the rest of {n} without its highest set bit")),
        code: [
            "$0 ^ (1 << $0.ilog2())",
            "$0 ^ (1LL << ilog($0, 2))",
            "$0 ^ (1 << ($0.bit_length() - 1))",
        ],
        value: |[n]| Some(n ^ (1 << n.checked_ilog2()?)),
    },
    Named {
        cost: 4,
        words: |[n]| Text::new(Bits, format!("the odd part of {n}")),
        code: ["$0 >> $0.trailing_zeros()", "$0 / ($0 & -$0)", "$0 // ($0 & -$0)"],
        value: |[n]| n.checked_shr(n.trailing_zeros()),
    },
    Named {
        cost: 4,
        words: |[n]| Text::new(Bits, format!("the Gray code of {n}")),
        code: ["$0 ^ ($0 >> 1)"; 3],
        value: |[n]| Some(n ^ (n >> 1)),
    },
];

const ALL_ONES: Growing<1> = Growing {
    plain: Named {
        cost: 12,
        words: |[n]| Text::new(Sum, format!("2^{n} - 1")),
        code: ["((1u128 << $0) - 1) as u64", "all_ones($0)", "(1 << $0) - 1"],
        value: |[n]| (n <= 64).then(|| ((1_u128 << n) - 1) as u64),
    },
    checked: "u64::try_from((1u128 << $0.min(65)) - 1).unwrap()",
};

fn power(exponent: u8) -> Expr {
    let product = (1..exponent).fold(n(), |product, _| Binary::Multiply.of(product, n()));
    product.worded([n()], move |[n]| Text::atom(format!("{n}^{exponent}")))
}

/// The base is a written number, here and in the logarithm.
const EXPONENTIAL: Growing<2> = Growing {
    plain: Named {
        cost: 3,
        words: |[base, n]| Text::atom(format!("{base}^{n}")),
        code: ["$0.pow($1 as u32)", "power($0, $1)", "$0 ** $1"],
        value: |[base, n]| base.checked_pow(n.try_into().ok()?),
    },
    checked: "$0.checked_pow($1.min(64) as u32).unwrap()",
};

const LOGARITHM: Named<2> = Named {
    cost: 3,
    words: |[base, n]| Text::atom(format!("floor(log{base}({}))", n.text)),
    code: ["u64::from($1.ilog($0))", "ilog($1, $0)", "ilog($1, $0)"],
    value: |[base, n]| n.checked_ilog(base).map(u64::from),
};

/// The `n`th number whose count of set bits has this parity.
fn with_parity(parity: Parity) -> Expr {
    let needs_a_bit = Named {
        cost: 8,
        words: |[n, rest]| Text::loose(format!("1 unless {n} has {rest} mod 2 set bits")),
        code: [
            "u64::from($0.count_ones() % 2 != $1)",
            "(set_bits($0) + $1) % 2",
            "(bin($0).count('1') + $1) % 2",
        ],
        value: |[n, rest]| Some((u64::from(n.count_ones() % 2) != rest).into()),
    };
    let last_bit = needs_a_bit.of([n(), Expr::number(parity as u8)]);
    let name = if parity == Parity::Even { "even" } else { "odd" };
    Binary::Add.of(Binary::Multiply.of(Expr::number(2), n()), last_bit).worded([n()], move |[n]| {
        Text::new(
            Bits,
            format!("the one of 2 * {n} and 2 * {n} + 1 with an {name} number of set bits"),
        )
    })
}

/// The Fibonacci number `shift` places after the `n`th, from the two that lead up to it at `n` = 0.
fn fibonacci((shift, [before, first]): (u64, [u64; 2])) -> Expr {
    let plain = Named {
        cost: 12,
        words: |[n, before, first]| {
            Text::loose(format!("{n} Fibonacci steps from {before}, {first}"))
        },
        code: ["fibonacci($0, $1, $2)"; 3],
        value: |[n, x, y]| {
            Some((0..n).try_fold((x, y), |(x, y), _| Some((y, x.checked_add(y)?)))?.1)
        },
    };
    let index = Line::with_scale(1, (0, shift)).of(n());
    let operands = [n(), Expr::number(before), Expr::number(first)];
    let steps = Expr::new(Growing { plain, checked: plain.code[0] }, operands);
    steps.worded([index], |[index]| Text::atom(format!("Fibonacci({})", index.text)))
}

pub(super) fn all() -> Vec<Expr> {
    let number = |number: u64| Expr::number(number);
    let mut shapes = Vec::from(COUNTS.map(|count| count.of(n())));
    shapes.push(Unary::LowestBit.of(n()));
    shapes.extend(OTHERS.map(|shape| shape.of([n()])));
    shapes.push(Expr::new(ALL_ONES, [n()]));
    shapes.extend([Parity::Odd, Parity::Even].map(with_parity));
    shapes.extend([2, 3].map(power));
    shapes.extend([(0, [1, 0]), (1, [0, 1]), (2, [1, 1])].map(fibonacci));
    for count in COUNTS {
        let [parity, third] = [2, 3].map(|by| remainder(count.of(n()), by));
        shapes.extend([parity.clone(), third, Binary::Subtract.of(number(1), parity)]);
    }
    for base in 2..=10 {
        shapes.push(Expr::new(EXPONENTIAL, [number(base), n()]));
        shapes.push(LOGARITHM.of([number(base), n()]));
    }
    shapes
}

/// The shapes that can be stretched and moved to meet the end of `half`.
pub(super) fn for_values(half: Row) -> Vec<Expr> {
    let from_1 = Binary::Subtract.of(n(), Expr::number(1));
    let shapes = all().into_iter().flat_map(|shape| [shape.with(Variable::N, &from_1), shape]);
    let stretched = shapes.filter_map(|shape| {
        let line =
            Line::rising_through(&shape, half.points().rev().map(|(n, value)| ([n], value)))?;
        // Less than a shape that overflows might still fit.
        (line.lowered == 0 || shape.on(&[u64::MAX]).is_some()).then(|| line.of(shape))
    });
    stretched.collect()
}

/// The positions where a count of binary digits is even, or odd.
pub(super) fn for_outcomes() -> impl Iterator<Item = Expr> {
    COUNTS.into_iter().flat_map(|count| [Parity::Even, Parity::Odd].map(|it| it.of(count.of(n()))))
}
