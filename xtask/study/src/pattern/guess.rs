//! The way from a table to its rules: the catalogue, and then a search for what it did not find.

use super::catalogue::{self, Plane, Row, Side, beatty_with_any_gap, sum_of_games, zeros_of};
use super::contents::{Beyond, Contents};
use super::data::{Data, Point, Shape, Target};
use super::discovery::{self, Effort};
use super::entry::{DRAW, Entries, Kind};
use super::expression::{At, Expr, Offset};
use super::findings::{Findings, Guess, Lead};
use std::cell::OnceCell;

/// The most positions of a full range that are searched. A rule must still hold on all.
const MOST_SEARCHED_HEAPS: usize = 1 << 15;

/// The same for a full box, whose sides are much shorter.
const MOST_SEARCHED_TUPLES: usize = 1 << 17;

pub(super) fn guess(table: &Contents, effort: u32) -> Findings {
    if table.kind == Kind::Labels {
        return Findings::of_labels([0, DRAW].map(|label| guess(&table.marks_of(label), effort)));
    }
    let known = ask_the_catalogue(table);
    let (fitted, checked) = match table.positions.sides() {
        sides @ ([_] | [_, _]) if known.is_some() => {
            (span(table, sides.iter().map(|side| side.first_half())), span(table, sides.to_vec()))
        }
        _ => (String::new(), format!("{} positions", table.entries.len())),
    };
    let mut guess = Guess { fitted, ..known.unwrap_or_default() };
    if let Beyond::Next(next) = &table.beyond {
        let both = [Target::Entries, Target::Zeros];
        search(table, next, &[], &both, Effort::Times(effort), &mut guess);
    }
    Findings::new(guess, checked, table.kind, &table.entries, &table.names)
}

fn span(table: &Contents, sides: impl IntoIterator<Item = Side>) -> String {
    let ranges = sides.into_iter().zip(table.names.parts()).map(|(side, name)| side.spelled(name));
    Vec::from_iter(ranges).join(", ")
}

/// The catalogue reads only a full range or a full box of two numbers.
fn ask_the_catalogue(table: &Contents) -> Option<Guess> {
    let sides = table.positions.sides();
    let ask = |kind, entries: &[u64]| match *sides {
        [Side { first, .. }] => Some(ask_of_heaps(Row { kind, first, entries }, &table.beyond)),
        [a, b] => Some(catalogue::guess_plane(&Plane { kind, a, b, entries: entries.into() })),
        _ => None,
    };
    let scores = match &table.entries {
        Entries::Natural(entries) => return ask(table.kind, entries),
        Entries::Wide(scores) => scores,
    };
    let (&least, &greatest) = (scores.iter().min().filter(|&&it| it < 0)?, scores.iter().max()?);

    // Its families rise from 0, so signed scores are measured from one end, and then the other.
    for offset in [Offset::Above(least.max(-i128::MAX)), Offset::Below(greatest.max(0))] {
        let naturals = scores.iter().map(|&score| offset.natural(score)?.try_into().ok());
        let Some(naturals) = naturals.collect::<Option<Vec<u64>>>() else { continue };
        if let Some(naturals) = ask(table.kind, &naturals)?.values {
            let scores = offset.scores(naturals);
            return Some(Guess::new([Some(scores.clone()), Some(zeros_of(&scores))], Vec::new()));
        }
    }
    scores.contains(&0).then(|| ask(Kind::Outcomes, &table.entries.marks_of(0)))?
}

fn ask_of_heaps(row: Row, beyond: &Beyond) -> Guess {
    match beyond {
        Beyond::Next(next) => catalogue::guess_row(row, next),
        Beyond::Proof(entries) => catalogue::prove(Row { entries, ..row }),
        Beyond::UnseenMove(taken) => {
            let lead =
                format!("The rules change at {taken} stones, and a table must go twice as far.");
            Guess::new([None, None], vec![Lead::Remark(lead)])
        }
    }
}

/// For the values of a box of three or four numbers. Its short sides are too little evidence by themselves.
fn as_a_sum(table: &Contents) -> Option<Guess> {
    let (sides @ [_, _, _, ..], Entries::Natural(entries)) =
        (table.positions.sides(), &table.entries)
    else {
        return None;
    };
    let zero = table.point(entries.iter().position(|&entry| entry == 0)?).numbers;
    let index = |at: &[u64]| {
        at.iter()
            .zip(sides)
            .fold(0, |index, (it, side)| index * side.count + (it - side.first) as usize)
    };
    let sum = table
        .kind
        .has_numbers()
        .then(|| sum_of_games(table.kind, sides, &zero, &|at| entries[index(at)]))?;
    let values = sum.filter(|it| holds(it, Target::Entries, table, &[]))?;
    Some(Guess::new([Some(values.clone()), Some(zeros_of(&values))], Vec::new()))
}

