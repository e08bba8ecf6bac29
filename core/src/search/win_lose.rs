//! Who wins a game whose moves never split: a depth-first search for a move to a lost position.
//!
//! It looks up all the options of a position before it searches any, since one of them is often
//! known to be lost. A position takes 2 bytes, beside itself and its slot.

use super::error::{SolveError, out_of_memory};
use super::memo::{DEFAULT_LIMIT, Memo};
use std::hash::Hash;

/// Play can be so long and wide that its untried options outnumber its positions many times. Past
/// this many, and four times the longest list, they are dropped, to be listed again when needed.
pub(super) const MOST_UNTRIED: usize = 1 << 14;

pub(super) struct WinLose<P> {
    /// Whether the player to move wins. Only the positions on `path` have no answer.
    pub memo: Memo<P, Option<bool>>,
    wins_with_no_move: bool,
    /// The line of play that is being searched.
    path: Vec<Frame>,
    /// The options that the whole path has yet to search, with the next one last.
    untried: Vec<P>,
    longest_list: usize,
}

#[derive(Clone, Copy)]
struct Frame {
    id: u32,
    /// Where its options begin in `untried`, once they are listed.
    first: Option<u32>,
}

impl<P: Clone + Eq + Hash> WinLose<P> {
    pub fn new(wins_with_no_move: bool) -> Self {
        let memo = Memo::new(DEFAULT_LIMIT);
        Self { memo, wins_with_no_move, path: Vec::new(), untried: Vec::new(), longest_list: 0 }
    }

    /// Whether the player to move wins. After an error, what this search met is forgotten.
    pub fn wins<I: IntoIterator<Item = P>>(
        &mut self,
        position: &P,
        options: impl FnMut(&P) -> Result<I, SolveError<P>>,
    ) -> Result<bool, SolveError<P>> {
        if let Some(wins) = self.memo.record(position) {
            return Ok(wins);
        }
        let id = self.memo.len();
        if let Err(error) = self.search(position.clone(), options) {
            self.path.clear();
            self.untried.clear();
            self.memo.truncate(id);
            return Err(error);
        }
        Ok(self.memo.records[id] == Some(true))
    }

    fn search<I: IntoIterator<Item = P>>(
        &mut self,
        start: P,
        mut options: impl FnMut(&P) -> Result<I, SolveError<P>>,
    ) -> Result<(), SolveError<P>> {
        self.enter(start)?;
        while let Some(&Frame { id, first }) = self.path.last() {
            let Some(first) = first else {
                self.look_up(options(self.memo.position(id as usize))?)?;
                continue;
            };
            if self.untried.len() == first as usize {
                self.leave(false);
                continue;
            }
            // The search of another option may have met this one since it was listed.
            let option = self.untried.pop().expect("an option is left");
            match self.memo.find(&option).map(|id| self.memo.records[id]) {
                None => self.enter(option)?,
                Some(None) => return Err(SolveError::Cycle(option)),
                Some(Some(false)) => self.leave(true),
                Some(Some(true)) => {}
            }
        }
        Ok(())
    }

    /// Settles the last position of the path if its options are known well enough. Otherwise the
    /// unknown ones are left to be tried.
    #[inline]
    fn look_up(&mut self, options: impl IntoIterator<Item = P>) -> Result<(), SolveError<P>> {
        if self.untried.len() > MOST_UNTRIED + 4 * self.longest_list {
            self.untried.clear();
            for frame in self.path.iter_mut().rev().skip(1).take_while(|it| it.first.is_some()) {
                frame.first = None;
            }
        }
        let (first, mut has_move) = (self.untried.len(), false);
        self.path.last_mut().expect("options belong to a position").first = Some(first as u32);
        for option in options {
            has_move = true;
            match self.memo.record(&option) {
                Some(false) => {
                    self.leave(true);
                    return Ok(());
                }
                Some(true) => {}
                None => {
                    self.memo.make_room(&mut self.untried)?;
                    self.untried.push(option);
                }
            }
        }
        self.untried[first..].reverse();
        self.longest_list = self.longest_list.max(self.untried.len() - first);
        if !has_move {
            self.leave(self.wins_with_no_move);
        }
        Ok(())
    }

    #[inline]
    fn enter(&mut self, position: P) -> Result<(), SolveError<P>> {
        self.path.try_reserve(1).map_err(out_of_memory)?;
        let id = self.memo.add(position)? as u32;
        self.path.push(Frame { id, first: None });
        Ok(())
    }

    /// Settles the last position of the path. If it is lost, then the one before it is won.
    #[inline]
    fn leave(&mut self, mut wins: bool) {
        while let Some(Frame { id, first }) = self.path.pop() {
            self.memo.records[id as usize] = Some(wins);
            if let Some(first) = first {
                self.untried.truncate(first as usize);
            }
            if wins {
                return;
            }
            wins = true;
        }
    }
}
