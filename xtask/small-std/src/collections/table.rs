//! The storage of a hash table, whatever its hasher.

use super::chains::Chains;
use alloc_crate::vec::Vec;

/// Pairs in a dense vector, and the chains that find them.
#[derive(Clone)]
pub struct Table<K, V> {
    pub pairs: Vec<(K, V)>,
    pub chains: Chains,
}

impl<K, V> Table<K, V> {
    pub fn push(&mut self, hash: u32, key: K, value: V) -> usize {
        self.chains.push(hash);
        self.pairs.push((key, value));
        self.pairs.len() - 1
    }

    pub fn remove(&mut self, position: usize) -> (K, V) {
        self.chains.swap_remove(position);
        self.pairs.swap_remove(position)
    }
}
