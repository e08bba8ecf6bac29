//! The one way from a table of any positions to its rules.

use super::data::{Data, Shape};
use super::entry::{Kind, LOST_AND_DRAWN};
use super::expression::Offset;
use super::findings::{Findings, Guess};
use super::formula::zeros_of;
use super::one::{self, Row};
use super::searched;
use super::two::{self, Plane, Side};

pub(super) fn guess(data: &Data, kind: Kind, effort: u32) -> Findings {
    if kind == Kind::Labels {
        return Findings::of_labels(LOST_AND_DRAWN.map(|label| {
            let mut marks = data.clone();
            for point in &mut marks.points {
                point.entry = (point.entry != label.into()).into();
            }
            guess(&marks, Kind::Outcomes, effort)
        }));
    }
    let known = ask_the_catalogue(data, kind).unwrap_or_else(|| Guess::none(data.points.len()));
    let guess = searched::complete(known, kind, data, effort, |_, _| true);
    let entries = data.points.iter().map(|point| point.entry);
    Findings::new(guess, kind, entries, &data.shape.variables(), &data.feature_names)
}

/// The catalogue reads only a full range or a full box.
fn ask_the_catalogue(data: &Data, kind: Kind) -> Option<Guess> {
    let sides = full_box(data)?;
    let mut points = Vec::from_iter(&data.points);
    points.sort_by_key(|point| &point.numbers);
    let ask = |kind, natural: &dyn Fn(i128) -> Option<i128>| {
        let entries = points.iter().map(|point| natural(point.entry)?.try_into().ok());
        let entries: Vec<u64> = entries.collect::<Option<_>>()?;
        match sides[..] {
            [n] => Some(one::guess(Row { kind, first: n.first, entries: &entries }, &[])),
            [a, b] => Some(two::guess(&Plane { kind, a, b, entries })),
            _ => None,
        }
    };
    let scores = points.iter().map(|point| point.entry);
    let (least, greatest) = (scores.clone().min()?, scores.max()?);
    if least >= 0 {
        return ask(kind, &Some);
    }

    // Its families rise from 0, so signed scores are measured from one end, and then the other.
    for offset in [Offset::Above(least.max(-i128::MAX)), Offset::Below(greatest.max(0))] {
        if let Some(Guess { values: Some(naturals), extent, .. }) =
            ask(kind, &|it| offset.natural(it))
        {
            let scores = offset.scores(naturals);
            return Some(Guess::new([Some(scores.clone()), Some(zeros_of(&scores))], extent));
        }
    }
    let has_zero = points.iter().any(|point| point.entry == 0);
    has_zero.then(|| ask(Kind::Outcomes, &|score| Some((score != 0).into())))?
}

/// The range of each number, if every position within them is in the table.
fn full_box(data: &Data) -> Option<Vec<Side>> {
    let Shape::Numbers(count) = data.shape else { return None };
    let (mut sides, mut volume) = (Vec::new(), 1_usize);
    for index in 0..count {
        let numbers = data.points.iter().map(|point| point.numbers[index]);
        let (least, greatest) = (numbers.clone().min()?, numbers.max()?);
        let count = usize::try_from(greatest - least).ok()?.checked_add(1)?;
        volume = volume.checked_mul(count)?;
        sides.push(Side { first: least, count });
    }
    (volume == data.points.len()).then_some(sides)
}
