//! Testing a formula on a row, and listing the early positions where it is wrong.

use super::row::Row;
use crate::pattern::catalogue::formula::{FEW_EXCEPTIONS, Formula, constant, n};
use crate::pattern::entry::Kind;
use crate::pattern::expression::{
    Binary, Choice, Comparison, Connective, Expr, Lookup, MOST_ARMS, Match, Membership, Set, Text,
    grouped, joined, runs,
};

/// A position and its entry.
type Exception = (u64, u64);

/// `formula`, made right on all of `row`, if it is only wrong at a few places in the first half.
pub(super) fn with_few(formula: Formula, row: Row) -> Option<Formula> {
    mend(formula, row, FEW_EXCEPTIONS)
}

/// The same with any number of them.
pub(super) fn with_any(formula: Formula, row: Row) -> Option<Formula> {
    mend(formula, row, usize::MAX)
}

/// The rule that all positions but the exceptions are won, or that all are `lost`.
pub(super) fn finite_set(lost: bool, row: Row) -> Option<Formula> {
    let rest = Formula::from(constant(Kind::Outcomes, u64::from(!lost)));
    let exceptions = find(&rest, row, usize::MAX)?;
    if exceptions.is_empty() {
        return Some(rest);
    }
    let members = exceptions.iter().map(|&(n, _)| n).collect();
    Some(having_read(Membership::of(n(), members, !lost).into(), row, &exceptions))
}

/// `formula`, which lists these `exceptions`, with what they cost it.
pub(super) fn having_read(formula: Formula, row: Row, exceptions: &[Exception]) -> Formula {
    let positions: Vec<u64> = exceptions.iter().map(|&(n, _)| n).collect();
    let reads = positions.last().map_or(0, |n| (n - row.first) as usize + 1);
    Formula {
        reads: reads.max(formula.reads),
        next_exception: next_after(&positions).max(formula.next_exception),
        ..formula
    }
}

/// Where the last three runs of `positions` point, if they thin out as 2, 8 and 32 do. One wide gap,
/// as in 0, 1 and 15, sets no pace: the gaps must grow about as the positions before them did.
fn next_after(positions: &[u64]) -> Option<u64> {
    let [.., (_, x), (_, y), (_, z)] = runs(positions)[..] else { return None };
    let growth = (z - y) as f64 / (y - x) as f64;
    let is_steady = growth <= 2.0 * (y + 1) as f64 / (x + 1) as f64;
    is_steady.then(|| z.saturating_add((growth * (z - y) as f64) as u64))
}

fn find(formula: &Formula, row: Row, most: usize) -> Option<Vec<Exception>> {
    let half = row.first_half();
    let is_wrong = |&(n, entry): &(u64, u64)| formula.entry(row.kind, &[n]) != Some(entry);
    let mut rest = row.points().skip(half.entries.len()).rev();
    if formula.reads > half.entries.len() || rest.any(|point| is_wrong(&point)) {
        return None;
    }
    let exceptions: Vec<_> = half.points().filter(is_wrong).collect();
    (exceptions.len() <= most).then_some(exceptions)
}

fn mend(formula: Formula, row: Row, most: usize) -> Option<Formula> {
    let exceptions = find(&formula, row, most)?;
    let expr = match row.kind {
        Kind::Outcomes => with_outcomes(formula.expr, &exceptions),
        _ => with_values(&formula, row, &exceptions),
    };
    Some(having_read(Formula { expr, ..formula }, row, &exceptions))
}

fn with_values(formula: &Formula, row: Row, exceptions: &[Exception]) -> Expr {
    let equals = |number: u64| Comparison::Equal.of(n(), Expr::number(number));
    let below = |number: u64| Comparison::Less.of(n(), Expr::number(number));
    let (mut cases, mut expr) = (Vec::new(), formula.expr.clone());
    // A formula may panic before the table starts, as `n - 1` does at 0.
    if (0..row.first.min(formula.reads as u64 + 2)).any(|n| expr.on(&[n]).is_none()) {
        cases.push([if row.first == 1 { equals(0) } else { below(row.first) }, Expr::number(0)]);
    }
    match *exceptions {
        [(only, value)] => cases.push([equals(only), Expr::number(value)]),
        [.., (last, _)] if exceptions.len() > MOST_ARMS => {
            let index = match row.first {
                0 => n(),
                first => Binary::Excess.of(n(), Expr::number(first)),
            };
            let start = row.entries[..=(last - row.first) as usize].to_vec();
            cases.push([below(last + 1), Lookup::in_row(start, index)]);
        }
        _ => {
            let arms = grouped(exceptions.iter().copied()).into_iter();
            let arms = arms.map(|(members, value)| (Set::Numbers(members), Expr::number(value)));
            expr = Match::of([n()], arms, expr);
        }
    }
    if !cases.is_empty() {
        expr = Choice::of(cases, expr);
    }
    let exceptions = exceptions.to_vec();
    expr.worded([formula.expr.clone(), n()], move |[usual, n]| except(usual, n, &exceptions))
}

/// The words of a rule for values, with as much about its exceptions as a line can hold.
fn except(usual: Text, n: Text, exceptions: &[Exception]) -> Text {
    let Some((last, _)) = exceptions.last() else { return usual };
    let positions = exceptions.iter().map(|(at, _)| at);
    let values = exceptions.iter().map(|(at, value)| format!("g({at}) = {value}"));
    let remark = match exceptions.len() {
        ..=4 => format!("except that {}", joined(values, ", ")),
        5..=20 => format!("except at {n} = {}", joined(positions, ", ")),
        count => format!("with {count} exceptions before {n} = {}", last + 1),
    };
    Text::loose(format!("{}, {remark}", usual.text))
}

fn with_outcomes(mut expr: Expr, exceptions: &[Exception]) -> Expr {
    for (lost, connective, link) in
        [(false, Connective::And, ", and"), (true, Connective::Or, "; or")]
    {
        let members = exceptions.iter().filter(|&&(_, mark)| (mark == 0) == lost);
        let members: Vec<u64> = members.map(|&(n, _)| n).collect();
        if !members.is_empty() {
            let test = Membership::of(n(), members, lost);
            expr = connective
                .of(test.clone(), expr.clone())
                .worded([expr, test], move |[usual, test]| {
                    Text::loose(format!("{}{link} {}", usual.text, test.text))
                });
        }
    }
    expr
}
