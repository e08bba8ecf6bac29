//! Games played on heaps of stones.

pub mod all_but_few;
pub mod bash;
pub mod euclid;
pub mod fibonacci_nim;
pub mod grundys_game;
pub mod lasker;
pub mod misere_nim;
pub mod moore;
pub mod nim;
pub mod octal;
pub mod staircase;
pub mod stateful_heap;
pub mod subtraction;
mod table;
pub mod take_range;
pub(crate) mod targets;
pub mod wythoff;

/// A move that takes stones from one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Take {
    /// The index of the heap.
    pub heap: usize,
    /// How many stones to take from it.
    pub stones: u64,
}
