//! What a brute force is written with. Nothing here knows about mex or XOR.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::iter::Peekable;
use std::str::{FromStr, SplitWhitespace};

/// Decides positions by playing out every line.
///
/// ```
/// use sg_harness::Search;
///
/// let take_one_or_two = |&heap: &u32| heap.saturating_sub(2)..heap;
/// assert!(Search::new(take_one_or_two).wins(4) && !Search::new(take_one_or_two).wins(6));
/// assert!(!Search::misere(take_one_or_two).wins(4) && Search::misere(take_one_or_two).wins(6));
/// ```
pub struct Search<P, F> {
    successors: F,
    wins_with_no_move: bool,
    /// Where each position's result is.
    seen: HashMap<P, usize>,
    /// `None` while the position is being searched.
    results: Vec<Option<bool>>,
}

impl<P: Eq + Hash, I: IntoIterator<Item = P>, F: Fn(&P) -> I> Search<P, F> {
    /// `successors` lists the whole positions that one move reaches. A player with no move loses.
    pub fn new(successors: F) -> Self {
        Self { successors, wins_with_no_move: false, seen: HashMap::new(), results: Vec::new() }
    }

    /// The same when the last move loses, so that a player with no move wins.
    pub fn misere(successors: F) -> Self {
        Self { wins_with_no_move: true, ..Self::new(successors) }
    }

    /// Whether the player to move wins. It recurses, so play must be short.
    ///
    /// # Panics
    ///
    /// If play comes back to a position.
    ///
    /// ```should_panic
    /// sg_harness::Search::new(|&side: &bool| [!side]).wins(true);
    /// ```
    pub fn wins(&mut self, position: P) -> bool {
        if let Some(&index) = self.seen.get(&position) {
            return self.results[index].expect("a move leads back to an earlier position");
        }
        let mut options = (self.successors)(&position).into_iter().peekable();
        let index = self.results.len();
        self.seen.insert(position, index);
        self.results.push(None);
        let wins = match options.peek() {
            None => self.wins_with_no_move,
            Some(_) => options.any(|next| !self.wins(next)),
        };
        self.results[index] = Some(wins);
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
