//! Which positions a table has: the smallest legal ones, as far as the rules reach.

use super::solver::{Limit, Solver, size};
use crate::pattern::data::Shape;
use crate::pattern::oracle::{RulesError, Signature};
use crate::small;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Instant;

/// About so many positions of one length are tried, in the search for the least legal numbers.
const SURVEYED: f64 = 4096.0;

/// `legal` is asked about so many candidates for each position that is wanted.
const CANDIDATES_A_POSITION: usize = 24;

/// Asking `legal` is taken to be so many times cheaper than solving.
const CHEAPNESS_OF_LEGAL: f64 = 8.0;

const LONGEST_LIST: usize = 16;

/// The most lists of one length that are enumerated at once.
const MOST_LISTED: f64 = 300_000.0;

/// So many lists are solved in every order, to see whether the order matters.
const LISTS_IN_EVERY_ORDER: usize = 700;

/// Fewer will do if so many of them do not have the commonest entry.
const LEAST_UNUSUAL_LISTS: usize = 8;

/// What the order of a list's elements does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Unknown,
    Matters,
    /// Only sorted lists are legal.
    Ascends,
    /// Every order has the entry of the sorted list.
    Free,
}

/// A table that grows. Numbers fill a box, since the catalogue reads nothing else. Lists have large
/// elements if they are short, and small ones if they are long.
pub struct Growth {
    /// All are solved.
    pub positions: Vec<Vec<u64>>,
    pub order: Order,
    /// One for each number before the list, and then one for the list's elements.
    pub axes: Vec<Axis>,
    /// One for each length, from 1.
    rows: Vec<Row>,
    /// The first position at which the last growth stopped short, if play from it seems endless.
    pub endless: Option<RulesError>,
    /// The first position at which the last growth stopped short.
    pub unsolved: Option<Vec<u64>>,
}

#[derive(Clone, Copy)]
pub struct Axis {
    /// The least legal value.
    pub first: u64,
    /// How far above it the table's values go.
    pub span: u64,
    /// How many values have been tried.
    tried: u64,
    /// How many a counterexample calls for.
    aim: u64,
}

impl Axis {
    /// Whether `legal` seems to allow no more values.
    pub fn is_bounded(&self) -> bool {
        self.tried > self.span + self.span / 2 + 11
    }
}

/// The lists of one length.
#[derive(Clone, Default)]
struct Row {
    /// Those whose elements are less than this above the least are in the table.
    span: u64,
    count: usize,
    /// The legal lists of the next span, once they are known.
    next: Option<Vec<Vec<u64>>>,
}

impl Growth {
    pub fn new(solver: &mut Solver, deadline: Instant) -> Result<Self, RulesError> {
        let Signature { shape, ref alphabet, .. } = *solver.signature();
        let may_be_sorted = matches!(shape, Shape::List(_)) && alphabet.is_none();
        let axis = |first| Axis { first, span: 0, tried: 1, aim: 0 };
        Ok(Self {
            positions: Vec::new(),
            order: if may_be_sorted { Order::Unknown } else { Order::Matters },
            axes: least_values(solver, deadline)?.into_iter().map(axis).collect(),
            rows: vec![Row::default(); LONGEST_LIST],
            endless: None,
            unsolved: None,
        })
    }

    /// Grows to about `wanted` positions, or as far as the limit allows.
    pub fn grow(
        &mut self,
        solver: &mut Solver,
        wanted: usize,
        limit: Limit,
    ) -> Result<(), RulesError> {
        (self.endless, self.unsolved) = (None, None);
        if !solver.signature().shape.has_list() {
            return self.grow_box(solver, wanted, limit);
        }
        if self.order == Order::Unknown {
            self.grow_lists(solver, LISTS_IN_EVERY_ORDER, limit.share(2, solver.work))?;
            self.set_order(self.order_seen(solver));
        }
        self.grow_lists(solver, wanted, limit)
    }

    /// Adds lists that were found in another way than by listing them all, if they are new and legal.
    /// Returns whether any were, and all of those could be solved.
    pub fn include(
        &mut self,
        solver: &mut Solver,
        mut lists: Vec<Vec<u64>>,
        limit: Limit,
    ) -> Result<bool, RulesError> {
        if self.is_sorted() {
            lists.iter_mut().for_each(|list| *list = sorted(solver.signature().shape, list));
        }
        let mut seen = HashSet::<_>::from_iter(self.positions.iter().cloned());
        lists.retain(|list| seen.insert(list.clone()));
        let (mut lists, _) = solver.legal(lists, limit.deadline)?;
        lists.sort_by_key(|list| size(list));
        let (count, solved) = (lists.len(), self.solve(solver, &lists, limit)?);
        lists.truncate(solved);
        self.add(lists);
        Ok(solved == count && count > 0)
    }

