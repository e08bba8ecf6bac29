//! The table of two parameters.

use super::entry::{Entry, Kind, LOST_AND_DRAWN, consecutive, marks_of};
use super::findings::Findings;
use super::layout::{Labels, Layout};
use super::searched::complete_box;
use super::two::{self, Plane, Side};
use sg_core::Game;
use sg_core::{SolveError, Solver};
use std::convert::Infallible;
use std::fmt::{self, Display};
use std::hash::Hash;

/// The values or outcomes of the positions `(a, b)`, at 8 bytes each.
///
/// It prints a row for each `a` and a column for each `b`, with each 0 or P marked `*`.
///
/// ```
/// use sg_core::wythoff;
/// use sg_study::pattern::Grid;
///
/// let table = Grid::from_fn(1..=2, 1..=3, wythoff::outcome).to_string();
/// assert!(table.lines().eq([
///     r"a\b |  1  2  3",
///     r"----+---------",
///     r"  1 |  N *P  N",
///     r"  2 | *P  N  N",
/// ]));
/// ```
#[derive(Clone, Debug)]
pub struct Grid(Plane);

impl Grid {
    /// The table of a function over two ranges of integers, with one call for each pair.
    ///
    /// # Panics
    ///
    /// If a range has a negative number, or does not rise in steps of 1.
    ///
    /// ```
    /// let table = sg_study::pattern::Grid::from_fn(0..=30, 1..=8, sg_core::bash::value);
    /// assert_eq!(table.guess().values().unwrap().description(), "a mod (b + 1)");
    /// ```
    pub fn from_fn<A: Copy + TryInto<u64>, B: Copy + TryInto<u64>, E: Entry>(
        a: impl IntoIterator<Item = A>,
        b: impl IntoIterator<Item = B>,
        mut entry: impl FnMut(A, B) -> E,
    ) -> Self {
        Self::try_from_fn(a, b, |a, b| Ok(entry(a, b)))
            .unwrap_or_else(|never: Infallible| match never {})
    }

    /// The Grundy values of a game whose positions are pairs of integers, at the cost of one
    /// [`Solver`].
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
    /// let two_heaps = sg_core::rules(|&(a, b): &(u8, u8)| {
    ///     (0..a).map(|left| (left, b)).chain((0..b).map(|left| (a, left))).collect()
    /// });
    /// let table = sg_study::pattern::Grid::of_game(two_heaps, 0..16, 0..16)?;
    /// assert_eq!(table.guess().values().unwrap().rust(), "a ^ b");
    /// # Ok::<(), sg_core::SolveError<(u8, u8)>>(())
    /// ```
    pub fn of_game<G, A, B>(
        game: G,
        a: impl IntoIterator<Item = A>,
        b: impl IntoIterator<Item = B>,
    ) -> Result<Self, SolveError<(A, B)>>
    where
        G: Game<Position = (A, B)>,
        A: Copy + Eq + Hash + TryInto<u64>,
        B: Copy + Eq + Hash + TryInto<u64>,
    {
        let mut solver = Solver::new(game);
        Self::try_from_fn(a, b, |a, b| solver.value(&(a, b)))
    }

    /// The same table with P and N in place of the values, where 0 is P. Labels stay. O(entries).
    ///
    /// ```
    /// let table = sg_study::pattern::Grid::from_fn(0..=3, 1..=2, sg_core::bash::value);
    /// assert_eq!(table.outcomes().to_string().lines().last(), Some("  3 |  N *P"));
    /// ```
    pub fn outcomes(&self) -> Self {
        if self.0.kind == Kind::Labels { self.clone() } else { Self(self.0.outcomes()) }
    }

    /// The simplest rules for the values and for the lost positions. O(n log n) for n entries.
    ///
    /// It knows residues, XOR, `a mod (b + 1)` and Beatty pairs. Each range needs four numbers. If none
    /// fits, it searches for an expression, for up to a few seconds.
    ///
    /// ```
    /// let table = sg_study::pattern::Grid::from_fn(0..30, 0..30, sg_core::wythoff::outcome);
    /// assert!(table.guess().losing().unwrap().description().contains("Beatty pair"));
    /// ```
    pub fn guess(&self) -> Findings {
        let plane = &self.0;
        if plane.kind == Kind::Labels {
            return Findings::of_labels(LOST_AND_DRAWN.map(|label| {
                let entries = marks_of(label, &plane.entries);
                Self(Plane { kind: Kind::Outcomes, entries, ..*plane }).guess()
            }));
        }
        complete_box(two::guess(plane), plane.kind, plane.points(), std::iter::empty())
    }

    fn try_from_fn<A: Copy + TryInto<u64>, B: Copy + TryInto<u64>, E: Entry, Error>(
        a: impl IntoIterator<Item = A>,
        b: impl IntoIterator<Item = B>,
        mut entry: impl FnMut(A, B) -> Result<E, Error>,
    ) -> Result<Self, Error> {
        let ((first_a, rows), (first_b, columns)) = (consecutive(a), consecutive(b));
        let pairs = rows.iter().flat_map(|&a| columns.iter().map(move |&b| (a, b)));
        Ok(Self(Plane {
            kind: E::KIND,
            a: Side { first: first_a, count: rows.len() },
            b: Side { first: first_b, count: columns.len() },
            entries: pairs.map(|(a, b)| entry(a, b).map(E::number)).collect::<Result<_, _>>()?,
        }))
    }
}

impl Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Plane { kind, a, b, ref entries } = self.0;
        let [rows, columns] = [a, b].map(|Side { first, count }| Labels { first, step: 1, count });
        let entries = entries.iter().copied();
        Layout { kind, corner: r"a\b", rows, columns, blanks: 0, entries }.fmt(formatter)
    }
}
