//! The questions, with their errors returned.

use super::alpha_beta::AlphaBeta;
use super::bounds::Window;
use super::error::Error;
use super::turn::Turn;
use crate::search::memo::{DEFAULT_LIMIT, describe};
use std::fmt;
use std::hash::Hash;

/// Memoised minimax with alpha-beta cut-offs, and no recursion. [`rules`](super::rules) is its short
/// form.
///
/// Over all questions, each position is searched at most twice, so the time is O(positions + moves).
/// Cut-offs often skip most of them, the more so if good moves are listed first. A position takes
/// about 25 bytes besides itself, and those on the line being searched also hold their moves.
///
/// # Errors
///
/// Every question fails if its search meets a cycle, a player with no move or a score that is too
/// large, passes the limit, or runs out of memory. The solver forgets what that search met, and stays
/// usable. A fault that a cut-off skips is not reported, and cannot change the answer.
///
/// ```
/// use sg_core::SolveError;
/// use sg_core::minimax::{Error, Solver, Turn};
///
/// let mut solver = Solver::new(|&n: &u32| match n {
///     0 => Turn::End(5),
///     9 => Turn::Min(vec![(0, 9)]),
///     _ => Turn::Max(vec![(1, n - 1)]),
/// });
/// assert_eq!(solver.score(&10), Err(Error::Search(SolveError::Cycle(9))));
/// assert_eq!(solver.score(&8), Ok(13));
/// ```
pub struct Solver<P, F> {
    turn: F,
    search: AlphaBeta<P>,
}

impl<P, F> Solver<P, F>
where
    P: Clone + Eq + Hash,
    F: Fn(&P) -> Turn<Vec<(i64, P)>>,
{
    /// A solver that remembers up to 50,000,000 positions.
    pub fn new(turn: F) -> Self {
        Self::with_limit(turn, DEFAULT_LIMIT)
    }

    /// A solver that remembers up to `limit` positions.
    pub fn with_limit(turn: F, limit: u32) -> Self {
        Self { turn, search: AlphaBeta::new(limit) }
    }

    /// All that is still to be gained from `position`, under best play.
    pub fn score(&mut self, position: &P) -> Result<i64, Error<P>> {
        self.search.search(&self.turn, position, Window::ALL)
    }

    /// Whether the score is `target` or more. This allows more cut-offs than finding it.
    pub fn scores_at_least(&mut self, position: &P, target: i64) -> Result<bool, Error<P>> {
        self.search.scores_at_least(&self.turn, position, target)
    }

    /// The first best move in the order of the rules, unless play is over.
    pub fn best_move(&mut self, position: &P) -> Result<Option<(i64, P)>, Error<P>> {
        let score = self.score(position)?;
        self.search.move_reaching(&self.turn, position, score)
    }

    /// The best move, the best reply, and so on to the end of play.
    pub fn best_line(&mut self, position: &P) -> Result<Vec<(i64, P)>, Error<P>> {
        let (mut line, mut position) = (Vec::new(), position.clone());
        while let Some((gain, next)) = self.best_move(&position)? {
            line.push((gain, next.clone()));
            position = next;
        }
        Ok(line)
    }
}

impl<P, F> Solver<P, F> {
    /// How many positions it remembers.
    pub fn positions(&self) -> usize {
        self.search.positions()
    }
}

impl<P, F> fmt::Debug for Solver<P, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        describe("Solver", self.positions(), formatter)
    }
}
