//! The search for a rule in one parameter.
//!
//! Each family fits formulas to the first half of a row. [`exceptions`] keeps those that predict
//! the second half, and mends them on the first.

mod arithmetic;
mod cycle;
mod exceptions;
mod halving;
mod leads;
mod periodic;
mod sets;
mod shapes;

use super::entry::{Kind, marks};
use super::evidence::Evidence;
use super::expression::Expr;
use super::findings::{Extent, Guess, Lead};
use super::formula::{Formula, simplest_first, zeros_of};
use sg_core::internals::Repeat;

/// The entries of `first`, `first + 1` and so on.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub kind: Kind,
    pub first: u64,
    pub entries: &'a [u64],
}

impl<'a> Row<'a> {
    fn points(
        self,
    ) -> impl DoubleEndedIterator<Item = (u64, u64)> + ExactSizeIterator + Clone + 'a {
        let point = move |(index, &entry)| (self.first + index as u64, entry);
        self.entries.iter().enumerate().map(point)
    }

    /// The part that rules are fitted on.
    fn first_half(self) -> Self {
        Self { entries: &self.entries[..self.entries.len() / 2], ..self }
    }

    fn get(self, n: u64) -> Option<u64> {
        self.entries.get(usize::try_from(n.checked_sub(self.first)?).ok()?).copied()
    }

    fn with_marks(self, entries: &'a [u64]) -> Self {
        Self { kind: Kind::Outcomes, entries, ..self }
    }

    /// Whether it, with `more` entries after it, passes the place where `formula` would fail next.
    fn outlasts(self, formula: &Formula, more: usize) -> bool {
        let known = (self.entries.len() + more) as u64;
        formula.next_exception.map_or(true, |n| n - self.first < known)
    }

    pub fn guess_of(self, rules: [Option<Expr>; 2], leads: Vec<Lead>) -> Guess {
        let span = |row: Self| match row.points().next_back() {
            Some((last, _)) => format!("n = {} to {last}", row.first),
            None => "no positions".to_owned(),
        };
        let extent = Extent { fitted: span(self.first_half()), checked: span(self), leads };
        Guess::new(rules, extent)
    }
}

/// How many entries show a rule that `reads` so many. By Fine and Wilf's theorem, two periods that
/// are fitted on the first half and hold on the second are then the same for ever.
pub(super) fn telling_length(reads: usize) -> usize {
    (2 * reads + 8).max(4096)
}

/// The rules that `row` gives evidence for, and that the entries that come `next` do not refute.
pub(super) fn guess(row: Row, next: &[u64]) -> Guess {
    let evidence = Evidence::new(row.kind, row.entries);
    let found = unrefuted(row, next).into_iter().find(|formula| evidence.supports(formula));
    let late_period = found.is_none().then(|| leads::late_period(row, next));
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
    let first_lost = rules[1].is_none().then(|| leads::first_lost(row));
    let leads = [first_lost, late_period].into_iter().flatten().flatten().collect();
    row.guess_of(rules, leads)
}

/// The formulas that `row` and the `next` entries obey, simplest first.
fn unrefuted(row: Row, next: &[u64]) -> Vec<Formula> {
    let mut formulas = fitting(row, row.repeat().filter(|&cycle| row.has_settled(cycle)));
    formulas.retain(|formula| row.outlasts(formula, next.len()));
    let next = (row.first..=u64::MAX).skip(row.entries.len()).zip(next);
    formulas.retain(|it| next.clone().all(|(n, &entry)| it.entry(row.kind, &[n]) == Some(entry)));
    simplest_first(formulas).collect()
}

/// The rules of `row`, from a `proof`: a [`telling_length`] of entries whose period is proved.
pub(super) fn prove(row: Row, proof: Row) -> Guess {
    let rule = |proof| simplest_first(repeating(proof, proof.repeat())).next().map(|it| it.expr);
    let values = if row.kind.has_numbers() { rule(proof) } else { None };
    let losing = rule(proof.with_marks(&marks(proof.entries)));
    Guess { is_proved: true, ..row.guess_of([values, losing], Vec::new()) }
}

/// The simplest formula that `row` obeys, on any evidence.
pub(super) fn simplest(row: Row) -> Option<Formula> {
    simplest_first(fitting(row, row.repeat())).find(|formula| row.outlasts(formula, 0))
}

/// Every formula that is fitted on the first half of `row`, and that all of it obeys.
fn fitting(row: Row, cycle: Option<Repeat>) -> Vec<Formula> {
    let half = row.first_half();
    let others: Vec<Formula> = match row.kind {
        Kind::Outcomes => {
            shapes::for_outcomes().chain(sets::fit(half)).map(Formula::from).collect()
        }
        _ => shapes::for_values(half)
            .into_iter()
            .map(Formula::from)
            .chain(halving::fit(half))
            .collect(),
    };
    let others = others.into_iter().filter_map(|formula| exceptions::with_few(formula, row));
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
    let positions = (first..=u64::MAX).take(length.max(telling_length(values.reads)));
    let entries: Vec<u64> = positions.map(|n| u64::from(!is_zero(n))).collect();
    let row = Row { kind: Kind::Outcomes, first, entries: &entries };
    // Rules on binary digits part ways near the multiples of powers of two.
    let far = (8..62).flat_map(|bit| [2, 3, 5].map(|odd: u64| odd << bit));
    let far = far.flat_map(|n| n - 4..n + 4).filter(|&n| n >= first);
    let agrees = |losing: &Formula| far.clone().all(|n| losing.loses(row.kind, &[n]) == is_zero(n));
    let own_form = simplest_first(fitting(row, row.repeat())).find(agrees);
    own_form.map_or_else(|| zeros_of(&values.expr), |losing| losing.expr)
}
