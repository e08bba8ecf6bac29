//! Searches for the rules that the catalogue has not found.

use super::data::{Data, Point, Shape, Target};
use super::discovery::{self, Effort};
use super::entry::Kind;
use super::expression::Expr;
use super::findings::{Findings, Guess, Lead};
use super::formula::zeros_of;

/// The most entries of a full range or box that are searched. A rule must still hold on all.
const MOST_SEARCHED: usize = 1 << 15;

/// `holds_beyond` says whether a rule also holds on positions that `data` lacks.
pub(super) fn complete(
    mut guess: Guess,
    kind: Kind,
    data: &Data,
    effort: u32,
    holds_beyond: impl Fn(&Expr, Target) -> bool,
) -> Guess {
    let mut search = |target, effort| {
        let found = discovery::find(data, target, effort);
        guess.extent.leads.extend(found.lead.map(|text| Lead::Partial(target, text)));
        let rule = found.rule.filter(|rule| holds_beyond(rule, target))?;
        guess.extent.fitted = format!("{} of the smaller positions", found.fitted);
        // What was said of a table with no rule no longer holds.
        guess.extent.leads.clear();
        Some(rule)
    };

    if kind.has_numbers() && guess.values.is_none() {
        guess.values = search(Target::Entries, Effort::Times(effort));
        guess.zeros = guess.values.as_ref().map(zeros_of).or(guess.zeros);
    }
    let wants_zeros = kind.says_who_wins() || data.points.iter().any(|point| point.entry == 0);
    if wants_zeros && guess.zeros.is_none() {
        // Two whole searches would take twice the time that is promised.
        let is_second = kind.has_numbers() && effort == 1;
        let effort = if is_second { Effort::Short } else { Effort::Times(effort) };
        guess.zeros = search(Target::Zeros, effort);
    }
    guess
}

/// The same for the `points` of a full range or box, smallest first, and `further` ones to check.
pub(super) fn complete_box<const SIDES: usize>(
    known: Guess,
    kind: Kind,
    points: impl Iterator<Item = ([u64; SIDES], u64)> + Clone,
    further: impl Iterator<Item = ([u64; SIDES], u64)> + Clone,
) -> Findings {
    let point = |(numbers, entry): ([u64; SIDES], u64)| Point {
        numbers: numbers.to_vec(),
        features: Vec::new(),
        entry: entry.into(),
    };
    let data = Data {
        shape: Shape::Numbers(SIDES),
        feature_names: Vec::new(),
        points: points.clone().take(MOST_SEARCHED).map(point).collect(),
    };
    let guess = complete(known, kind, &data, 1, |rule, target| {
        let mut others = points.clone().skip(MOST_SEARCHED).chain(further.clone());
        others.all(|(numbers, entry)| {
            let wanted = if target == Target::Zeros { u64::from(entry == 0) } else { entry };
            rule.on(&numbers) == Some(wanted)
        })
    });
    Findings::new(guess, kind, points.map(|(_, entry)| entry.into()), &data.shape.variables(), &[])
}
