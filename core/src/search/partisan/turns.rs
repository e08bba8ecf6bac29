//! Who wins a partisan game, by a search of play in turns.

use super::player::Player;
use crate::rules::Game;
use crate::search::error::SolveError;
use crate::search::knowledge::Question;
use crate::search::listing::Listing;
use crate::search::memo::{DEFAULT_LIMIT, Memo};
use crate::search::minimax::{self, AlphaBeta, Turn};
use crate::search::pruned::Search;
use crate::search::sums::{Component, Sum, Sums};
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
    /// Followed by the number of its mover, a sum is a position of an impartial game.
    sums: Search<Sum>,
}

impl<P> Outcomes<P> {
    pub fn len(&self) -> usize {
        self.whole.positions() + self.sums.memo.len()
    }
}

impl<P: Clone + Eq + Hash> Outcomes<P> {
    pub fn new() -> Self {
        Self {
            whole: AlphaBeta::new(DEFAULT_LIMIT),
            components: Memo::new(DEFAULT_LIMIT),
            sums: Search::new(DEFAULT_LIMIT),
        }
    }

    /// Whether `mover` wins one position of a game that never splits.
    pub fn wins_whole(
        &mut self,
        options: impl Fn(&P, Player) -> Vec<P>,
        start: &(P, Player),
    ) -> Result<bool, minimax::Error<(P, Player)>> {
        let turn = |(from, mover): &(P, Player)| {
            let options = options(from, *mover);
            if options.is_empty() {
                return Turn::End(-WIN);
            }
            Turn::Alternate(options.into_iter().map(|to| (0, (to, mover.opponent()))).collect())
        };
        self.whole.scores_at_least(&turn, start, WIN)
    }

    /// Whether `mover` wins `components` played side by side. `game` has the moves of both players.
    pub fn wins_sum<M, F: Fn(&P, Player) -> Vec<M>>(
        &mut self,
        game: &Moves<P, M, F>,
        components: &[P],
        mover: Player,
    ) -> Result<bool, SolveError<P>> {
        let mut in_turns = InTurns(Sums { game, components: &mut self.components, failure: None });
        let mut start = Sum::new();
        in_turns.0.join(&mut start, components)?;
        start.push(mover as u32);
        match self.sums.ask(&mut in_turns, &start, Question::Is(0)) {
            Ok(known) => Ok(!known.allows(0)),
            Err(mut error) => {
                if let SolveError::Cycle(sum) = &mut error {
                    sum.pop();
                }
                Err(in_turns.0.explain(error))
            }
        }
    }
}

struct InTurns<'a, G: Game>(Sums<'a, G>);

impl<P, M, F> Listing<Sum> for InTurns<'_, Moves<'_, P, M, F>>
where
    P: Clone + Eq + Hash,
    F: Fn(&P, Player) -> Vec<M>,
{
    fn list(
        &mut self,
        from: &Sum,
        is_enough: &mut impl FnMut(&[Sum]) -> bool,
    ) -> Result<(), SolveError<Sum>> {
        let (&mover, sum) = from.split_last().expect("a sum is followed by its mover");
        let players = &Player::BOTH[mover as usize..][..1];
        self.0.list_moves(&Moves { players, ..*self.0.game }, sum, &mut |after| {
            after.push(1 - mover);
            is_enough(std::slice::from_ref(after))
        })
    }
}
