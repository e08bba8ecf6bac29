//! The table of any positions.

mod answer;
mod check;
mod groups;
mod name;
mod position;

pub use answer::Answer;
pub use check::Verdict;
pub use position::Position;

use super::data::{Data, Point, Shape};
use super::entry::Kind;
use super::findings::Findings;
use super::guess::guess;
use answer::spelled;
use check::Failure;
use groups::{Group, Groups};
use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Debug, Display};
use std::hash::Hash;

/// The outcomes, labels, Grundy values or scores of any set of positions.
///
/// It prints one position a line, as `cargo xtask sg guess -` reads them.
///
/// ```
/// use sg_core::nim;
/// use sg_study::{pattern::Table, small};
///
/// let table = Table::of(small::multisets(1..=2, 1..=2), |heaps| nim::value(heaps));
/// assert!(table.to_string().lines().eq(["1 : 1", "2 : 2", "1 1 : 0", "1 2 : 3", "2 2 : 0"]));
/// ```
#[derive(Clone, Debug)]
pub struct Table<P> {
    kind: Kind,
    is_text: bool,
    /// In the order of the data's points: by length, and then as in a dictionary.
    positions: Vec<P>,
    data: Data,
}

impl<P: Position> Table<P> {
    /// The table of `entry` over positions in any order, with one call for each, in turn.
    /// O(n log n).
    ///
    /// # Panics
    ///
    /// If a position has a number outside `u64`, or comes twice with different entries.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of([(3, 5), (2, 2)], |&(a, b)| a != b);
    /// assert_eq!(table.to_string(), "2 2 : P\n3 5 : N");
    /// ```
    pub fn of<A: Answer>(
        positions: impl IntoIterator<Item = P>,
        entry: impl FnMut(&P) -> A,
    ) -> Self {
        let Self { kind, positions, data, .. } = Self::of_any(positions, entry);
        let mut rows = Vec::from_iter(positions.into_iter().zip(data.points));
        for (position, point) in &mut rows {
            point.numbers = position.numbers().unwrap_or_else(|| {
                panic!("the numbers of a position are from 0 to 2^64 - 1, unlike {position:?}")
            });
        }
        rows.sort_by(|(_, left), (_, right)| {
            (left.numbers.len(), &left.numbers).cmp(&(right.numbers.len(), &right.numbers))
        });
        let (positions, mut points): (Vec<P>, Vec<Point>) = rows.into_iter().unzip();
        if P::IS_TEXT {
            position::rank_letters(&mut points);
        }
        let data = Data { shape: P::SHAPE, points, ..data };
        Self { kind, is_text: P::IS_TEXT, positions, data }
    }
}

impl<P: Debug + Eq + Hash> Table<P> {
    /// As [`of`](Self::of), for positions of any type, such as grids. Give them smallest first.
    /// A rule can read only their [features](Self::feature).
    ///
    /// # Panics
    ///
    /// If a position comes twice with different entries.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of_any([None, Some(1)], Option::is_some);
    /// assert_eq!(table.to_string(), "None : P\nSome(1) : N");
    /// ```
    pub fn of_any<A: Answer>(
        positions: impl IntoIterator<Item = P>,
        mut entry: impl FnMut(&P) -> A,
    ) -> Self {
        let mut positions = Vec::from_iter(positions);
        let (mut known, mut points, mut are_new) = (HashMap::new(), Vec::new(), Vec::new());
        for position in &positions {
            let entry = entry(position).widened();
            let earlier = known.insert(position, entry);
            are_new.push(earlier.is_none());
            match earlier {
                None => points.push(Point { numbers: Vec::new(), features: Vec::new(), entry }),
                Some(earlier) => assert!(
                    earlier == entry,
                    "the position {position:?} has two entries, {} and {}",
                    spelled(A::KIND, earlier),
                    spelled(A::KIND, entry)
                ),
            }
        }
        let mut are_new = are_new.into_iter();
        positions.retain(|_| are_new.next() == Some(true));
        let data = Data { shape: Shape::Opaque, feature_names: Vec::new(), points };
        Self { kind: A::KIND, is_text: false, positions, data }
    }
}

impl<P: Debug> Table<P> {
    /// Adds a number that a rule may use as the variable `name`. It is any integer, or a `bool` for 0 or 1.
    ///
    /// # Panics
    ///
    /// If a value is outside `u64`. If the name is not an ASCII Rust identifier, or is taken by
    /// another feature or by `n`, `a`, `b`, `c`, `d` or `heaps`.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of([6_u32], |_| true);
    /// assert_eq!(table.feature("ones", |n| n.count_ones()).to_string(), "6 : N  # ones = 2");
    /// ```
    #[must_use]
    pub fn feature<N: TryInto<u64>>(mut self, name: &str, mut value: impl FnMut(&P) -> N) -> Self {
        if let Some(fault) = name::fault(name, &self.data.feature_names) {
            panic!("a feature cannot be called {name:?}: {fault}");
        }
        for (position, point) in self.positions.iter().zip(&mut self.data.points) {
            let Ok(value) = value(position).try_into() else {
                panic!("the feature {name} of {position:?} is not from 0 to 2^64 - 1");
            };
            point.features.push(value);
        }
        self.data.feature_names.push(name.to_owned());
        self
    }

