//! Splits with one part held fixed.

use super::moves::Moves;
use super::window::{BLOCK, Batch};
use crate::engine::cells::Cell;

/// Fix a part of size `a`, and a move that takes `k`. Every large heap `n` then has the option
/// `value + G(n - lag)`, where `value` is `G(a)` and `lag` is `a + k`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pivot {
    pub value: u32,
    pub lag: u32,
}

impl Pivot {
    pub(super) fn all_of(moves: &Moves, part: usize, value: usize) -> impl Iterator<Item = Self> + '_ {
        // No table is long enough for a lag that does not fit.
        let lag = move |&taken: &usize| u32::try_from(part + taken).ok();
        moves.leave_two_heaps.iter().filter_map(lag).map(move |lag| Self { lag, value: value as u32 })
    }

    /// The option that it gives the heap after `values`.
    #[inline(always)]
    pub(super) fn option<C: Cell>(self, values: &[C]) -> usize {
        self.value as usize ^ values[values.len() - self.lag as usize].get()
    }
}

/// The pivots of all the rare heaps, by how they can be used.
#[derive(Default)]
pub(super) struct RarePivots {
    /// So short that the other part may lie in the same block.
    pub near: Vec<Pivot>,
    pub windowed: Batch,
    /// Beyond the window's reach.
    pub distant: Vec<Pivot>,
}

impl RarePivots {
    pub(super) fn new<C: Cell>(moves: &Moves, values: &[C], rare_heaps: &[u32], reach: usize, sliced: usize) -> Self {
        let of_heap = |&heap: &u32| Pivot::all_of(moves, heap as usize, values[heap as usize].get());
        let mut all: Vec<Pivot> = rare_heaps.iter().flat_map(of_heap).collect();
        all.sort_by_key(|p| (p.lag, p.value));
        all.dedup();

        let mut pivots = Self::default();
        for pivot in all {
            match pivot.lag as usize {
                lag if lag > reach => pivots.distant.push(pivot),
                lag if lag < BLOCK || lag > sliced => pivots.near.push(pivot),
                _ => pivots.windowed.push(pivot),
            }
        }
        pivots
    }
}
