//! What a brute force is written with. Nothing here knows about mex or XOR.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::iter::Peekable;
use std::str::{FromStr, SplitWhitespace};

/// Decides positions by playing out every line. A player with no move loses.
///
/// ```
/// let mut take_one_or_two = sg_harness::Search::new(|&heap: &u32| heap.saturating_sub(2)..heap);
/// assert!(take_one_or_two.wins(4) && !take_one_or_two.wins(6));
/// ```
pub struct Search<P, F> {
    successors: F,
    known: HashMap<P, bool>,
}

impl<P: Eq + Hash, I: IntoIterator<Item = P>, F: Fn(&P) -> I> Search<P, F> {
    /// `successors` lists the whole positions that one move reaches. Play must be short and end.
    pub fn new(successors: F) -> Self {
        Self { successors, known: HashMap::new() }
    }

    /// Whether the player to move wins.
    pub fn wins(&mut self, position: P) -> bool {
        if let Some(&wins) = self.known.get(&position) {
            return wins;
        }
        let wins = (self.successors)(&position).into_iter().any(|next| !self.wins(next));
        self.known.insert(position, wins);
        wins
    }
}

/// Reads a generated input, apart from the scanner under test. It panics on a malformed one.
pub struct Tokens<'a>(Peekable<SplitWhitespace<'a>>);

impl<'a> Tokens<'a> {
    /// The tokens of `text`.
    pub fn new(text: &'a str) -> Self {
        Self(text.split_whitespace().peekable())
    }

    /// Whether a token is left.
    pub fn has_more(&mut self) -> bool {
        self.0.peek().is_some()
    }

    /// Parses the next token.
    #[track_caller]
    pub fn read<T: FromStr<Err: Debug>>(&mut self) -> T {
        self.0
            .next()
            .expect("the input ended early")
            .parse()
            .expect("the input has a malformed token")
    }

    /// Parses the next `count` tokens.
    pub fn vec<T: FromStr<Err: Debug>>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.read()).collect()
    }

    /// Parses a count, and then that many tokens.
    pub fn counted<T: FromStr<Err: Debug>>(&mut self) -> Vec<T> {
        let count = self.read();
        self.vec(count)
    }
}
