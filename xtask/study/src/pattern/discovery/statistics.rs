//! Finds the few statistics of a position that decide its entry, and searches again on those alone.
//!
//! With two or three inputs instead of every fold of a list, the same budget reaches far longer terms.

use super::folds::Folds;
use super::recurrences::find_recurrence;
use super::rounds::{Effort, find_with_credit};
use super::rows::scrambled;
use super::split::Split;
use crate::pattern::data::{Data, Point, Shape, Target};
use crate::pattern::expression::{Binary, Expr, Variable};
use crate::pattern::names::Names;
use sg_core::internals::Interner;
use std::collections::HashSet;

/// A position of the new table has at most so many numbers, whose statistics cost so much together.
const MOST_STATISTICS: usize = 4;
const MOST_COST: u32 = 5;

/// That many positions agree with each of the new table is evidence too, for a rule of this cost.
const CREDIT: u32 = 6;

/// Each is a whole search.
const MOST_TRIED: usize = 3;

/// Folds are slow and many, so they are chosen on about so many lists.
const MOST_LISTS: usize = 2000;

/// The items of lists that the cheapest folds may take.
const BUDGET: usize = 1 << 21;

struct Statistic {
    expr: Expr,
    cost: u32,
    column: Vec<u64>,
}

/// Some statistics that decide each entry, or what it lacks of a `total`. That is often simpler.
#[derive(Clone)]
struct Restatement<'a> {
    statistics: Vec<&'a Statistic>,
    total: Option<&'a Statistic>,
    /// How many positions are left.
    classes: usize,
}

/// The last `learned` points of the data have refuted other rules. For zeros, each entry is 0 or 1.
pub fn find_again(data: &Data, learned: usize, target: Target, effort: Effort) -> Option<Expr> {
    let (table, past) = data.points.split_at(data.points.len() - learned);
    let is_drawn =
        |index| !data.shape.has_list() || scrambled(index) as usize % table.len() < MOST_LISTS;
    let drawn = (0..table.len()).filter(|&index| is_drawn(index)).map(|index| &table[index]);
    let points = Vec::from_iter(drawn.chain(past));
    let pool = pool(data, target, &points)?;
    let mut restatements = restatements(&pool, &points, target);
    restatements.truncate(MOST_TRIED);
    let closed =
        |data: &Data, learned| find_with_credit(data, learned, target, effort, CREDIT).rule;
    let recursive = |data: &Data, learned| find_recurrence(data, learned, target, effort);
    let first = |search: Search| restatements.iter().find_map(|it| it.rule(data, learned, search));
    let rule = first(&closed);
    if rule.is_some() || data.shape.has_list() {
        return rule;
    }
    recursive(data, learned).or_else(|| first(&recursive))
}

/// It takes a table, and how many of its last points were learned.
type Search<'a> = &'a dyn Fn(&Data, usize) -> Option<Expr>;

/// The best of each cost, if it leaves clearly fewer positions than the cheaper ones.
fn restatements<'a>(
    pool: &'a [Statistic],
    points: &[&Point],
    target: Target,
) -> Vec<Restatement<'a>> {
    let is_total = |it: &&Statistic| {
        let fits = |(point, &total): (&&Point, &u64)| (0..=total.into()).contains(&point.entry);
        target == Target::Entries && it.cost == 1 && points.iter().zip(&it.column).all(fits)
    };
    let (mut all, mut classes) = (Vec::new(), points.len());
    for cost in 1..=MOST_COST {
        // Symmetry in two numbers leaves just over half of the positions.
        let (mut best, mut fewest) = (None, classes * 3 / 5);
        for total in [None].into_iter().chain(pool.iter().filter(is_total).map(Some)) {
            let mut chosen = Restatement { statistics: Vec::new(), total, classes: fewest };
            let entries = Vec::from_iter(points.iter().map(|point| chosen.entry(point)));
            let mut choice = Choice { entries, fewest, best: None };
            choice.extend(
                pool,
                cost - u32::from(total.is_some()),
                &mut chosen,
                &vec![0; points.len()],
            );
            (best, fewest) = (choice.best.or(best), choice.fewest);
        }
        classes = best.as_ref().map_or(classes, |it: &Restatement| it.classes);
        all.extend(best);
    }
    all
}

