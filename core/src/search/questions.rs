//! A game that answers questions about itself.

use super::error::or_panic;
use super::memo::DEFAULT_LIMIT;
use super::misere::MiserePlay;
use super::solver::Solver;
use crate::rules::{Game, SplitMoves, WholeMoves};
use crate::theory::Nimber;
use std::fmt::{self, Debug};
use std::hash::Hash;

/// The game in which a move from a position can leave any of `options(position)`.
///
/// ```
/// // Take at least one stone, and at most half.
/// let mut game = sg_core::rules(|&n: &u64| (1..=n / 2).map(|taken| n - taken).collect());
///
/// assert!(game.wins(&100) && !game.wins(&127) && !game.misere_wins(&95));
/// assert_eq!(game.value(&100).0, 50);
/// assert_eq!(game.winning_moves(&100), [63]);
/// ```
pub fn rules<P, F>(options: F) -> Rules<WholeMoves<P, F>>
where
    P: Clone + Eq + Hash + Debug,
    F: Fn(&P) -> Vec<P>,
{
    Rules::new(WholeMoves::new(options))
}

/// The game in which each of `options(position)` is a list of components, which are then played
/// side by side. A list may be an array or a `Vec`, and may be empty.
///
/// Both players have the same moves here. If they differ, use
/// [`partisan::splitting_rules`](crate::partisan::splitting_rules), whose closure gets the mover. A
/// component cannot hold the turn, since a move in another would not change it.
///
/// ```
/// // Grundy's game: split a heap into two of different sizes.
/// let mut game = sg_core::splitting_rules(|&n: &u32| (1..n.div_ceil(2)).map(|a| [a, n - a]).collect());
///
/// assert!(!game.wins(&50));
/// assert_eq!(game.winning_moves(&8), [[1, 7]]);
/// ```
pub fn splitting_rules<P, C, F>(options: F) -> Rules<SplitMoves<P, F>>
where
    P: Clone + Eq + Hash + Debug,
    C: AsRef<[P]> + Clone,
    F: Fn(&P) -> Vec<C>,
{
    Rules::new(SplitMoves::new(options))
}

/// A game, with what has been learnt of it so far. [`rules`] and [`splitting_rules`] make one.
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
        or_panic(self.misere.outcome(&self.normal.game, components)).wins()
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
