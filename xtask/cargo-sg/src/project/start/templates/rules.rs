//! The rules, written once. `cargo sg guess` finds their formula from this file alone.

/// The positions that one move can leave. A position may also be a tuple or a `Vec`.
/// If a move splits a position, list the parts that each leaves: `Vec<[u64; 2]>` or `Vec<Vec<u64>>`.
pub fn moves(&heap: &u64) -> Vec<u64> {
    // For a heap from which a move takes 1 or 2:
    //     (heap.saturating_sub(2)..heap).collect()
    let _ = heap;
    todo!("write the rules")
}
