//! Which positions a rule is fitted on, which it must predict, and what chance could explain.

use super::rows::{ROWS, Rows, scrambled};
use crate::pattern::data::{Data, Point, Shape, Target};
use crate::pattern::expression::Expr;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// The rows of a sample that go to the smallest positions, where the special cases are.
const SMALLEST_SAMPLED: usize = 56;

/// The search works in 32 bits, so larger positions and entries are only ever predicted.
const LARGEST_FITTED: u64 = i32::MAX as u64;

/// There are fewer than 2^4 times as many rules for each unit of cost.
const BITS_A_COST: f64 = 4.0;

/// A table must be so many bits less likely by chance than the rule is among rules.
const MARGIN: f64 = 24.0;

/// The least that the predicted positions must tell, by themselves.
const LEAST_PREDICTED_BITS: f64 = 6.0;

/// How chance might have made a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chance {
    /// Each entry alone, as often as the table has it.
    DrawsEntries,
    /// That, or only where each run of equal entries starts. A few long runs say little.
    DrawsRuns,
}

pub struct Split<'a> {
    pub data: &'a Data,
    pub target: Target,
    /// Smallest first.
    pub fitted: Vec<&'a Point>,
    pub predicted: Vec<&'a Point>,
    /// The bits of each entry: k, if it fills 2^-k of the table.
    surprise: HashMap<i128, f64>,
}

/// Some positions to search on. If there are too few, they repeat.
pub struct Sample<'a> {
    pub points: Vec<&'a Point>,
    /// The rows that are no repeats.
    pub distinct: Rows,
    /// Those of them in which a position says nothing of its entry, unless the table does.
    pub unbiased: Rows,
    pub entries: [i64; ROWS],
}

impl<'a> Split<'a> {
    pub fn new(data: &'a Data, target: Target) -> Self {
        let mut points: Vec<&Point> = data.points.iter().collect();
        if data.shape != Shape::Opaque {
            let size =
                |point: &Point| point.numbers.iter().map(|&it| u128::from(it) + 1).sum::<u128>();
            points.sort_by_key(|&point| (size(point), &point.numbers));
        }
        let is_small = smallness(data.shape, &points);
        let (mut fitted, mut predicted): (Vec<&Point>, Vec<&Point>) =
            points.iter().partition(|point| is_small(point) && is_in_range(point, target));
        if predicted.len() < points.len() / 8 {
            predicted.extend(fitted.drain(fitted.len() * 3 / 4..));
        }

        let mut split = Self { data, target, fitted, predicted, surprise: HashMap::new() };
        for point in &points {
            *split.surprise.entry(split.wanted(point)).or_default() += 1.0;
        }
        split
            .surprise
            .values_mut()
            .for_each(|count| *count = (points.len() as f64 / *count).log2());
        split
    }

    /// What a rule must give at `point`.
    pub fn wanted(&self, point: &Point) -> i128 {
        self.target.wanted(point.entry)
    }

    pub fn all(&self) -> impl Iterator<Item = &'a Point> + '_ {
        self.fitted.iter().chain(&self.predicted).copied()
    }

    pub fn refutes(&self, rule: &Expr, point: &Point) -> bool {
        rule.at(point.at()) != Some(self.wanted(point))
    }

    /// The highest cost of a rule that chance could not make right at all of `points`.
    pub fn believable_cost(&self, points: impl Iterator<Item = &'a Point>, chance: Chance) -> u32 {
        ((self.bits(points, chance) - MARGIN) / BITS_A_COST) as u32
    }

    pub fn is_a_real_test(&self, predicted: impl Iterator<Item = &'a Point>) -> bool {
        self.bits(predicted, Chance::DrawsEntries) >= LEAST_PREDICTED_BITS
    }

    fn bits(&self, points: impl Iterator<Item = &'a Point>, chance: Chance) -> f64 {
        let (mut count, mut changes, mut last) = (0.0, 0.0, None);
        let (mut one_by_one, mut by_runs) = (0.0, 0.0);
        for entry in points.map(|point| self.wanted(point)) {
            count += 1.0;
            one_by_one += self.surprise[&entry];
            if last.replace(entry) != Some(entry) {
                changes += 1.0;
                by_runs += self.surprise[&entry];
            }
        }
        let places = changes * (std::f64::consts::E * count / changes).log2();
        if chance == Chance::DrawsRuns {
            f64::min(one_by_one, by_runs + places)
        } else {
            one_by_one
        }
    }

    /// The `counterexamples`, the smallest positions, and then others with each kind of entry in turn.
    pub fn sample(&self, counterexamples: &[&'a Point]) -> Sample<'a> {
        let (smallest, others) = self.fitted.split_at(SMALLEST_SAMPLED.min(self.fitted.len()));
        let mut shuffled: Vec<usize> = (0..others.len()).collect();
        shuffled.sort_by_key(|&index| scrambled(index));
        let mut taken = BTreeMap::<i128, usize>::new();
        shuffled.sort_by_cached_key(|&index| {
            let of_its_kind = taken.entry(self.wanted(others[index]).clamp(-1, 1)).or_default();
            *of_its_kind += 1;
            *of_its_kind
        });

        let mut seen = BTreeSet::new();
        let in_turn = shuffled.into_iter().map(|index| &others[index]);
        let chosen = counterexamples.iter().rev().chain(smallest).chain(in_turn).copied();
        let mut points: Vec<&Point> =
            chosen.filter(|&point| seen.insert(point as *const Point)).take(ROWS).collect();
        let distinct = Rows::of(|row| row < points.len());
        points = points.iter().copied().cycle().take(ROWS).collect();
        let entries = std::array::from_fn(|row| self.wanted(points[row]) as i64);
        let first_drawn =
            if self.fitted.len() > ROWS { counterexamples.len() + smallest.len() } else { 0 };
        Sample {
            points,
            distinct,
            unbiased: distinct & Rows::of(|row| row >= first_drawn),
            entries,
        }
    }
}

pub fn is_in_range(point: &Point, target: Target) -> bool {
    let entry = if target == Target::Zeros { 0 } else { point.entry.unsigned_abs() };
    let mut numbers = point.numbers.iter().chain(&point.features);
    entry <= LARGEST_FITTED.into() && numbers.all(|&number| number <= LARGEST_FITTED)
}

/// A position is small unless one of its measures is in the top quarter of those that occur. A list's
/// are its largest element and its length, of which only the very longest is not small.
fn smallness(shape: Shape, points: &[&Point]) -> impl Fn(&Point) -> bool {
    let measures = move |point: &Point| {
        if !shape.has_list() {
            return point.numbers.clone();
        }
        let (parameters, list) = point.numbers.split_at(shape.parameters());
        [&[list.iter().copied().max().unwrap_or(0), list.len() as u64], parameters].concat()
    };
    let mut occurring: Vec<BTreeSet<u64>> = Vec::new();
    for point in points {
        let measures = measures(point);
        occurring.resize(measures.len(), BTreeSet::new());
        occurring.iter_mut().zip(measures).for_each(|(set, measure)| _ = set.insert(measure));
    }
    let mut largest_small = Vec::new();
    for (index, set) in occurring.iter().enumerate() {
        let is_length = shape.has_list() && index == 1;
        let left_out = if is_length { usize::from(set.len() > 2) } else { set.len() / 4 };
        largest_small.extend(set.iter().nth_back(left_out).copied());
    }
    move |point| measures(point).iter().zip(&largest_small).all(|(measure, most)| measure <= most)
}
