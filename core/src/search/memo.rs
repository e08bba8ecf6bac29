//! What every solver remembers, and the search that solves all that a position can reach. It knows
//! nothing of what a value means.

use super::error::{SolveError, out_of_memory};
use super::interner::Interner;
use super::worklist::Worklist;
use std::fmt;
use std::hash::Hash;
use std::panic::AssertUnwindSafe;

pub(crate) const DEFAULT_LIMIT: u32 = 50_000_000;

/// The new positions between two reports of progress.
const STRIDE: usize = 1 << 14;

/// What is known of one position. The default is nothing.
pub(crate) trait Record: Copy + Default {
    type Value: Copy;

    fn value(self) -> Option<Self::Value>;

    fn solved(value: Self::Value) -> Self;
}

impl<V: Copy> Record for Option<V> {
    type Value = V;

    fn value(self) -> Option<V> {
        self
    }

    fn solved(value: V) -> Self {
        Some(value)
    }
}

pub(super) type Progress = Box<dyn FnMut(usize) + Send + Sync>;

/// Positions `P` by number, with a record `R` of each.
pub(crate) struct Memo<P, R> {
    positions: Interner<P>,
    pub records: Vec<R>,
    /// Whether it is waiting for its options. To meet it again is then to close a cycle.
    pub is_on_path: Vec<bool>,
    worklist: Worklist,
    limit: u32,
    progress: Option<AssertUnwindSafe<Progress>>,
}

/// Where an evaluation asks for the values that it depends on.
pub(crate) struct Lookup<'a, P, R> {
    memo: &'a mut Memo<P, R>,
    failure: Option<SolveError<P>>,
}

impl<P: Clone + Eq + Hash, R: Record> Lookup<'_, P, R> {
    /// The value of `option`. After a `None`, the result of this evaluation is thrown away.
    #[inline]
    pub fn value(&mut self, option: &P) -> Option<R::Value> {
        self.memo.value_or_schedule(option).unwrap_or_else(|error| {
            self.failure = Some(error);
            None
        })
    }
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

impl<P: Clone + Eq + Hash, R: Record> Memo<P, R> {
    #[inline]
    pub fn find(&self, position: &P) -> Option<usize> {
        self.positions.find(position)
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

    /// Forgets the positions that were added after the first `len`.
    pub fn truncate(&mut self, len: usize) {
        self.positions.truncate(len);
        self.records.truncate(len);
        self.is_on_path.truncate(len);
    }

    /// The value of `position`. `evaluate` runs at most twice for it and for each position that it
    /// depends on: once to name the options, and again when they are all solved.
    pub fn solve(
        &mut self,
        position: &P,
        mut evaluate: impl FnMut(&P, &mut Lookup<P, R>) -> Result<R::Value, SolveError<P>>,
    ) -> Result<R::Value, SolveError<P>> {
        let held = self.len();
        let mut search = || loop {
            if let Some(value) = self.value_or_schedule(position)? {
                return Ok(value);
            }
            while let Some(id) = self.worklist.top() {
                self.examine(id, &mut evaluate)?;
            }
        };
        let result = search();
        if result.is_err() {
            while let Some(id) = self.worklist.top() {
                self.worklist.remove(id);
                self.is_on_path[id] = false;
            }
            self.truncate(held);
        }
        result
    }

    /// Solves the position if all its options are known. If not, they are now above it on the worklist.
    fn examine(
        &mut self,
        id: usize,
        evaluate: impl FnOnce(&P, &mut Lookup<P, R>) -> Result<R::Value, SolveError<P>>,
    ) -> Result<(), SolveError<P>> {
        self.is_on_path[id] = true;
        let position = self.position(id).clone();
        let mut lookup = Lookup { memo: self, failure: None };
        let result = evaluate(&position, &mut lookup);
        if let Some(error) = lookup.failure {
            return Err(error);
        }
        if self.worklist.top() == Some(id) {
            self.records[id] = R::solved(result?);
            self.is_on_path[id] = false;
            self.worklist.remove(id);
        }
        Ok(())
    }

    #[inline]
    fn value_or_schedule(&mut self, position: &P) -> Result<Option<R::Value>, SolveError<P>> {
        let id = self.intern(position)?;
        let value = self.records[id].value();
        if value.is_none() {
            if self.is_on_path[id] {
                return Err(SolveError::Cycle(position.clone()));
            }
            self.worklist.push(id).map_err(out_of_memory)?;
        }
        Ok(value)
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
