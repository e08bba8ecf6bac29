//! A buffer in front of a reader.

use super::read::CHUNK;
use super::{BufRead, Read, Result};
use alloc_crate::vec::Vec;

pub struct BufReader<R> {
    inner: R,
    capacity: usize,
    /// Allocated by the first read, so that a `static` can hold a reader.
    bytes: Vec<u8>,
    start: usize,
    end: usize,
}

impl<R> BufReader<R> {
    pub const fn new(inner: R) -> Self {
        Self::with_capacity(CHUNK, inner)
    }

    pub const fn with_capacity(capacity: usize, inner: R) -> Self {
        Self { inner, capacity, bytes: Vec::new(), start: 0, end: 0 }
    }

    pub fn buffer(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    pub fn get_ref(&self) -> &R {
        &self.inner
    }

    pub fn get_mut(&mut self) -> &mut R {
        &mut self.inner
    }

    pub fn into_inner(self) -> R {
        self.inner
    }
}

impl<R: Read> Read for BufReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        if self.start == self.end && buffer.len() >= self.capacity {
            return self.inner.read(buffer);
        }
        let count = self.fill_buf()?.read(buffer)?;
        self.start += count;
        Ok(count)
    }
}

impl<R: Read> BufRead for BufReader<R> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        if self.start == self.end {
            self.bytes.resize(self.capacity, 0);
            self.end = self.inner.read(&mut self.bytes)?;
            self.start = 0;
        }
        Ok(self.buffer())
    }

    fn consume(&mut self, count: usize) {
        self.start += count.min(self.end - self.start);
    }
}
