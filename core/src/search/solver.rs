//! Normal play by memoised search.

use super::error::Solved;
use super::exhaustive::Record;
use super::knowledge::Question;
use super::listing::NormalPlay;
use super::memo::{DEFAULT_LIMIT, describe};
use super::pruned::Search;
use crate::rules::{Game, WinningMove};
use crate::theory::{Nimber, Outcome};
use std::fmt;
use std::hash::Hash;

/// Finds and remembers who wins a [`Game`]'s positions, and their Grundy values.
///
/// [`value`](Self::value) solves all that a position can reach, which is best for a table. Every other
/// question is *pruned*: its search stops as soon as it knows. Where that saves nothing, as on heaps that
/// split, it notices and solves all. The questions share what they learn. Memory is O(positions), and
/// nothing recurses, so play may be any number of moves long.
///
/// # Errors
///
/// A search fails if it meets a cycle, passes the limit, or runs out of memory.
///
/// ```
/// use sg_core::{Game, Nimber, Outcome, Solver, WinningMove};
///
/// struct TakeASquare;
///
/// impl Game for TakeASquare {
///     type Position = u32;
///     type Move = u32;
///
///     fn moves(&self, &heap: &u32, visit: &mut impl FnMut(u32, &[u32])) {
///         for square in (1..).map(|root| root * root).take_while(|&square| square <= heap) {
///             visit(square, &[heap - square]);
///         }
///     }
/// }
///
/// let mut solver = Solver::new(TakeASquare);
/// assert_eq!(solver.outcome(&7)?, Outcome::P);
/// assert_eq!(solver.sum_value(&[4, 3])?, Nimber(3));
/// assert_eq!(solver.winning_moves(&[4, 3])?, [WinningMove { component: 0, play: 1 }]);
/// # Ok::<(), sg_core::SolveError<u32>>(())
/// ```
pub struct Solver<G: Game> {
    pub(super) game: G,
    search: Search<G::Position>,
}

