//! Alpha-beta search on a memo of bounds, with its own stack.
//!
//! The bounds hold for every later question. If they prove too weak, a second search finds the exact
//! score, so no position is searched more than twice, and the time is O(positions + moves). A
//! remembered position takes about 25 bytes besides itself.

use super::bounds::{Bounds, Window};
use super::error::{Error, checked, concluded, out_of_memory};
use super::turn::{Listed, Mover, Stage};
use crate::search::error::SolveError;
use crate::search::exhaustive::Record;
use crate::search::headroom;
use crate::search::memo::Memo;
use std::hash::Hash;
use std::mem::size_of_val;
use std::vec::IntoIter;

/// Cut-offs pause while more than one position in this many has needed a second search. A larger
/// number wastes less where lines of play often meet, and skips less where they seldom do.
const POSITIONS_A_REPEAT: usize = 8;

pub(super) struct AlphaBeta<P> {
    memo: Memo<P, Bounds>,
    /// How many positions were searched again, because a cut-off left too weak a bound.
    repeats: usize,
}

/// A position on the line of play that is being searched.
struct Frame<P> {
    id: usize,
    mover: Mover,
    window: Window,
    untried: IntoIter<(i64, P)>,
    /// The gain of the move that is being tried.
    gain: i64,
    best: Option<i64>,
}

impl<P> Frame<P> {
    /// What the next move leaves and what to ask of it, unless no further move can matter.
    #[inline]
    fn next_question(&mut self) -> Option<(P, Window)> {
        let window = match self.best {
            Some(best) => self.window.beyond(self.mover, best)?,
            None => self.window,
        };
        let (gain, option) = self.untried.next()?;
        self.gain = gain;
        Some((option, window.after(self.mover, gain)))
    }
}

impl<P> AlphaBeta<P> {
    pub fn new(limit: u32) -> Self {
        Self { memo: Memo::new(limit), repeats: 0 }
    }

    pub fn positions(&self) -> usize {
        self.memo.len()
    }

    /// The window to search with. Each line of play that reaches a position may bring a new one, so
    /// only a first search keeps to what was asked. A second finds the exact score, and is the last.
    #[inline]
    fn window_for(&mut self, known: Bounds, asked: Window) -> Window {
        if !known.is_blank() {
            self.repeats += 1;
        } else if self.repeats <= self.memo.len() / POSITIONS_A_REPEAT {
            return asked;
        }
        known.whole_window()
    }
}

impl<P: Clone + Eq + Hash> AlphaBeta<P> {
    /// The score of `start` if it is in the window, and otherwise a bound on it.
    pub(super) fn search(
        &mut self,
        rules: &impl Fn(&P) -> Listed<P>,
        start: &P,
        window: Window,
    ) -> Result<i64, Error<P>> {
        let (held, repeats) = (self.memo.len(), self.repeats);
        let mut path = Vec::new();
        let result = self.walk(rules, start, window, &mut path);
        if result.is_err() {
            for frame in path {
                self.memo.is_on_path[frame.id] = false;
            }
            self.memo.truncate(held);
            self.repeats = repeats;
        }
        result
    }

    pub fn scores_at_least(
        &mut self,
        rules: &impl Fn(&P) -> Listed<P>,
        start: &P,
        target: i64,
    ) -> Result<bool, Error<P>> {
        Ok(self.search(rules, start, Window::at_least(target))? >= target)
    }

    /// The first move from `start` that does as well for the mover as `target`.
    pub fn move_reaching(
        &mut self,
        rules: &impl Fn(&P) -> Listed<P>,
        start: &P,
        target: i64,
    ) -> Result<Option<(i64, P)>, Error<P>> {
        let Stage::Choice(mover, moves) = rules(start).stage() else { return Ok(None) };
        let window = Window::at_least(if mover == Mover::Min { target + 1 } else { target });
        for (gain, option) in moves {
            let after = self.search(rules, &option, window.after(mover, gain))?;
            if window.beyond(mover, mover.total(gain, after)).is_none() {
                return Ok(Some((gain, option)));
            }
        }
        Ok(None)
    }

    fn walk(
        &mut self,
        rules: &impl Fn(&P) -> Listed<P>,
        start: &P,
        window: Window,
        path: &mut Vec<Frame<P>>,
    ) -> Result<i64, Error<P>> {
        let mut answer = self.ask(rules, start.clone(), window, path)?;
        while let Some(frame) = path.last_mut() {
            let position = self.memo.position(frame.id);
            if let Some(after) = answer {
                let total = checked(frame.mover.total(frame.gain, after), position)?;
                frame.best = Some(frame.mover.better(frame.best, total));
            }
            if let Some((option, window)) = frame.next_question() {
                answer = self.ask(rules, option, window, path)?;
            } else {
                let found = concluded(frame.best, frame.mover, position)?;
                self.memo.records[frame.id].learn(frame.window, found);
                self.memo.is_on_path[frame.id] = false;
                path.pop();
                answer = Some(found);
            }
        }
        Ok(answer.expect("a position leaves the path with its answer"))
    }

    /// Answers at once, or else puts the position on the path.
    #[inline]
    fn ask(
        &mut self,
        rules: &impl Fn(&P) -> Listed<P>,
        position: P,
        window: Window,
        path: &mut Vec<Frame<P>>,
    ) -> Result<Option<i64>, Error<P>> {
        let id = match self.memo.find(&position) {
            Some(id) => id,
            None => self.memo.add(position).map_err(Error::Search)?,
        };
        let (position, known) = (self.memo.position(id), self.memo.records[id]);
        if let Some(answer) = known.answer(window) {
            return Ok(Some(answer));
        }
        if self.memo.is_on_path[id] {
            return Err(Error::Search(SolveError::Cycle(position.clone())));
        }
        match rules(position).stage() {
            Stage::End(score) => {
                self.memo.records[id] = Bounds::solved(checked(score, position)?);
                Ok(Some(score))
            }
            Stage::Choice(mover, moves) => {
                let (window, untried) = (self.window_for(known, window), moves.into_iter());
                path.try_reserve(1).map_err(out_of_memory)?;
                headroom::check(path.len() + 1, size_of_val(untried.as_slice()))
                    .map_err(out_of_memory)?;
                path.push(Frame { id, mover, window, untried, gain: 0, best: None });
                self.memo.is_on_path[id] = true;
                Ok(None)
            }
        }
    }
}
