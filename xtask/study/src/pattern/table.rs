//! The table of a game.

use super::catalogue::{Side, sufficient_length};
use super::contents::{Beyond, Contents, Positions, rank_letters};
use super::data::Shape;
use super::entry::{Answer, Entries, Kind};
use super::findings::Findings;
use super::guess::guess;
use super::layout;
use super::position::{IntegerTupleListOrString, Position};
use crate::engine::{Engine, TooLarge};
use sg_core::internals::Period;
use sg_core::{Game, Outcome, SolveError, Solver};
use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::sync::OnceLock;

/// The largest move that an engine's table is extended for, to test a guess.
const LARGEST_MOVE_PASSED: usize = 1 << 20;

/// The outcomes, labels, Grundy values or scores of any set of positions.
///
/// It prints one position a line, as `cargo sg guess -` reads them, and also [`folded`](Self::folded)
/// or as a [`grid`](Self::grid). Consecutive heaps take 8 bytes each.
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
    contents: Contents,
    is_text: bool,
    /// In the order of the contents. Consecutive heaps are listed only if someone asks for them.
    positions: OnceLock<Vec<P>>,
    of_heap: fn(u64) -> Option<P>,
}

// `#[diagnostic::on_unimplemented]` is newer than the judges' Rust. But every compiler quotes the line
// of a bound that is not met, so the comment on that line tells the user what is supported.
impl<P> Table<P> {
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
    pub fn of<A>(positions: impl IntoIterator<Item = P>, entry: impl FnMut(&P) -> A) -> Self
    where
        P: Position, // An integer, a tuple of 2 to 4, a list, a string, (parameters.., list) or a list of pairs. Else use `of_any`.
        A: Answer,   // A bool, an Outcome, a retrograde::Label, a Nimber or an integer.
    {
        if P::SHAPE == Shape::Opaque {
            return Self::of_any(positions, entry);
        }
        Self::shaped(P::SHAPE, Vec::from_iter(positions), entry)
    }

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
    pub fn of_any<A>(positions: impl IntoIterator<Item = P>, mut entry: impl FnMut(&P) -> A) -> Self
    where
        P: Debug + Eq + Hash,
        A: Answer, // A bool, an Outcome, a retrograde::Label, a Nimber or an integer.
    {
        let mut positions = Vec::from_iter(positions);
        let (mut known, mut entries, mut are_new) = (HashMap::new(), Vec::new(), Vec::new());
        for position in &positions {
            let entry = entry(position).number();
            let earlier = known.insert(position, entry);
            are_new.push(earlier.is_none());
            match earlier {
                None => entries.push(entry),
                Some(earlier) => assert_agree(position, A::KIND, [earlier, entry]),
            }
        }
        let mut are_new = are_new.into_iter();
        positions.retain(|_| are_new.next() == Some(true));
        let lists = Positions::Listed(vec![Vec::new(); entries.len()]);
        let entries = Entries::new(&mut entries.into_iter());
        let contents = Contents::new(A::KIND, Shape::Opaque, lists, entries);
        Self { contents, is_text: false, positions: positions.into(), of_heap: |_| None }
    }

    /// The Grundy values of a game, at the cost of one [`Solver`].
    ///
    /// # Errors
    ///
    /// As for the solver.
    ///
    /// # Panics
    ///
    /// As for [`of`](Self::of).
    ///
    /// ```
    /// let nim = sg_core::rules(|&heap: &u8| (0..heap).collect());
    /// let table = sg_study::pattern::Table::of_game(nim, 0..32)?;
    /// assert_eq!(table.guess().values().unwrap().rust(), "n");
    /// # Ok::<(), sg_core::SolveError<u8>>(())
    /// ```
    pub fn of_game(
        game: impl Game<Position = P>,
        positions: impl IntoIterator<Item = P>,
    ) -> Result<Self, SolveError<P>>
    where
        P: Clone,
        P: Position, // An integer, a tuple of 2 to 4, a list, a string, (parameters.., list) or a list of pairs. Else use `of_any`.
    {
        let (positions, mut solver) = (Vec::from_iter(positions), Solver::new(game));
        let values = positions.iter().map(|position| solver.value(position));
        let mut values = values.collect::<Result<Vec<_>, _>>()?.into_iter();
        Ok(Self::of(positions, |_| values.next().expect("each position is asked about once")))
    }

