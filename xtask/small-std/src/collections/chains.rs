//! Finds the positions in a vector that have a given hash.
//!
//! It is not generic, so all the tables of a program share its code.

use alloc_crate::vec::Vec;

/// Ends a chain. No vector is this long, so `get` refuses it.
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Link {
    hash: u32,
    next: u32,
}

#[derive(Clone)]
pub struct Chains {
    /// The first position of each bucket. Their number is zero or a power of two.
    heads: Vec<u32>,
    links: Vec<Link>,
}

impl Chains {
    pub const fn new() -> Self {
        Self { heads: Vec::new(), links: Vec::new() }
    }

    #[inline]
    pub fn find(&self, hash: u32, mut matches: impl FnMut(usize) -> bool) -> Option<usize> {
        let mut position = *self.heads.get(self.bucket(hash))? as usize;
        loop {
            let link = self.links.get(position)?;
            if link.hash == hash && matches(position) {
                return Some(position);
            }
            position = link.next as usize;
        }
    }

    /// Mirrors `Vec::push`.
    pub fn push(&mut self, hash: u32) {
        let mut first_unlinked = self.links.len();
        if first_unlinked == self.heads.len() {
            self.heads.clear();
            self.heads.resize((2 * first_unlinked).max(4), END);
            first_unlinked = 0;
        }
        self.links.push(Link { hash, next: END });
        for position in first_unlinked..self.links.len() {
            let bucket = self.bucket(self.links[position].hash);
            self.links[position].next = self.heads[bucket];
            self.heads[bucket] = position as u32;
        }
    }

    /// Mirrors `Vec::swap_remove`.
    pub fn swap_remove(&mut self, position: usize) {
        *self.pointer_to(position) = self.links[position].next;
        let last = self.links.len() - 1;
        if position != last {
            *self.pointer_to(last) = position as u32;
        }
        self.links.swap_remove(position);
    }

    /// Takes constant time, so a large case does not slow down the small ones after it.
    pub fn clear(&mut self) {
        self.heads.clear();
        self.links.clear();
    }

    #[inline]
    fn bucket(&self, hash: u32) -> usize {
        hash as usize & self.heads.len().wrapping_sub(1)
    }

    fn pointer_to(&mut self, position: usize) -> &mut u32 {
        let bucket = self.bucket(self.links[position].hash);
        let mut previous = self.heads[bucket] as usize;
        if previous == position {
            return &mut self.heads[bucket];
        }
        while self.links[previous].next as usize != position {
            previous = self.links[previous].next as usize;
        }
        &mut self.links[previous].next
    }
}
