//! The link that the scanner and the writer share, so that a read can flush the answers first.

use std::cell::RefCell;

pub trait Device {
    /// Blocks until some bytes arrive, and returns their count: 0 at the end of the input.
    fn read(&mut self, buffer: &mut [u8]) -> usize;
    fn write(&mut self, bytes: &[u8]);
}

pub struct Memory<'a> {
    pub unread: &'a [u8],
    pub written: &'a mut Vec<u8>,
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

pub struct Channel<D: Device + ?Sized> {
    pub pending: RefCell<Vec<u8>>,
    pub device: RefCell<D>,
}

pub type Link<'a> = &'a Channel<dyn Device + 'a>;

impl<D: Device + ?Sized> Channel<D> {
    pub fn flush(&self) {
        let mut pending = self.pending.borrow_mut();
        self.device.borrow_mut().write(&pending);
        pending.clear();
    }
}

/// The answers so far are printed however the solution ends, a panic included.
impl<D: Device + ?Sized> Drop for Channel<D> {
    fn drop(&mut self) {
        self.flush();
    }
}
