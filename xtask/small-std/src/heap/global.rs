//! The heap as the global allocator, over WebAssembly's linear memory.

#![allow(unsafe_code)]

use super::blocks::{Heap, Memory, NONE};
use crate::one_thread::OneThread;
use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm64::{memory_grow, memory_size};
use core::cell::{Cell, UnsafeCell};
use core::ptr;

const PAGE: usize = 1 << 16;

unsafe extern "C" {
    /// The linker puts this after the stack and the statics, at a multiple of 16.
    static __heap_base: u8;
}

struct Linear;

fn pointer<T>(offset: usize) -> *mut T {
    ptr::with_exposed_provenance_mut(Linear.address(offset))
}

fn offset(pointer: *mut u8) -> usize {
    pointer.expose_provenance() - Linear.address(0)
}

impl Memory for Linear {
    fn address(&self, offset: usize) -> usize {
        (&raw const __heap_base).addr() + offset
    }

    fn grow_to(&mut self, end: usize) -> bool {
        let Some(end) = self.address(0).checked_add(end) else { return false };
        let (pages, present) = (end / PAGE + 1, memory_size::<0>());
        pages <= present || memory_grow::<0>(pages - present) != usize::MAX
    }

    fn load(&self, offset: usize) -> usize {
        // SAFETY: the heap reads only its own aligned words, in memory that it has grown.
        unsafe { *pointer::<u32>(offset) as usize }
    }

    fn store(&mut self, offset: usize, word: usize) {
        // SAFETY: as for `load`.
        unsafe { *pointer(offset) = word as u32 }
    }

    fn copy(&mut self, from: usize, to: usize, length: usize) {
        // SAFETY: the heap copies between two blocks that are both in use.
        unsafe { ptr::copy_nonoverlapping::<u8>(pointer(from), pointer(to), length) }
    }

    fn clear(&mut self, offset: usize, length: usize) {
        // SAFETY: the heap clears only a block that it has just allocated.
        unsafe { pointer::<u8>(offset).write_bytes(0, length) }
    }
}

static HEAP: OneThread<UnsafeCell<Heap<Linear>>> = OneThread(UnsafeCell::new(Heap::new(Linear)));
static LAST_REQUEST_FAILED: OneThread<Cell<bool>> = OneThread(Cell::new(false));

/// A failed allocation reaches the panic handler like any panic; this tells them apart.
pub fn last_request_failed() -> bool {
    LAST_REQUEST_FAILED.get()
}

fn with_heap<T>(action: impl FnOnce(&mut Heap<Linear>) -> T) -> T {
    // SAFETY: there is one thread, and the heap never calls the allocator.
    action(unsafe { &mut *HEAP.get() })
}

fn request(action: impl FnOnce(&mut Heap<Linear>) -> usize) -> *mut u8 {
    let block = with_heap(action);
    LAST_REQUEST_FAILED.set(block == NONE);
    if block == NONE { ptr::null_mut() } else { pointer(block) }
}

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: the heap's blocks are disjoint, and as large and as aligned as their layouts ask.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        request(|heap| heap.allocate(layout))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        request(|heap| heap.allocate_zeroed(layout))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        with_heap(|heap| heap.free(offset(block), layout))
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises that `size` is valid with this alignment.
        let new = unsafe { Layout::from_size_align_unchecked(size, old.align()) };
        request(|heap| heap.resize(offset(block), old, new))
    }
}
