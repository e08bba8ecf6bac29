//! Games with many values and no sparse space, where a survey would need too many witnesses.
//!
//! One pass over a heap's first splits finds nearly all its options, and the few values that it
//! leaves are searched for among the rest.

use super::moves::Moves;
use super::sums::{FIRST_TURNS, RUN, Sums};
use crate::engine::cells::Cell;

/// With fewer values in common use, surveys are faster.
const LEAST_VALUES: usize = 900;

/// How many splits are marked for each value in common use.
const SPLITS_A_VALUE: usize = 8;

pub(super) struct Dense {
    /// By value: whether it is an option of the heap.
    seen: Vec<bool>,
    turns: usize,
}

impl Dense {
    /// `None` unless it suits a game in which nearly all values are below `usual_bound`.
    pub(super) fn suiting(moves: &Moves, usual_bound: usize, bound: usize) -> Option<Self> {
        let turns =
            (SPLITS_A_VALUE * usual_bound).checked_div(RUN * moves.leave_two_heaps.len())?;
        (usual_bound >= LEAST_VALUES).then(|| Self::new(turns, bound))
    }

    pub(super) fn new(turns: usize, bound: usize) -> Self {
        Self { seen: vec![false; bound], turns: turns.max(FIRST_TURNS) }
    }

    #[inline(always)]
    pub(super) fn least_unreached<C: Cell>(
        &mut self,
        moves: &Moves,
        values: &[C],
        sums: &mut Sums,
    ) -> usize {
        let seen = self.seen.as_mut_slice();
        seen.fill(false);
        let least_rest = values.len().saturating_sub(moves.most_taken_to_split() + 1);
        let turns = self.turns.min(least_rest / 2 / RUN);
        for &taken in moves.leave_two_heaps.iter().filter(|_| turns > 0) {
            let (count, rest) = (turns * RUN, values.len() - taken);
            for (smaller, larger) in
                values[1..][..count].chunks_exact(8).zip(values[..rest].rchunks_exact(8))
            {
                // Loads wait for the stores before them, so a group is loaded before it is stored.
                let mut options = [0; 8];
                (0..8).for_each(|at| options[at] = (smaller[at] ^ larger[7 - at]).get());
                options.into_iter().for_each(|option| seen[option] = true);
            }
        }

        // The first turns of a search come in another order, so it skips all of them or none.
        let skipped = if turns < FIRST_TURNS { 0 } else { turns };
        for value in (0..seen.len()).filter(|&value| !seen[value]) {
            if !moves.reach_unsplit(values, value)
                && sums.find(moves, values, value, skipped).is_none()
            {
                return value;
            }
        }
        seen.len()
    }
}
