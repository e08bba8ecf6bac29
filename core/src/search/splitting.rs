//! The questions to a game whose moves may split.

use super::error::or_panic;
use super::memo::DEFAULT_LIMIT;
use super::misere::MiserePlay;
use super::solver::Solver;
use crate::rules::{Game, Infer, MayBe, SplitMoves, WinningMove};
use crate::theory::Nimber;
use std::fmt::{self, Debug};
use std::hash::Hash;

/// The game in which each of `options(position)` is a list of components, which are then played
/// side by side. A list may be an array or a `Vec`, and may be empty. The closure may return a `Vec`
/// of them, or any iterator that does not borrow the position.
///
/// Both players have the same moves here. If they differ, use
/// [`partisan::splitting_rules`](crate::partisan::splitting_rules), whose closure gets the mover. A
/// component cannot hold the turn, since a move in another would not change it.
///
/// ```
/// // Grundy's game: split a heap into two of different sizes.
/// let mut game = sg_core::splitting_rules(|&n: &u32| (1..n.div_ceil(2)).map(move |a| [a, n - a]));
///
/// assert!(!game.wins(&50));
/// assert_eq!(game.winning_moves(&8), [[1, 7]]);
/// ```
#[allow(clippy::type_complexity)]
pub fn splitting_rules<P, C, I, F>(
    options: F,
) -> Rules<SplitMoves<P, F, Infer<F, I, impl MayBe<Vec<C>>>>>
where
    P: Clone + Eq + Hash + Debug,
    C: AsRef<[P]> + Clone,
    I: IntoIterator<Item = C>,
    F: Fn(&P) -> I,
{
    Rules::new(SplitMoves::<P, F, Infer<F, I, ()>>::new(options))
}

/// A game, with what has been learnt of it so far. [`splitting_rules`] makes one.
///
/// It is a [`Game`] too, so every solver and table takes it, or a reference to it. The costs are
/// those of [`Solver`] and [`misere::Solver`](crate::misere::Solver).
///
/// # Panics
///
/// Every question panics, with the message of its [`SolveError`](crate::SolveError), if its search
/// meets a cycle, passes 50,000,000 positions or runs out of memory. The solvers return those errors.
pub struct Rules<G: Game> {
    normal: Solver<G>,
    misere: MiserePlay<G::Position>,
}

impl<G: Game> Rules<G>
where
    G::Position: Clone + Eq + Hash + Debug,
{
    /// The same short questions for any other game, such as a [`HeapGame`](crate::HeapGame).
    pub fn new(game: G) -> Self {
        Self { normal: Solver::new(game), misere: MiserePlay::new(DEFAULT_LIMIT) }
    }

    /// Whether the player to move wins. The search stops at the first winning move.
    #[track_caller]
    pub fn wins(&mut self, position: &G::Position) -> bool {
        or_panic(self.normal.outcome(position)).wins()
    }

    /// Whether the player to move wins when the last move loses.
    #[track_caller]
    pub fn misere_wins(&mut self, position: &G::Position) -> bool {
        let components = std::slice::from_ref(position);
        or_panic(self.misere.misere_outcome(&self.normal.game, components)).wins()
    }

    /// The Grundy value.
    #[track_caller]
    pub fn value(&mut self, position: &G::Position) -> Nimber {
        or_panic(self.normal.value(position))
    }

    /// What a winning move leaves, if there is one.
    #[track_caller]
    pub fn winning_move(&mut self, position: &G::Position) -> Option<G::Move> {
        let found = self.normal.winning_move(std::slice::from_ref(position));
        or_panic(found).map(|found| found.play)
    }

    /// What each winning move leaves, in the order of the rules.
    #[track_caller]
    pub fn winning_moves(&mut self, position: &G::Position) -> Vec<G::Move> {
        let found = self.normal.winning_moves(std::slice::from_ref(position));
        or_panic(found).into_iter().map(|found| found.play).collect()
    }

    /// Whether the player to move wins the positions of `sum`, played side by side.
    #[track_caller]
    pub fn sum_wins(&mut self, sum: &[G::Position]) -> bool {
        self.sum_value(sum).wins()
    }

    /// The Grundy value of the positions of `sum`, played side by side.
    #[track_caller]
    pub fn sum_value(&mut self, sum: &[G::Position]) -> Nimber {
        or_panic(self.normal.sum_value(sum))
    }

    /// Each winning move in `sum`: which position it is made in, and what it leaves there. They are in
    /// the order of `sum`, and then of the rules. The sum is lost exactly if there is none.
    #[track_caller]
    pub fn sum_winning_moves(&mut self, sum: &[G::Position]) -> Vec<WinningMove<G::Move>> {
        or_panic(self.normal.winning_moves(sum))
    }

    /// How many positions it remembers.
    pub fn positions(&self) -> usize {
        self.normal.positions() + self.misere.positions()
    }
}

impl<G: Game> Game for Rules<G> {
    type Position = G::Position;
    type Move = G::Move;

    fn moves(&self, from: &G::Position, visit: &mut impl FnMut(G::Move, &[G::Position])) {
        self.normal.game.moves(from, visit);
    }

    fn moves_until(&self, from: &G::Position, is_enough: &mut impl FnMut(&[G::Position]) -> bool) {
        self.normal.game.moves_until(from, is_enough);
    }

    fn position_size(&self, position: &G::Position) -> Option<u32> {
        self.normal.game.position_size(position)
    }
}

impl<G: Game> Debug for Rules<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Rules").field(&self.normal).finish()
    }
}
