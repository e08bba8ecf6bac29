//! Short expressions in `a` and `b`.

use super::residues::LARGEST_MODULUS;
use super::{Pair, Plane};
use crate::pattern::formula::Formula;
use crate::pattern::line::Line;
use crate::pattern::spelling::addend;

/// Words, Rust, and the function, which is `None` where the Rust would panic.
type Term = (&'static str, &'static str, fn(Pair) -> Option<u64>);

const TERMS: [Term; 15] = [
    ("a xor b", "a ^ b", |(a, b)| Some(a ^ b)),
    ("(a & b)", "a & b", |(a, b)| Some(a & b)),
    ("(a | b)", "a | b", |(a, b)| Some(a | b)),
    ("|a - b|", "a.abs_diff(b)", |(a, b)| Some(a.abs_diff(b))),
    ("min(a, b)", "a.min(b)", |(a, b)| Some(a.min(b))),
    ("max(a, b)", "a.max(b)", |(a, b)| Some(a.max(b))),
    ("a mod (b + 1)", "if a > b { a % (b + 1) } else { a }", |(a, b)| {
        Some(if a > b { a % (b + 1) } else { a })
    }),
    ("b mod (a + 1)", "if b > a { b % (a + 1) } else { b }", |(a, b)| {
        Some(if b > a { b % (a + 1) } else { b })
    }),
    ("a mod b", "a.checked_rem(b).unwrap_or(a)", |(a, b)| Some(a.checked_rem(b).unwrap_or(a))),
    ("b mod a", "b.checked_rem(a).unwrap_or(b)", |(a, b)| Some(b.checked_rem(a).unwrap_or(b))),
    ("floor(a / b)", "a.checked_div(b).unwrap_or(0)", |(a, b)| Some(a.checked_div(b).unwrap_or(0))),
    ("floor(b / a)", "b.checked_div(a).unwrap_or(0)", |(a, b)| Some(b.checked_div(a).unwrap_or(0))),
    ("max(a - b, 0)", "a.saturating_sub(b)", |(a, b)| Some(a.saturating_sub(b))),
    ("max(b - a, 0)", "b.saturating_sub(a)", |(a, b)| Some(b.saturating_sub(a))),
    ("(a - 1) xor (b - 1)", "a.saturating_sub(1) ^ b.saturating_sub(1)", |(a, b)| {
        Some(a.saturating_sub(1) ^ b.saturating_sub(1))
    }),
];

fn terms() -> impl Iterator<Item = Formula<Pair>> {
    let plain =
        TERMS.into_iter().map(|(words, rust, function)| Formula::new(words, rust, function));
    let remainders =
        plain.clone().flat_map(|term| (2..=LARGEST_MODULUS).map(move |by| term.clone().modulo(by)));
    let sums = (2..=LARGEST_MODULUS).map(|by| {
        let rust = format!("(a % {by} + b % {by}) % {by}");
        Formula::new(format!("(a + b) mod {by}"), rust, move |(a, b): Pair| {
            Some((a % by + b % by) % by)
        })
    });
    plain.chain(remainders).chain(sums)
}

/// The terms that can be stretched and moved to meet the end of `quarter`.
pub(super) fn for_values(quarter: &Plane) -> impl Iterator<Item = Formula<Pair>> + '_ {
    let stretched = terms()
        .filter_map(|term| Some(Line::rising_through(&term, quarter.points().rev())?.of(term)));
    // `a + b - 2` would overflow too soon, so sums are counted from the corner.
    let sums = [0, 1].map(|from: u64| {
        let text = if from == 0 { "a + b" } else { "a.saturating_sub(1) + b.saturating_sub(1)" };
        let sum = move |(a, b): Pair| a.saturating_sub(from).checked_add(b.saturating_sub(from));
        Formula::new(if from == 0 { text } else { "a + b - 2" }, text, sum)
    });
    stretched.chain(sums)
}

/// That a term is at most, or exactly, what it is at the last lost pairs of `quarter`.
pub(super) fn for_outcomes(quarter: &Plane) -> impl Iterator<Item = Formula<Pair>> {
    let lost = quarter.points().rev().filter(|&(_, mark)| mark == 0).map(|(pair, _)| pair);
    let lost: Vec<Pair> = lost.take(quarter.b.count).collect();
    let tests = terms().flat_map(move |term| {
        let last = lost.first().and_then(|&pair| term.at(pair));
        let most = lost.iter().filter_map(|&pair| term.at(pair)).max().filter(|&most| most > 0);
        [last.map(|value| term.clone().equals(value)), most.map(|most| at_most(term, most))]
    });
    let comparisons = [
        Formula::condition("a = b", "a == b", |(a, b)| a == b),
        Formula::condition("a <= b", "a <= b", |(a, b)| a <= b),
        Formula::condition("a >= b", "a >= b", |(a, b)| a >= b),
        Formula::condition("a < b", "a < b", |(a, b)| a < b),
        Formula::condition("a > b", "a > b", |(a, b)| a > b),
    ];
    tests.flatten().chain(comparisons)
}

fn at_most(term: Formula<Pair>, most: u64) -> Formula<Pair> {
    let (words, rust) =
        (format!("{} <= {most}", term.words), format!("{} <= {most}", addend(&term.rust)));
    Formula::condition(words, rust, move |pair| term.at(pair).is_some_and(|value| value <= most))
}
