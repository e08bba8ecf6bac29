//! Noticing that memory is nearly gone, while that can still be an error.
//!
//! The rules allocate too, for their lists and positions, and a failure there aborts the program.
//! So a search that keeps what they allocate asks now and then for much more than it will soon need.

use std::collections::TryReserveError;
use std::hash::{Hash, Hasher};
use std::hint::black_box;

/// A small search makes no check, since even one changes how the allocator grows large lists.
const BYTES_UNCHECKED: usize = 1 << 20;
const BYTES_BETWEEN_CHECKS: usize = 1 << 16;
/// The least that an allocator spends on a block, about.
const BYTES_A_BLOCK: usize = 32;
/// The room that must be free, as a multiple of what is kept between two checks. It allows for the
/// options that are listed beside each position.
const MARGIN: usize = 64;
const MOST_ROOM: usize = 1 << 25;

/// Checks for room if it is time to, as a search keeps its `count`-th block of about `bytes`.
#[inline]
pub(super) fn check(count: usize, bytes: usize) -> Result<(), TryReserveError> {
    let bytes = (bytes + BYTES_A_BLOCK).next_power_of_two();
    let kept = count as u64 * bytes as u64;
    if kept >= BYTES_UNCHECKED as u64 && kept % BYTES_BETWEEN_CHECKS as u64 == 0 {
        let mut room = Vec::<u8>::new();
        room.try_reserve(bytes.clamp(BYTES_BETWEEN_CHECKS, MOST_ROOM / MARGIN) * MARGIN)?;
        black_box(room);
    }
    Ok(())
}

/// About how much memory `position` owns: as much as it hashes.
#[inline]
pub(super) fn bytes_of(position: &impl Hash) -> usize {
    let mut counter = ByteCounter(0);
    position.hash(&mut counter);
    counter.0
}

struct ByteCounter(usize);

impl Hasher for ByteCounter {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len();
    }

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}