impl<G: Game> Solver<G>
where
    G::Position: Clone + Eq + Hash,
{
    /// A solver that gives up past 50,000,000 positions, so that an endless game is an error.
    pub fn new(game: G) -> Self {
        Self::with_limit(game, DEFAULT_LIMIT)
    }

    /// A solver that remembers at most `limit` positions. Beside its own size, each takes 10 to 16
    /// bytes, and 8 more under [`value`](Self::value).
    pub fn with_limit(game: G, limit: u32) -> Self {
        Self { game, search: Search::new(limit) }
    }

    /// Has `report` called with the number of [`positions`](Self::positions), every few thousand.
    pub fn with_progress(mut self, report: impl FnMut(usize) + Send + Sync + 'static) -> Self {
        self.search.memo.report_to(Box::new(report));
        self
    }

    /// How many positions it remembers.
    pub fn positions(&self) -> usize {
        self.search.memo.len()
    }

    /// The Grundy value of `position`. It lists the moves of each reachable position at most twice.
    pub fn value(&mut self, position: &G::Position) -> Solved<Nimber, G> {
        let value = self.search.solve_all(&mut NormalPlay(&self.game), position)?;
        Ok(Nimber(value.into()))
    }

    /// The same value by a pruned search, which asks whether it is 0, then 1, and so on.
    ///
    /// For one large position of a game with small values, such as Cram, it meets a small share of
    /// the positions.
    pub fn pruned_value(&mut self, position: &G::Position) -> Solved<Nimber, G> {
        let known = self.search.ask(&mut NormalPlay(&self.game), position, Question::Value)?;
        Ok(Nimber(known.value().expect("the search ends with a value").into()))
    }

    /// Whether `position` has this Grundy value, by a pruned search.
    pub fn has_value(&mut self, position: &G::Position, Nimber(value): Nimber) -> Solved<bool, G> {
        let Ok(value) = u32::try_from(value) else { return Ok(false) };
        let known = self.search.ask(&mut NormalPlay(&self.game), position, Question::Is(value))?;
        Ok(known.value() == Some(value))
    }

    /// Who wins `position`. The search stops at the first winning move.
    pub fn outcome(&mut self, position: &G::Position) -> Solved<Outcome, G> {
        Ok(if self.has_value(position, Nimber::ZERO)? { Outcome::P } else { Outcome::N })
    }

    /// The value of `components` played side by side, at the cost of [`value`](Self::value).
    pub fn sum_value(&mut self, components: &[G::Position]) -> Solved<Nimber, G> {
        components.iter().map(|component| self.value(component)).sum()
    }

    /// A winning move in the sum of `components`, if there is one: the first that the search finds.
    pub fn winning_move(
        &mut self,
        components: &[G::Position],
    ) -> Solved<Option<WinningMove<G::Move>>, G> {
        for (component, target) in self.targets(components)?.into_iter().enumerate() {
            let mut moves = moves_of(&self.game, &components[component]);
            // The searches so far may have met a winning move, and another can cost as much again.
            let met = moves
                .iter()
                .position(|(_, parts)| self.search.memo.known_sum(parts) == Some(target));
            for (play, parts) in moves.drain(met.unwrap_or(0)..) {
                if self.sum_has_value(&parts, target)? {
                    return Ok(Some(WinningMove { component, play }));
                }
            }
        }
        Ok(None)
    }

    /// Every winning move in the sum of `components`, by component and then in the game's own order.
    /// A lost sum has none.
    ///
    /// One component needs only the outcome of each move. Several need their values, which are pruned
    /// if the game has a [`position_size`](Game::position_size).
    pub fn winning_moves(
        &mut self,
        components: &[G::Position],
    ) -> Solved<Vec<WinningMove<G::Move>>, G> {
        let mut winning = Vec::new();
        for (component, target) in self.targets(components)?.into_iter().enumerate() {
            for (play, parts) in moves_of(&self.game, &components[component]) {
                if self.sum_has_value(&parts, target)? {
                    winning.push(WinningMove { component, play });
                }
            }
        }
        Ok(winning)
    }

    /// The value that a winning move leaves in each component, which may lie above its present one.
    /// A lost sum has none.
    fn targets(&mut self, components: &[G::Position]) -> Solved<Vec<Nimber>, G> {
        if let [alone] = components {
            let wins = self.outcome(alone)?.wins();
            return Ok(if wins { vec![Nimber::ZERO] } else { Vec::new() });
        }
        let mut values = Vec::new();
        for component in components {
            values.push(self.value_of_part(component)?);
        }
        let total: Nimber = values.iter().sum();
        values.iter_mut().for_each(|value| *value += total);
        Ok(if total.wins() { values } else { Vec::new() })
    }

    /// Pruning for a value pays on boards, which have sizes. On heaps it saves nothing.
    fn value_of_part(&mut self, component: &G::Position) -> Solved<Nimber, G> {
        match self.game.position_size(component) {
            Some(_) => self.pruned_value(component),
            None => self.value(component),
        }
    }

    /// Only the largest component is spared its exact value.
    fn sum_has_value(&mut self, parts: &[G::Position], mut target: Nimber) -> Solved<bool, G> {
        let largest = (0..parts.len()).max_by_key(|&index| self.game.position_size(&parts[index]));
        let Some(largest) = largest else { return Ok(target == Nimber::ZERO) };
        for (index, part) in parts.iter().enumerate() {
            if index != largest {
                target += self.pruned_value(part)?;
            }
        }
        self.has_value(&parts[largest], target)
    }
}

/// Each move, with the components that it leaves.
pub(super) fn moves_of<G: Game>(game: &G, from: &G::Position) -> Vec<(G::Move, Vec<G::Position>)>
where
    G::Position: Clone,
{
    let mut moves = Vec::new();
    game.moves(from, &mut |play, parts| moves.push((play, parts.to_vec())));
    moves
}

impl<G: Game> fmt::Debug for Solver<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        describe("Solver", self.search.memo.len(), formatter)
    }
}
