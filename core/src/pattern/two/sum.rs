//! Two games side by side, whose values add by XOR.

use super::{Pair, Plane};
use crate::pattern::formula::Formula;
use crate::pattern::one::{self, Row};
use crate::pattern::spelling::{operand, with_n_as};

/// `f(a) xor h(b)`, where `f` and `h` are the rules of the column and the row through a zero.
pub(super) fn fit(plane: &Plane) -> Option<Formula<Pair>> {
    let ((zero_a, zero_b), _) = plane.first_quarter().points().find(|&(_, value)| value == 0)?;
    let column: Vec<u64> = plane.a.all().map(|a| plane.get((a, zero_b))).collect();
    let row: Vec<u64> = plane.b.all().map(|b| plane.get((zero_a, b))).collect();
    let f = one::simplest(Row { kind: plane.kind, first: plane.a.first, entries: &column })?;
    let h = one::simplest(Row { kind: plane.kind, first: plane.b.first, entries: &row })?;

    let spelled = |text: fn(&Formula) -> &str, xor: &str| {
        let [f, h] = [("a", &f), ("b", &h)].map(|(name, rule)| with_n_as(name, text(rule)));
        match [&column, &row].map(|values| values.iter().all(|&value| value == 0)) {
            [false, true] => f,
            [true, false] => h,
            _ => format!("{} {xor} {}", operand(&f), operand(&h)),
        }
    };
    let (words, rust) = (spelled(|rule| &rule.words, "xor"), spelled(|rule| &rule.rust, "^"));
    Some(Formula::new(words, rust, move |(a, b)| Some(f.at(a)? ^ h.at(b)?)))
}