    fn shaped<A: Answer>(shape: Shape, positions: Vec<P>, mut entry: impl FnMut(&P) -> A) -> Self
    where
        P: Position,
    {
        let entries = Entries::new(&mut positions.iter().map(|it| entry(it).number()));
        let read = |index: usize, out: &mut Vec<u64>| {
            let position = &positions[index];
            let fits = position.write(out).is_some();
            assert!(fits, "the numbers of a position are from 0 to 2^64 - 1, unlike {position:?}");
        };
        let mut alphabet = None;
        let in_order = Positions::full_box(shape, positions.len(), &read).filter(|_| !P::IS_TEXT);
        let (numbers, entries, positions) = match in_order {
            Some(numbers) => (numbers, entries, positions),
            None => {
                let mut lists = vec![Vec::new(); positions.len()];
                lists.iter_mut().enumerate().for_each(|(index, list)| read(index, list));
                if P::IS_TEXT {
                    alphabet = Some(rank_letters(&mut lists));
                }
                let (numbers, order) = Positions::sorted(shape, lists, &|one, other| {
                    assert_agree(&positions[one], A::KIND, [one, other].map(|it| entries.get(it)));
                });
                let entries = Entries::new(&mut order.iter().map(|&index| entries.get(index)));
                let mut positions = Vec::from_iter(positions.into_iter().map(Some));
                (numbers, entries, order.iter().filter_map(|&it| positions[it].take()).collect())
            }
        };
        let are_heaps = numbers.sides().len() == 1 && P::of_heap(0).is_some();
        let mut contents = Contents::new(A::KIND, shape, numbers, entries);
        contents.names.alphabet = alphabet;
        Self {
            contents,
            is_text: P::IS_TEXT,
            positions: if are_heaps { OnceLock::new() } else { positions.into() },
            of_heap: P::of_heap,
        }
    }
}

impl Table<Vec<u64>> {
    /// As [`of`](Self::of), for a program that learns the shape of its positions as it runs. Each is
    /// given as all its numbers. [`Shape`] has an example.
    ///
    /// # Panics
    ///
    /// If a position does not have that shape, or comes twice with different entries.
    pub fn of_numbers<A: Answer>(
        shape: Shape,
        positions: impl IntoIterator<Item = Vec<u64>>,
        entry: impl FnMut(&Vec<u64>) -> A,
    ) -> Self {
        let positions = Vec::from_iter(positions);
        if let Some(misfit) = positions.iter().find(|numbers| !shape.allows(numbers.len())) {
            panic!("the position {misfit:?} does not have the shape {shape:?}");
        }
        Self::shaped(shape, positions, entry)
    }

    pub(super) fn of_contents(contents: Contents) -> Self {
        let numbers = |index| contents.positions.numbers(index, &mut Vec::new()).to_vec();
        let positions = Vec::from_iter((0..contents.entries.len()).map(numbers)).into();
        Self { contents, is_text: false, positions, of_heap: |_| None }
    }
}

impl Table<u64> {
    /// The table whose entries belong to the heaps `first`, `first + 1` and so on. O(entries).
    ///
    /// # Panics
    ///
    /// If the last heap is past `u64::MAX`.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of_heaps(1, [1, 2, 1, 4, 1, 2, 1, 8]);
    /// assert_eq!(table.folded(4).to_string().lines().last(), Some("8 |  8"));
    /// ```
    pub fn of_heaps<A>(first: u64, entries: impl IntoIterator<Item = A>) -> Self
    where
        A: Answer, // A bool, an Outcome, a retrograde::Label, a Nimber or an integer.
    {
        let entries = Entries::new(&mut entries.into_iter().map(A::number));
        layout::assert_reach(first, entries.len());
        let heaps = Positions::Box(vec![Side { first, count: entries.len() }]);
        let contents = Contents::new(A::KIND, Shape::Numbers(1), heaps, entries);
        Self { contents, is_text: false, positions: OnceLock::new(), of_heap: u64::of_heap }
    }

