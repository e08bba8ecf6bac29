//! Moves have costs. One player wants play to end, as cheaply as possible. The other wants it to go
//! on for ever, or else to cost as much as possible.
//!
//! Positions are settled from the cheapest up, as in Dijkstra's algorithm. One where the first player
//! moves is settled by its least offer, and one where the other moves by its greatest, once it has
//! them all. From a position that is never settled, play is endless.

mod costs;

use crate::games::graphs::atlas::{Atlas, push};
pub use costs::{Costs, by_predecessors};
use std::fmt::Debug;
use std::hash::Hash;

/// Whose turn it is. `M` gives the moves: as a list, or as a count. With none, play ends.
///
/// The players need not alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn<M> {
    /// The player who wants a cheap end moves.
    Hurry(M),
    /// The player who wants no end, or a dear one, moves.
    Delay(M),
}

/// Solves every position that play can reach from `starts`, in O(V + E log V) time and O(V + E)
/// memory. A move is its cost and the position that it leaves.
///
/// # Panics
///
/// If there are more than 50,000,000 positions, or as many moves, if memory runs out while they are
/// listed, or if best play from one of them costs 2^64 - 1 or more.
///
/// ```
/// use sg_core::retrograde::weighted::{self, Turn};
///
/// let game = weighted::solve(["gate"], |&place| match place {
///     "gate" => Turn::Hurry(vec![(1, "maze"), (9, "home")]),
///     "maze" => Turn::Delay(vec![(1, "gate"), (2, "home")]),
///     _ => Turn::Hurry(vec![]),
/// });
/// assert_eq!((game.cost(&"gate"), game.best_move(&"gate")), (Some(9), Some(&"home")));
/// assert_eq!(game.cost(&"maze"), Some(10));
/// ```
#[track_caller]
pub fn solve<P: Eq + Hash + Debug>(
    starts: impl IntoIterator<Item = P>,
    turn: impl Fn(&P) -> Turn<Vec<(u64, P)>>,
) -> Solution<P> {
    let (mut turns, mut move_costs) = (Vec::new(), Vec::new());
    let (atlas, graph) = Atlas::explore(starts, |position| {
        let (counted, moves) = match turn(position) {
            Turn::Hurry(moves) => (Turn::Hurry(moves.len()), moves),
            Turn::Delay(moves) => (Turn::Delay(moves.len()), moves),
        };
        push(&mut turns, counted);
        moves.iter().for_each(|&(cost, _)| push(&mut move_costs, cost));
        moves.into_iter().map(|(_, next)| next).collect()
    });

    let mut moves_into = vec![Vec::new(); turns.len()];
    let mut move_costs = move_costs.into_iter();
    for from in 0..turns.len() {
        for (to, cost) in graph.successors(from).zip(&mut move_costs) {
            moves_into[to].push((cost, from));
        }
    }
    let costs =
        by_predecessors(turns.len(), |from| turns[from], |to| moves_into[to].iter().copied());
    Solution { atlas, costs }
}

/// A game that [`solve`] has solved.
///
/// # Panics
///
/// Each question panics if no start leads to its position.
#[derive(Debug)]
pub struct Solution<P> {
    atlas: Atlas<P>,
    costs: Costs,
}

impl<P: Eq + Hash + Debug> Solution<P> {
    /// As [`Costs::cost`].
    #[track_caller]
    pub fn cost(&self, position: &P) -> Option<u64> {
        self.costs.cost(self.atlas.number(position))
    }

    /// As [`Costs::best_move`].
    #[track_caller]
    pub fn best_move(&self, position: &P) -> Option<&P> {
        let to = self.costs.best_move(self.atlas.number(position))?;
        Some(self.atlas.position(to))
    }
}
