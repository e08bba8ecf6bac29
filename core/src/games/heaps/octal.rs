//! Octal games: a move takes stones from one heap, and may split the rest in two.
//!
//! A [`Code`] such as `0.77` states the rules, and a [`Table`] finds the values, their period
//! and the winning moves. A heap may as well be a row of cells: see [`Code::covering`].

use super::table;
use crate::rules::WinningMove;
pub use crate::rules::heaps::{Code, ParseCodeError};
use crate::theory::{Nimber, Periodic, Theorem};

/// The Grundy values of an octal game, computed as far as they are asked for.
///
/// Reaching heap `n` costs O(n^2) time for each digit that splits, and 8 bytes a heap, once.
///
/// ```
/// use sg_core::{Nimber, octal};
///
/// let mut kayles = octal::Table::new("0.77".parse()?);
/// assert_eq!(kayles.values(5), [0, 1, 2, 3, 1, 4].map(Nimber));
///
/// let periodic = kayles.period(1000).unwrap();
/// assert_eq!((periodic.preperiod(), periodic.period()), (71, 12));
/// # Ok::<(), octal::ParseCodeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table(table::Table);

/// A move in a sum of heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The index of the heap.
    pub heap: usize,
    /// How many stones to take from it.
    pub taken: usize,
    /// The heaps that it becomes, the smaller first. One that is not there is 0.
    pub parts: [usize; 2],
}

impl Table {
    /// The table of the game with these rules.
    pub fn new(code: Code) -> Self {
        let theorem = Theorem::GuySmith { most_taken: code.0.most_taken(), parts: 2 };
        Self(table::Table::new(code.0, Some(theorem)))
    }

    /// The value of one heap. On the way to a far heap, the table stops if it proves a period.
    ///
    /// # Panics
    ///
    /// If the heap is 2^32 or more, and the first 2^17 heaps prove no period.
    pub fn value(&mut self, heap: usize) -> Nimber {
        self.0.entry(heap)
    }

    /// The values of the heaps `0..=last_heap`, which must be below 2^32.
    pub fn values(&mut self, last_heap: usize) -> &[Nimber] {
        self.0.entries(last_heap)
    }

    /// The first of the [`winning_moves`](Self::winning_moves), if there is one.
    pub fn winning_move(&mut self, heaps: &[usize]) -> Option<Move> {
        self.winning_moves(heaps).next()
    }

    /// Every winning move in the sum of `heaps`: by heap, then by the stones taken, then by the
    /// smaller part. A lost sum has none.
    ///
    /// Once the table reaches the largest heap, listing them all takes O(heaps), plus O(stones) for
    /// each digit that is not 0.
    ///
    /// ```
    /// use sg_core::octal::{Code, Move, Table};
    ///
    /// // In Kayles, knock down the middle pin of five.
    /// let mut kayles = Table::new(Code::covering(&[1, 2]));
    /// assert!(kayles.winning_moves(&[5]).eq([Move { heap: 0, taken: 1, parts: [2, 2] }]));
    /// ```
    pub fn winning_moves<'a>(&'a mut self, heaps: &'a [usize]) -> impl Iterator<Item = Move> + 'a {
        self.0.winning_moves(heaps).map(|WinningMove { component: heap, play }| {
            let parts = play.map(|part| part as usize);
            Move { heap, taken: heaps[heap] - parts[0] - parts[1], parts }
        })
    }

    /// The period, if the heaps up to `last_heap` prove it. The table grows to at most twice what
    /// the proof needs.
    ///
    /// This is Guy and Smith's theorem: if a move takes at most `t` stones, and G(n + p) = G(n) for
    /// `n0 <= n < 2 n0 + p + t` with `n0 >= 1`, then the same holds for every `n >= n0`.
    pub fn period(&mut self, last_heap: usize) -> Option<Periodic> {
        self.0.period(last_heap)
    }
}
