//! Numbers positions 0, 1, 2, ... in the order they are met.
//!
//! `HashMap` would do, but it is not in `alloc`, and it would store each position a second time.

use std::hash::{Hash, Hasher};

const VACANT: u32 = u32::MAX;

pub(super) struct Interner<T> {
    items: Vec<T>,
    /// Open addressing with linear probing: a power of two long, and at most half full.
    slots: Vec<u32>,
}

impl<T: Clone + Eq + Hash> Interner<T> {
    pub(super) fn new() -> Self {
        Self { items: Vec::new(), slots: vec![VACANT; 16] }
    }

    pub(super) fn item(&self, id: usize) -> &T {
        &self.items[id]
    }

    pub(super) fn find(&self, item: &T) -> Option<usize> {
        let id = self.slots[self.probe(item, |id| self.items[id] == *item)];
        (id != VACANT).then_some(id as usize)
    }

    /// The number of `item`, or `None` if it is new and `limit` items are already held.
    pub(super) fn intern(&mut self, item: &T, limit: u32) -> Option<usize> {
        let slot = self.probe(item, |id| self.items[id] == *item);
        if self.slots[slot] != VACANT {
            return Some(self.slots[slot] as usize);
        }
        let id = self.items.len();
        if id >= limit as usize {
            return None;
        }
        self.slots[slot] = id as u32;
        self.items.push(item.clone());
        if 2 * self.items.len() > self.slots.len() {
            self.grow();
        }
        Some(id)
    }

    /// The first slot on the path of `item` that is vacant or holds a matching number.
    fn probe(&self, item: &T, matches: impl Fn(usize) -> bool) -> usize {
        let mut hasher = Mixer(0);
        item.hash(&mut hasher);
        let mask = self.slots.len() - 1;
        let mut slot = hasher.finish() as usize & mask;
        while self.slots[slot] != VACANT && !matches(self.slots[slot] as usize) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn grow(&mut self) {
        self.slots = vec![VACANT; 2 * self.slots.len()];
        for id in 0..self.items.len() {
            let slot = self.probe(&self.items[id], |_| false);
            self.slots[slot] = id as u32;
        }
    }
}

/// A fast hash that spreads every input bit, since bit boards often differ only in their top bits.
struct Mixer(u64);

#[inline]
fn mix(word: u64) -> u64 {
    const TWO_TO_64_OVER_PHI: u64 = 0x9E37_79B9_7F4A_7C15;
    (word ^ word >> 32).wrapping_mul(TWO_TO_64_OVER_PHI)
}

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = mix(self.0.wrapping_add(word).wrapping_add(1));
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        mix(self.0).rotate_left(32)
    }
}