    /// The positions that the player to move loses, to print. Lists are grouped by length.
    ///
    /// # Panics
    ///
    /// If the entries are scores.
    ///
    /// ```
    /// use sg_core::nim;
    /// use sg_study::{pattern::Table, small};
    ///
    /// let table = Table::of(small::multisets(2..=3, 1..=3), |heaps| nim::value(heaps));
    /// assert!(table.losing().to_string().lines().eq([
    ///     "Length 2, 3 of 6 lost: [1, 1] [2, 2] [3, 3]",
    ///     "Length 3, 1 of 10 lost: [1, 2, 3]",
    /// ]));
    /// ```
    pub fn losing(&self) -> impl Display + '_ {
        assert_winners(self.kind);
        let mut groups = Vec::new();
        for (length, rows) in self.grouped(|point| point.numbers.len()) {
            let lost = rows.iter().filter(|(_, point)| point.entry == 0);
            let positions = Vec::from_iter(lost.map(|&(position, _)| position));
            let mut heading = format!("{} of {} lost", positions.len(), rows.len());
            if self.data.shape == Shape::List {
                heading = format!("Length {length}, {heading}");
            }
            groups.push(Group { heading, positions });
        }
        Groups(groups)
    }

    /// The positions that have each entry, to print.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of(0..6, |&n| n % 3 - 1);
    /// assert_eq!(table.by_value().to_string(), "-1: 0 3\n0: 1 4\n1: 2 5");
    /// ```
    pub fn by_value(&self) -> impl Display + '_ {
        let mut groups = Vec::new();
        for (entry, rows) in self.grouped(|point| point.entry) {
            let positions = rows.iter().map(|&(position, _)| position).collect();
            groups.push(Group { heading: spelled(self.kind, entry), positions });
        }
        Groups(groups)
    }

    /// Compares `claim` with every entry, and finds the least position where they differ: the
    /// shortest, then the one of least sum, then the first in the table.
    ///
    /// If either gives outcomes or labels, only the winners are compared. `true` is a win and `false`
    /// a loss, so only a label agrees with a draw.
    ///
    /// # Panics
    ///
    /// If one gives outcomes or labels, and the other scores.
    ///
    /// ```
    /// use sg_core::nim;
    /// use sg_study::{pattern::Table, small};
    ///
    /// let table = Table::of(small::multisets(1..=3, 1..=3), |heaps| nim::value(heaps));
    /// let verdict = table.check(|heaps| heaps.len() % 2 == 1);
    /// assert_eq!(verdict.counterexample(), Some(&vec![1, 2]));
    /// println!("{verdict}");
    /// ```
    pub fn check<A: Answer>(&self, mut claim: impl FnMut(&P) -> A) -> Verdict<'_, P> {
        let by_winner = !self.kind.has_numbers() || !A::KIND.has_numbers();
        if by_winner {
            assert_winners(self.kind);
            assert_winners(A::KIND);
        }
        let winner = |kind, entry: i128| if kind == Kind::Values { entry.min(1) } else { entry };
        let mut failures = Vec::new();
        for (position, point) in self.rows() {
            let claimed = claim(position).widened();
            let agrees = match by_winner {
                true => winner(A::KIND, claimed) == winner(self.kind, point.entry),
                false => claimed == point.entry,
            };
            if !agrees {
                failures.push((position, point, claimed));
            }
        }
        let least = failures.iter().min_by_key(|(_, point, _)| size(point));
        Verdict {
            positions: self.positions.len(),
            failures: failures.len(),
            least: least.map(|&(position, point, claimed)| Failure {
                position,
                entry: spelled(self.kind, point.entry),
                claimed: spelled(A::KIND, claimed),
            }),
        }
    }

    /// The simplest rules for the entries, and for the positions that are lost, drawn or 0.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of((0..100).rev(), |&n| n % 4 != 0);
    /// assert_eq!(table.guess().losing().unwrap().rust(), "n % 4 == 0");
    /// ```
    pub fn guess(&self) -> Findings {
        self.guess_with_effort(1)
    }

    /// As [`guess`](Self::guess), whose effort is 1, with a search about `effort` times as long.
    ///
    /// # Panics
    ///
    /// If `effort` is 0.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of(0..100, |&n| n % 4 != 0);
    /// assert_eq!(table.guess_with_effort(10).losing(), table.guess().losing());
    /// ```
    pub fn guess_with_effort(&self, effort: u32) -> Findings {
        assert!(effort > 0, "the effort of a guess is at least 1");
        guess(&self.data, self.kind, effort)
    }

    fn rows(&self) -> impl Iterator<Item = (&P, &Point)> {
        self.positions.iter().zip(&self.data.points)
    }

    fn grouped<K: Ord>(&self, key: impl Fn(&Point) -> K) -> BTreeMap<K, Vec<(&P, &Point)>> {
        let mut groups = BTreeMap::<K, Vec<_>>::new();
        for (position, point) in self.rows() {
            groups.entry(key(point)).or_default().push((position, point));
        }
        groups
    }
}

fn assert_winners(kind: Kind) {
    assert!(
        kind.says_who_wins(),
        "a plain integer is a score, which does not say who wins; give a Nimber, an Outcome or a bool"
    );
}

fn size(point: &Point) -> (usize, u128) {
    (point.numbers.len(), point.numbers.iter().map(|&number| u128::from(number)).sum())
}

impl<P: Debug> Display for Table<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, (position, point)) in self.rows().enumerate() {
            if index > 0 {
                writeln!(formatter)?;
            }
            if self.data.shape == Shape::Opaque {
                write!(formatter, "{position:?} ")?;
            }
            for number in &point.numbers {
                write!(formatter, "{number} ")?;
            }
            write!(formatter, ": {}", spelled(self.kind, point.entry))?;

            let mut notes = Vec::new();
            if self.is_text {
                notes.push(format!("{position:?}"));
            }
            for (name, value) in self.data.feature_names.iter().zip(&point.features) {
                notes.push(format!("{name} = {value}"));
            }
            if !notes.is_empty() {
                write!(formatter, "  # {}", notes.join(", "))?;
            }
        }
        Ok(())
    }
}
