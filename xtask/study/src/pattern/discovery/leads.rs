//! What did hold, for a table that has no whole rule. Each lead is checked on all of the table.
//! Its text follows a heading, such as "Values".

use super::candidates::{Candidates, Cases, Form};
use super::split::{Chance, Sample, Split};
use crate::pattern::data::{Point, Shape};
use crate::pattern::expression::Expr;

const MOST_EXCEPTIONS: usize = 8;

/// So many of the smallest positions may be exceptions for their smallness alone.
const SPECIAL_CASES: usize = 12;

/// A costlier answer, or one under a costlier test, helps nobody to see the rest.
const PLAIN_ANSWER: u32 = 8;
const PLAIN_TEST: u32 = 4;

/// A part must hold at least one in so many positions.
const SMALLEST_SHARE: usize = 8;

/// So many of the cheapest tests are tried with so many of the cheapest answers.
const MOST_PARTS: usize = 500;
const MOST_ANSWERS: usize = 20_000;

/// So many candidates for each kind of lead are checked.
const MOST_TRIED: usize = 30;

pub fn best(split: &Split, sample: &Sample, candidates: &Candidates) -> Option<String> {
    let plain =
        &candidates.answers[..candidates.answers.partition_point(|it| it.cost <= PLAIN_ANSWER)];
    let rule = |form, cost| {
        candidates.rule(&Cases { cases: Vec::new(), otherwise: form, cost }, &split.data.points)
    };

    let near =
        plain.iter().filter(|it| (sample.distinct & !it.rows).count() as usize <= MOST_EXCEPTIONS);
    let mut near = near.filter(|it| !matches!(it.form, Form::Truth(_))).take(MOST_TRIED);
    if let Some(lead) = near.find_map(|answer| near_miss(split, &rule(answer.form, answer.cost))) {
        return Some(lead);
    }

    let tests = candidates.tests.iter().take_while(|test| test.cost <= PLAIN_TEST).take(MOST_PARTS);
    let mut parts = Vec::new();
    for test in tests.flat_map(|&test| [test, test.negated()]) {
        let rows = test.rows & sample.distinct;
        let mut answers = plain.iter().take(MOST_ANSWERS);
        parts.extend(answers.find(|it| rows.lies_in(&it.rows)).map(|answer| (test, answer)));
    }
    parts.sort_by_key(|(test, answer)| {
        8 * (test.cost + answer.cost) + (sample.distinct & !test.rows).count()
    });
    parts.into_iter().take(MOST_TRIED).find_map(|(test, answer)| {
        let condition = candidates.condition(test.literal, &split.data.points);
        part(split, &condition, &rule(answer.form, answer.cost))
    })
}

/// A plain rule that fails at one position alone, which is no special case at the start. One position
/// cannot show what kind of exception it is, so a search would only find a way to name it.
pub fn lone_exception(split: &Split, sample: &Sample, candidates: &Candidates) -> Option<String> {
    let mut plain = candidates.answers.iter().take_while(|it| it.cost <= PLAIN_ANSWER);
    let answer = plain.find(|it| (sample.distinct & !it.rows).count() <= 1)?;
    let cases = Cases { cases: Vec::new(), otherwise: answer.form, cost: answer.cost };
    let rule = candidates.rule(&cases, &[]);
    let mut wrong = split.all().enumerate().filter(|(_, point)| split.refutes(&rule, point));
    match (wrong.next(), wrong.next()) {
        (Some((SPECIAL_CASES.., _)), None) => {
            near_miss(split, &candidates.rule(&cases, &split.data.points))
        }
        _ => None,
    }
}

fn near_miss(split: &Split, rule: &Expr) -> Option<String> {
    let wrong = split.all().filter(|point| split.refutes(rule, point));
    let wrong: Vec<&Point> = wrong.take(MOST_EXCEPTIONS + 1).collect();
    // Each exception costs about as much as a test for it.
    let cost = rule.cost() + 4 * wrong.len() as u32;
    let right = split.all().filter(|point| !split.refutes(rule, point));
    if wrong.is_empty()
        || wrong.len() > MOST_EXCEPTIONS
        || split.believable_cost(right, Chance::DrawsEntries) < cost
    {
        return None;
    }
    let positions: Vec<String> = wrong.iter().map(|point| spelled(split, point)).collect();
    Some(format!(
        ": {}. This holds but for {}.",
        split.data.names.words(rule),
        positions.join(", ")
    ))
}

fn part(split: &Split, condition: &Expr, rule: &Expr) -> Option<String> {
    let is_inside = |point: &&Point| condition.holds_at(point.at()) == Some(true);
    let inside: Vec<&Point> = split.all().filter(is_inside).collect();
    let is_sound = inside.len() * SMALLEST_SHARE >= split.data.points.len()
        && inside.iter().all(|point| !split.refutes(rule, point))
        && split.believable_cost(inside.iter().copied(), Chance::DrawsEntries)
            >= condition.cost() + rule.cost()
        && split.is_a_real_test(split.predicted.iter().copied().filter(is_inside));
    let (condition, rule) = (split.data.names.words(condition), split.data.names.words(rule));
    is_sound.then(|| format!(" where {condition}: {rule}. Elsewhere: no rule."))
}

fn spelled(split: &Split, point: &Point) -> String {
    let numbers: Vec<String> = point.numbers.iter().map(u64::to_string).collect();
    match split.data.shape {
        Shape::Numbers(1) => numbers.concat(),
        Shape::Numbers(_) => format!("({})", numbers.join(", ")),
        Shape::List(0) => format!("[{}]", numbers.join(", ")),
        Shape::List(at) => format!("({}, {:?})", numbers[..at].join(", "), &point.numbers[at..]),
        Shape::Pairs => {
            format!("{:?}", Vec::from_iter(point.numbers.chunks(2).map(|it| (it[0], it[1]))))
        }
        Shape::Opaque => format!("one whose features are {:?}", point.features),
    }
}
