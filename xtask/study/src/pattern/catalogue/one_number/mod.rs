//! The search for a rule in one parameter.
//!
//! Each family fits formulas to the first half of a row. [`exceptions`] keeps those that predict
//! the second half, and mends them on the first.

mod arithmetic;
mod digits;
mod exceptions;
mod periodic;
mod row;
mod sets;
mod shapes;

pub use row::Row;

use super::evidence::Evidence;
use super::formula::{Formula, simplest_first, zeros_of};
use crate::pattern::entry::{Kind, marks};
use crate::pattern::expression::{Expr, joined};
use crate::pattern::findings::{Guess, Lead};
use sg_core::internals::Repeat;

/// How many entries show a rule that `reads` so many. By Fine and Wilf's theorem, two periods that
/// are fitted on the first half and hold on the second are then the same for ever.
pub fn sufficient_length(reads: usize) -> usize {
    (2 * reads + 8).max(4096)
}

/// The rules that `row` gives evidence for, and that the entries that come `next` do not refute.
pub fn guess(row: Row, next: &[u64]) -> Guess {
    let evidence = Evidence::new(row.kind, row.entries);
    let found = unrefuted(row, next).into_iter().find(|formula| evidence.supports(formula));
    let late_period = found.is_none().then(|| late_period(row, next));
    let rules = match (row.kind, found) {
        (Kind::Outcomes, losing) => [None, losing.map(|losing| losing.expr)],
        (_, Some(values)) => {
            let losing = zeros(&values, row.first, row.entries.len());
            [Some(values.expr), Some(losing)]
        }
        (_, None) => {
            let formulas = unrefuted(row.with_marks(&marks(row.entries)), &marks(next));
            [None, evidence.first_for_zeros(formulas.into_iter()).map(|losing| losing.expr)]
        }
    };
    let first_lost = rules[1].is_none().then(|| first_lost(row));
    let leads = [first_lost, late_period].into_iter().flatten().flatten().collect();
    Guess::new(rules, leads)
}

/// The formulas that `row` and the `next` entries obey, simplest first.
fn unrefuted(row: Row, next: &[u64]) -> Vec<Formula> {
    let mut formulas = fitting(row, row.repeat().filter(|&cycle| row.has_settled(cycle)));
    formulas.retain(|formula| row.outlasts(formula, next.len()));
    let next = (row.first..=u64::MAX).skip(row.entries.len()).zip(next);
    formulas.retain(|it| next.clone().all(|(n, &entry)| it.entry(row.kind, &[n]) == Some(entry)));
    simplest_first(formulas).collect()
}

/// The rules of a table, from a `proof`: a [`sufficient_length`] of entries whose period is proved.
pub fn prove(proof: Row) -> Guess {
    let rule = |proof| simplest_first(repeating(proof, proof.repeat())).next().map(|it| it.expr);
    let values = if proof.kind.has_numbers() { rule(proof) } else { None };
    let losing = rule(proof.with_marks(&marks(proof.entries)));
    Guess { is_proved: true, ..Guess::new([values, losing], Vec::new()) }
}

/// The simplest formula that `row` obeys, on any evidence.
pub fn simplest(row: Row) -> Option<Formula> {
    simplest_first(fitting(row, row.repeat())).find(|formula| row.outlasts(formula, 0))
}

/// Every formula that is fitted on the first half of `row`, and that all of it obeys.
fn fitting(row: Row, cycle: Option<Repeat>) -> Vec<Formula> {
    let half = row.first_half();
    let others = match row.kind {
        Kind::Outcomes => shapes::for_outcomes().chain(sets::fit(half)).collect(),
        _ => shapes::for_values(half),
    };
    let others = others.into_iter().map(Formula::from).chain(digits::fit(half));
    let others = others.filter_map(|formula| exceptions::with_few(formula, row));
    repeating(row, cycle).into_iter().chain(others).collect()
}

/// Those of them that repeat, or that rise by the same steps again and again.
fn repeating(row: Row, cycle: Option<Repeat>) -> Vec<Formula> {
    match cycle {
        Some(cycle) if cycle.saltus == 0 => periodic::rules(cycle, row),
        _ if row.kind == Kind::Outcomes => Vec::new(),
        _ => arithmetic::rules(cycle, row),
    }
}

