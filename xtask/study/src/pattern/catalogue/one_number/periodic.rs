//! The ways to write a row that repeats.

use super::exceptions;
use super::row::Row;
use crate::pattern::catalogue::formula::{
    Formula, constant, n, quotient, remainder, remainder_test, result,
};
use crate::pattern::entry::Kind;
use crate::pattern::expression::{
    Binary, Comparison, Expr, Lookup, Match, Set, Text, grouped, joined,
};
use sg_core::internals::Repeat;

pub(super) fn rules(cycle: Repeat, row: Row) -> Vec<Formula> {
    let turn: Vec<u64> = row.turn(cycle).iter().map(|&(_, entry)| entry).collect();
    let forms = match (row.kind, &turn[..]) {
        (Kind::Outcomes, &[mark]) => return Vec::from_iter(exceptions::finite_set(mark == 0, row)),
        (Kind::Outcomes, _) => {
            let is_lost: Vec<bool> = turn.iter().map(|&mark| mark == 0).collect();
            vec![remainder_test(n(), &is_lost)]
        }
        (_, &[value]) => vec![constant(row.kind, value)],
        _ => staircase(&turn).into_iter().chain([table(&turn)]).collect(),
    };
    let nested = (2..=16).filter_map(|inner| nested(row.kind, &turn, inner));
    let rule = |form| exceptions::with_any(Formula::reading(cycle.end(), form), row);
    forms.into_iter().chain(nested).filter_map(rule).collect()
}

fn table(turn: &[u64]) -> Expr {
    Lookup::in_period(turn.to_vec(), remainder(n(), turn.len() as u64))
}

/// `n mod period / stair`, where `n` may be shifted.
fn staircase(turn: &[u64]) -> Option<Expr> {
    let period = turn.len();
    let foot = (0..period).find(|&at| turn[at] < turn[(at + period - 1) % period])?;
    let from_foot = || turn[foot..].iter().chain(&turn[..foot]);
    let stair = from_foot().take_while(|&&value| value == 0).count() as u64;
    if !(0_u64..).zip(from_foot()).all(|(step, &value)| step.checked_div(stair) == Some(value)) {
        return None;
    }
    let (period, shift) = (period as u64, (period - foot) as u64);
    let shifted = |n| remainder(Binary::Add.of(n, Expr::number(shift)), period);
    let rest = remainder(n(), period);
    Some(quotient(if foot == 0 { rest } else { shifted(rest).restating(shifted(n())) }, stair))
}

/// `n mod period mod inner` but for a remainder or two, as when a game with small moves gets one
/// large move.
fn nested(kind: Kind, turn: &[u64], inner: u64) -> Option<Expr> {
    let period = turn.len() as u64;
    let usual = |rest: u64| if kind.has_numbers() { rest % inner } else { (rest % inner).min(1) };
    let unusual = (0..).zip(turn.iter().copied()).filter(|&(rest, entry)| entry != usual(rest));
    let unusual: Vec<(u64, u64)> = unusual.take(3).collect();
    if unusual.len() > 2 || period < 3 * inner {
        return None;
    }
    let subject = remainder(n(), period);
    let mut usual = remainder(subject.clone(), inner);
    if kind == Kind::Outcomes {
        usual = Comparison::Equal.of(usual, Expr::number(0));
    }
    if unusual.is_empty() {
        return Some(usual);
    }
    let arms = grouped(unusual.iter().copied()).into_iter();
    let arms = arms.map(|(rests, entry)| (Set::Numbers(rests), result(kind, entry)));
    let matched = Match::of([subject.clone()], arms, usual.clone());
    Some(matched.worded([usual, subject], move |[usual, subject]| {
        let cases = unusual.iter().map(|&(rest, entry)| {
            format!("{} when {} = {rest}", result(kind, entry).words(), subject.text)
        });
        Text::loose(format!("{}, but {}", usual.text, joined(cases, " and ")))
    }))
}
