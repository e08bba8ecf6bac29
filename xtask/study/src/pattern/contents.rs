//! A table without the user's type of position, so that the work on it is compiled once.

use super::catalogue::Side;
use super::data::{Point, Shape};
use super::entry::{Entries, Kind};
use super::names::Names;
use std::collections::BTreeSet;

#[derive(Clone, Debug)]
pub(super) struct Contents {
    pub kind: Kind,
    pub shape: Shape,
    pub names: Names,
    pub positions: Positions,
    pub entries: Entries,
    /// The values of each feature.
    pub features: Vec<Vec<u64>>,
    pub beyond: Beyond,
}

/// They come by length, and then as in a dictionary. Opaque ones keep the user's order.
#[derive(Clone, Debug)]
pub(super) enum Positions {
    /// Every position within a range for each number.
    Box(Vec<Side>),
    Listed(Vec<Vec<u64>>),
}

/// What is known of the heaps past a table of consecutive ones.
#[derive(Clone, Debug)]
pub(super) enum Beyond {
    /// The next values, if any, which may refute a guess.
    Next(Vec<u64>),
    /// The values from the first position on, so many that their proved period is their only one.
    Proof(Vec<u64>),
    /// A move takes so many stones that no table within reach shows what it does.
    UnseenMove(usize),
}

/// Adds the numbers of the position at an index to a list.
pub(super) type Reader<'a> = &'a dyn Fn(usize, &mut Vec<u64>);

impl Positions {
    /// The box that `count` positions fill, if they do so in order.
    pub fn full_box(shape: Shape, count: usize, read: Reader) -> Option<Self> {
        let (Shape::Numbers(_), Some(last_index)) = (shape, count.checked_sub(1)) else {
            return None;
        };
        let (mut one, mut other) = (Vec::new(), Vec::new());
        read(0, &mut one);
        read(last_index, &mut other);
        let (mut sides, mut volume) = (Vec::new(), 1_usize);
        for (&first, last) in one.iter().zip(&other) {
            let count = usize::try_from(last.checked_sub(first)?).ok()?.checked_add(1)?;
            volume = volume.checked_mul(count)?;
            sides.push(Side { first, count });
        }
        let full = Self::Box(sides);
        let is_in_place = |index| {
            one.clear();
            read(index, &mut one);
            one == full.numbers(index, &mut other)
        };
        (volume == count && (0..count).all(is_in_place)).then_some(full)
    }

    /// The positions in order and without repeats, and the index that each of them had. `agree` gets
    /// the indices of two that are the same.
    pub fn sorted(
        shape: Shape,
        mut lists: Vec<Vec<u64>>,
        agree: &dyn Fn(usize, usize),
    ) -> (Self, Vec<usize>) {
        let mut order = Vec::from_iter(0..lists.len());
        order.sort_by_key(|&index| (lists[index].len(), &lists[index]));
        order.dedup_by(|&mut later, &mut earlier| {
            (lists[later] == lists[earlier]).then(|| agree(earlier, later)).is_some()
        });
        let lists = Vec::from_iter(order.iter().map(|&index| std::mem::take(&mut lists[index])));
        let full = Self::full_box(shape, lists.len(), &|index, out| out.extend(&lists[index]));
        (full.unwrap_or(Self::Listed(lists)), order)
    }

    /// A box stores no numbers, so it writes them to `buffer`.
    pub fn numbers<'a>(&'a self, mut index: usize, buffer: &'a mut Vec<u64>) -> &'a [u64] {
        let sides = match self {
            Self::Listed(lists) => return &lists[index],
            Self::Box(sides) => sides,
        };
        buffer.resize(sides.len(), 0);
        for (number, side) in buffer.iter_mut().zip(sides).rev() {
            *number = side.first + (index % side.count) as u64;
            index /= side.count;
        }
        buffer
    }

    pub fn sides(&self) -> &[Side] {
        match self {
            Self::Box(sides) => sides,
            Self::Listed(_) => &[],
        }
    }
}

impl Contents {
    pub fn new(kind: Kind, shape: Shape, positions: Positions, entries: Entries) -> Self {
        let (names, beyond) = (Names::of(shape), Beyond::Next(Vec::new()));
        Self { kind, shape, names, positions, entries, features: Vec::new(), beyond }
    }

    pub fn point(&self, index: usize) -> Point {
        Point {
            numbers: self.positions.numbers(index, &mut Vec::new()).to_vec(),
            features: self.features_at(index),
            entry: self.entries.get(index),
        }
    }

    pub fn features_at(&self, index: usize) -> Vec<u64> {
        self.features.iter().map(|values| values[index]).collect()
    }

    /// The outcomes that are lost just where this table has `entry`.
    pub fn marks_of(&self, entry: i128) -> Self {
        let marks = |values: &[u64]| {
            values.iter().map(|&value| u64::from(i128::from(value) != entry)).collect()
        };
        Self {
            kind: Kind::Outcomes,
            shape: self.shape,
            names: self.names.clone(),
            positions: self.positions.clone(),
            entries: Entries::Natural(self.entries.marks_of(entry)),
            features: self.features.clone(),
            beyond: match &self.beyond {
                Beyond::Next(next) => Beyond::Next(marks(next)),
                Beyond::Proof(values) => Beyond::Proof(marks(values)),
                Beyond::UnseenMove(taken) => Beyond::UnseenMove(*taken),
            },
        }
    }
}

/// Replaces the codes of letters with numbers that are small enough for a rule to name, and gives
/// the letter of each.
pub(super) fn rank_letters(lists: &mut [Vec<u64>]) -> Vec<char> {
    let digits = u64::from('0')..=u64::from('9');
    let used: BTreeSet<u64> = lists.iter().flatten().copied().collect();
    let are_digits = used.iter().all(|code| digits.contains(code));
    let alphabet = if are_digits { Vec::from_iter(digits) } else { Vec::from_iter(used) };
    for code in lists.iter_mut().flatten() {
        *code = alphabet.partition_point(|letter| letter < code) as u64;
    }
    alphabet.into_iter().filter_map(|code| char::from_u32(code as u32)).collect()
}
