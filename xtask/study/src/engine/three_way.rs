//! Grundy values of hexadecimal games, without listing the ways to leave three heaps.
//!
//! Each total of stones keeps the set of values that two heaps of that total have. Three heaps are
//! then one heap and a look at one such set, for 64 values at a time.

use super::cells::{self, Cell, TooNarrow};
use sg_core::internals::HeapRules;
use std::mem::{size_of, size_of_val};

/// Until the table is this long, its work space is not projected to the last heap. Most periods are
/// proved by then, and need none. A larger number puts off the refusal of a table that will not fit.
const PROJECTED_FROM: usize = 1 << 14;

pub(super) struct ThreeWay {
    rules: HeapRules,
    /// For each total, the values of two heaps that add up to it.
    pairs: Vec<Values>,
    bytes_of_pairs: usize,
    /// Two equal heaps cancel, and leave the value of the third. Such a move from one heap can be
    /// copied from every larger heap of its parity, so these sets, one for each parity, only grow.
    beside_equal_heaps: [Values; 2],
    /// A power of two above every value so far, and so above every sum of them.
    bound: usize,
}

impl ThreeWay {
    pub(super) fn new(rules: &HeapRules) -> Self {
        let (pairs, beside_equal_heaps) = Default::default();
        Self { rules: rules.clone(), pairs, bytes_of_pairs: 0, beside_equal_heaps, bound: 1 }
    }

    /// At least what it will take at `last_heap`, since the sets never get narrower.
    pub(super) fn work_space(&self, last_heap: usize) -> u64 {
        let known = self.pairs.len();
        let to_come = if known < PROJECTED_FROM { 0 } else { last_heap.saturating_sub(known) };
        self.bytes_of_pairs as u64
            + to_come as u64 * self.pairs.last().map_or(0, Values::bytes) as u64
    }

    /// `values` may hold heaps that it has not seen.
    pub(super) fn extend<C: Cell>(
        &mut self,
        values: &mut Vec<C>,
        length: usize,
    ) -> Result<(), TooNarrow> {
        for heap in values.len()..length {
            while self.pairs.len() <= heap {
                self.prepare(&values[..self.pairs.len()]);
            }
            let value = self.next_value(values);
            cells::push(values, value)?;
        }
        Ok(())
    }

    /// Makes the sets that the heap after `values` is the first to need.
    fn prepare<C: Cell>(&mut self, values: &[C]) {
        let heap = values.len();
        self.bound =
            self.bound.max(values.last().map_or(1, |last| (last.get() + 1).next_power_of_two()));

        let mut pairs = Values::default();
        pairs.make_room(self.bound);
        for (&smaller, &larger) in values.iter().skip(1).zip(values.iter().rev()).take(heap / 2) {
            pairs.insert((smaller ^ larger).get());
        }
        self.bytes_of_pairs += pairs.bytes();
        self.pairs.push(pairs);

        let beside_equal_heaps = &mut self.beside_equal_heaps[heap % 2];
        beside_equal_heaps.make_room(self.bound);
        for (taken, digit) in self.rules.amounts(heap as u64) {
            let rest = heap - taken as usize;
            if digit.may_leave(3) && rest >= 3 {
                beside_equal_heaps.insert(values[rest - 2].get());
            }
        }
    }

    fn next_value<C: Cell>(&self, values: &[C]) -> usize {
        let heap = values.len();
        let mut reached = self.beside_equal_heaps[heap % 2].clone();
        let mut parted_in_three = Vec::new();
        for (taken, digit) in self.rules.amounts(heap as u64) {
            let rest = heap - taken as usize;
            if digit.may_leave(u8::from(rest > 0)) {
                reached.insert(values[rest].get());
            }
            if digit.may_leave(2) {
                reached.insert_all(&self.pairs[rest]);
            }
            if digit.may_leave(3) {
                parted_in_three.push(rest);
            }
        }

        let mut index = 0;
        loop {
            let mut word = reached.word(index);
            for &rest in &parted_in_three {
                word = self.with_three_heaps(word, index, rest, values);
            }
            if word != u64::MAX {
                return 64 * index + word.trailing_ones() as usize;
            }
            index += 1;
        }
    }

    /// Adds the values of three heaps of `total` stones to `word`, the word `index` of a set.
    fn with_three_heaps<C: Cell>(
        &self,
        mut word: u64,
        index: usize,
        total: usize,
        values: &[C],
    ) -> u64 {
        for least in scattered(total / 3) {
            if word == u64::MAX {
                break;
            }
            word |= self.pairs[total - least].word_of_sums(index, values[least].get());
        }
        word
    }
}

/// The numbers from 1 to `last`, far from their order. Neighbouring heaps reach much the same
/// values, so this fills a word several times sooner.
fn scattered(last: usize) -> impl Iterator<Item = usize> {
    const ODD_STEP: usize = 0x9E37_79B1;
    let turns = last.next_power_of_two();
    let numbers = (0..turns).map(move |turn| (turn.wrapping_mul(ODD_STEP) & (turns - 1)) + 1);
    numbers.filter(move |&number| number <= last)
}

/// For each bit of a place in a word, the places that lack it.
const LOWER_HALVES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

/// A set of Grundy values, as bits.
#[derive(Clone, Default)]
struct Values(Vec<u64>);

impl Values {
    /// Lets it hold the values below `bound`, which must not fall.
    fn make_room(&mut self, bound: usize) {
        let words = bound.div_ceil(64);
        self.0.reserve_exact(words - self.0.len());
        self.0.resize(words, 0);
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.0[..])
    }

    #[inline]
    fn insert(&mut self, value: usize) {
        self.0[value / 64] |= 1 << (value % 64);
    }

    /// `other` must be no wider.
    fn insert_all(&mut self, other: &Self) {
        for (word, more) in self.0.iter_mut().zip(&other.0) {
            *word |= more;
        }
    }

    /// Which of the 64 values from `64 * index` it holds.
    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    /// The same, once `added` is added to each value by XOR.
    #[inline]
    fn word_of_sums(&self, index: usize, added: usize) -> u64 {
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
