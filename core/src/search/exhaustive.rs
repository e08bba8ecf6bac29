//! The search that solves all that a position can reach. It knows nothing of what a value means.

use super::error::{SolveError, out_of_memory};
use super::memo::Memo;
use std::hash::Hash;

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

    /// Whether the search must stop. The list of options may be too long to finish.
    #[inline]
    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }
}

impl<P: Clone + Eq + Hash, R: Record> Memo<P, R> {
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
                self.worklist.unlink(id);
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
            self.worklist.unlink(id);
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
            self.worklist.put_on_top(id).map_err(out_of_memory)?;
        }
        Ok(value)
    }
}
