//! The link that the scanner and the writer share, so that a read can flush the answers first.

use std::cell::RefCell;

const FLUSH_AT: usize = 1 << 16;

pub(super) trait Device {
    /// Blocks until some bytes arrive, and returns their count: 0 at the end of the input.
    fn read(&mut self, buffer: &mut [u8]) -> usize;
    fn write(&mut self, bytes: &[u8]);
}

pub(super) struct Memory<'a> {
    pub(super) unread: &'a [u8],
    pub(super) written: Vec<u8>,
}

impl Device for Memory<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        let (given, rest) = self.unread.split_at(buffer.len().min(self.unread.len()));
        buffer[..given.len()].copy_from_slice(given);
        self.unread = rest;
        given.len()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.written.extend_from_slice(bytes);
    }
}

/// The scanner's and the writer's view of a [`Channel`]. It hides the device's lifetime.
pub(super) trait Link {
    fn read(&self, buffer: &mut [u8]) -> usize;
    fn write(&self, bytes: &[u8]);
}

pub(super) struct Channel<'a> {
    device: RefCell<&'a mut dyn Device>,
    pending: RefCell<Vec<u8>>,
}

impl<'a> Channel<'a> {
    pub(super) fn new(device: &'a mut dyn Device) -> Self {
        Self { device: RefCell::new(device), pending: RefCell::default() }
    }

    fn flush(&self) {
        let mut pending = self.pending.borrow_mut();
        if !pending.is_empty() {
            self.device.borrow_mut().write(&pending);
            pending.clear();
        }
    }
}

impl Link for Channel<'_> {
    fn read(&self, buffer: &mut [u8]) -> usize {
        self.flush();
        self.device.borrow_mut().read(buffer)
    }

    fn write(&self, bytes: &[u8]) {
        self.pending.borrow_mut().extend_from_slice(bytes);
        if self.pending.borrow().len() >= FLUSH_AT {
            self.flush();
        }
    }
}

/// The answers so far are printed however the solution ends, a panic included.
impl Drop for Channel<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