impl Restatement<'_> {
    fn entry(&self, point: &Point) -> Option<i128> {
        match self.total {
            Some(total) => Some(total.expr.at(point.at())? - point.entry),
            None => Some(point.entry),
        }
    }

    fn rule(&self, data: &Data, learned: usize, search: Search) -> Option<Expr> {
        let shape = Shape::Numbers(self.statistics.len());
        let mut restated = Data { shape, names: Names::of(shape), points: Vec::new() };
        let (mut seen, mut in_table) = (HashSet::new(), 0);
        for (index, point) in data.points.iter().enumerate() {
            let numbers = self.statistics.iter().map(|it| it.expr.natural_at(point.at()));
            let numbers: Vec<u64> = numbers.collect::<Option<_>>()?;
            if seen.insert(numbers.clone()) {
                in_table += usize::from(index + learned < data.points.len());
                let entry = self.entry(point)?;
                restated.points.push(Point { numbers, features: Vec::new(), entry });
            }
        }
        let rule = search(&restated, restated.points.len() - in_table)?;
        let inputs = self.statistics.iter().map(|it| it.expr.clone());
        let rule = rule.with_each(&Vec::from_iter(shape.variables().into_iter().zip(inputs)));
        Some(match self.total {
            Some(total) => Binary::Subtract.of(total.expr.clone(), rule),
            None => rule,
        })
    }
}

/// The plainest statistics, cheapest first, and one for each column.
fn pool(data: &Data, target: Target, points: &[&Point]) -> Option<Vec<Statistic>> {
    let mut inputs = data.shape.numbers();
    inputs.extend((0..data.names.features.len()).map(|it| Expr::variable(Variable::Feature(it))));
    let mut all = Vec::from_iter(inputs.iter().map(|it| (it.clone(), 1)));
    if data.shape.has_list() {
        let split = Split::new(data, target);
        let sample = split.fitted.first().map(|_| split.sample(&[]))?;
        let lists = sample.points.iter().map(|point| &point.numbers[..]).collect();
        let mut folds = Folds::new(lists, data, false, BUDGET);
        (1..=3).for_each(|cost| folds.of_cost(cost, |fold, _| all.push((fold().expr(), cost))));
    } else if inputs.len() > 1 {
        for operator in [Binary::Min, Binary::Max, Binary::Add, Binary::Xor] {
            all.extend(inputs.iter().cloned().reduce(|a, b| operator.of(a, b)).map(|it| (it, 1)));
        }
        let rest = |it: &Expr| Binary::Remainder.of(it.clone(), Expr::number(2));
        all.extend(inputs.iter().map(|it| (rest(it), 2)));
    }
    let (mut pool, mut seen) = (Vec::new(), HashSet::new());
    for (expr, cost) in all {
        let column: Option<Vec<u64>> = points.iter().map(|it| expr.natural_at(it.at())).collect();
        if let Some(column) = column.filter(|column| seen.insert(column.clone())) {
            pool.push(Statistic { expr, cost, column });
        }
    }
    Some(pool)
}

/// The search for the statistics that decide the entries, and that leave the fewest positions.
struct Choice<'a> {
    entries: Vec<Option<i128>>,
    fewest: usize,
    best: Option<Restatement<'a>>,
}

impl<'a> Choice<'a> {
    /// Adds each of the `pool` in turn to the `chosen`, whose values give each position its key.
    fn extend(
        &mut self,
        pool: &'a [Statistic],
        room: u32,
        chosen: &mut Restatement<'a>,
        keys: &[u64],
    ) {
        for (index, next) in pool.iter().enumerate().take_while(|(_, it)| it.cost <= room) {
            let mix = |(&key, &value): (&u64, &u64)| scrambled(key.wrapping_add(value) as usize);
            let keys = keys.iter().zip(&next.column).map(mix);
            chosen.statistics.push(next);
            if next.cost == room {
                if let Some(classes) = self.classes_of(keys) {
                    (self.fewest, self.best) =
                        (classes, Some(Restatement { classes, ..chosen.clone() }));
                }
            } else if chosen.statistics.len() < MOST_STATISTICS && 2 * next.cost <= room {
                self.extend(&pool[index + 1..], room - next.cost, chosen, &Vec::from_iter(keys));
            }
            chosen.statistics.pop();
        }
    }

    /// How many keys there are, if they are the fewest so far, and each has one entry.
    fn classes_of(&self, keys: impl Iterator<Item = u64>) -> Option<usize> {
        let (mut classes, mut entries) = (Interner::new(), Vec::new());
        for (key, &entry) in keys.zip(&self.entries) {
            match classes.find(&key) {
                Some(class) if entries[class] != entry => return None,
                Some(_) => {}
                None if entries.len() + 1 >= self.fewest => return None,
                None => entries.extend(classes.add(key).map(|_| entry)),
            }
        }
        Some(entries.len())
    }
}
