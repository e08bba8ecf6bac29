//! The search that stops when it knows, after Lemoine and Viennot, "Nimbers are inevitable"
//! (arXiv:1011.5841).
//!
//! To learn whether a position has the value `n`:
//!
//! 1. List its moves, and look up what they leave. Each option of known value rules that value out.
//! 2. Search the other options for one of value `n`. If there is none, the value is at most `n`.
//! 3. Only then seek an option of each smaller value that is left. The first to have none is the value.
//!
//! Who wins is the case `n = 0`, where this is the usual search for a move to a lost position.
//!
//! On heaps that split, nearly every position is needed, and each is listed again for many values. Such
//! a game shows itself by having few positions for the options listed. The search then tries to solve
//! all that is in reach, and goes back to pruning if that meets too many positions, or a cycle.

use super::error::{SolveError, out_of_memory};
use super::exhaustive::Record;
use super::knowledge::{Knowledge, Question, WIDTH};
use super::listing::Listing;
use super::memo::Memo;
use super::pending::{Pending, Verdict};
use super::win_lose::MOST_UNTRIED;
use crate::theory::{MexSet, Nimber};
use std::hash::Hash;

/// With this many open options, within this many moves of the root, a bad first choice costs more
/// than listing the replies to them all.
const WIDE: usize = 36;
const NEAR_THE_ROOT: usize = 12;

/// Solving all is tried once this many options have been listed for each position. Boards stay below.
const OPTIONS_A_POSITION: u64 = 64;
/// The try may hold one position for this many of those options.
const OPTIONS_A_TRIED_POSITION: u64 = 8;
/// After a try that fails, the next waits for this many times the options.
const BACKOFF: u64 = 4;

pub(super) struct Search<P> {
    pub memo: Memo<P, Knowledge>,
    /// The line of play that is being searched.
    path: Vec<Frame>,
    pending: Pending<P>,
    longest_list: usize,
    /// The work that must be done before solving all is tried again.
    next_try: u64,
    mex: MexSet,
}

struct Frame {
    id: u32,
    question: Question,
    /// `None` until its options are listed.
    scan: Option<Scan>,
}

/// A pass over a frame's options, which are the pending ones from `first` on.
#[derive(Clone, Copy)]
struct Scan {
    sought: u32,
    first: u32,
    next: u32,
}

impl<P: Clone + Eq + Hash> Search<P> {
    pub fn new(limit: u32) -> Self {
        Self {
            memo: Memo::new(limit),
            path: Vec::new(),
            pending: Pending::new(),
            longest_list: 0,
            next_try: 0,
            mex: MexSet::new(),
        }
    }

    /// Searches until what is known of `position` answers `question`.
    pub fn ask(
        &mut self,
        game: &mut impl Listing<P>,
        position: &P,
        question: Question,
    ) -> Result<Knowledge, SolveError<P>> {
        let held = self.memo.len();
        let mut search = || {
            let id = self.memo.intern(position)?;
            self.enter(id, question)?;
            while !self.path.is_empty() {
                if self.is_dense() && !question.is_answered_by(self.memo.records[id]) {
                    self.leave_all();
                    self.try_solving_all(game, position);
                    self.enter(id, question)?;
                }
                self.step(game)?;
            }
            Ok(self.memo.records[id])
        };
        let result = search();
        if result.is_err() {
            self.leave_all();
            self.memo.truncate(held);
        }
        result
    }

    /// The value of `position`, from those of all that it can reach.
    pub fn solve_all(
        &mut self,
        game: &mut impl Listing<P>,
        position: &P,
    ) -> Result<u32, SolveError<P>> {
        self.memo.solve(position, |from, lookup| {
            game.list(from, &mut |components| {
                // Every component is looked up, so that one listing schedules them all.
                let mut sum = Some(0);
                for component in components {
                    sum = sum.zip(lookup.value(component)).map(|(sum, value)| sum ^ value);
                }
                if let Some(sum) = sum {
                    self.mex.insert(Nimber(sum.into()));
                }
                lookup.has_failed()
            })?;
            Ok(self.mex.take_mex().0 as u32)
        })
    }

    /// Whether so many options have led to so few positions that pruning seems to save nothing.
    #[inline]
    fn is_dense(&self) -> bool {
        let positions = (self.memo.len() + self.longest_list) as u64;
        self.pending.work > self.next_try.max(OPTIONS_A_POSITION * positions)
    }

