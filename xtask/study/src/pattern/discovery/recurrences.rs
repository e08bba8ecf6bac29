//! The search for a rule that reads the entries of smaller positions.
//!
//! Those entries become the features of the table, so the usual search finds the rule. It is kept only
//! if it is also quick on large numbers, since `g(n) = g(n - 3)` is no formula.

use super::recipe::{Builder, Id};
use super::rounds::{Effort, find};
use super::rows::{Column, ROWS, scrambled};
use super::split::{Sample, Split};
use super::terms::{Observer, Terms};
use crate::pattern::data::{Data, Point, Shape, Target};
use crate::pattern::expression::{
    At, Binary, Call, Choice, Expr, Recursion, Set, Variable, grouped,
};
use crate::pattern::names::Names;
use std::collections::HashMap;

/// So many of the smallest positions may have entries of their own.
const MOST_STARTS: usize = 12;

/// The terms that are tried as the next value of one number.
const BUDGET: usize = 30_000;

/// Such a term leaves at least one part in so many of the number.
const LONGEST_STEP: u64 = 4;

/// What large positions are made with. It is odd, so that parities stay.
const SCALE: u64 = 1_000_000_007;

type Entries<'a> = HashMap<&'a [u64], u64>;

/// It passes over the last `learned` points, since the positions near them are not in the table.
pub fn find_recurrence(
    data: &Data,
    learned: usize,
    target: Target,
    effort: Effort,
) -> Option<Expr> {
    let Shape::Numbers(_) = data.shape else { return None };
    let table = data.points[..data.points.len() - learned].to_vec();
    let data = &Data { shape: data.shape, names: data.names.clone(), points: table };
    let mut points = data.points.clone();
    points.sort_by_key(|point| point.numbers.iter().map(|&it| u128::from(it)).sum::<u128>());
    let mut entries = Entries::new();
    for point in &data.points {
        entries.insert(&point.numbers, point.entry.try_into().ok()?);
    }
    let callee = |numbers: &[u64]| entries.get(numbers).map(|&entry| entry.into());
    let read = |rule: &Expr, numbers: &[u64]| {
        rule.natural_at(At { numbers, features: &[], callee: Some(&callee) })
    };

    // Where a call has no entry, noise makes a rule do without it.
    let (calls, noise) =
        (calls(data, target, &entries), if target == Target::Zeros { 2 } else { 999 });
    for (index, point) in points.iter_mut().enumerate() {
        let feature = |call| read(call, &point.numbers).unwrap_or(scrambled(index) % noise);
        point.features = calls.iter().map(feature).collect();
    }
    let mut names = Names::of(data.shape);
    names.features = vec![String::new(); calls.len()];
    let with_calls = Data { shape: data.shape, names, points: points.get(MOST_STARTS..)?.to_vec() };
    let rule = find(&with_calls, 0, target, effort).rule?;

    let used = (0..).map(Variable::Feature).zip(calls).filter(|&(it, _)| rule.uses(it));
    let used = Vec::from_iter(used);
    let mut body = rule.with_each(&used);
    if target == Target::Zeros {
        body = zero_where(&body.simplified());
    }
    let starts =
        points[..MOST_STARTS].iter().map(|it| (it.numbers.clone(), entries[&it.numbers[..]]));
    let starts = starts.filter(|(numbers, entry)| read(&body, numbers) != Some(*entry));
    let case = |(all, entry)| [Set::of(all).test(&data.shape.numbers()), Expr::number(entry)];
    let cases = grouped(starts).into_iter().map(case).collect();
    let function = Recursion::of(data.shape.variables(), cases, &body);

    let is_changed = |place: usize| {
        used.iter()
            .any(|(_, call)| call.operands()[place].form() != data.shape.numbers()[place].form())
    };
    let is_quick = |point: &Point| {
        let scaled = |(place, &it): (usize, &u64)| {
            if is_changed(place) { it.saturating_mul(SCALE) } else { it }
        };
        function.on(&Vec::from_iter(point.numbers.iter().enumerate().map(scaled))).is_some()
    };
    let is_useful =
        !used.is_empty() && points.iter().step_by(points.len().div_ceil(64)).all(is_quick);
    let rule = if target == Target::Zeros { Recursion::zeros_of(function) } else { function };
    is_useful.then_some(rule)
}

