//! What every search remembers.

use super::error::{SolveError, out_of_memory};
use super::interner::Interner;
use super::worklist::Worklist;
use std::fmt;
use std::hash::Hash;
use std::panic::AssertUnwindSafe;

pub(crate) const DEFAULT_LIMIT: u32 = 50_000_000;

/// The new positions between two reports of progress.
const STRIDE: usize = 1 << 14;

pub(super) type Progress = Box<dyn FnMut(usize) + Send + Sync>;

/// Positions `P` by number, with a record `R` of each. The default record says nothing.
pub(crate) struct Memo<P, R> {
    positions: Interner<P>,
    pub records: Vec<R>,
    /// Whether it is waiting for its options. To meet it again is then to close a cycle.
    pub is_on_path: Vec<bool>,
    pub(super) worklist: Worklist,
    pub(super) limit: u32,
    progress: Option<AssertUnwindSafe<Progress>>,
}

impl<P, R> Memo<P, R> {
    pub fn new(limit: u32) -> Self {
        Self {
            positions: Interner::new(),
            records: Vec::new(),
            is_on_path: Vec::new(),
            worklist: Worklist::new(),
            limit,
            progress: None,
        }
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn position(&self, id: usize) -> &P {
        self.positions.item(id)
    }

    pub fn report_to(&mut self, progress: Progress) {
        self.progress = Some(AssertUnwindSafe(progress));
    }

    /// Takes over the reports of `other`.
    pub fn report_for<Q, S>(&mut self, other: &mut Memo<Q, S>) {
        self.progress = other.progress.take().or(self.progress.take());
    }
}

impl<P: Clone + Eq + Hash, R: Copy + Default> Memo<P, R> {
    #[inline]
    pub fn find(&self, position: &P) -> Option<usize> {
        self.positions.find(position)
    }

    /// What is known of `position`, which may be new.
    #[inline]
    pub fn record(&self, position: &P) -> R {
        self.find(position).map_or_else(R::default, |id| self.records[id])
    }

    #[inline]
    pub fn intern(&mut self, position: &P) -> Result<usize, SolveError<P>> {
        match self.find(position) {
            Some(id) => Ok(id),
            None => self.add(position.clone()),
        }
    }

    /// Numbers a position that is new.
    pub fn add(&mut self, position: P) -> Result<usize, SolveError<P>> {
        if self.len() >= self.limit as usize {
            return Err(SolveError::TooManyPositions(self.limit));
        }
        self.records.try_reserve(1).map_err(out_of_memory)?;
        self.is_on_path.try_reserve(1).map_err(out_of_memory)?;
        let id = self.positions.add(position).map_err(out_of_memory)?;
        self.records.push(R::default());
        self.is_on_path.push(false);
        if let (Some(report), 0) = (&mut self.progress, (id + 1) % STRIDE) {
            report.0(id + 1);
        }
        Ok(id)
    }

    /// Makes room for one more of the options that wait to be searched. An iterator may give them
    /// without end, so they have a limit too: that of the positions, but never less than the default.
    #[inline]
    pub fn make_room<T>(&self, waiting: &mut Vec<T>) -> Result<(), SolveError<P>> {
        if waiting.len() >= self.limit.max(DEFAULT_LIMIT) as usize {
            return Err(SolveError::TooManyPositions(self.limit));
        }
        waiting.try_reserve(1).map_err(out_of_memory)
    }

    /// Forgets the positions that were added after the first `len`.
    pub fn truncate(&mut self, len: usize) {
        self.positions.truncate(len);
        self.records.truncate(len);
        self.is_on_path.truncate(len);
    }
}

/// The `Debug` form of a solver, whose game and positions need have none.
pub(crate) fn describe(
    name: &str,
    positions: usize,
    formatter: &mut fmt::Formatter,
) -> fmt::Result {
    formatter.debug_struct(name).field("positions", &positions).finish_non_exhaustive()
}