/// The rules of a table that also hold at the `learned` positions past it. Where the catalogue has
/// none, it searches for those that are `wanted`.
pub(super) fn propose(
    table: &Contents,
    learned: &[Point],
    wanted: &[Target],
    effort: Effort,
) -> Guess {
    let mut guess = ask_the_catalogue(table).or_else(|| as_a_sum(table)).unwrap_or_default();
    for (rule, target) in [(&mut guess.values, Target::Entries), (&mut guess.zeros, Target::Zeros)]
    {
        *rule = rule.take().filter(|rule| fits(rule, target, learned));
    }
    search(table, &[], learned, wanted, effort, &mut guess);
    guess
}

/// A bolder guess, for a table that [`propose`] found no rule for. For zeros, it holds outcomes.
pub(super) fn propose_again(
    table: &Contents,
    learned: &[Point],
    target: Target,
    effort: Effort,
) -> Option<Expr> {
    let is_right = |rule: &Expr| holds(rule, target, table, &[]) && fits(rule, target, learned);
    let has_a_gap = table.shape == Shape::Numbers(3) && target == Target::Zeros;
    if let Some(rule) = beatty_with_any_gap().into_iter().find(|it| has_a_gap && is_right(it)) {
        return Some(rule);
    }
    let data = searched_part(table, learned);
    discovery::find_again(&data, learned.len(), target, effort).filter(is_right)
}

/// Looks for the `wanted` rules that `guess` lacks. They must give the `next` entries past the table
/// too, and those of the `learned` positions.
fn search(
    table: &Contents,
    next: &[u64],
    learned: &[Point],
    wanted: &[Target],
    effort: Effort,
    guess: &mut Guess,
) {
    let (kind, data) = (table.kind, OnceCell::new());
    let mut search = |target, effort| {
        let data = data.get_or_init(|| searched_part(table, learned));
        let found = discovery::find(data, learned.len(), target, effort);
        guess.leads.extend(found.lead.map(|text| Lead::Partial(target, text)));
        let is_whole = data.points.len() == table.entries.len() + learned.len() && next.is_empty();
        let rule = found.rule.filter(|rule| is_whole || holds(rule, target, table, next))?;
        let unguarded = rule.simplified().unguarded();
        let needs_no_guard =
            holds(&unguarded, target, table, next) && fits(&unguarded, target, learned);
        let rule = if needs_no_guard { unguarded } else { rule };
        guess.fitted = format!("{} of the smaller positions", found.fitted);
        // What was said of a table with no rule no longer holds.
        guess.leads.clear();
        Some(rule)
    };

    let wants_values = wanted.contains(&Target::Entries) && kind.has_numbers();
    if wants_values && guess.values.is_none() {
        guess.values = search(Target::Entries, effort);
        guess.zeros = guess.values.as_ref().map(zeros_of).or(guess.zeros.take());
    }
    let has_zeros = kind.says_who_wins() || table.entries.iter().any(|entry| entry == 0);
    if wanted.contains(&Target::Zeros) && has_zeros && guess.zeros.is_none() {
        // Two whole searches would take twice the time that is promised.
        let is_second = wants_values && effort == Effort::Times(1);
        guess.zeros = search(Target::Zeros, if is_second { Effort::Short } else { effort });
    }
}

/// All of the table, or the corner of a large box, and then the `learned` positions.
fn searched_part(table: &Contents, learned: &[Point]) -> Data {
    let is_range = table.shape == Shape::Numbers(1);
    let most = if is_range { MOST_SEARCHED_HEAPS } else { MOST_SEARCHED_TUPLES };
    let mut corner = table.positions.sides().to_vec();
    while corner.iter().map(|side| side.count).product::<usize>() > most {
        let longest = corner.iter_mut().max_by_key(|side| side.count).expect("a box has a side");
        longest.count -= longest.count.div_ceil(16);
    }
    let mut buffer = Vec::new();
    let is_inside = |&index: &usize| {
        let mut numbers = table.positions.numbers(index, &mut buffer).iter().zip(&corner);
        numbers.all(|(number, side)| number - side.first < side.count as u64)
    };
    let points = (0..table.entries.len()).filter(is_inside).map(|index| table.point(index));
    let points = points.chain(learned.iter().cloned()).collect();
    Data { shape: table.shape, names: table.names.clone(), points }
}

fn fits(rule: &Expr, target: Target, points: &[Point]) -> bool {
    points.iter().all(|point| rule.at(point.at()) == Some(target.wanted(point.entry)))
}

fn holds(rule: &Expr, target: Target, table: &Contents, next: &[u64]) -> bool {
    let (count, mut buffer) = (table.entries.len(), Vec::new());
    let gives = |numbers: &[u64], features: &[u64], entry| {
        rule.at(At::new(numbers, features)) == Some(target.wanted(entry))
    };
    // Only an engine's table, which starts at heap 0, has more entries. Their features are unknown.
    let mut further = (count as u64..).zip(next).filter(|_| table.features.is_empty());
    (0..count).all(|index| {
        let numbers = table.positions.numbers(index, &mut buffer);
        gives(numbers, &table.features_at(index), table.entries.get(index))
    }) && further.all(|(heap, &entry)| gives(&[heap], &[], entry.into()))
}
