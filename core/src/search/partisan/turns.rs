//! Who wins a partisan game, by a search of play in turns.

use super::player::Player;
use crate::rules::Game;
use crate::search::error::SolveError;
use crate::search::memo::{DEFAULT_LIMIT, Memo};
use crate::search::minimax::{AlphaBeta, Error, Turn};
use crate::search::sums::{Component, Sum, Sums};
use std::cell::RefCell;
use std::hash::Hash;

const WIN: i64 = 1;

/// The moves of some of the players, as a [`Game`].
pub(super) struct Moves<'a, P, M, F> {
    pub options: &'a F,
    pub components: fn(&M) -> &[P],
    pub players: &'a [Player],
}

impl<P, M, F: Fn(&P, Player) -> Vec<M>> Game for Moves<'_, P, M, F> {
    type Position = P;
    type Move = ();

    fn moves(&self, from: &P, visit: &mut impl FnMut((), &[P])) {
        for &player in self.players {
            for play in (self.options)(from, player) {
                visit((), (self.components)(&play));
            }
        }
    }
}

/// What is known of who wins.
pub(super) struct Outcomes<P> {
    whole: AlphaBeta<(P, Player)>,
    components: Memo<P, Component>,
    sums: AlphaBeta<(Sum, Player)>,
}

impl<P> Outcomes<P> {
    pub fn len(&self) -> usize {
        self.whole.positions() + self.sums.positions()
    }
}

impl<P: Clone + Eq + Hash> Outcomes<P> {
    pub fn new() -> Self {
        Self {
            whole: AlphaBeta::new(DEFAULT_LIMIT),
            components: Memo::new(DEFAULT_LIMIT),
            sums: AlphaBeta::new(DEFAULT_LIMIT),
        }
    }

    /// Whether `mover` wins one position of a game that never splits.
    pub fn wins_whole(
        &mut self,
        options: impl Fn(&P, Player) -> Vec<P>,
        start: &(P, Player),
    ) -> Result<bool, Error<(P, Player)>> {
        let turn = |(from, mover): &(P, Player)| turn_of(*mover, options(from, *mover));
        self.whole.scores_at_least(&turn, start, WIN)
    }

    /// Whether `mover` wins `components` played side by side. `game` has the moves of both players.
    pub fn wins_sum<M, F: Fn(&P, Player) -> Vec<M>>(
        &mut self,
        game: &Moves<P, M, F>,
        components: &[P],
        mover: Player,
    ) -> Result<bool, SolveError<P>> {
        let mut sums = Sums { game, components: &mut self.components, failure: None };
        let mut start = Sum::new();
        sums.join(&mut start, components)?;
        let sums = RefCell::new(sums);
        let turn = |(sum, mover): &(Sum, Player)| {
            let (own, mut options) = (Moves { players: &[*mover], ..*game }, Vec::new());
            let listed = sums.borrow_mut().list_moves(&own, sum, &mut |after| {
                options.push(after.clone());
                false
            });
            // A `Max` with no move stops the search, and `explain` then gives the cause.
            if listed.is_ok() { turn_of(*mover, options) } else { Turn::Max(Vec::new()) }
        };
        self.sums.scores_at_least(&turn, &(start, mover), WIN).map_err(|error| {
            sums.borrow_mut().explain(match error {
                Error::Search(SolveError::Cycle((sum, _))) => SolveError::Cycle(sum),
                Error::Search(SolveError::TooManyPositions(most)) => {
                    SolveError::TooManyPositions(most)
                }
                _ => SolveError::OutOfMemory,
            })
        })
    }
}

fn turn_of<P>(mover: Player, options: Vec<P>) -> Turn<Vec<(i64, (P, Player))>> {
    if options.is_empty() {
        return Turn::End(-WIN);
    }
    Turn::Alternate(options.into_iter().map(|to| (0, (to, mover.opponent()))).collect())
}
