//! Short expressions in `a` and `b`.

use super::plane::{LARGEST_MODULUS, Pair, Plane, parameters};
use crate::pattern::catalogue::formula::remainder;
use crate::pattern::catalogue::line::Line;
use crate::pattern::expression::{Binary, Choice, Comparison, Expr, Named, Precedence, Text};

const QUOTIENT_OR_0: Named<2> = Named {
    cost: 6,
    words: |[a, b]| Text::atom(format!("floor({a} / {b})")),
    code: ["$0.checked_div($1).unwrap_or(0)", "$1 == 0 ? 0 : $0 / $1", "$0 // $1 if $1 else 0"],
    value: |[a, b]| a.checked_div(b).or(Some(0)),
};

const REMAINDER_OR_ALL: Named<2> = Named {
    cost: 6,
    words: |[a, b]| Text::infix(&a, "mod", Precedence::Bits, &b),
    code: ["$0.checked_rem($1).unwrap_or($0)", "$1 == 0 ? $0 : $0 % $1", "$0 % $1 if $1 else $0"],
    value: |[a, b]| a.checked_rem(b).or(Some(a)),
};

/// `a mod (b + 1)`, where `b + 1` may overflow.
fn remainder_by_next([a, b]: [Expr; 2]) -> Expr {
    let next = Binary::Add.of(b.clone(), Expr::number(1));
    let [fitting, plain] =
        [next.clone().known_to_fit(), next].map(|it| Binary::Remainder.of(a.clone(), it));
    Choice::of([[Comparison::Greater.of(a.clone(), b), fitting]], a).restating(plain)
}

pub(super) fn terms() -> Vec<Expr> {
    let [a, b] = parameters();
    let of_both = |operator: Binary| operator.of(a.clone(), b.clone());
    let orders = || [[a.clone(), b.clone()], [b.clone(), a.clone()]];
    // The remainders of these matter too.
    let mut measures = Vec::from([Binary::Distance, Binary::Min, Binary::Max].map(of_both));
    measures.extend(orders().map(|pair| QUOTIENT_OR_0.of(pair)));

    let mut terms = measures.clone();
    terms.extend([Binary::Xor, Binary::And, Binary::Or].map(of_both));
    terms.extend(orders().map(remainder_by_next));
    terms.extend(orders().map(|pair| REMAINDER_OR_ALL.of(pair)));
    terms.extend(orders().map(|[x, y]| Binary::Excess.of(x, y)));
    for by in 2..=LARGEST_MODULUS {
        terms.extend(measures.iter().map(|measure| remainder(measure.clone(), by)));
        let rests = Binary::Add.of(remainder(a.clone(), by), remainder(b.clone(), by));
        terms.push(remainder(rests, by).restating(remainder(of_both(Binary::Add), by)));
    }
    terms
}

/// The terms that can be stretched and moved to meet the end of `corner`.
pub(super) fn for_values(corner: &Plane) -> Vec<Expr> {
    let stretched = terms()
        .into_iter()
        .filter_map(|term| Some(Line::rising_through(&term, corner.points().rev())?.of(term)));
    // It is not stretched, since `a + b - 2` would overflow too soon.
    stretched.chain([Expr::new(Binary::Add, parameters())]).collect()
}

/// That a term is at most, or exactly, what it is at the last lost pairs of `corner`.
pub(super) fn for_outcomes(corner: &Plane) -> Vec<Expr> {
    use Comparison::{AtLeast, AtMost, Equal, Greater, Less};
    let lost = corner.points().rev().filter(|&(_, mark)| mark == 0).map(|(pair, _)| pair);
    let lost: Vec<Pair> = lost.take(corner.b.count).collect();
    let mut tests = Vec::new();
    for term in terms() {
        if let Some(last) = lost.first().and_then(|pair| term.on(pair)) {
            tests.push(Equal.of(term.clone(), Expr::number(last)));
        }
        if let Some(most @ 1..) = lost.iter().filter_map(|pair| term.on(pair)).max() {
            tests.push(AtMost.of(term, Expr::number(most)));
        }
    }
    tests.extend([Equal, AtMost, AtLeast, Less, Greater].map(|it| Expr::new(it, parameters())));
    tests
}
