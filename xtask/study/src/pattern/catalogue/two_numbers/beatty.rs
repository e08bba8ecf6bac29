//! Lost pairs that follow an irrational slope, tested with integers alone and exact for every `u64`.

use super::plane::parameters;
use crate::pattern::expression::{
    At, Comparison, Connective, Expr, Named, Operation, Precedence, Text, Writer, bits_of,
};

pub(super) fn all() -> impl Iterator<Item = Expr> {
    let [a, b] = parameters();
    let cone = CONE.of(parameters());
    // Equal heaps are won if a move may empty one.
    let unequal = Connective::And.of(Comparison::Unequal.of(a, b), cone.clone());
    (1..=16).map(|gap| Expr::new(Pairs { gap }, parameters())).chain([cone, unequal])
}

/// The pairs (⌊kr⌋, ⌊kr⌋ + k·gap) in either order, where r = 1 + s and s(s + gap) = 1. Wythoff's
/// game has the gap 1, and a move that may take amounts that differ by less than `gap` gives the rest.
///
/// With d = k·gap, a number x is at most ks exactly when x(x + d) ≤ k².
struct Pairs {
    gap: u64,
}

impl Operation for Pairs {
    fn apply(&self, operands: &[Expr], at: At) -> Option<i128> {
        let (a, b) = (operands[0].natural_at(at)?, operands[1].natural_at(at)?);
        let (d, k) = (u128::from(a.abs_diff(b)), u128::from(a.abs_diff(b) / self.gap));
        let brackets = |x: u128| x * (x + d) <= k * k && k * k < (x + 1) * (x + 1 + d);
        let x = u128::from(a.min(b)).checked_sub(k);
        Some((d == k * u128::from(self.gap) && x.is_some_and(brackets)).into())
    }

    fn cost(&self) -> u32 {
        36
    }

    fn bits(&self) -> f64 {
        bits_of([self.gap, self.gap])
    }

    fn words(&self, operands: &[Expr]) -> Text {
        let (difference, r) = match self.gap {
            1 => ("k".to_owned(), "(1 + sqrt(5)) / 2".to_owned()),
            gap => (format!("{gap} * k"), format!("1 + (sqrt({}) - {gap}) / 2", gap * gap + 4)),
        };
        let subject = Text::tuple(operands.iter().map(Expr::words));
        let pair = format!("(floor(k * r), floor(k * r) + {difference})");
        Text::loose(format!("{subject} is a Beatty pair {pair} in either order, where r = {r}"))
    }

    fn code(&self, operands: &[Expr], writer: &mut Writer) -> Text {
        let gap = Expr::number(self.gap);
        writer.spell(["is_beatty_pair($0, $1, $2)"; 3], &[operands, &[gap]].concat())
    }
}

/// The pairs between Wythoff's two lines, which Euclid's game loses.
const CONE: Named<2> = Named {
    cost: 20,
    words: |[a, b]| {
        let words = format!("max({a}, {b}) / min({a}, {b}) < (1 + sqrt(5)) / 2");
        Text::new(Precedence::Comparison, words)
    },
    code: ["is_within_golden_ratio($0, $1)"; 3],
    value: |[a, b]| {
        let [least, most] = [a.min(b), a.max(b)].map(u128::from);
        Some((most * (most - least) < least * least).into())
    },
};
