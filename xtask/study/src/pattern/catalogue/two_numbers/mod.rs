//! The search for a rule in two parameters, which is fitted on the first half of both ranges.

mod beatty;
mod plane;
mod residues;
mod terms;

pub use beatty::with_any_gap as beatty_with_any_gap;
pub use plane::{Plane, Side};

use super::evidence::Evidence;
use super::formula::{FEW_EXCEPTIONS, Formula, result, simplest_first, zeros_of};
use super::sums::sum_of_games;
use crate::pattern::entry::Kind;
use crate::pattern::expression::{Expr, Match, Set, Text, grouped, joined};
use crate::pattern::findings::Guess;
use plane::{Pair, pairs, parameters};

/// A shorter range says too little about its parameter.
const SHORTEST_SIDE: usize = 4;

pub fn guess(plane: &Plane) -> Guess {
    let evidence = Evidence::new(plane.kind, &plane.entries);
    let found = fitting(plane).into_iter().find(|formula| evidence.supports(formula));
    let rules = match (plane.kind, found) {
        (Kind::Outcomes, losing) => [None, losing.map(|losing| losing.expr)],
        (_, Some(values)) => {
            let losing = zeros(&values, plane.a.extended(), plane.b.extended());
            [Some(values.expr), Some(losing)]
        }
        (_, None) => {
            let formulas = fitting(&plane.outcomes()).into_iter();
            [None, evidence.first_for_zeros(formulas).map(|losing| losing.expr)]
        }
    };
    Guess::new(rules, Vec::new())
}

/// Every formula that is fitted on the first quarter of `plane`, and that all of it obeys.
fn fitting(plane: &Plane) -> Vec<Formula> {
    let mut formulas = Vec::new();
    if plane.a.count.min(plane.b.count) >= SHORTEST_SIDE {
        let corner = plane.corner();
        formulas.extend(residues::fit(&corner));
        let others: Vec<Expr> = match plane.kind {
            Kind::Outcomes => {
                terms::for_outcomes(&corner).into_iter().chain(beatty::all()).collect()
            }
            _ => terms::for_values(&corner).into_iter().chain(as_a_sum(plane)).collect(),
        };
        formulas.extend(others.into_iter().map(Formula::from));
    }
    let mended = formulas.into_iter().filter_map(|formula| with_few_exceptions(formula, plane));
    simplest_first(mended.collect()).collect()
}

/// The simplest rule for the zeros of `values`, which holds wherever that does.
fn zeros(values: &Formula, a: Side, b: Side) -> Expr {
    let is_zero = |pair: Pair| values.loses(Kind::Values, &pair);
    let entries = pairs(a, b).map(|pair| u64::from(!is_zero(pair))).collect();
    // A sum of two games may have its next zeros far along one side.
    let far = |side: Side| (side.first..=u64::MAX).take(1000);
    let far = far(a).flat_map(|a| far(b).map(move |b| [a, b]));
    let agrees =
        |losing: &Formula| far.clone().all(|at| losing.loses(Kind::Outcomes, &at) == is_zero(at));
    let own_form = fitting(&Plane { kind: Kind::Outcomes, a, b, entries }).into_iter().find(agrees);
    own_form.map_or_else(|| zeros_of(&values.expr), |losing| losing.expr)
}

fn as_a_sum(plane: &Plane) -> Option<Expr> {
    let (zero, _) = plane.corner().points().find(|&(_, value)| value == 0)?;
    sum_of_games(plane.kind, &[plane.a, plane.b], &zero, &|at| plane.get([at[0], at[1]]))
}

/// `formula`, made right on all of `plane`, if it is only wrong at a few pairs in the first quarter.
fn with_few_exceptions(formula: Formula, plane: &Plane) -> Option<Formula> {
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

    let arm = |(pairs, entry)| (Set::of(pairs), result(plane.kind, entry));
    let exceptions = exceptions.into_iter().map(|(pair, entry)| (pair.to_vec(), entry));
    let arms: Vec<_> = grouped(exceptions).into_iter().map(arm).collect();
    let cases = arms
        .iter()
        .map(|(pairs, result)| format!("{} at {}", result.words(), pairs.members().join(", ")));
    let cases = joined(cases, ", and ");
    let expr = Match::of(parameters(), arms, formula.expr.clone())
        .worded([formula.expr], move |[usual]| Text::loose(format!("{}; but {cases}", usual.text)));
    Some(Formula::reading(formula.reads.max(rows * plane.b.count), expr))
}

#[cfg(test)]
pub fn samples() -> Vec<(Expr, bool)> {
    let terms = terms::terms().into_iter().take(20).map(|it| (it, false));
    let of_two =
        |it: Expr| it.with(crate::pattern::expression::Variable::Parameter(2), &parameters()[0]);
    let pairs = beatty::all().step_by(8).chain(beatty::with_any_gap().into_iter().map(of_two));
    terms.chain(pairs.map(|it| (it, true))).collect()
}
