//! A set of Grundy values, as bits.

use std::mem::{size_of, size_of_val};

/// For each bit of a place in a word, the places that lack it.
const LOWER_HALVES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

#[derive(Clone, Default)]
pub(super) struct Values(Vec<u64>);

impl Values {
    /// Lets it hold the values below `bound`, which must not fall.
    pub(super) fn make_room(&mut self, bound: usize) {
        let words = bound.div_ceil(64);
        self.0.reserve_exact(words - self.0.len());
        self.0.resize(words, 0);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.0[..])
    }

    #[inline]
    pub(super) fn insert(&mut self, value: usize) {
        self.0[value / 64] |= 1 << (value % 64);
    }

    /// `other` must be no wider.
    pub(super) fn insert_all(&mut self, other: &Self) {
        for (word, more) in self.0.iter_mut().zip(&other.0) {
            *word |= more;
        }
    }

    /// Which of the 64 values from `64 * index` it holds.
    #[inline]
    pub(super) fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    /// The same, once `added` is added to each value by XOR.
    #[inline]
    pub(super) fn word_of_sums(&self, index: usize, added: usize) -> u64 {
        let mut word = self.word(index ^ (added / 64));
        if word == 0 {
            return 0;
        }
        for (bit, lower) in LOWER_HALVES.into_iter().enumerate() {
            let distance = added & (1 << bit);
            word = (word & lower) << distance | (word & !lower) >> distance;
        }
        word
    }
}
