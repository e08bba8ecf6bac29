//! Sources of bytes.

use super::error::{Error, Result, retry};
use alloc_crate::{boxed::Box, string::String, vec::Vec};
use core::{mem, slice};

pub(super) const CHUNK: usize = 1 << 14;

pub trait Read {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;

    fn read_exact(&mut self, mut buffer: &mut [u8]) -> Result<()> {
        while !buffer.is_empty() {
            match retry(|| self.read(buffer))? {
                0 => return Err(Error::SHORT_READ),
                count => buffer = &mut buffer[count..],
            }
        }
        Ok(())
    }

    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize> {
        let start = bytes.len();
        let mut chunk = [0; CHUNK];
        loop {
            match retry(|| self.read(&mut chunk))? {
                0 => return Ok(bytes.len() - start),
                count => bytes.extend_from_slice(&chunk[..count]),
            }
        }
    }

    fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
        append_text(text, |bytes| self.read_to_end(bytes))
    }

    fn bytes(self) -> Bytes<Self>
    where
        Self: Sized,
    {
        Bytes(self)
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }
}

pub fn read_to_string<R: Read>(mut reader: R) -> Result<String> {
    let mut text = String::new();
    reader.read_to_string(&mut text).map(|_| text)
}

/// Appends what `read` puts in an empty vector, if that is UTF-8.
pub(super) fn append_text(
    text: &mut String,
    read: impl FnOnce(&mut Vec<u8>) -> Result<usize>,
) -> Result<usize> {
    // An empty string lends its capacity, and takes the result without a copy.
    let mut bytes = if text.is_empty() { mem::take(text).into_bytes() } else { Vec::new() };
    let count = read(&mut bytes);
    let addition = String::from_utf8(bytes).map_err(|_| Error::NOT_UTF8)?;
    if text.is_empty() {
        *text = addition;
    } else {
        text.push_str(&addition);
    }
    count
}

pub struct Bytes<R>(pub(super) R);

impl<R: Read> Iterator for Bytes<R> {
    type Item = Result<u8>;

    fn next(&mut self) -> Option<Result<u8>> {
        let mut byte = 0;
        let count = retry(|| self.0.read(slice::from_mut(&mut byte)));
        count.map(|count| (count > 0).then_some(byte)).transpose()
    }
}

impl Read for &[u8] {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let count = self.len().min(buffer.len());
        buffer[..count].copy_from_slice(&self[..count]);
        *self = &self[count..];
        Ok(count)
    }
}

impl<R: Read + ?Sized> Read for &mut R {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        R::read(self, buffer)
    }
}

impl<R: Read + ?Sized> Read for Box<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        R::read(self, buffer)
    }
}