/// The simplest rule for the zeros of `values`, which holds wherever that does.
fn zeros(values: &Formula, first: u64, length: usize) -> Expr {
    let is_zero = |n| values.loses(Kind::Values, &[n]);
    let positions = (first..=u64::MAX).take(length.max(sufficient_length(values.reads)));
    let entries: Vec<u64> = positions.map(|n| u64::from(!is_zero(n))).collect();
    let row = Row { kind: Kind::Outcomes, first, entries: &entries };
    // Rules on binary digits part ways near the multiples of powers of two.
    let far = (8..62).flat_map(|bit| [2, 3, 5].map(|odd: u64| odd << bit));
    let far = far.flat_map(|n| n - 4..n + 4).filter(|&n| n >= first);
    let agrees = |losing: &Formula| far.clone().all(|n| losing.loses(row.kind, &[n]) == is_zero(n));
    let own_form = simplest_first(fitting(row, row.repeat())).find(agrees);
    own_form.map_or_else(|| zeros_of(&values.expr), |losing| losing.expr)
}

/// About as many as a search of the OEIS wants.
const LOST_SHOWN: usize = 12;

/// How often the steps of a repetition must change. A flat run, or a stair or two, repeats anywhere.
const FEWEST_BENDS: usize = 8;

fn first_lost(row: Row) -> Option<Lead> {
    let lost = row.points().filter(|&(_, entry)| entry == 0).map(|(n, _)| n);
    let lost = joined(lost.take(LOST_SHOWN), ", ");
    (!lost.is_empty()).then_some(Lead::FirstZeros(lost))
}

/// A repetition, in `row` and the `next` entries, that `row` is too short to test.
fn late_period(row: Row, next: &[u64]) -> Option<Lead> {
    let entries = &[row.entries, next].concat();
    let cycle = Repeat::find_with_saltus(entries, (entries.len() / 8).max(12))?;
    let (period, start) = (cycle.period, row.first + cycle.preperiod as u64);
    let enough = row.first.saturating_add(3 * cycle.end() as u64);
    let is_bend = |it: &&[u64]| it[1].wrapping_sub(it[0]) != it[2].wrapping_sub(it[1]);
    let bends = entries[cycle.end()..].windows(3).filter(is_bend).count();
    (bends >= FEWEST_BENDS && 2 * cycle.end() > row.entries.len()).then_some(Lead::LatePeriod {
        period,
        start,
        enough,
    })
}

#[cfg(test)]
pub fn samples() -> Vec<(Expr, bool)> {
    let mut trees = Vec::from_iter(shapes::all().into_iter().take(35).map(|it| (it, false)));
    type Next = fn(u64, u64) -> u64;
    let recurrences: [(u64, Next); 6] = [
        (2, |n, rest| if n % 2 == 0 { n / 2 } else { rest }),
        (2, |n, rest| 2 * rest + 1 - n % 2),
        (2, |n, rest| 5 * rest + n % 2),
        (2, |n, rest| if n % 2 == 0 { 3 * rest } else { 1 + u64::from(rest == 1) }),
        (3, |n, rest| rest + n % 3),
        (7, |n, rest| if n % 7 < 3 { rest } else { n / 7 }),
    ];
    for (base, next) in recurrences {
        let mut entries = vec![1];
        (1..400).for_each(|n| entries.push(next(n, entries[(n / base) as usize])));
        let found = digits::fit(Row { kind: Kind::Values, first: 0, entries: &entries });
        trees.push((found.unwrap().expr, false));
    }
    for lost in [[1, 2, 4, 8], [0, 1, 3, 7], [1, 3, 9, 27], [2, 5, 11, 23], [1, 2, 4, 7]] {
        let entries = Vec::from_iter((0..30).map(|n| u64::from(!lost.contains(&n))));
        trees.extend(
            sets::fit(Row { kind: Kind::Outcomes, first: 0, entries: &entries })
                .map(|it| (it, true)),
        );
    }
    trees
}