    /// The values of the heaps `0..=last_heap`, at the engine's cost.
    ///
    /// Only this table can have a proved rule: a period that the engine has proved, with a saltus or
    /// without. Any other rule must also hold up to heap 4095, and up to twice the largest
    /// move. So if a move takes more than 2^20 stones, a shorter table than that has no rule.
    ///
    /// # Errors
    ///
    /// As for [`Engine::values`].
    ///
    /// ```
    /// use sg_study::{engine::Engine, pattern::Table};
    ///
    /// let table = Table::of_engine(&mut Engine::new(&"kayles".parse()?), 200)?;
    /// assert!(table.guess().values().unwrap().is_proved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_engine(engine: &mut Engine, last_heap: usize) -> Result<Self, TooLarge> {
        let mut table = Self::of_heaps(0, engine.values(last_heap)?);
        let period = engine.period(last_heap)?;
        let arithmetic = engine.arithmetic_period(last_heap.max(sufficient_length(0) - 1))?;
        let is_proved = period.is_some() || arithmetic.is_some();
        let reach = match (period, arithmetic) {
            (Some(plain), _) => plain.repeat().end(),
            // A rule of lines has a period of its own, which the table must outlast too.
            (_, Some(rising)) => 2 * rising.repeat().end(),
            (None, None) => engine.largest_amount().unwrap_or(0),
        };
        if !is_proved && reach > LARGEST_MOVE_PASSED {
            return Ok(table.with_largest_move(reach));
        }
        let length = sufficient_length(reach);
        let values = engine.values(length - 1)?.map(|value| value.0);
        table.contents.beyond = match is_proved {
            true => Beyond::Proof(values.collect()),
            false => Beyond::Next(values.skip(last_heap + 1).collect()),
        };
        Ok(table)
    }

    /// The table from heap 0, whose `outcome` at any heap is known by a proved period.
    pub(crate) fn proved_by(mut self, period: Period, outcome: impl Fn(usize) -> Outcome) -> Self {
        let heaps = 0..sufficient_length(period.repeat().end());
        self.contents.beyond = Beyond::Proof(heaps.map(|n| outcome(n).wins().into()).collect());
        self
    }

    /// The table from heap 0, which has no rule unless it goes twice as far as this move.
    pub(crate) fn with_largest_move(mut self, taken: usize) -> Self {
        if taken > self.contents.entries.len().saturating_sub(1) / 2 {
            self.contents.beyond = Beyond::UnseenMove(taken);
        }
        self
    }
}

impl<P: Debug> Table<P> {
    /// Gives a name to each part of a position, its list included, for the rules to use.
    ///
    /// # Panics
    ///
    /// Unless each part gets an ASCII Rust identifier of its own, which no feature has.
    ///
    /// ```
    /// use sg_study::{pattern::Table, small};
    ///
    /// let table = Table::of(small::pairs(0..20, 0..20), |(a, b)| a != b).named(&["left", "right"]);
    /// assert_eq!(table.guess().losing().unwrap().rust(), "left == right");
    /// ```
    #[must_use]
    pub fn named(mut self, names: &[&str]) -> Self {
        self.contents.names.rename(names);
        self
    }

    /// Adds a number that a rule may use as the variable `name`. It is any integer, or a `bool` for 0 or 1.
    ///
    /// # Panics
    ///
    /// If a value is outside `u64`. If the name is not an ASCII Rust identifier, or is taken by
    /// another feature, by a part of the position, or by `n`, `a`, `b`, `c`, `d` or `heaps`.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of([6_u32], |_| true);
    /// assert_eq!(table.feature("ones", |n| n.count_ones()).to_string(), "6 : N  # ones = 2");
    /// ```
    #[must_use]
    pub fn feature<N: TryInto<u64>>(mut self, name: &str, mut value: impl FnMut(&P) -> N) -> Self {
        self.contents.names.add_feature(name);
        let natural = |position| {
            value(position).try_into().unwrap_or_else(|_| {
                panic!("the feature {name} of {position:?} is not from 0 to 2^64 - 1")
            })
        };
        let values = self.positions().iter().map(natural).collect();
        self.contents.features.push(values);
        self
    }

    /// Says what the entries mean, for a program that learns it as it runs. [`Kind`] has an example.
    ///
    /// # Panics
    ///
    /// If an entry is not of that kind.
    #[must_use]
    pub fn with_kind(mut self, kind: Kind) -> Self {
        if let Some(misfit) = self.contents.entries.iter().find(|&entry| !kind.allows(entry)) {
            panic!("the entry {misfit} is not among the {kind:?}");
        }
        self.contents.kind = kind;
        self
    }

