//! Lost positions that thin out: powers, Fibonacci numbers and their relatives, and squares.

use super::row::Row;
use crate::pattern::catalogue::formula::n;
use crate::pattern::expression::Precedence::Comparison;
use crate::pattern::expression::{At, Expr, Named, Operation, Text, Writer, bits_of};
use std::iter::successors;

pub(super) fn fit(half: Row) -> impl Iterator<Item = Expr> {
    let lost = half.points().rev().filter(|&(_, mark)| mark == 0).map(|(n, _)| i128::from(n));
    let lost: Vec<i128> = lost.take(4).collect();
    let recurrences = match lost[..] {
        [z, y, x, ..] => [geometric(x, y, z), additive(x, y, z).filter(|_| lost.len() > 3)],
        _ => [None, None],
    };
    recurrences.into_iter().flatten().chain([SQUARE.of([n()])])
}

/// The set in which `x`, `y` and `z` follow each other by `factor * member + extra`.
fn geometric(x: i128, y: i128, z: i128) -> Option<Expr> {
    let factor =
        Some((z - y) / (y - x)).filter(|&factor| factor > 1 && factor * (y - x) == z - y)?;
    let extra = y - factor * x;
    let earlier = |&member: &i128| {
        Some((member - extra) / factor)
            .filter(|&before| (0..member).contains(&before) && factor * before + extra == member)
    };
    let start = successors(Some(x), earlier).last()?;
    match (factor, extra, start) {
        (2, 0, 1) => return Some(POWER_OF_2.of([n()])),
        (2, 1, 0) => return Some(ALL_ONES.of([n()])),
        (_, 0, 1) => return Some(POWER.of([n(), Expr::number(factor)])),
        _ => {}
    }
    let members = successors(Some(start), |member| member.checked_mul(factor)?.checked_add(extra));
    let next = format!("{factor} * x{}", plus(extra));
    let predicate = match (extra % (factor - 1), extra / (factor - 1)) {
        (0, shift) if start + shift == 1 => format!(" = {factor}^k{}", plus(-shift)),
        (0, shift) => format!(" = {} * {factor}^k{}", start + shift, plus(-shift)),
        _ => format!(" is reached from {start} by steps from x to {next}"),
    };
    let set = Stepped {
        members: fitting(members),
        stated: [start, factor, extra],
        predicate,
        call: "is_in_geometric($0, $1, $2, $3)",
    };
    Some(Expr::new(set, [n()]))
}

/// The set in which each member is the sum of the two before, plus what `z` has over `x + y`.
fn additive(x: i128, y: i128, z: i128) -> Option<Expr> {
    let extra = Some(z - y - x).filter(|extra| extra.abs() <= 2 && x + extra > 0)?;
    let earlier = |&(x, y): &(i128, i128)| {
        Some((y - x - extra, x)).filter(|&(before, _)| (0..x).contains(&before))
    };
    let (x, y) = successors(Some((x, y)), earlier).last()?;
    let pairs = successors(Some((x, y)), |&(x, y)| Some((y, x + y + extra)));
    let predicate = match (x + extra, y + extra) {
        (1, 2) => format!("{} is a Fibonacci number", plus(extra)),
        _ => format!(
            " is one of {x}, {y}, ..., where each is the sum of the two before{}",
            plus(extra)
        ),
    };
    let set = Stepped {
        members: fitting(pairs.map(|(x, _)| x)),
        stated: [x, y, extra],
        predicate,
        call: "is_in_additive($0, $1, $2, $3)",
    };
    Some(Expr::new(set, [n()]))
}

const POWER_OF_2: Named<1> = Named {
    cost: 4,
    words: |[n]| Text::new(Comparison, format!("{n} is a power of 2")),
    code: [
        "$0.is_power_of_two()",
        "$0 > 0 && ($0 & ($0 - 1)) == 0",
        "$0 > 0 and ($0 & ($0 - 1)) == 0",
    ],
    value: |[n]| Some(n.is_power_of_two().into()),
};

const ALL_ONES: Named<1> = Named {
    cost: 6,
    words: |[n]| Text::new(Comparison, format!("{n} + 1 is a power of 2")),
    code: ["($0 & $0.wrapping_add(1)) == 0", "($0 & ($0 + 1ULL)) == 0", "($0 & ($0 + 1)) == 0"],
    value: |[n]| Some((n & n.wrapping_add(1) == 0).into()),
};

/// The base is a written number.
const POWER: Named<2> = Named {
    cost: 10,
    words: |[n, base]| Text::new(Comparison, format!("{n} is a power of {base}")),
    code: [
        "$0 > 0 && $1.pow($0.ilog($1)) == $0",
        "power($1, ilog($0, $1)) == $0",
        "$1 ** ilog($0, $1) == $0",
    ],
    value: |[n, base]| Some((n > 0 && base.pow(n.ilog(base)) == n).into()),
};

/// The square root of a square, however it is rounded to an `f64`, is nearest to the true root.
const SQUARE: Named<1> = Named {
    cost: 16,
    words: |[n]| Text::new(Comparison, format!("{n} is a square")),
    code: ["is_square($0)", "is_square($0)", "math.isqrt($0) ** 2 == $0"],
    value: |[n]| Some((((n as f64).sqrt().round() as u128).pow(2) == n.into()).into()),
};

/// A set whose code steps through the members until it reaches the operand.
struct Stepped {
    members: Vec<u64>,
    /// The numbers that define it.
    stated: [i128; 3],
    /// What its words say after the operand.
    predicate: String,
    /// Its code, given the operand and the stated numbers.
    call: &'static str,
}

impl Operation for Stepped {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        Some(self.members.binary_search(&operands[0].natural_at(at)?).is_ok().into())
    }

    fn cost(&self) -> u32 {
        20
    }

    fn bits(&self) -> f64 {
        bits_of(self.stated.into_iter().filter(|&it| it != 0).map(|it| it.unsigned_abs() as u64))
    }

    fn words(&self, operands: &[Expr]) -> Text {
        Text::loose(format!("{}{}", operands[0].words(), self.predicate))
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        writer.spell([self.call; 3], &[operands, &self.stated.map(Expr::number)].concat())
    }
}

fn fitting(members: impl Iterator<Item = i128>) -> Vec<u64> {
    members.map_while(|member| member.try_into().ok()).collect()
}

fn plus(number: i128) -> String {
    match number {
        0 => String::new(),
        1.. => format!(" + {number}"),
        _ => format!(" - {}", -number),
    }
}