    /// Makes a box grow first to where `position` is well inside it. Returns the size of that box.
    pub fn aim_at(&mut self, position: &[u64]) -> usize {
        // A period must show twice after its last exception.
        let margin = if position.len() == 1 { 4 } else { 2 };
        let mut volume = 1_u64;
        for (axis, &number) in self.axes.iter_mut().zip(position) {
            axis.aim = (number.saturating_sub(axis.first)).saturating_add(2).saturating_mul(margin);
            volume = volume.saturating_mul(axis.aim.max(axis.span + 1));
        }
        volume.try_into().unwrap_or(usize::MAX)
    }

    pub fn set_order(&mut self, order: Order) {
        let was_sorted = self.is_sorted();
        self.order = order;
        if self.is_sorted() != was_sorted {
            self.positions.clear();
            self.rows.fill(Row::default());
        }
    }

    pub fn is_sorted(&self) -> bool {
        matches!(self.order, Order::Ascends | Order::Free)
    }

    /// Each length that the table has, and how far above the least its elements go.
    pub fn lengths(&self) -> Vec<(usize, u64)> {
        let most = self.axes[self.axes.len() - 1].span;
        let rows = (1..).zip(&self.rows).filter(|(_, row)| row.count > 0);
        rows.map(|(length, row)| (length, most.min(row.span.saturating_sub(1)))).collect()
    }

    fn order_seen(&self, solver: &Solver) -> Order {
        let shape = solver.signature().shape;
        let entries: HashMap<_, _> =
            self.positions.iter().map(|it| (it, solver.known(it))).collect();
        let mut order = Order::Ascends;
        for position in &self.positions {
            let sorted = sorted(shape, position);
            if sorted != *position {
                if entries.get(&sorted) != Some(&entries[position]) {
                    return Order::Matters;
                }
                order = Order::Free;
            }
        }
        // Lists that all have one entry, or only one order, show nothing.
        let mut counts = HashMap::<_, usize>::new();
        for (_, entry) in entries.iter().filter(|(it, _)| !is_uniform(&it[shape.parameters()..])) {
            *counts.entry(entry).or_default() += 1;
        }
        let unusual = counts.values().sum::<usize>() - counts.values().max().unwrap_or(&0);
        let is_known = unusual >= LEAST_UNUSUAL_LISTS || entries.len() >= LISTS_IN_EVERY_ORDER;
        if is_known { order } else { Order::Unknown }
    }

    fn grow_box(
        &mut self,
        solver: &mut Solver,
        wanted: usize,
        limit: Limit,
    ) -> Result<(), RulesError> {
        let (count, largest) = (self.axes.len(), solver.signature().largest);
        let (mut are_stuck, mut candidates) = (vec![false; count], 0);
        if self.positions.is_empty() {
            let corner = vec![self.axes.iter().map(|axis| axis.first).collect()];
            let (corner, _) = solver.legal(corner, limit.deadline)?;
            if self.solve(solver, &corner, limit)? < corner.len() {
                return Ok(());
            }
            self.add(corner);
        }
        while self.positions.len() < wanted && candidates < wanted * CANDIDATES_A_POSITION {
            let is_open = |&index: &usize| {
                let axis = &self.axes[index];
                // One number alone is cheap to try, and its legal values may be far apart.
                let has_more =
                    if count == 1 { axis.tried < 4 * axis.span + 1000 } else { !axis.is_bounded() };
                !are_stuck[index] && has_more && axis.tried <= largest - axis.first
            };
            let urgency =
                |&it: &usize| (self.axes[it].tried >= self.axes[it].aim, self.axes[it].tried);
            let Some(index) = (0..count).filter(is_open).min_by_key(urgency) else { break };
            let Axis { first, tried, .. } = self.axes[index];
            let width = (tried / 8).clamp(1, largest - first - (tried - 1));
            let sides = self.axes.iter().enumerate().map(|(other, axis)| match other == index {
                true => Vec::from_iter((tried..tried + width).map(|it| first + it)),
                false => Vec::from_iter((0..axis.tried).map(|it| axis.first + it)),
            });
            let slab = product(sides);
            candidates += slab.len();
            let (mut slab, true) = solver.legal(slab, limit.deadline)? else { break };
            slab.sort_by_key(|position| size(position));
            let solved = self.solve(solver, &slab, limit.share(count.min(2), solver.work))?;
            are_stuck[index] = solved < slab.len();
            if !are_stuck[index] {
                self.axes[index].tried += width;
                self.add(slab);
            } else if count == 1 {
                self.axes[0].tried = slab[solved][0] - first;
                slab.truncate(solved);
                self.add(slab);
            }
        }
        Ok(())
    }

