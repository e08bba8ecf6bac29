//! A sort for C that is short of room. That of `core` takes a sixth of ZOJ's limit.

use alloc_crate::collections::BinaryHeap;
use alloc_crate::string::String;
use alloc_crate::vec::Vec;

/// Under `cfg(heapsort)` this is in the prelude, and a call on a `Vec` finds it before the slice's.
pub trait Heapsort {
    fn sort_unstable(&mut self);
}

/// Equal values cannot be told apart, so every sort gives the same result.
pub trait Plain: Ord {}

macro_rules! plain {
    ($($type:ty),*) => { $(impl Plain for $type {})* };
}

plain!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, bool, char, String);

impl<A: Plain, B: Plain> Plain for (A, B) {}
impl<A: Plain, B: Plain, C: Plain> Plain for (A, B, C) {}

impl<T: Plain> Heapsort for Vec<T> {
    fn sort_unstable(&mut self) {
        *self = BinaryHeap::from(core::mem::take(self)).into_sorted_vec();
    }
}
