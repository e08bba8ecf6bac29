//! The collections of `alloc`, and hash tables.

mod chains;
mod entry;
mod iterators;
mod map;
mod set;
mod table;
#[cfg(test)]
mod tests;

pub use alloc_crate::collections::*;
pub use core::ops::Bound;
pub use map::HashMap;
pub use set::HashSet;

pub mod hash_map {
    pub use super::entry::{Entry, OccupiedEntry, VacantEntry};
    pub use super::iterators::{IntoKeys, IntoValues, Iter, IterMut, Keys, Values, ValuesMut};
    pub use super::map::HashMap;
    pub use crate::hash::{DefaultHasher, RandomState};

    pub type IntoIter<K, V> = crate::vec::IntoIter<(K, V)>;
    pub type Drain<'a, K, V> = crate::vec::Drain<'a, (K, V)>;
}

pub mod hash_set {
    pub use super::set::HashSet;

    pub type Iter<'a, T> = super::iterators::Keys<'a, T, ()>;
    pub type IntoIter<T> = super::iterators::IntoKeys<T, ()>;
}
