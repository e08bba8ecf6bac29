//! Who wins a partisan game, by a search of play in turns.

use super::player::Player;
use crate::rules::Game;
use crate::search::error::SolveError;
use crate::search::memo::{DEFAULT_LIMIT, Memo};
use crate::search::sums::{Component, Sum, Sums};
use crate::search::win_lose::WinLose;
use std::hash::Hash;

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
    whole: WinLose<(P, Player)>,
    components: Memo<P, Component>,
    sums: WinLose<(Sum, Player)>,
}

impl<P> Outcomes<P> {
    pub fn len(&self) -> usize {
        self.whole.memo.len() + self.sums.memo.len()
    }
}

impl<P: Clone + Eq + Hash> Outcomes<P> {
    pub fn new() -> Self {
        let components = Memo::new(DEFAULT_LIMIT);
        Self { whole: WinLose::new(false), components, sums: WinLose::new(false) }
    }

    /// Whether `mover` wins one position of a game that never splits.
    pub fn wins_whole<I: Iterator<Item = P>>(
        &mut self,
        options: impl Fn(&P, Player) -> I,
        start: &(P, Player),
    ) -> Result<bool, SolveError<(P, Player)>> {
        self.whole.wins(start, |&(ref from, mover)| {
            Ok(options(from, mover).map(move |option| (option, mover.opponent())))
        })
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
        let wins = self.sums.wins(&(start, mover), |(sum, mover)| {
            let (own, mut options) = (Moves { players: &[*mover], ..*game }, Vec::new());
            sums.list_moves(&own, sum, &mut |after| {
                options.push((after.clone(), mover.opponent()));
                false
            })?;
            Ok(options)
        });
        wins.map_err(|error| sums.explain(error, |(sum, _)| sum))
    }
}
