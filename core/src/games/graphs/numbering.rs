//! From a game's rules to its numbered graph.

use super::Graph;
use crate::search::{DEFAULT_LIMIT, Interner, SolveError};
use std::fmt::{self, Debug};
use std::hash::Hash;

/// The most moves that are stored.
const MOST_MOVES: usize = DEFAULT_LIMIT as usize;

/// The number of every position that play can reach.
pub(super) struct Numbering<P>(Interner<P>);

impl<P: Eq + Hash + Debug> Numbering<P> {
    /// Asks for the `moves` of each position once, in the order of their numbers.
    #[track_caller]
    pub fn explore(
        starts: impl IntoIterator<Item = P>,
        mut moves: impl FnMut(&P) -> Vec<P>,
    ) -> (Self, Graph) {
        let mut numbering = Self(Interner::new());
        for start in starts {
            numbering.meet(start);
        }
        let (mut edges, mut from) = (Vec::new(), 0);
        while from < numbering.0.len() {
            for next in moves(numbering.position(from)) {
                assert!(edges.len() < MOST_MOVES, "the game has more than {MOST_MOVES} moves");
                push(&mut edges, (from, numbering.meet(next)));
            }
            from += 1;
        }
        let graph = Graph::new(numbering.0.len(), &edges);
        (numbering, graph)
    }

    #[track_caller]
    fn meet(&mut self, position: P) -> usize {
        if let Some(number) = self.0.find(&position) {
            return number;
        }
        let error: SolveError<P> = match self.0.add(position) {
            Ok(number) if number < DEFAULT_LIMIT as usize => return number,
            Ok(_) => SolveError::TooManyPositions(DEFAULT_LIMIT),
            Err(_) => SolveError::OutOfMemory,
        };
        panic!("{error}")
    }

    #[track_caller]
    pub fn number(&self, position: &P) -> usize {
        match self.0.find(position) {
            Some(number) => number,
            None => panic!("no start leads to position {position:?}"),
        }
    }

    pub fn position(&self, number: usize) -> &P {
        self.0.item(number)
    }
}

/// As `Vec::push`, for a list that grows with the game: with no memory left, it panics and says so.
#[track_caller]
pub(super) fn push<T>(list: &mut Vec<T>, item: T) {
    assert!(list.try_reserve(1).is_ok(), "{}", SolveError::<()>::OutOfMemory);
    list.push(item);
}

impl<P> Debug for Numbering<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} positions", self.0.len())
    }
}