    fn try_solving_all(&mut self, game: &mut impl Listing<P>, position: &P) {
        let (limit, work) = (self.memo.limit, self.pending.work);
        self.memo.limit = (work / OPTIONS_A_TRIED_POSITION).min(limit.into()) as u32;
        if self.solve_all(game, position).is_err() {
            self.next_try = BACKOFF * work;
        }
        self.memo.limit = limit;
    }

    #[inline]
    fn step(&mut self, game: &mut impl Listing<P>) -> Result<(), SolveError<P>> {
        let frame = self.path.last_mut().expect("a step needs a position");
        let (id, question) = (frame.id as usize, frame.question);
        let known = self.memo.records[id];
        if question.is_answered_by(known) {
            self.leave();
            return Ok(());
        }
        let sought = question.sought(known);
        let Some(scan) = &mut frame.scan else { return self.list_options(game, id, question) };
        if scan.sought != sought {
            *scan = Scan { sought, next: scan.first, ..*scan };
            let first = scan.first as usize;
            return self.look_ahead(game, id, first, sought);
        }

        while (scan.next as usize) < self.pending.len() {
            match self.pending.examine(scan.next as usize, sought, &self.memo) {
                Verdict::Has(value) => self.memo.records[id].rule_out(value),
                Verdict::Lacks => {}
                Verdict::Needs(part, question) => {
                    let part = self.pending.intern(part, &mut self.memo)?;
                    return self.enter(part, question);
                }
            }
            scan.next += 1;
            if self.memo.records[id].value().is_some() || !self.memo.records[id].allows(sought) {
                return Ok(());
            }
        }
        if sought < WIDTH {
            self.memo.records[id].rule_out_above(sought);
            return Ok(());
        }
        // One pass for each large value would cost more than pruning saves, so that one solved all.
        let Self { memo, mex, .. } = self;
        game.list(memo.position(id), &mut |components| {
            mex.insert(
                memo.known_sum(components).expect("a position must always give the same moves"),
            );
            false
        })?;
        memo.records[id] = Knowledge::solved(mex.take_mex().0 as u32);
        Ok(())
    }

    #[inline]
    fn list_options(
        &mut self,
        game: &mut impl Listing<P>,
        id: usize,
        question: Question,
    ) -> Result<(), SolveError<P>> {
        if self.pending.len() > MOST_UNTRIED + 4 * self.longest_list {
            self.pending.truncate(0);
            for frame in self.path.iter_mut().rev().skip(1).take_while(|it| it.scan.is_some()) {
                frame.scan = None;
            }
        }
        let first = self.pending.len();
        let sought = question.sought(self.memo.records[id]);
        let scan = Scan { sought, first: first as u32, next: first as u32 };
        self.path.last_mut().expect("a listing needs a position").scan = Some(scan);

        let known = self.pending.list(game, &self.memo, id, question)?;
        self.memo.records[id] = known;
        self.longest_list = self.longest_list.max(self.pending.len() - first);
        if question.is_answered_by(known) || !self.has_size(game, id) {
            return Ok(());
        }
        self.pending.sort_by_size(first, game, &self.memo);
        self.look_ahead(game, id, first, question.sought(known))
    }

    /// Chooses the order of a pass with more care, where that pays.
    #[inline]
    fn look_ahead(
        &mut self,
        game: &mut impl Listing<P>,
        id: usize,
        first: usize,
        sought: u32,
    ) -> Result<(), SolveError<P>> {
        let is_wide = self.pending.len() - first >= WIDE;
        if is_wide && self.path.len() <= NEAR_THE_ROOT && self.has_size(game, id) {
            self.pending.sort_by_replies(first, sought, game, &mut self.memo)?;
        }
        Ok(())
    }

    #[inline]
    fn has_size(&self, game: &impl Listing<P>, id: usize) -> bool {
        game.size(self.memo.position(id)).is_some()
    }

    #[inline]
    fn enter(&mut self, id: usize, question: Question) -> Result<(), SolveError<P>> {
        self.path.try_reserve(1).map_err(out_of_memory)?;
        if std::mem::replace(&mut self.memo.is_on_path[id], true) {
            return Err(SolveError::Cycle(self.memo.position(id).clone()));
        }
        self.path.push(Frame { id: id as u32, question, scan: None });
        Ok(())
    }

    fn leave_all(&mut self) {
        while !self.path.is_empty() {
            self.leave();
        }
    }

    #[inline]
    fn leave(&mut self) {
        let Some(frame) = self.path.pop() else { return };
        self.memo.is_on_path[frame.id as usize] = false;
        if let Some(scan) = frame.scan {
            self.pending.truncate(scan.first as usize);
        }
    }
}
