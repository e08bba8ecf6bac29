//! How to state a game's rules.

/// An impartial game, defined by its moves. [`rules`](fn@crate::rules) makes one from a closure;
/// implement it yourself to name your moves, or to list them without allocating.
///
/// A move leads to a list of components that are then played side by side: one for an ordinary
/// move, several for a move that splits the position, and none if nothing is left.
///
/// Both players have the same moves. A position that splits cannot hold the turn, since a move in one
/// component would not change it in the others. For players who differ, use
/// [`partisan`](crate::partisan), whose rules get the mover, and for scores [`minimax`](crate::minimax).
///
/// ```
/// use sg_core::{Game, Nimber, Solver};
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
/// assert_eq!(Solver::new(Kayles).value(&5), Ok(Nimber(4)));
/// ```
pub trait Game {
    /// One component of play. The [`Solver`](crate::Solver) needs `Clone + Eq + Hash`.
    type Position;

    /// How a move is reported back to you. Use `()` if you only want values.
    type Move;

    /// Calls `visit` with each move from `from` and the components that it leaves.
    ///
    /// The same position must always give the same moves.
    fn moves(&self, from: &Self::Position, visit: &mut impl FnMut(Self::Move, &[Self::Position]));

    /// Calls `is_enough` with what each move leaves, until it returns `true`.
    ///
    /// Searches call this. By default it runs [`moves`](Self::moves) to its end, so write your own
    /// only if moves are costly to make.
    #[inline]
    fn moves_until(
        &self,
        from: &Self::Position,
        is_enough: &mut impl FnMut(&[Self::Position]) -> bool,
    ) {
        let mut is_done = false;
        self.moves(from, &mut |_, components| is_done = is_done || is_enough(components));
    }

    /// A guess at how hard a position is to solve, such as its free cells plus its moves.
    ///
    /// With one, a pruned search tries the smallest option first, and otherwise keeps the order of
    /// [`moves`](Self::moves). Near the root it also weighs each option by the sizes of its
    /// replies. It changes the speed, and never an answer.
    #[inline]
    fn position_size(&self, _position: &Self::Position) -> Option<u32> {
        None
    }
}

impl<G: Game> Game for &G {
    type Position = G::Position;
    type Move = G::Move;

    fn moves(&self, from: &Self::Position, visit: &mut impl FnMut(Self::Move, &[Self::Position])) {
        (**self).moves(from, visit);
    }

    fn moves_until(&self, from: &G::Position, is_enough: &mut impl FnMut(&[G::Position]) -> bool) {
        (**self).moves_until(from, is_enough);
    }

    fn position_size(&self, position: &G::Position) -> Option<u32> {
        (**self).position_size(position)
    }
}

/// A move that leaves a sum of games lost for the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WinningMove<M> {
    /// The index of the component to move in.
    pub component: usize,
    /// The move to make there.
    pub play: M,
}
