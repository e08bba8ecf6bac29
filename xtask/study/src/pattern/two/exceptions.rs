//! Testing a formula on a plane, and listing the early pairs where it is wrong.

use super::{Pair, Plane, parameters};
use crate::pattern::expression::{Match, Set, Text, grouped, joined};
use crate::pattern::formula::{FEW_EXCEPTIONS, Formula, result};

/// `formula`, made right on all of `plane`, if it is only wrong at a few pairs in the first quarter.
pub(super) fn with_few(formula: Formula, plane: &Plane) -> Option<Formula> {
    let wrong = plane
        .points()
        .rev()
        .filter(|(pair, entry)| formula.entry(plane.kind, pair) != Some(*entry));
    let mut exceptions: Vec<(Pair, u64)> = wrong.take(FEW_EXCEPTIONS + 1).collect();
    exceptions.reverse();
    let rows = exceptions.iter().map(|([a, _], _)| (a - plane.a.first) as usize + 1).max();
    let columns = exceptions.iter().map(|([_, b], _)| (b - plane.b.first) as usize + 1).max();
    let Some((rows, columns)) = rows.zip(columns) else { return Some(formula) };
    // Exceptions that reach across the first quarter are more likely the start of a line of them.
    if exceptions.len() > FEW_EXCEPTIONS || rows > plane.a.count / 4 || columns > plane.b.count / 4
    {
        return None;
    }

    let arm = |(pairs, entry)| (Set::Pairs(pairs), result(plane.kind, entry));
    let arms: Vec<_> = grouped(exceptions).into_iter().map(arm).collect();
    let cases = arms
        .iter()
        .map(|(pairs, result)| format!("{} at {}", result.words(), pairs.members().join(", ")));
    let cases = joined(cases, ", and ");
    let expr = Match::of(parameters(), arms, formula.expr.clone())
        .worded([formula.expr], move |[usual]| Text::loose(format!("{}; but {cases}", usual.text)));
    Some(Formula::reading(formula.reads.max(rows * plane.b.count), expr))
}