/// 0 where a condition holds, and 1 elsewhere.
fn zero_where(condition: &Expr) -> Expr {
    let Some(mut operands) = condition.cases() else {
        return Choice::of([[condition.clone(), Expr::number(0)]], Expr::number(1));
    };
    let otherwise = zero_where(&operands.pop().expect("a choice has a last result"));
    Choice::of(operands.chunks(2).map(|case| [case[0].clone(), zero_where(&case[1])]), otherwise)
}

/// The calls that a rule may make.
fn calls(data: &Data, target: Target, entries: &Entries) -> Vec<Expr> {
    let own = data.shape.numbers();
    let half = |it: &Expr| Binary::Divide.of(it.clone(), Expr::number(2));
    let with = |place: usize, next| [&own[..place], &[next], &own[place + 1..]].concat();
    let mut calls = Vec::from_iter((0..own.len()).map(|place| with(place, half(&own[place]))));
    match &own[..] {
        [n] => calls.push(vec![Binary::Subtract.of(n.clone(), Expr::number(1))]),
        [a, b] => {
            let divisor = Binary::Max.of(a.clone(), Expr::number(1)).worded_as(a.clone());
            calls.push(vec![Binary::Remainder.of(b.clone(), divisor), a.clone()]);
            calls.push(vec![half(a), half(b)]);
        }
        _ => {}
    }
    if target == Target::Entries {
        calls.extend(
            step_that_keeps_the_entry(data, entries).map(|(place, next)| with(place, next)),
        );
    }
    calls.into_iter().map(|arguments| Expr::new(Call, arguments)).collect()
}

/// The place of a number, and the smaller term in its stead that most often gives the same entry.
fn step_that_keeps_the_entry(data: &Data, entries: &Entries) -> Option<(usize, Expr)> {
    let split = Split::new(data, Target::Entries);
    let sample = split.fitted.first().map(|_| split.sample(&[]))?;
    let mut steps = Steps { sample: &sample, entries, fewest_misses: ROWS / 2, best: None };
    let terms = Terms::new(data, &sample, BUDGET, &mut steps);
    let Step { place, id, is_taken } = steps.best?;
    let mut next = Builder { terms: &terms.all, points: &data.points }.term(id);
    if is_taken {
        next = Binary::Excess.of(data.shape.numbers()[place].clone(), next);
    }
    // A feature cannot be computed inside the function.
    let features = 0..data.names.features.len();
    (!features.map(Variable::Feature).any(|it| next.uses(it))).then_some((place, next))
}

/// A term that takes the place of a number, or that is taken from it.
struct Step {
    place: usize,
    id: Id,
    is_taken: bool,
}

struct Steps<'a> {
    sample: &'a Sample<'a>,
    entries: &'a Entries<'a>,
    fewest_misses: usize,
    best: Option<Step>,
}

impl Observer for Steps<'_> {
    fn see(&mut self, _: &Terms, id: Id, column: &Column) {
        let mut next = Vec::new();
        let places = 0..self.sample.points[0].numbers.len();
        for (place, is_taken) in places.flat_map(|place| [(place, false), (place, true)]) {
            let misses = self.sample.points.iter().zip(column).filter(|&(point, &term)| {
                let (number, term) = (point.numbers[place], u64::from(term));
                let smaller = if is_taken { number.saturating_sub(term) } else { term };
                // A leap to a tiny position only looks an entry up.
                if !(number / LONGEST_STEP..number).contains(&smaller) {
                    return true;
                }
                next.clone_from(&point.numbers);
                next[place] = smaller;
                self.entries.get(&next[..]).map(|&it| it.into()) != Some(point.entry)
            });
            let misses = misses.take(self.fewest_misses).count();
            if misses < self.fewest_misses {
                (self.fewest_misses, self.best) = (misses, Some(Step { place, id, is_taken }));
            }
        }
    }
}
