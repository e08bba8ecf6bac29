//! What the conjunctive compound and Every-SG share: a component is judged by how long it lasts,
//! and one component's length decides the whole. They differ only in which one that is.

use crate::games::choices::one_of_each;
use crate::rules::Game;
use crate::search::{Labeller, Solved};
use crate::theory::Outcome;
use std::collections::BTreeSet;
use std::hash::Hash;

/// The number of moves that a component lasts in best play.
pub(super) trait Length: Copy + Default + Ord {
    fn new(moves: u64) -> Self;

    fn moves(self) -> u64;

    /// Greatest for the length that decides a compound.
    fn weight(self) -> u64;

    fn is_lost(self) -> bool {
        self.moves() % 2 == 0
    }

    /// Greater for the option that a player would rather move to: a lost one that is likely to
    /// decide, or else a won one that is not.
    fn preference(self) -> (bool, u64) {
        if self.is_lost() { (true, self.weight()) } else { (false, u64::MAX - self.weight()) }
    }

    fn before(options: impl IntoIterator<Item = Self>) -> Self {
        let Some(best) = options.into_iter().max_by_key(|option| option.preference()) else {
            return Self::new(0);
        };
        Self::new(best.moves().checked_add(1).expect("the length of play must fit in a u64"))
    }

    fn deciding(components: impl IntoIterator<Item = Self>) -> Self {
        components.into_iter().max_by_key(|length| length.weight()).unwrap_or_default()
    }
}

pub(super) const fn outcome(moves: u64) -> Outcome {
    if moves % 2 == 1 { Outcome::N } else { Outcome::P }
}

/// Each component's moves, with the lengths that they leave.
pub(super) type Options<M, L> = Vec<Vec<(M, L)>>;

/// A move for each component, or `None` for one that has none.
pub(super) type Turn<M> = Vec<Option<M>>;

pub(super) fn collected<M, L>(
    components: impl IntoIterator<Item = impl IntoIterator<Item = (M, L)>>,
) -> Options<M, L> {
    components.into_iter().map(Vec::from_iter).collect()
}

/// The best turn, if it wins.
pub(super) fn winning_turn<M, L: Length>(
    components: impl IntoIterator<Item = impl IntoIterator<Item = (M, L)>>,
) -> Option<Turn<M>> {
    let (mut turn, mut lengths) = (Vec::new(), Vec::new());
    for moves in components {
        let (play, left) = moves.into_iter().max_by_key(|(_, left)| left.preference()).unzip();
        turn.push(play);
        lengths.extend(left);
    }
    (!lengths.is_empty() && L::deciding(lengths).is_lost()).then_some(turn)
}

/// Every winning turn: by the lost length that decides it, then by the first component to have it.
pub(super) fn winning_turns<M: Clone, L: Length>(
    components: Options<M, L>,
) -> impl Iterator<Item = Turn<M>> {
    let mut deciders = BTreeSet::new();
    for (index, moves) in components.iter().enumerate() {
        deciders.extend(moves.iter().filter(|it| it.1.is_lost()).map(|it| (it.1.weight(), index)));
    }
    deciders.into_iter().flat_map(move |(deciding, first)| {
        let mut choices = Vec::new();
        for (index, moves) in components.iter().enumerate() {
            let fits = |weight| match weight == deciding {
                true => index >= first,
                false => index != first && weight < deciding,
            };
            let plays = moves.iter().filter(|it| fits(it.1.weight())).map(|it| Some(it.0.clone()));
            choices.push(if moves.is_empty() { vec![None] } else { plays.collect() });
        }
        one_of_each(choices)
    })
}

/// The lengths of a game's positions, from its rules.
pub(super) struct Solver<G: Game, L>(pub Labeller<G, L>);

impl<G: Game, L: Length> Solver<G, L>
where
    G::Position: Clone + Eq + Hash,
{
    pub fn length(&mut self, position: &G::Position) -> Solved<L, G> {
        self.0.label(position, |_, options| Ok(L::before(options.iter().copied())))
    }

    pub fn outcome(&mut self, components: &[G::Position]) -> Solved<Outcome, G> {
        let lengths = components.iter().map(|component| self.length(component));
        Ok(outcome(L::deciding(lengths.collect::<Solved<Vec<_>, G>>()?).moves()))
    }

    pub fn options(&mut self, components: &[G::Position]) -> Solved<Options<G::Move, L>, G> {
        self.outcome(components)?;
        Ok(components.iter().map(|component| self.0.options(component)).collect())
    }
}
