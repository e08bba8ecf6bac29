//! Misère play by search.

use crate::rules::{Game, WinningMove};
use crate::search::error::{SolveError, Solved};
use crate::search::knowledge::Question;
use crate::search::listing::Listing;
use crate::search::memo::{DEFAULT_LIMIT, Memo, describe};
use crate::search::pruned::Search;
use crate::search::solver::moves_of;
use crate::search::sums::{Component, Sum, Sums};
use crate::theory::Outcome;
use std::fmt;
use std::hash::Hash;

/// Finds and remembers who wins sums of a [`Game`]'s positions in misère play.
///
/// The search stops at the first winning move, and nothing recurses. One component that never splits
/// costs what it does in normal play. Otherwise the whole sum is a position: sums that differ only in
/// order, or in components with no move, count as one, but there may still be as many as the product
/// of the components' positions.
///
/// ```
/// use sg_core::{Game, Outcome, WinningMove, misere};
///
/// /// Kayles: knock down one pin of a row, or two neighbours.
/// struct Kayles;
///
/// impl Game for Kayles {
///     type Position = u32;
///     type Move = std::ops::Range<u32>;
///
///     fn moves(&self, &pins: &u32, visit: &mut impl FnMut(Self::Move, &[u32])) {
///         for first in 0..pins {
///             for end in first + 1..=pins.min(first + 2) {
///                 visit(first..end, &[first, pins - end]);
///             }
///         }
///     }
/// }
///
/// let mut solver = misere::Solver::new(Kayles);
/// assert_eq!(solver.outcome(&[4])?, Outcome::P);
/// assert_eq!(solver.winning_moves(&[4, 1])?[0], WinningMove { component: 0, play: 1..3 });
/// # Ok::<(), sg_core::SolveError<u32>>(())
/// ```
pub struct Solver<G: Game> {
    game: G,
    play: MiserePlay<G::Position>,
}

impl<G: Game> Solver<G>
where
    G::Position: Clone + Eq + Hash,
{
    /// A solver that gives up past 50,000,000 components or sums.
    pub fn new(game: G) -> Self {
        Self::with_limit(game, DEFAULT_LIMIT)
    }

    /// A solver that remembers at most `limit` components, and as many sums. A sum takes about 64
    /// bytes, and 4 more for each of its components.
    pub fn with_limit(game: G, limit: u32) -> Self {
        Self { game, play: MiserePlay::new(limit) }
    }

    /// Has `report` called every few thousand positions, with the number that the search holds.
    pub fn with_progress(mut self, report: impl FnMut(usize) + Send + Sync + 'static) -> Self {
        self.play.alone.memo.report_to(Box::new(report));
        self
    }

    /// How many positions it remembers, of single components and of sums.
    pub fn positions(&self) -> usize {
        self.play.positions()
    }

    /// Who wins `components` played side by side.
    ///
    /// # Errors
    ///
    /// If the search meets a component that comes back, passes the limit, or runs out of memory.
    pub fn outcome(&mut self, components: &[G::Position]) -> Solved<Outcome, G> {
        self.play.misere_outcome(&self.game, components)
    }

    /// The first of the [`winning_moves`](Self::winning_moves), if there is one.
    pub fn winning_move(
        &mut self,
        components: &[G::Position],
    ) -> Solved<Option<WinningMove<G::Move>>, G> {
        Ok(self.find_winning_moves(components, 1)?.pop())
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
        self.find_winning_moves(components, usize::MAX)
    }

    fn find_winning_moves(
        &mut self,
        components: &[G::Position],
        most: usize,
    ) -> Solved<Vec<WinningMove<G::Move>>, G> {
        let mut winning = Vec::new();
        for (component, position) in components.iter().enumerate() {
            for (play, parts) in moves_of(&self.game, position) {
                let after = [&components[..component], &parts, &components[component + 1..]];
                if !self.outcome(&after.concat())?.wins() {
                    winning.push(WinningMove { component, play });
                }
                if winning.len() == most {
                    return Ok(winning);
                }
            }
        }
        Ok(winning)
    }
}

impl<G: Game> fmt::Debug for Solver<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        describe("misere::Solver", self.play.positions(), formatter)
    }
}

/// What is known of a game's misère play.
pub(in crate::search) struct MiserePlay<P> {
    alone: Search<P>,
    /// Once a move is seen to split, a single component is searched as a sum too.
    has_split: bool,
    components: Memo<P, Component>,
    sums: Search<Sum>,
}

impl<P> MiserePlay<P> {
    pub fn positions(&self) -> usize {
        self.alone.memo.len() + self.components.len() + self.sums.memo.len()
    }
}

impl<P: Clone + Eq + Hash> MiserePlay<P> {
    pub fn new(limit: u32) -> Self {
        let (alone, sums) = (Search::new(limit), Search::new(limit));
        Self { alone, has_split: false, components: Memo::new(limit), sums }
    }

    /// Its name is its own, so that a bundle that asks for a normal `outcome` leaves it out.
    pub fn misere_outcome<G: Game<Position = P>>(
        &mut self,
        game: &G,
        components: &[P],
    ) -> Solved<Outcome, G> {
        let outcome = |is_lost| if is_lost { Outcome::P } else { Outcome::N };
        if let ([position], false) = (components, self.has_split) {
            self.alone.memo.report_for(&mut self.sums.memo);
            match self.alone.ask(&mut Alone(game), position, Question::Is(0)) {
                Err(SolveError::Splits(_)) => self.has_split = true,
                known => return Ok(outcome(known?.allows(0))),
            }
        }

        self.sums.memo.report_for(&mut self.alone.memo);
        let (held, mut sum) = (self.components.len(), Sum::new());
        let mut sums = Sums { game, components: &mut self.components, failure: None };
        let known = sums.join(&mut sum, components).and_then(|()| {
            self.sums
                .ask(&mut sums, &sum, Question::Is(0))
                .map_err(|error| sums.explain(error, |sum| sum))
        });
        if known.is_err() {
            self.components.truncate(held);
        }
        Ok(outcome(known?.allows(0)))
    }
}

/// One component, as long as no move splits it.
struct Alone<'a, G>(&'a G);

impl<G: Game> Listing<G::Position> for Alone<'_, G>
where
    G::Position: Clone,
{
    #[inline]
    fn list(
        &mut self,
        from: &G::Position,
        is_enough: &mut impl FnMut(&[G::Position]) -> bool,
    ) -> Solved<(), G> {
        let (mut has_move, mut splits) = (false, false);
        self.0.moves_until(from, &mut |components| {
            (has_move, splits) = (true, components.len() > 1);
            // A move that leaves nothing loses.
            splits || (!components.is_empty() && is_enough(components))
        });
        if !has_move {
            // One more move at the very end turns misère play into normal play.
            is_enough(&[]);
        }
        if splits { Err(SolveError::Splits(from.clone())) } else { Ok(()) }
    }

    fn size(&self, position: &G::Position) -> Option<u32> {
        self.0.position_size(position)
    }
}

impl<G: Game> Listing<Sum> for Sums<'_, G>
where
    G::Position: Clone + Eq + Hash,
{
    fn list(
        &mut self,
        sum: &Sum,
        is_enough: &mut impl FnMut(&[Sum]) -> bool,
    ) -> Result<(), SolveError<Sum>> {
        if sum.is_empty() {
            // One more move at the very end turns misère play into normal play.
            is_enough(&[]);
        }
        self.list_moves(self.game, sum, &mut |after| is_enough(std::slice::from_ref(after)))
    }
}
