//! Values that rise steadily along each remainder, as those of Lasker's Nim do.

use super::exceptions;
use super::row::Row;
use crate::pattern::catalogue::formula::{Formula, n, quotient, remainder};
use crate::pattern::catalogue::line::Line;
use crate::pattern::expression::{Binary, Lookup, Match, Set, Text, grouped};
use sg_core::internals::Repeat;

/// The largest modulus whose remainders may each rise at their own rate.
const MOST_LINES: u64 = 12;

pub(super) fn rules(cycle: Option<Repeat>, row: Row) -> Vec<Formula> {
    let lines = (1..=MOST_LINES).filter_map(|modulus| by_remainder(row.first_half(), modulus));
    let lines = lines.filter_map(|formula| exceptions::with_few(formula, row));
    lines.chain(cycle.and_then(|cycle| exceptions::with_any(rising(cycle, row)?, row))).collect()
}

/// A line in `n / period`, plus an entry of a table.
fn rising(cycle: Repeat, row: Row) -> Option<Formula> {
    let (period, saltus, turn) = (cycle.period as u64, cycle.saltus, row.turn(cycle));
    // Followed backwards, the values fall below 0. Turns count from just after the last that does.
    let negative = |&(n, value): &(u64, u64)| {
        n.checked_sub((value / saltus).checked_add(1)?.checked_mul(period)?)
    };
    let start = turn.iter().filter_map(negative).max().map_or(0, |n| n + 1);
    let mut first_turn = vec![0; cycle.period];
    for (n, value) in turn {
        first_turn[((n - start) % period) as usize] = value - (n - start) / period * saltus;
    }

    let lowest = *first_turn.iter().min()?;
    let above: Vec<u64> = first_turn.iter().map(|value| value - lowest).collect();
    let counted = Line::with_scale(1, (start, 0)).of(n());
    let mut expr = Line::with_scale(saltus, (0, lowest)).of(quotient(counted.clone(), period));
    if above.iter().any(|&extra| extra > 0) {
        let extra = Lookup::in_row(above, remainder(counted, period));
        expr = Binary::Add.of(expr.clone(), extra.clone()).worded(
            [expr, extra],
            move |[line, extra]| {
                Text::loose(format!(
                    "arithmetic period {period}: {}, plus an amount {}",
                    line.text, extra.text
                ))
            },
        );
    }
    Some(Formula::reading(cycle.end() + 1, expr))
}

/// A line for each remainder: in `n` if that can be, or else in `n / modulus`.
fn by_remainder(half: Row, modulus: u64) -> Option<Formula> {
    let fit = |remainder| {
        let points = half.points().rev().filter(|(n, _)| n % modulus == remainder);
        [1, modulus].into_iter().find_map(|divisor| {
            Some((Line::through(points.clone().map(|(n, value)| (n / divisor, value)))?, divisor))
        })
    };
    let lines: Vec<(Line, u64)> = (0..modulus).map(fit).collect::<Option<_>>()?;
    if lines.iter().all(|(line, _)| line.scale == 0) {
        return None;
    }

    let mut cases = grouped((0..).zip(&lines));
    let commonest = (0..cases.len()).max_by_key(|&at| cases[at].0.len())?;
    let (_, usual) = cases.remove(commonest);
    let has_period =
        !cases.is_empty() && lines.iter().all(|&(line, by)| (line.scale, by) == (1, 1));
    let value = |&(line, divisor): &(Line, u64)| line.of(quotient(n(), divisor));
    let arms = cases.into_iter().map(|(rests, line)| (Set::Numbers(rests), value(line)));
    let mut expr = Match::of([remainder(n(), modulus)], arms, value(usual));
    if has_period {
        expr = expr.clone().worded([expr], move |[cases]| {
            Text::loose(format!("arithmetic period {modulus}: {}", cases.text))
        });
    }
    Some(Formula::reading(2 * modulus as usize, expr))
}
