//! A sum as one position, for misère and partisan play, whose components have no values to add.

use crate::rules::Game;
use crate::search::error::{SolveError, Solved};
use crate::search::exhaustive::Record;
use crate::search::memo::Memo;
use std::hash::Hash;

/// A component that comes back beside another makes ever longer sums, of which none repeats. So the
/// components of a longer sum than this are checked for cycles.
const LONGEST_UNCHECKED: usize = 64;

/// The numbers of the components that have a move, in ascending order.
pub(super) type Sum = Vec<u32>;

#[derive(Clone, Copy, Default)]
pub(super) struct Component {
    has_move: Option<bool>,
    is_checked: bool,
}

impl Record for Component {
    /// Whether it has a move.
    type Value = bool;

    fn value(self) -> Option<bool> {
        if self.is_checked { self.has_move } else { None }
    }

    fn solved(has_move: bool) -> Self {
        Self { has_move: Some(has_move), is_checked: true }
    }
}

pub(super) struct Sums<'a, G: Game> {
    pub game: &'a G,
    pub components: &'a mut Memo<G::Position, Component>,
    /// What a listing failed with, in the game's own terms.
    pub failure: Option<SolveError<G::Position>>,
}

impl<G: Game> Sums<'_, G>
where
    G::Position: Clone + Eq + Hash,
{
    pub fn join(&mut self, sum: &mut Sum, added: &[G::Position]) -> Solved<(), G> {
        for component in added {
            let id = self.components.intern(component)?;
            let has_move = self.components.records[id].has_move.get_or_insert_with(|| {
                let mut has_move = false;
                self.game.moves_until(component, &mut |_| {
                    has_move = true;
                    true
                });
                has_move
            });
            if *has_move {
                sum.push(id as u32);
            }
        }
        sum.sort_unstable();
        Ok(())
    }

    /// The error of a search of sums, in terms of components. Its positions `Q` each hold a sum.
    pub fn explain<Q>(
        &mut self,
        error: SolveError<Q>,
        sum_of: fn(Q) -> Sum,
    ) -> SolveError<G::Position> {
        match (self.failure.take(), error) {
            (Some(failure), _) => failure,
            (None, SolveError::Cycle(position)) => self
                .check_for_cycles(&sum_of(position))
                .expect_err("a sum comes back only if a component does"),
            (None, SolveError::TooManyPositions(limit)) => SolveError::TooManyPositions(limit),
            (None, _) => SolveError::OutOfMemory,
        }
    }

    fn check_for_cycles(&mut self, sum: &[u32]) -> Solved<(), G> {
        for &id in sum {
            let component = self.components.position(id as usize).clone();
            self.components.solve(&component, |from, lookup| {
                let mut has_move = false;
                self.game.moves_until(from, &mut |parts| {
                    has_move = true;
                    parts.iter().for_each(|part| _ = lookup.value(part));
                    false
                });
                Ok(has_move)
            })?;
        }
        Ok(())
    }

    /// Calls `is_enough` with the sum that each move of `game` leaves, until it returns `true`. After
    /// an error, ask [`explain`](Self::explain).
    pub fn list_moves<Q>(
        &mut self,
        game: &impl Game<Position = G::Position>,
        sum: &[u32],
        is_enough: &mut impl FnMut(&Sum) -> bool,
    ) -> Result<(), SolveError<Q>> {
        self.failure = self.try_moves(game, sum, is_enough).err();
        // Any error stops the search, and `explain` then gives the real one.
        if self.failure.is_some() { Err(SolveError::OutOfMemory) } else { Ok(()) }
    }

    fn try_moves(
        &mut self,
        game: &impl Game<Position = G::Position>,
        sum: &[u32],
        is_enough: &mut impl FnMut(&Sum) -> bool,
    ) -> Solved<(), G> {
        if sum.len() > LONGEST_UNCHECKED {
            self.check_for_cycles(sum)?;
        }
        let mut after = Sum::new();
        for (index, &id) in sum.iter().enumerate() {
            // Equal components have the same moves.
            if sum.get(index + 1) == Some(&id) {
                continue;
            }
            let mut is_done = Ok(false);
            game.moves_until(&self.components.position(id as usize).clone(), &mut |parts| {
                sum.clone_into(&mut after);
                after.remove(index);
                is_done = self.join(&mut after, parts).map(|()| is_enough(&after));
                !matches!(is_done, Ok(false))
            });
            if is_done? {
                break;
            }
        }
        Ok(())
    }
}
