//! The table of one parameter.

use super::entry::{Entry, Kind, LOST_AND_DRAWN, consecutive, marks, marks_of};
use super::expression::Variable;
use super::findings::{Findings, Guess, Lead};
use super::layout::{Layout, assert_reach};
use super::one::{self, Row};
use super::searched::complete_box;
use crate::engine::{Engine, TooLarge};
use sg_core::Game;
use sg_core::internals::Period;
use sg_core::{SolveError, Solver};
use std::fmt::{self, Display};
use std::hash::Hash;

/// The largest move that an engine's table is extended for, to test a guess.
const LARGEST_MOVE_PASSED: usize = 1 << 20;

/// The values or outcomes of consecutive positions `n`, at 8 bytes each.
///
/// It prints ten to a line, with each 0 or P marked `*`.
///
/// ```
/// let table = sg_study::pattern::Sequence::new(0, [0, 1, 2, 0]);
/// assert_eq!(table.to_string().lines().last(), Some("0 | *0  1  2 *0"));
/// ```
#[derive(Clone, Debug)]
pub struct Sequence {
    kind: Kind,
    first: u64,
    entries: Vec<u64>,
    beyond: Beyond,
}

/// What is known of the positions past a table.
#[derive(Clone, Debug)]
enum Beyond {
    /// The next values, if any, which may refute a guess.
    Next(Vec<u64>),
    /// The values from the first position on, so many that their proved period is their only one.
    Proof(Vec<u64>),
    /// A move takes so many stones that no table within reach shows what it does.
    UnseenMove(usize),
}

impl Sequence {
    /// The table whose entries belong to `first`, `first + 1` and so on. O(entries).
    ///
    /// # Panics
    ///
    /// If the last position is past `u64::MAX`.
    ///
    /// ```
    /// let table = sg_study::pattern::Sequence::new(1, [1, 2, 1, 4, 1, 2, 1, 8]);
    /// assert_eq!(table.folded(4).to_string().lines().last(), Some("8 |  8"));
    /// ```
    pub fn new<E: Entry>(first: u64, entries: impl IntoIterator<Item = E>) -> Self {
        let entries: Vec<u64> = entries.into_iter().map(E::number).collect();
        assert_reach(first, entries.len());
        Self { kind: E::KIND, first, entries, beyond: Beyond::Next(Vec::new()) }
    }

    /// The table of a function over a range of integers, with one call for each.
    ///
    /// # Panics
    ///
    /// If the range has a negative number, or does not rise in steps of 1.
    ///
    /// ```
    /// use sg_core::bash;
    /// use sg_study::pattern::Sequence;
    ///
    /// let table = Sequence::from_fn(1..=100, |n| bash::value(n, 3).outcome());
    /// assert_eq!(table.guess().losing().unwrap().rust(), "n % 4 == 0");
    /// ```
    pub fn from_fn<N: Copy + TryInto<u64>, E: Entry>(
        range: impl IntoIterator<Item = N>,
        entry: impl FnMut(N) -> E,
    ) -> Self {
        let (first, positions) = consecutive(range);
        Self::new(first, positions.into_iter().map(entry))
    }

    /// The Grundy values of a game whose positions are integers, at the cost of one [`Solver`].
    ///
    /// # Errors
    ///
    /// As for the solver.
    ///
    /// # Panics
    ///
    /// As for [`from_fn`](Self::from_fn).
    ///
    /// ```
    /// let nim = sg_core::rules(|&heap: &u8| (0..heap).collect());
    /// let table = sg_study::pattern::Sequence::of_game(nim, 0..32)?;
    /// assert_eq!(table.guess().values().unwrap().rust(), "n");
    /// # Ok::<(), sg_core::SolveError<u8>>(())
    /// ```
    pub fn of_game<G: Game>(
        game: G,
        range: impl IntoIterator<Item = G::Position>,
    ) -> Result<Self, SolveError<G::Position>>
    where
        G::Position: Copy + Eq + Hash + TryInto<u64>,
    {
        let (first, positions) = consecutive(range);
        let mut solver = Solver::new(game);
        let values = positions.iter().map(|position| solver.value(position));
        Ok(Self::new(first, values.collect::<Result<Vec<_>, _>>()?))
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
    /// use sg_study::{engine::Engine, pattern::Sequence};
    ///
    /// let table = Sequence::of_engine(&mut Engine::new(&"kayles".parse()?), 200)?;
    /// assert!(table.guess().values().unwrap().is_proved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_engine(engine: &mut Engine, last_heap: usize) -> Result<Self, TooLarge> {
        let table = Self::new(0, engine.values(last_heap)?);
        let period = engine.period(last_heap)?;
        let arithmetic = engine.arithmetic_period(last_heap.max(one::telling_length(0) - 1))?;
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
        let length = one::telling_length(reach);
        let values = engine.values(length - 1)?.map(|value| value.0);
        let beyond = match is_proved {
            true => Beyond::Proof(values.collect()),
            false => Beyond::Next(values.skip(last_heap + 1).collect()),
        };
        Ok(Self { beyond, ..table })
    }

