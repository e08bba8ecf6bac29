//! A take-and-break game's moves, sorted by what they leave.

use crate::engine::cells::Cell;
use sg_core::internals::HeapRules;

/// Each list holds the numbers of stones that such a move may take, ascending.
#[derive(Clone, Debug, Default)]
pub(in crate::engine) struct Moves {
    pub leave_nothing: Vec<usize>,
    pub leave_one_heap: Vec<usize>,
    pub leave_two_heaps: Vec<usize>,
    /// The two heaps must differ, as in Grundy's game.
    pub unequal: bool,
}

impl Moves {
    pub fn new(rules: &HeapRules) -> Self {
        let leaving = |heaps| {
            // No table is long enough for the larger moves.
            let amounts = rules.amounts(u32::MAX.into());
            let allowed = amounts.filter(|(_, digit)| digit.may_leave(heaps));
            allowed.map(|(taken, _)| taken as usize).collect()
        };
        Self {
            leave_nothing: leaving(0),
            leave_one_heap: leaving(1),
            leave_two_heaps: leaving(2),
            unequal: rules.unequal,
        }
    }

    /// Whether a move that does not split gives the heap after `values` the option `target`.
    #[inline(always)]
    pub(super) fn reach_unsplit<C: Cell>(&self, values: &[C], target: usize) -> bool {
        let heap = values.len();
        self.leave_one_heap
            .iter()
            .any(|&taken| taken < heap && values[heap - taken].get() == target)
            || (target == 0 && self.leave_nothing.contains(&heap))
    }

    /// The same, for a split that has one of `pivots` as a part.
    #[inline(always)]
    pub(super) fn reach_by<C: Cell>(&self, pivots: &[Pivot], values: &[C], target: usize) -> bool {
        if pivots.is_empty() {
            return false;
        }
        for &taken in &self.leave_two_heaps {
            let rest = values.len().saturating_sub(taken);
            if pivots.iter().any(|pivot| pivot.reaches(values, rest, target)) {
                return true;
            }
        }
        false
    }

    pub(super) fn most_taken_to_split(&self) -> usize {
        self.leave_two_heaps.last().copied().unwrap_or(0)
    }

    /// The parity of heaps whose class a mask may reverse while a sum's class stays the XOR of its
    /// parts' classes. There is one only if all splits take amounts of one parity.
    pub fn reversible_parity(&self) -> Option<u8> {
        let parity = self.leave_two_heaps.first()? % 2;
        self.leave_two_heaps.iter().all(|taken| taken % 2 == parity).then_some(1 - parity as u8)
    }
}

/// One part of a split, held fixed. For each move that splits and takes `k`, it gives every large heap
/// `n` the option `value + G(n - part - k)`.
#[derive(Clone, Copy)]
pub(super) struct Pivot {
    pub value: u32,
    pub part: u32,
}

impl Pivot {
    #[inline(always)]
    pub(super) fn new(value: usize, part: usize) -> Self {
        Self { value: value as u32, part: part as u32 }
    }

    #[inline(always)]
    pub(super) fn value(self) -> usize {
        self.value as usize
    }

    #[inline(always)]
    pub(super) fn part(self) -> usize {
        self.part as usize
    }

    /// Whether it is a part of a split of `rest` stones that is worth `target`.
    #[inline(always)]
    pub(super) fn reaches<C: Cell>(self, values: &[C], rest: usize, target: usize) -> bool {
        self.part() < rest && self.value() ^ values[rest - self.part()].get() == target
    }

    #[inline(always)]
    pub(super) fn shift(self) -> usize {
        self.part.wrapping_neg() as usize % 8
    }
}
