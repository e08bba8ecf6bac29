//! The questions about a position: in their short form, and with their errors returned.

use super::alpha_beta::AlphaBeta;
use super::bounds::Window;
use super::error::Error;
use super::turn::Turn;
use crate::search::error::or_panic;
use crate::search::memo::{DEFAULT_LIMIT, describe};
use std::fmt::{self, Debug};
use std::hash::Hash;

/// The game in which `turn(position)` says who moves, and what each move gains and leaves.
///
/// ```
/// use sg_core::minimax::{self, Turn};
///
/// // Max takes 1 or 2 stones and scores them. Min takes 1 or 3, for nothing.
/// let mut game = minimax::rules(|&(heap, is_max): &(i64, bool)| {
///     let takes = |amounts: [i64; 2]| amounts.into_iter().filter(move |&taken| taken <= heap);
///     match (heap, is_max) {
///         (0, _) => Turn::End(0),
///         (_, true) => Turn::Max(takes([1, 2]).map(|n| (n, (heap - n, false))).collect()),
///         (_, false) => Turn::Min(takes([1, 3]).map(|n| (0, (heap - n, true))).collect()),
///     }
/// });
///
/// assert_eq!(game.score(&(5, true)), 2);
/// assert!(!game.scores_at_least(&(5, true), 3));
/// assert_eq!(game.best_line(&(5, true)), [(1, (4, false)), (0, (1, true)), (1, (0, false))]);
/// ```
pub fn rules<P, F>(turn: F) -> Rules<P, F>
where
    P: Clone + Eq + Hash + Debug,
    F: Fn(&P) -> Turn<Vec<(i64, P)>>,
{
    Rules(Solver::new(turn))
}

/// A game, with what has been learnt of it so far. [`rules`] makes one. The costs are those of
/// [`Solver`].
///
/// # Panics
///
/// Every question panics, with the message of its [`Error`](super::Error), where [`Solver::new`]'s
/// would fail: as on a cycle, or past 50,000,000 positions.
pub struct Rules<P, F>(Solver<P, F>);

impl<P, F> Rules<P, F>
where
    P: Clone + Eq + Hash + Debug,
    F: Fn(&P) -> Turn<Vec<(i64, P)>>,
{
    /// All that is still to be gained from `position`, under best play.
    #[track_caller]
    pub fn score(&mut self, position: &P) -> i64 {
        or_panic(self.0.score(position))
    }

    /// Whether the score is `target` or more. This allows more cut-offs than finding it.
    #[track_caller]
    pub fn scores_at_least(&mut self, position: &P, target: i64) -> bool {
        or_panic(self.0.scores_at_least(position, target))
    }

    /// The first best move in the order of the rules, unless play is over.
    #[track_caller]
    pub fn best_move(&mut self, position: &P) -> Option<(i64, P)> {
        or_panic(self.0.best_move(position))
    }

    /// The best move, the best reply, and so on to the end of play.
    #[track_caller]
    pub fn best_line(&mut self, position: &P) -> Vec<(i64, P)> {
        or_panic(self.0.best_line(position))
    }

    /// How many positions it remembers.
    pub fn positions(&self) -> usize {
        self.0.positions()
    }
}

impl<P, F> Debug for Rules<P, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        describe("Rules", self.0.positions(), formatter)
    }
}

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