    fn grow_lists(
        &mut self,
        solver: &mut Solver,
        wanted: usize,
        limit: Limit,
    ) -> Result<(), RulesError> {
        let Signature { shape, ref alphabet, largest, .. } = *solver.signature();
        let most = alphabet.as_ref().map_or(largest, |letters| letters.len().max(1) as u64 - 1);
        let elements = self.axes.len() - 1;
        // No span is tried again, nor a greater one, at the length where it failed or a greater one.
        let (mut failures, mut candidates) = (Vec::new(), 0);
        while self.positions.len() < wanted
            && candidates < wanted.max(4096) * CANDIDATES_A_POSITION
            && !limit.is_reached(solver.work)
        {
            let Axis { first, span: seen, .. } = self.axes[elements];
            let is_open = |&length: &usize| {
                let span = self.rows[length - 1].span;
                (self.positions.is_empty() || span <= 2 * seen + 3)
                    && span <= most.saturating_sub(first)
                    && self.candidates(shape, length) <= MOST_LISTED
                    && !failures.iter().any(|&(long, wide)| length >= long && span >= wide)
            };
            let open = (1..=LONGEST_LIST).filter(is_open);
            let Some(length) = open.min_by_key(|&length| self.cost(shape, length)) else { break };
            let Some(mut lists) = self.rows[length - 1].next.take() else {
                let lists = self.next_lists(shape, length, most);
                candidates += lists.len();
                let (lists, true) = solver.legal(lists, limit.deadline)? else { break };
                self.rows[length - 1].next = Some(lists);
                continue;
            };
            lists.sort_by_key(|list| size(list));
            let solved = self.solve(solver, &lists, limit.share(3, solver.work))?;
            let row = &mut self.rows[length - 1];
            if solved < lists.len() {
                failures.push((length, row.span));
                row.next = Some(lists);
                continue;
            }
            (row.span, row.count) = (row.span + 1, row.count + lists.len());
            self.axes[elements].tried = self.axes[elements].tried.max(row.span);
            self.add(lists);
        }
        Ok(())
    }

    /// How many lists of this length have at most the next span, legal or not.
    fn candidates(&self, shape: Shape, length: usize) -> f64 {
        let values = self.rows[length - 1].span as f64 + 1.0;
        let lists = match (self.is_sorted(), shape) {
            (true, _) => (0..length).map(|it| (values + it as f64) / (it + 1) as f64).product(),
            (_, Shape::Pairs) => values.powi(2 * length as i32),
            _ => values.powi(length as i32),
        };
        lists * (values + 1.0).powi(shape.parameters() as i32)
    }

    /// The length of least cost grows next. Lists are weighed by their length and their elements, or
    /// else the table would be all single large heaps and long rows of zeros.
    fn cost(&self, shape: Shape, length: usize) -> u64 {
        let row = &self.rows[length - 1];
        let more = match &row.next {
            Some(lists) => lists.len(),
            None => (self.candidates(shape, length) / CHEAPNESS_OF_LEGAL) as usize,
        };
        ((row.count + more + length) * length.max(2).pow(2)) as u64 * (row.span + 1)
    }

