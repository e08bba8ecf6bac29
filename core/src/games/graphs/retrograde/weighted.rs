//! Moves have costs. One player wants play to end, as cheaply as possible. The other wants it to go
//! on for ever, or else to cost as much as possible.
//!
//! Positions are settled from the cheapest up, as in Dijkstra's algorithm. One where the first player
//! moves is settled by its least offer, and one where the other moves by its greatest, once it has
//! them all. From a position that is never settled, play is endless.

use crate::games::graphs::numbering::{Numbering, push};
use crate::games::graphs::retrograde::predecessors::check_count;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt::Debug;
use std::hash::Hash;

/// Whose turn it is. `M` gives the moves: as a list, or as a count. With none, play ends.
///
/// The players need not alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn<M> {
    /// The player who wants a cheap end moves.
    Hurry(M),
    /// The player who wants no end, or a costly one, moves.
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
    let (numbering, graph) = Numbering::explore(starts, |position| {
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
    Solution { numbering, costs }
}

/// A game that [`solve`] has solved.
///
/// # Panics
///
/// Each question panics if no start leads to its position.
#[derive(Debug)]
pub struct Solution<P> {
    numbering: Numbering<P>,
    costs: Costs,
}

impl<P: Eq + Hash + Debug> Solution<P> {
    /// As [`Costs::cost`].
    #[track_caller]
    pub fn cost(&self, position: &P) -> Option<u64> {
        self.costs.cost(self.numbering.number(position))
    }

    /// As [`Costs::best_move`].
    #[track_caller]
    pub fn best_move(&self, position: &P) -> Option<&P> {
        let to = self.costs.best_move(self.numbering.number(position))?;
        Some(self.numbering.position(to))
    }
}

/// The results of [`by_predecessors`].
///
/// # Panics
///
/// Each question panics if its position is not below their count.
#[derive(Clone, Debug)]
pub struct Costs(Vec<State>);

/// What is known of one position.
#[derive(Clone, Debug)]
struct State {
    /// The best total that a move has offered so far.
    offer: u64,
    /// Where that move leads.
    next: Option<u32>,
    /// How many of its moves have made no offer yet. It wraps if too many do.
    awaited: u32,
    hurries: bool,
    is_settled: bool,
}

/// Solves the positions `0..count`, in O(V + E log V) time and O(V) memory: no move is stored.
///
/// `turn` counts the moves from a position, and `predecessors` lists each move to a position, as its
/// cost and where it comes from.
///
/// # Panics
///
/// If a predecessor is not below `count`, if there are 2^32 or more positions or moves from one, or if
/// best play from a position costs 2^64 - 1 or more. Also if a position is not listed once for each of
/// its moves: the message names that position.
///
/// ```
/// use sg_core::retrograde::weighted::{self, Turn};
///
/// let turns = [Turn::Hurry(0), Turn::Delay(2), Turn::Hurry(2)];
/// let moves_into = [vec![(5, 1), (7, 2)], vec![(0, 1), (1, 2)], vec![]];
/// let costs = weighted::by_predecessors(3, |from| turns[from], |to| moves_into[to].clone());
/// assert_eq!((costs.cost(1), costs.cost(2), costs.best_move(2)), (None, Some(7), Some(0)));
/// ```
#[track_caller]
pub fn by_predecessors<I: IntoIterator<Item = (u64, usize)>>(
    count: usize,
    turn: impl Fn(usize) -> Turn<usize>,
    predecessors: impl Fn(usize) -> I,
) -> Costs {
    assert!(u32::try_from(count).is_ok(), "the game is too large");
    let mut states: Vec<_> = (0..count).map(|position| State::new(turn(position))).collect();
    let ends = (0..count).filter(|&position| states[position].awaited == 0);
    let mut queue: BinaryHeap<_> = ends.map(|end| Reverse((0, end))).collect();

    while let Some(Reverse((total, position))) = queue.pop() {
        if std::mem::replace(&mut states[position].is_settled, true) {
            continue;
        }
        assert!(total < u64::MAX, "the cost of best play is 2^64 - 1 or more");
        for (cost, before) in predecessors(position) {
            if states[before].weigh(total.saturating_add(cost), position) {
                queue.push(Reverse((states[before].offer, before)));
            }
            // Offers that were beaten would otherwise pile up, one for each move.
            if queue.len() / 2 > count {
                queue.retain(|&Reverse((offer, from))| offer == states[from].offer);
            }
        }
    }

    for position in 0..count {
        if !states[position].is_settled {
            for (_, before) in predecessors(position) {
                let state = &mut states[before];
                state.awaited = state.awaited.wrapping_sub(1);
                if !state.is_settled {
                    state.next = Some(position as u32);
                }
            }
        }
    }
    for (position, state) in states.iter().enumerate() {
        let (Turn::Hurry(moves) | Turn::Delay(moves)) = turn(position);
        check_count(position, moves, (moves as u32).wrapping_sub(state.awaited) as usize);
    }
    Costs(states)
}

impl State {
    fn new(turn: Turn<usize>) -> Self {
        let (Turn::Hurry(moves) | Turn::Delay(moves)) = turn;
        assert!(u32::try_from(moves).is_ok(), "the game is too large");
        let hurries = matches!(turn, Turn::Hurry(_));
        Self { offer: 0, next: None, awaited: moves as u32, hurries, is_settled: false }
    }

    /// Weighs the offer of a move to `next`, and says whether the position should join the queue.
    fn weigh(&mut self, offer: u64, next: usize) -> bool {
        self.awaited = self.awaited.wrapping_sub(1);
        if self.is_settled {
            return false;
        }
        let beats_the_best = if self.hurries { offer < self.offer } else { offer > self.offer };
        let is_best = self.next.is_none() || beats_the_best;
        if is_best {
            (self.offer, self.next) = (offer, Some(next as u32));
        }
        if self.hurries { is_best } else { self.awaited == 0 }
    }
}

impl Costs {
    /// The total cost of best play, or `None` if it never ends. O(1).
    pub fn cost(&self, position: usize) -> Option<u64> {
        let state = &self.0[position];
        state.is_settled.then_some(state.offer)
    }

    /// Where best play goes, or `None` if play has ended. O(1).
    ///
    /// The player who hurries never goes round a cycle of free moves, if play can be ended.
    pub fn best_move(&self, position: usize) -> Option<usize> {
        self.0[position].next.map(|next| next as usize)
    }
}
