//! Splitting memory into blocks and merging them again, in constant time.
//!
//! A block is known by the offset of its contents. It has a tag word before them and another at its
//! end: its size if it is free, or `IN_USE`. So a released block finds its free neighbours and
//! merges with them, and the last block returns to the unused space above `top`.
//!
//! Free blocks are listed in bins by size, two bins to a doubling. The first word of a free block
//! is the next block of its bin, and the second is the offset of the word that points to it. The
//! bins' heads are the first words of the memory.

use core::alloc::Layout;

/// Bytes that start as zeros, at an address that is a multiple of 16.
pub trait Memory {
    fn address(&self, offset: usize) -> usize;
    /// Makes all offsets below `end` usable, if it can.
    fn grow_to(&mut self, end: usize) -> bool;
    fn load(&self, offset: usize) -> usize;
    fn store(&mut self, offset: usize, word: usize);
    fn copy(&mut self, from: usize, to: usize, length: usize);
    fn clear(&mut self, offset: usize, length: usize);
}

/// No block: the end of a list, or a failed request.
pub const NONE: usize = 0;

/// The memory ends at 4 GiB, so this holds any offset or size.
const WORD: usize = 4;
const TAGS: usize = 2 * WORD;
/// Every block's size and offset is a multiple of this.
const GRAIN: usize = 16;
const IN_USE: usize = 0;
/// Leaves room for the heads, and for a zero tag that keeps the first block from merging downwards.
const FIRST_BLOCK: usize = u64::BITS as usize * WORD + GRAIN;

pub struct Heap<M> {
    pub memory: M,
    top: usize,
    /// Memory from here on has never been written.
    highest_top: usize,
    /// Has a bit for each bin with a block. An emptied bin keeps its bit until a search meets it.
    filled_bins: u64,
}

fn block_size(contents: usize) -> usize {
    (contents + TAGS + GRAIN - 1) & !(GRAIN - 1)
}

/// At least 8, so the back link of `NONE` lands on an unused head.
fn bin_of(size: usize) -> usize {
    // Whatever bin a size past 4 GiB gets, no block in it fits.
    (63 ^ (size.wrapping_mul(size) | 1).leading_zeros()) as usize
}

impl<M: Memory> Heap<M> {
    pub const fn new(memory: M) -> Self {
        Self { memory, top: FIRST_BLOCK, highest_top: 0, filled_bins: 0 }
    }

    #[inline(never)]
    pub fn allocate(&mut self, layout: Layout) -> usize {
        let size = block_size(layout.size());
        let misalignment = layout.align() - 1;
        let needed = size + (misalignment & !(GRAIN - 1));
        let mut start = self.fitting_block(needed);
        let length = if start != NONE {
            self.unlink(start)
        } else {
            start = self.top;
            if !self.move_top(start, needed) {
                return NONE;
            }
            needed
        };
        let padding = self.memory.address(start).wrapping_neg() & misalignment;
        self.keep_front(start + padding, length - padding, size);
        self.release(start, padding);
        start + padding
    }

    /// Leaves fresh memory untouched, so that the system need not provide its pages yet.
    pub fn allocate_zeroed(&mut self, layout: Layout) -> usize {
        let fresh = self.highest_top;
        let block = self.allocate(layout);
        if block != NONE && block < fresh {
            self.memory.clear(block, layout.size().min(fresh - block));
        }
        block
    }

    pub fn free(&mut self, block: usize, layout: Layout) {
        self.release(block, block_size(layout.size()));
    }

    /// Moves the block only if it cannot grow where it is. On failure the block stays valid.
    pub fn resize(&mut self, block: usize, old: Layout, new: Layout) -> usize {
        let (mut length, size) = (block_size(old.size()), block_size(new.size()));
        let next = block + length;
        if next == self.top {
            if self.move_top(block, size) {
                length = size;
            }
        } else if self.free_size(next) != IN_USE {
            length += self.unlink(next);
        }
        if length >= size {
            self.keep_front(block, length, size);
            return block;
        }
        self.keep_front(block, length, next - block);
        let moved = self.allocate(new);
        if moved != NONE {
            self.memory.copy(block, moved, old.size());
            self.free(block, old);
        }
        moved
    }

    /// Looks only at the head of each bin, which fits in every bin but the first.
    fn fitting_block(&mut self, size: usize) -> usize {
        let mut bins = self.filled_bins & (u64::MAX << bin_of(size));
        while bins != 0 {
            let bin = bins.trailing_zeros() as usize;
            let head = self.memory.load(bin * WORD);
            if head == NONE {
                self.filled_bins ^= 1 << bin;
            } else if self.free_size(head) >= size {
                return head;
            }
            bins &= bins - 1;
        }
        NONE
    }

    /// Makes `block` the last one, with this size.
    #[inline(never)]
    fn move_top(&mut self, block: usize, size: usize) -> bool {
        let Some(top) = block.checked_add(size) else { return false };
        if top > self.highest_top {
            if !self.memory.grow_to(top) {
                return false;
            }
            self.highest_top = top;
        }
        self.top = top;
        true
    }

    /// Marks the first `size` of `length` bytes as in use, and releases the others.
    #[inline(never)]
    fn keep_front(&mut self, block: usize, length: usize, size: usize) {
        self.tag(block, size, IN_USE);
        self.release(block + size, length - size);
    }

    #[inline(never)]
    fn release(&mut self, mut block: usize, size: usize) {
        if size == 0 {
            return;
        }
        let mut end = block + size;
        let size_below = self.memory.load(block - TAGS);
        if size_below != IN_USE {
            block -= size_below;
            self.unlink(block);
        }
        if end == self.top {
            self.top = block;
            return;
        }
        if self.free_size(end) != IN_USE {
            end += self.unlink(end);
        }
        self.link(block, end - block);
    }

    fn link(&mut self, block: usize, size: usize) {
        self.tag(block, size, size);
        let bin = bin_of(size);
        self.filled_bins |= 1 << bin;
        let next = self.memory.load(bin * WORD);
        self.join(block, next);
        self.join(bin * WORD, block);
    }

    /// Returns the block's size.
    #[inline(never)]
    fn unlink(&mut self, block: usize) -> usize {
        self.join(self.memory.load(block + WORD), self.memory.load(block));
        self.free_size(block)
    }

    fn join(&mut self, previous: usize, next: usize) {
        self.memory.store(previous, next);
        self.memory.store(next + WORD, previous);
    }

    fn free_size(&self, block: usize) -> usize {
        self.memory.load(block - WORD)
    }

    fn tag(&mut self, block: usize, size: usize, tag: usize) {
        self.memory.store(block - WORD, tag);
        self.memory.store(block + size - TAGS, tag);
    }
}
