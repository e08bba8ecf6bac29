//! The memoised depth-first search behind every solver. It knows nothing of what a value means.

use super::agenda::Agenda;
use super::error::SolveError;
use super::interner::Interner;
use std::hash::Hash;

pub(crate) const DEFAULT_LIMIT: u32 = 50_000_000;

/// The values `V` of positions `P`, each of which depends on the values of its options.
pub(super) struct Memo<P, V> {
    positions: Interner<P>,
    states: Vec<State<V>>,
    agenda: Agenda,
    limit: u32,
}

#[derive(Clone, Copy)]
enum State<V> {
    Unsolved,
    /// Waiting for its options. To meet it again is to close a cycle.
    OnPath,
    Solved(V),
}

/// Where an evaluation asks for the values that it depends on.
pub(super) struct Lookup<'a, P, V> {
    memo: &'a mut Memo<P, V>,
    failure: Option<SolveError<P>>,
}

impl<P: Clone + Eq + Hash, V: Copy> Lookup<'_, P, V> {
    /// The value of `option`. After a `None`, the result of this evaluation is thrown away.
    pub(super) fn value(&mut self, option: &P) -> Option<V> {
        self.memo.value_or_schedule(option).unwrap_or_else(|error| {
            self.failure = Some(error);
            None
        })
    }
}

impl<P: Clone + Eq + Hash, V: Copy> Memo<P, V> {
    pub(super) fn new(limit: u32) -> Self {
        Self { positions: Interner::new(), states: Vec::new(), agenda: Agenda::new(), limit }
    }

    /// The value of `position`. `evaluate` runs at most twice for it and for each position that it
    /// depends on: once to name the options, and again when they are all solved.
    pub(super) fn solve(
        &mut self,
        position: &P,
        mut evaluate: impl FnMut(&P, &mut Lookup<P, V>) -> Result<V, SolveError<P>>,
    ) -> Result<V, SolveError<P>> {
        loop {
            if let Some(value) = self.value_or_schedule(position)? {
                return Ok(value);
            }
            while let Some(id) = self.agenda.top() {
                if let Err(error) = self.examine(id, &mut evaluate) {
                    self.abandon_search();
                    return Err(error);
                }
            }
        }
    }

    /// The number and the value of a solved position, or of an option of one.
    pub(super) fn recall(&self, position: &P) -> (usize, V) {
        match self.positions.find(position).map(|id| (id, self.states[id])) {
            Some((id, State::Solved(value))) => (id, value),
            _ => panic!("a position must always give the same moves"),
        }
    }

    pub(super) fn position(&self, id: usize) -> &P {
        self.positions.item(id)
    }

    pub(super) fn limit(&self) -> u32 {
        self.limit
    }

    /// Solves the position if all its options are known. If not, they are now above it on the agenda.
    fn examine(
        &mut self,
        id: usize,
        evaluate: impl FnOnce(&P, &mut Lookup<P, V>) -> Result<V, SolveError<P>>,
    ) -> Result<(), SolveError<P>> {
        self.states[id] = State::OnPath;
        let position = self.position(id).clone();
        let mut lookup = Lookup { memo: self, failure: None };
        let result = evaluate(&position, &mut lookup);
        if let Some(error) = lookup.failure {
            return Err(error);
        }
        if self.agenda.top() == Some(id) {
            self.states[id] = State::Solved(result?);
            self.agenda.remove(id);
        }
        Ok(())
    }

    fn value_or_schedule(&mut self, position: &P) -> Result<Option<V>, SolveError<P>> {
        let Some(id) = self.positions.intern(position, self.limit) else {
            return Err(SolveError::TooManyPositions(self.limit));
        };
        if id == self.states.len() {
            self.states.push(State::Unsolved);
        }
        match self.states[id] {
            State::Solved(value) => Ok(Some(value)),
            State::OnPath => Err(SolveError::Cycle(position.clone())),
            State::Unsolved => {
                self.agenda.push(id);
                Ok(None)
            }
        }
    }

    fn abandon_search(&mut self) {
        while let Some(id) = self.agenda.top() {
            self.agenda.remove(id);
            self.states[id] = State::Unsolved;
        }
    }
}
