//! The sparse space of a game: a division of heaps into common and rare.

use super::cells::Cell;
use sg_core::Nimber;

/// Calls a heap *rare* when an even number of its value's bits lie in a mask, and *common* otherwise.
///
/// Two common parts, or two rare ones, always add up to a rare value. So a common value can only be
/// reached by a split that has a rare part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RareMask {
    /// The bits of the value that count.
    pub bits: u64,
    /// Some games need the heap's size too: the class is then reversed for heaps of this parity.
    pub reversed_parity: Option<u8>,
}

impl RareMask {
    /// Whether a heap of this size and value is rare.
    #[inline]
    pub fn is_rare(self, heap: usize, value: Nimber) -> bool {
        ((value.0 & self.bits).count_ones() % 2 == 0)
            != (self.reversed_parity == Some(heap as u8 % 2))
    }
}

/// How many even and how many odd heaps have each value.
#[derive(Default)]
pub(super) struct Frequencies(Vec<[u32; 2]>);

impl Frequencies {
    pub(super) fn of<C: Cell>(values: &[C]) -> Self {
        let mut frequencies = Self::default();
        values.iter().enumerate().for_each(|(heap, value)| frequencies.count(heap, value.get()));
        frequencies
    }

    pub(super) fn heaps_worth(&self, value: usize) -> u32 {
        self.0[value].iter().sum()
    }

    #[inline(always)]
    pub(super) fn count(&mut self, heap: usize, value: usize) {
        if value >= self.0.len() {
            self.0.resize((value + 1).next_power_of_two(), [0; 2]);
        }
        self.0[value][heap % 2] += 1;
    }

    /// The least value that at most `heaps` heaps reach or pass.
    pub(super) fn value_above_all_but(&self, heaps: usize) -> usize {
        let mut above = 0;
        let too_many = |&value: &usize| {
            above += self.heaps_worth(value) as usize;
            above > heaps
        };
        (0..self.0.len()).rfind(too_many).map_or(0, |value| value + 1)
    }

    /// A power of two above every value, and so above every sum of values.
    #[inline(always)]
    pub(super) fn bound(&self) -> usize {
        self.0.len().max(1)
    }

    /// The mask with the fewest rare heaps, and their number.
    ///
    /// `reversible` is the parity whose class may be reversed. The Walsh-Hadamard transform of the
    /// counts gives, for all masks at once, the rare heaps less the common ones.
    pub(super) fn best_mask(&self, reversible: Option<u8>) -> (RareMask, usize) {
        let mut surplus: Vec<[i64; 2]> =
            self.0.iter().map(|counts| counts.map(i64::from)).collect();
        surplus.resize(self.bound(), [0; 2]);
        for bit in (0..surplus.len().ilog2()).map(|place| 1 << place) {
            for low in (0..surplus.len()).filter(|index| index & bit == 0) {
                let (a, b) = (surplus[low], surplus[low | bit]);
                surplus[low] = [a[0] + b[0], a[1] + b[1]];
                surplus[low | bit] = [a[0] - b[0], a[1] - b[1]];
            }
        }
        let heaps = surplus[0][0] + surplus[0][1];
        let mut best = (RareMask { bits: 0, reversed_parity: None }, heaps as usize);
        for reversed_parity in [None, reversible] {
            for (bits, by_parity) in (0..).zip(&surplus) {
                let signed = |parity: u8| {
                    by_parity[usize::from(parity)]
                        * if reversed_parity == Some(parity) { -1 } else { 1 }
                };
                let rare = ((heaps + signed(0) + signed(1)) / 2) as usize;
                if rare < best.1 {
                    best = (RareMask { bits, reversed_parity }, rare);
                }
            }
        }
        best
    }
}
