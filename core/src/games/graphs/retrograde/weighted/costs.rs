//! The backward search in order of cost.

use super::Turn;
use crate::games::graphs::retrograde::predecessors::check_count;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The results of [`by_predecessors`].
///
/// # Panics
///
/// Each question panics if its position is not below their count.
#[derive(Clone, Debug)]
pub struct Costs(Vec<Standing>);

/// What is known of one position.
#[derive(Clone, Debug)]
struct Standing {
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
    let mut standings: Vec<_> = (0..count).map(|position| Standing::new(turn(position))).collect();
    let ends = (0..count).filter(|&position| standings[position].awaited == 0);
    let mut queue: BinaryHeap<_> = ends.map(|end| Reverse((0, end))).collect();

    while let Some(Reverse((total, position))) = queue.pop() {
        if std::mem::replace(&mut standings[position].is_settled, true) {
            continue;
        }
        assert!(total < u64::MAX, "the cost of best play is 2^64 - 1 or more");
        for (cost, before) in predecessors(position) {
            if standings[before].hear(total.saturating_add(cost), position) {
                queue.push(Reverse((standings[before].offer, before)));
            }
            // Outbid offers would otherwise pile up, one for each move.
            if queue.len() / 2 > count {
                queue.retain(|&Reverse((offer, bidder))| offer == standings[bidder].offer);
            }
        }
    }

    for position in 0..count {
        if !standings[position].is_settled {
            for (_, before) in predecessors(position) {
                let standing = &mut standings[before];
                standing.awaited = standing.awaited.wrapping_sub(1);
                if !standing.is_settled {
                    standing.next = Some(position as u32);
                }
            }
        }
    }
    for (position, standing) in standings.iter().enumerate() {
        let (Turn::Hurry(moves) | Turn::Delay(moves)) = turn(position);
        check_count(position, moves, (moves as u32).wrapping_sub(standing.awaited) as usize);
    }
    Costs(standings)
}

impl Standing {
    fn new(turn: Turn<usize>) -> Self {
        let (Turn::Hurry(moves) | Turn::Delay(moves)) = turn;
        assert!(u32::try_from(moves).is_ok(), "the game is too large");
        let hurries = matches!(turn, Turn::Hurry(_));
        Self { offer: 0, next: None, awaited: moves as u32, hurries, is_settled: false }
    }

    /// Weighs the offer of a move to `next`, and says whether the position should join the queue.
    fn hear(&mut self, offer: u64, next: usize) -> bool {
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
        let standing = &self.0[position];
        standing.is_settled.then_some(standing.offer)
    }

    /// Where best play goes, or `None` if play has ended. O(1).
    ///
    /// The player who hurries never goes round a cycle of free moves, if play can be ended.
    pub fn best_move(&self, position: usize) -> Option<usize> {
        self.0[position].next.map(|next| next as usize)
    }
}
