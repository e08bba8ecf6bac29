//! Grundy values by memoised search.

use super::agenda::Agenda;
use super::interner::Interner;
use crate::{Game, MexSet, Nimber, Outcome};
use std::fmt;
use std::hash::Hash;

const DEFAULT_LIMIT: u32 = 50_000_000;

/// Finds and remembers the Grundy values of a [`Game`]'s positions.
///
/// The moves of each reachable position are listed at most twice, and memory is O(positions).
/// Nothing recurses, so play may be any number of moves long.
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
    game: G,
    memo: Memo<G::Position>,
    options: MexSet,
}

/// A move that leaves a sum of games lost for the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WinningMove<M> {
    /// The index of the component to move in.
    pub component: usize,
    /// The move to make there.
    pub play: M,
}

/// Why a position has no value. The solver stays usable afterwards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError<P> {
    /// Play can return to this position. Games with cycles need [`retrograde`](crate::retrograde).
    Cycle(P),
    /// The search met more positions than this limit. See [`Solver::with_limit`].
    TooManyPositions(u32),
}

type Solved<T, G> = Result<T, SolveError<<G as Game>::Position>>;

impl<G: Game> Solver<G>
where
    G::Position: Clone + Eq + Hash,
{
    /// A solver that gives up past 50,000,000 positions, so that an endless game is an error.
    pub fn new(game: G) -> Self {
        Self::with_limit(game, DEFAULT_LIMIT)
    }

    /// A solver that remembers at most `limit` positions. Each takes about 32 bytes plus its own size.
    pub fn with_limit(game: G, limit: u32) -> Self {
        let memo =
            Memo { positions: Interner::new(), states: Vec::new(), agenda: Agenda::new(), limit };
        Self { game, memo, options: MexSet::new() }
    }

    /// The Grundy value of `position`.
    pub fn value(&mut self, position: &G::Position) -> Solved<Nimber, G> {
        loop {
            if let Some(value) = self.memo.value_or_schedule(position)? {
                return Ok(value);
            }
            while let Some(id) = self.memo.agenda.top() {
                if let Err(error) = self.examine(id) {
                    self.memo.abandon_search();
                    return Err(error);
                }
            }
        }
    }

    /// Who wins `position`.
    pub fn outcome(&mut self, position: &G::Position) -> Solved<Outcome, G> {
        self.value(position).map(Nimber::outcome)
    }

    /// The value of `components` played side by side.
    pub fn sum_value(&mut self, components: &[G::Position]) -> Solved<Nimber, G> {
        components.iter().map(|component| self.value(component)).sum()
    }

    /// Every winning move in the sum of `components`, by component and then in the game's own order.
    /// A lost sum has none.
    pub fn winning_moves(
        &mut self,
        components: &[G::Position],
    ) -> Solved<Vec<WinningMove<G::Move>>, G> {
        let total = self.sum_value(components)?;
        let mut winning = Vec::new();
        for (component, position) in components.iter().enumerate() {
            // The target may lie above the present value, so no component can be skipped.
            let target = self.value(position)? + total;
            self.memo.visit_options(&self.game, position, |play, value| {
                if value == Some(target) {
                    winning.push(WinningMove { component, play });
                }
            })?;
        }
        Ok(winning)
    }

    /// Solves the position if all its options are known. If not, they are now above it on the agenda.
    fn examine(&mut self, id: usize) -> Solved<(), G> {
        self.memo.states[id] = State::OnPath;
        let position = self.memo.positions.item(id).clone();
        let visited = self.memo.visit_options(&self.game, &position, |_, value| {
            if let Some(value) = value {
                self.options.insert(value);
            }
        });
        let mex = self.options.take_mex();
        visited?;
        if self.memo.agenda.top() == Some(id) {
            self.memo.agenda.remove(id);
            // A mex is at most the number of moves, which no search takes past 32 bits.
            self.memo.states[id] = State::Solved(mex.0 as u32);
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum State {
    Unsolved,
    /// Waiting for its options. To meet it again is to close a cycle.
    OnPath,
    Solved(u32),
}

struct Memo<P> {
    positions: Interner<P>,
    states: Vec<State>,
    agenda: Agenda,
    limit: u32,
}

impl<P: Clone + Eq + Hash> Memo<P> {
    fn value_or_schedule(&mut self, position: &P) -> Result<Option<Nimber>, SolveError<P>> {
        let Some(id) = self.positions.intern(position, self.limit) else {
            return Err(SolveError::TooManyPositions(self.limit));
        };
        if id == self.states.len() {
            self.states.push(State::Unsolved);
        }
        match self.states[id] {
            State::Solved(value) => Ok(Some(Nimber(value.into()))),
            State::OnPath => Err(SolveError::Cycle(position.clone())),
            State::Unsolved => {
                self.agenda.push(id);
                Ok(None)
            }
        }
    }

    /// Calls `visit` with each move and, if all its components are solved, their sum.
    fn visit_options<G: Game<Position = P>>(
        &mut self,
        game: &G,
        from: &P,
        mut visit: impl FnMut(G::Move, Option<Nimber>),
    ) -> Result<(), SolveError<P>> {
        let mut failure = None;
        game.moves(from, &mut |play, components| {
            let mut sum = Some(Nimber::ZERO);
            for component in components {
                match self.value_or_schedule(component) {
                    Ok(value) => sum = sum.zip(value).map(|(sum, value)| sum + value),
                    Err(error) => return failure = Some(error),
                }
            }
            visit(play, sum);
        });
        failure.map_or(Ok(()), Err)
    }

    fn abandon_search(&mut self) {
        while let Some(id) = self.agenda.top() {
            self.agenda.remove(id);
            self.states[id] = State::Unsolved;
        }
    }
}

impl<P: fmt::Debug> fmt::Display for SolveError<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cycle(position) => {
                write!(formatter, "the game has a cycle through position {position:?}")
            }
            Self::TooManyPositions(limit) => {
                write!(formatter, "the game has more than {limit} positions")
            }
        }
    }
}

impl<P: fmt::Debug> std::error::Error for SolveError<P> {}
