//! Misère play of any [`Game`]: a player who has no move wins.
//!
//! Grundy values do not decide a misère sum, so nothing here returns a [`Nimber`].
//!
//! | solver | takes | searches |
//! |---|---|---|
//! | [`Solver`] | any game | every position of the whole sum |
//! | [`NimLike`] | a game that passes its check | each component alone |
//!
//! For heap games, a quotient from `sg-study` can decide every sum with no search.
//!
//! A sum with no move left is won, and yet has no winning move.

use crate::games::heaps::misere_nim::Tally;
use crate::rules::{Game, WinningMove};
use crate::search::{DEFAULT_LIMIT, Labeller, SolveError, Solved};
use crate::theory::{MexSet, Nimber, Outcome};
use std::fmt;
use std::hash::Hash;

pub use crate::search::misere::Solver;

/// Plays a misère sum as [`misere_nim`](crate::misere_nim), with Grundy values for heaps.
///
/// That is right if no move splits, and every unfinished position of value 0 has a move to value 1.
/// Before it answers, this solver checks both on every position that the components can reach.
///
/// The cost is that of [`Solver`](crate::Solver) in normal play: the moves of each reachable
/// component are listed at most twice, and sums are never searched.
///
/// ```
/// use sg_core::{Game, Outcome, SolveError, WinningMove, misere};
///
/// /// A move follows an arrow: `self.0[from]` lists where to.
/// struct Arrows(&'static [&'static [usize]]);
///
/// impl Game for Arrows {
///     type Position = usize;
///     type Move = usize;
///
///     fn moves(&self, &from: &usize, visit: &mut impl FnMut(usize, &[usize])) {
///         self.0[from].iter().for_each(|&to| visit(to, &[to]));
///     }
/// }
///
/// // The values are 0, 1, 2 and 0, and the last position moves only to value 2.
/// let mut solver = misere::NimLike::new(Arrows(&[&[], &[0], &[0, 1], &[2]]));
/// assert_eq!(solver.outcome(&[1, 1, 1]), Ok(Outcome::P));
/// assert_eq!(solver.winning_moves(&[1, 2]), Ok(vec![WinningMove { component: 1, play: 0 }]));
/// assert_eq!(solver.outcome(&[1, 3]), Err(SolveError::NotNimLike(3)));
/// ```
pub struct NimLike<G: Game> {
    values: Labeller<G, Nimber>,
    options: MexSet,
}

impl<G: Game> NimLike<G>
where
    G::Position: Clone + Eq + Hash,
{
    /// A solver that gives up past 50,000,000 positions.
    pub fn new(game: G) -> Self {
        Self::with_limit(game, DEFAULT_LIMIT)
    }

    /// A solver that remembers at most `limit` positions.
    pub fn with_limit(game: G, limit: u32) -> Self {
        Self { values: Labeller::new(game, limit), options: MexSet::new() }
    }

    /// Who wins `components` played side by side.
    ///
    /// # Errors
    ///
    /// [`SolveError::Splits`] or [`SolveError::NotNimLike`] names a position that fails the check;
    /// [`misere::Solver`](Solver) can still play such a game. A cycle and passing the limit
    /// are errors too.
    pub fn outcome(&mut self, components: &[G::Position]) -> Solved<Outcome, G> {
        self.tally(components).map(Tally::outcome)
    }

    /// The first of the [`winning_moves`](Self::winning_moves), if there is one.
    pub fn winning_move(
        &mut self,
        components: &[G::Position],
    ) -> Solved<Option<WinningMove<G::Move>>, G> {
        Ok(self.winning_moves(components)?.into_iter().next())
    }

    /// Every winning move in the sum of `components`, by component and then in the game's own order.
    ///
    /// # Errors
    ///
    /// As for [`outcome`](Self::outcome).
    pub fn winning_moves(
        &mut self,
        components: &[G::Position],
    ) -> Solved<Vec<WinningMove<G::Move>>, G> {
        let tally = self.tally(components)?;
        let mut winning = Vec::new();
        for (component, position) in components.iter().enumerate() {
            let target = Nimber(tally.losing_replacement(self.heap(position)?));
            let options = self.values.options(position).into_iter();
            let on_target = options.filter(|&(_, value)| value == target);
            winning.extend(on_target.map(|(play, _)| WinningMove { component, play }));
        }
        Ok(winning)
    }

    fn tally(&mut self, components: &[G::Position]) -> Solved<Tally, G> {
        components.iter().map(|component| self.heap(component)).collect()
    }

    /// The Nim heap that `position` plays like.
    fn heap(&mut self, position: &G::Position) -> Solved<u64, G> {
        let Nimber(heap) = self.values.label(position, |from, options| {
            let value = self.options.mex(options.iter().copied());
            if value.wins() || options.is_empty() || options.contains(&Nimber(1)) {
                Ok(value)
            } else {
                Err(SolveError::NotNimLike(from.clone()))
            }
        })?;
        Ok(heap)
    }
}

impl<G: Game> fmt::Debug for NimLike<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.values.describe("misere::NimLike", formatter)
    }
}