    /// Each position with its entry, in the table's order. A loss is 0, a win 1, and a draw 2.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of(0..2, |&n| n > 0);
    /// assert!(table.entries().eq([(&0, 0), (&1, 1)]));
    /// ```
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (&P, i128)> {
        let entries = &self.contents.entries;
        self.positions().iter().enumerate().map(|(index, position)| (position, entries.get(index)))
    }

    /// The same table with P and N in place of Grundy values. Labels stay. O(entries).
    ///
    /// # Panics
    ///
    /// If the entries are bare numbers.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of(0..2, |&n| sg_core::Nimber(2 * n));
    /// assert_eq!(table.outcomes().to_string(), "0 : P\n1 : N");
    /// ```
    #[must_use]
    pub fn outcomes(&self) -> Self
    where
        P: Clone,
    {
        self.contents.kind.assert_winners();
        if self.contents.kind != Kind::Values {
            return self.clone();
        }
        Self { contents: self.contents.marks_of(0), positions: self.positions.clone(), ..*self }
    }

    /// The table with `width` entries to a line, so that a period of that length lines up.
    /// It prints as [`folded`](super::folded) does, which has an example.
    ///
    /// # Panics
    ///
    /// If `width` is 0, or the positions are not consecutive heaps.
    pub fn folded(&self, width: usize) -> impl Display + '_ {
        let Contents { kind, positions, entries, .. } = &self.contents;
        let first = match positions.sides() {
            [heaps] => heaps.first,
            _ if entries.len() == 0 => 0,
            _ => panic!("only heaps that rise in steps of 1 can be folded; print the table itself"),
        };
        layout::folded_numbers(*kind, first, entries.iter(), width)
    }

    /// The table with a row for each `a` and a column for each `b`. A lost position is marked `*`, and
    /// one that the table lacks is blank.
    ///
    /// # Panics
    ///
    /// Unless a position is two numbers.
    ///
    /// ```
    /// use sg_study::{pattern::Table, small};
    ///
    /// let table = Table::of(small::pairs(1..=2, 1..=3), |&(a, b)| sg_core::wythoff::outcome(a, b));
    /// assert!(table.grid().to_string().lines().eq([
    ///     r"a\b |  1  2  3",
    ///     r"----+---------",
    ///     r"  1 |  N *P  N",
    ///     r"  2 | *P  N  N",
    /// ]));
    /// ```
    pub fn grid(&self) -> impl Display + '_ {
        layout::grid(&self.contents)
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
        let Contents { kind, shape, positions, entries, .. } = &self.contents;
        kind.assert_winners();
        let mut buffer = Vec::new();
        let mut length = |index| shape.length(positions.numbers(index, &mut buffer).len()) as i128;
        let groups =
            grouped(entries.len(), &mut length).into_iter().map(|(length, mut indices)| {
                let count = indices.len();
                indices.retain(|&index| entries.get(index) == 0);
                let start =
                    if shape.has_list() { format!("Length {length}, ") } else { String::new() };
                self.group(&format!("{start}{} of {count} lost", indices.len()), &indices)
            });
        Vec::from_iter(groups).join("\n")
    }

    /// The positions that have each entry, to print.
    ///
    /// ```
    /// let table = sg_study::pattern::Table::of(0..6, |&n| n % 3 - 1);
    /// assert_eq!(table.by_value().to_string(), "-1: 0 3\n0: 1 4\n1: 2 5");
    /// ```
    pub fn by_value(&self) -> impl Display + '_ {
        let Contents { kind, entries, .. } = &self.contents;
        let groups = grouped(entries.len(), &mut |index| entries.get(index));
        let texts =
            groups.iter().map(|(&entry, indices)| self.group(&kind.spelled(entry), indices));
        Vec::from_iter(texts).join("\n")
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
    pub fn check<A>(&self, mut claim: impl FnMut(&P) -> A) -> Verdict<'_, P>
    where
        A: Answer, // A bool, an Outcome, a retrograde::Label, a Nimber or an integer.
    {
        let Contents { kind, ref entries, positions: ref numbers, .. } = self.contents;
        let by_winner = !kind.has_numbers() || !A::KIND.has_numbers();
        if by_winner {
            kind.assert_winners();
            A::KIND.assert_winners();
        }
        let compared = |kind, entry: i128| {
            if by_winner && kind == Kind::Values { entry.min(1) } else { entry }
        };
        let claims = self.positions().iter().map(|position| claim(position).number()).enumerate();
        let failures = Vec::from_iter(claims.filter(|&(index, claimed)| {
            compared(A::KIND, claimed) != compared(kind, entries.get(index))
        }));
        let mut buffer = Vec::new();
        let least = failures.iter().min_by_key(|&&(index, _)| {
            let numbers = numbers.numbers(index, &mut buffer);
            (numbers.len(), numbers.iter().copied().map(u128::from).sum::<u128>())
        });
        Verdict {
            positions: entries.len(),
            failures: failures.len(),
            least: least.map(|&(index, claimed)| Failure {
                position: &self.positions()[index],
                entry: kind.spelled(entries.get(index)),
                claimed: A::KIND.spelled(claimed),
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
        guess(&self.contents, effort)
    }

    fn positions(&self) -> &[P] {
        self.positions.get_or_init(|| {
            self.contents.positions.sides()[0].all().filter_map(self.of_heap).collect()
        })
    }

    fn group(&self, heading: &str, indices: &[usize]) -> String {
        layout::group(heading, &mut indices.iter().map(|&it| format!("{:?}", self.positions()[it])))
    }
}

fn assert_agree(position: &dyn Debug, kind: Kind, [earlier, later]: [i128; 2]) {
    assert!(
        earlier == later,
        "the position {position:?} has two entries, {} and {}",
        kind.spelled(earlier),
        kind.spelled(later)
    );
}

/// The indices below `count` that have each key.
fn grouped(count: usize, key: &mut dyn FnMut(usize) -> i128) -> BTreeMap<i128, Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    (0..count).for_each(|index| groups.entry(key(index)).or_default().push(index));
    groups
}

impl<P: Debug> Display for Table<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Contents { kind, shape, names, positions, entries, features, .. } = &self.contents;
        let mut buffer = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            if index > 0 {
                writeln!(formatter)?;
            }
            if *shape == Shape::Opaque {
                write!(formatter, "{:?} ", self.positions()[index])?;
            }
            for number in positions.numbers(index, &mut buffer) {
                write!(formatter, "{number} ")?;
            }
            write!(formatter, ": {}", kind.spelled(entry))?;

            let mut notes = Vec::new();
            if self.is_text {
                notes.push(format!("{:?}", self.positions()[index]));
            }
            for (name, values) in names.features.iter().zip(features) {
                notes.push(format!("{name} = {}", values[index]));
            }
            if !notes.is_empty() {
                write!(formatter, "  # {}", notes.join(", "))?;
            }
        }
        Ok(())
    }
}

