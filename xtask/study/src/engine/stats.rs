//! A summary of a table.

use super::cells::Cell;
use super::mask::{Frequencies, RareMask};
use super::splitting::Moves;
use sg_core::Nimber;

/// What [`Engine::stats`](super::Engine::stats) finds. Heap 0 is counted everywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The largest value.
    pub largest: Nimber,
    /// The first heap that has it.
    pub largest_at: usize,
    /// How many heaps have each value from 0 to the largest. The first are the lost heaps.
    pub histogram: Vec<u32>,
    /// The mask with the fewest rare heaps, and their number. `None` unless the engine found the
    /// values by trying splits.
    pub sparse_space: Option<(RareMask, usize)>,
    /// `a += value; b += a` over the heaps, both wrapping at 16 bits, as `b << 16 | a`. This is the
    /// checksum that ogsolve prints.
    pub checksum: u32,
}

impl Stats {
    pub(super) fn of<C: Cell>(values: &[C], largest: usize, moves: Option<&Moves>) -> Self {
        let mut histogram = vec![0; largest + 1];
        let sparse_space = if let Some(moves) = moves {
            let frequencies = Frequencies::of(values);
            histogram
                .iter_mut()
                .enumerate()
                .for_each(|(value, count)| *count = frequencies.heaps_worth(value));
            Some(frequencies.best_mask(moves.reversible_parity()))
        } else {
            values.iter().for_each(|value| histogram[value.get()] += 1);
            None
        };
        let (a, b) = values.iter().fold((0_u16, 0_u16), |(a, b), value| {
            let a = a.wrapping_add(value.get() as u16);
            (a, b.wrapping_add(a))
        });
        Self {
            largest: Nimber(largest as u64),
            largest_at: values.iter().take_while(|value| value.get() != largest).count(),
            histogram,
            sparse_space,
            checksum: u32::from(b) << 16 | u32::from(a),
        }
    }
}