    /// The lists that the next span adds. Parameters go one further than elements.
    fn next_lists(&self, shape: Shape, length: usize, most: u64) -> Vec<Vec<u64>> {
        let span = self.rows[length - 1].span;
        let (elements, parameters) = self.axes.split_last().expect("a list has an axis");
        let values = elements.first..=elements.first + span;
        let lists = match (self.is_sorted(), shape) {
            (true, _) => Vec::from_iter(small::multisets([length], values)),
            (_, Shape::Pairs) => Vec::from_iter(small::lists([2 * length], values)),
            _ => Vec::from_iter(small::lists([length], values)),
        };
        let last = |axis: &Axis| axis.first.saturating_add(span + 1);
        let sides = parameters.iter().map(|it| Vec::from_iter(it.first..=last(it).min(most)));
        let mut positions = Vec::new();
        for head in product(sides) {
            let is_new = head.iter().zip(parameters).any(|(&number, axis)| number == last(axis));
            let new = lists.iter().filter(|it| is_new || it.contains(&(elements.first + span)));
            positions.extend(new.map(|list| [&head[..], list].concat()));
        }
        positions
    }

    /// How many of the first `positions` could be solved.
    fn solve(
        &mut self,
        solver: &mut Solver,
        positions: &[Vec<u64>],
        limit: Limit,
    ) -> Result<usize, RulesError> {
        let solved = solver.entries(positions, limit)?.len();
        if let (Some(position), None) = (positions.get(solved), &self.unsolved) {
            self.endless = solver.is_endless(position).then(|| solver.unsolved(position));
            self.unsolved = Some(position.clone());
        }
        Ok(solved)
    }

    fn add(&mut self, positions: Vec<Vec<u64>>) {
        let last = self.axes.len() - 1;
        for (index, number) in positions.iter().flat_map(|it| it.iter().enumerate()) {
            let axis = &mut self.axes[index.min(last)];
            axis.span = axis.span.max(number - axis.first);
        }
        self.positions.extend(positions);
    }
}

/// The same position with its list in ascending order.
pub fn sorted(shape: Shape, position: &[u64]) -> Vec<u64> {
    let mut sorted = position.to_vec();
    sorted[shape.parameters()..].sort_unstable();
    sorted
}

fn is_uniform(list: &[u64]) -> bool {
    list.windows(2).all(|pair| pair[0] == pair[1])
}

/// Every way to take one value from each side.
fn product(sides: impl Iterator<Item = Vec<u64>>) -> Vec<Vec<u64>> {
    let mut tuples = vec![Vec::new()];
    for side in sides {
        let longer =
            tuples.iter().flat_map(|it| side.iter().map(|&last| [&it[..], &[last]].concat()));
        tuples = longer.collect();
    }
    tuples
}

/// The least value of each axis among some small legal positions, and those at the rules' constants.
fn least_values(solver: &mut Solver, deadline: Instant) -> Result<Vec<u64>, RulesError> {
    let Signature { shape, ref alphabet, largest, ref constants, .. } = *solver.signature();
    let (axes, lengths) = match shape {
        Shape::Numbers(count) => (count, vec![count]),
        Shape::Pairs => (1, vec![2, 4]),
        _ => (shape.parameters() + 1, Vec::from_iter((1..=3).map(|it| shape.parameters() + it))),
    };
    if alphabet.is_some() {
        return Ok(vec![0]);
    }
    let mut landmarks =
        BTreeSet::from_iter(constants.iter().flat_map(|&it| [it, it.saturating_add(1)]));
    landmarks.extend((2..=6).map(|power| 10_u64.pow(power)));

    let mut legal = Vec::new();
    for is_wide in [false, true] {
        for &length in &lengths {
            let side = SURVEYED.powf(1.0 / length as f64) as u64;
            let far = landmarks.range(side..).take(if is_wide { 2 * side as usize } else { 0 });
            let values = (0..side).chain(far.copied()).filter(|&value| value <= largest);
            legal.extend(solver.legal(small::lists([length], values).collect(), deadline)?.0);
        }
        if !legal.is_empty() {
            break;
        }
    }
    let mut firsts = Vec::new();
    for axis in 0..axes {
        let places = legal.iter().flat_map(|it| (0..it.len()).map(move |place| (it, place)));
        let on_axis = places.filter(|&(_, place)| place.min(axes - 1) == axis);
        let Some((position, place)) = on_axis.min_by_key(|&(it, place)| it[place]) else {
            return Ok(vec![0; axes]);
        };
        // It may have been found at a landmark, with legal values below it.
        let mut least = position.clone();
        for bit in (0..u64::BITS - position[place].leading_zeros()).rev() {
            let mut lower = least.clone();
            lower[place] = lower[place].saturating_sub(1 << bit);
            least = solver.legal(vec![lower], deadline)?.0.pop().unwrap_or(least);
        }
        firsts.push(least[place]);
    }
    Ok(firsts)
}