    /// The table from position 0, whose `entry` at any position is known by a proved period.
    pub(crate) fn proved_by<E: Entry>(self, period: Period, entry: impl Fn(usize) -> E) -> Self {
        let proof = (0..one::telling_length(period.repeat().end())).map(|n| entry(n).number());
        Self { beyond: Beyond::Proof(proof.collect()), ..self }
    }

    /// The table from position 0, which has no rule unless it goes twice as far as this move.
    pub(crate) fn with_largest_move(self, taken: usize) -> Self {
        let is_passed = taken <= self.entries.len().saturating_sub(1) / 2;
        if is_passed { self } else { Self { beyond: Beyond::UnseenMove(taken), ..self } }
    }

    /// The same table with P and N in place of the values, where 0 is P. Labels stay. O(entries).
    ///
    /// ```
    /// let table = sg_study::pattern::Sequence::new(0, [0, 1, 2]);
    /// assert_eq!(table.outcomes().to_string().lines().last(), Some("0 | *P  N  N"));
    /// ```
    pub fn outcomes(&self) -> Self {
        if self.kind == Kind::Labels {
            return self.clone();
        }
        let beyond = match &self.beyond {
            Beyond::Next(next) => Beyond::Next(marks(next)),
            Beyond::Proof(entries) => Beyond::Proof(marks(entries)),
            Beyond::UnseenMove(taken) => Beyond::UnseenMove(*taken),
        };
        Self { kind: Kind::Outcomes, first: self.first, entries: marks(&self.entries), beyond }
    }

    /// The table with `width` entries to a line, so that a period of that length lines up.
    /// It prints as [`folded`](super::folded) does, which has an example.
    ///
    /// # Panics
    ///
    /// If `width` is 0.
    pub fn folded(&self, width: usize) -> impl Display + '_ {
        Layout::folded(self.kind, self.first, self.entries.iter().copied(), width)
    }

    /// The simplest rules for the values and for the lost positions. O(n log n).
    ///
    /// It knows periods with exceptions, arithmetic periods, `n mod a / b`, rules on binary digits,
    /// halving recurrences, finite sets, powers and Fibonacci numbers. If none fits, it searches for
    /// an expression, for up to a few seconds.
    ///
    /// ```
    /// let table = sg_study::pattern::Sequence::from_fn(0..100_u64, |n| n ^ (n / 2));
    /// assert_eq!(table.guess().values().unwrap().description(), "the Gray code of n");
    /// ```
    pub fn guess(&self) -> Findings {
        if self.kind == Kind::Labels {
            return Findings::of_labels(LOST_AND_DRAWN.map(|label| {
                let marks = Self::new(self.first, marks_of(label, &self.entries));
                Self { kind: Kind::Outcomes, ..marks }.guess()
            }));
        }
        let known = self.ask_the_catalogue();
        let Beyond::Next(next) = &self.beyond else {
            let entries = self.entries.iter().map(|&entry| entry.into());
            return Findings::new(known, self.kind, entries, &[Variable::N], &[]);
        };
        let positions = (self.first..=u64::MAX).map(|n| [n]);
        let further = positions.clone().skip(self.entries.len()).zip(next.iter().copied());
        complete_box(known, self.kind, positions.zip(self.entries.iter().copied()), further)
    }

    fn ask_the_catalogue(&self) -> Guess {
        let row = Row { kind: self.kind, first: self.first, entries: &self.entries };
        match &self.beyond {
            Beyond::Next(next) => one::guess(row, next),
            Beyond::Proof(entries) => one::prove(row, Row { entries, ..row }),
            Beyond::UnseenMove(taken) => {
                let lead = format!(
                    "The rules change at {taken} stones, and a table must go twice as far."
                );
                row.guess_of([None, None], vec![Lead::Remark(lead)])
            }
        }
    }
}

impl Display for Sequence {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.folded(10).fmt(formatter)
    }
}
