//! Numbers positions 0, 1, 2, ... in the order they are met.
//!
//! `HashMap` would do, but it is not in `alloc`, and it would store each position a second time.

use super::headroom;
use std::collections::TryReserveError;
use std::hash::{Hash, Hasher};
use std::mem::needs_drop;

const VACANT: u32 = 0;
const LEAST_SLOTS: usize = 16;

#[doc(hidden)]
#[allow(missing_debug_implementations)]
pub struct Interner<T> {
    items: Vec<T>,
    /// Open addressing with linear probing: a power of two long, and at most 3/4 full. A slot holds
    /// an item's number plus 1. Its spare high bits hold some of the item's hash, so that a probe
    /// seldom fetches the wrong item.
    slots: Vec<u32>,
}

// It is public only for `sg-study`, which needs neither.
#[allow(clippy::new_without_default, clippy::len_without_is_empty)]
impl<T> Interner<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), slots: vec![VACANT; LEAST_SLOTS] }
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn item(&self, id: usize) -> &T {
        &self.items[id]
    }
}

impl<T: Eq + Hash> Interner<T> {
    #[inline]
    pub fn find(&self, item: &T) -> Option<usize> {
        let mask = self.slots.len() - 1;
        let (mut slot, tag) = self.home(item);
        while self.slots[slot] != VACANT {
            let untagged = (self.slots[slot] ^ tag) as usize;
            if untagged <= mask && self.items[untagged - 1] == *item {
                return Some(untagged - 1);
            }
            slot = (slot + 1) & mask;
        }
        None
    }

    /// Numbers an item that is new. There must be fewer than 2^32 - 1.
    pub fn add(&mut self, item: T) -> Result<usize, TryReserveError> {
        let id = self.len();
        self.items.try_reserve(1)?;
        if id >= self.slots.len() / 4 * 3 {
            self.slots.try_reserve_exact(self.slots.len())?;
            let slots = 2 * self.slots.len();
            self.slots.clear();
            self.slots.resize(slots, VACANT);
            (0..id).for_each(|id| self.place(id));
        }
        if needs_drop::<T>() {
            headroom::check(id + 1, headroom::bytes_of(&item))?;
        }
        self.items.push(item);
        self.place(id);
        Ok(id)
    }

    /// Forgets all but the first `len` items, in time proportional to those forgotten.
    pub fn truncate(&mut self, len: usize) {
        // The latest item was placed last, so no other has probed past it.
        while self.len() > len {
            let mask = self.slots.len() - 1;
            let (mut slot, _) = self.home(&self.items[self.len() - 1]);
            while self.slots[slot] as usize & mask != self.len() {
                slot = (slot + 1) & mask;
            }
            self.slots[slot] = VACANT;
            self.items.pop();
        }
    }

    /// The first slot to try for `item`, and its tag.
    #[inline]
    fn home(&self, item: &T) -> (usize, u32) {
        let mut hasher = Mixer(0);
        item.hash(&mut hasher);
        let (hash, mask) = (hasher.finish(), self.slots.len() - 1);
        (hash as usize & mask, (hash >> 32) as u32 & !(mask as u32))
    }

    fn place(&mut self, id: usize) {
        let (mut slot, tag) = self.home(&self.items[id]);
        while self.slots[slot] != VACANT {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.slots[slot] = tag | (id as u32 + 1);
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