/// What [`Table::check`] found. It prints as one sentence.
///
/// ```
/// let table = sg_study::pattern::Table::of(0..9, |&n| n % 3 != 0);
/// assert_eq!(table.check(|&n| n % 3 > 0).to_string(), "The claim holds for all 9 positions.");
/// ```
#[derive(Clone, Debug)]
#[must_use = "print it, or ask for its counterexample"]
pub struct Verdict<'a, P> {
    positions: usize,
    failures: usize,
    least: Option<Failure<'a, P>>,
}

#[derive(Clone, Debug)]
struct Failure<'a, P> {
    position: &'a P,
    entry: String,
    claimed: String,
}

impl<'a, P> Verdict<'a, P> {
    /// The least position at which the claim is wrong, if there is one.
    pub fn counterexample(&self) -> Option<&'a P> {
        self.least.as_ref().map(|failure| failure.position)
    }
}

impl<P: Debug> Display for Verdict<'_, P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { positions, failures, least } = self;
        match least {
            None => write!(formatter, "The claim holds for all {positions} positions."),
            Some(Failure { position, entry, claimed }) => write!(
                formatter,
                "The claim fails for {failures} of {positions} positions. \
                 The least is {position:?}: the table has {entry}, and the claim {claimed}."
            ),
        }
    }
}
