//! Winning moves, up to a number of them.

use sg_core::{Outcome, Parts, WinningMove};

/// Who wins a position, and how. An [`Engine`](crate::engine::Engine) gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Who wins.
    pub outcome: Outcome,
    /// The winning moves: by heap, then by the stones taken, then by the number of heaps left, then
    /// by the smaller ones.
    pub all_moves: Vec<WinningMove<Parts>>,
    /// Whether there are more winning moves than were asked for.
    pub truncated: bool,
}

impl Advice {
    pub(crate) fn new(
        outcome: Outcome,
        moves: impl IntoIterator<Item = WinningMove<Parts>>,
        most_moves: usize,
    ) -> Self {
        let mut all = moves.into_iter();
        let all_moves = all.by_ref().take(most_moves).collect();
        Self { outcome, all_moves, truncated: all.next().is_some() }
    }
}

pub(super) fn largest(heaps: &[u64]) -> u64 {
    heaps.iter().copied().max().unwrap_or(0)
}
