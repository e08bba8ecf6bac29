//! Sources of bytes that can be read up to a delimiter.

use super::error::{ErrorKind, Result};
use super::read::{Read, append_text};
use alloc_crate::{boxed::Box, string::String, vec::Vec};

pub trait BufRead: Read {
    fn fill_buf(&mut self) -> Result<&[u8]>;

    fn consume(&mut self, count: usize);

    fn read_until(&mut self, delimiter: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        visit_until(self, delimiter, |piece| bytes.extend_from_slice(piece))
    }

    fn skip_until(&mut self, delimiter: u8) -> Result<usize> {
        visit_until(self, delimiter, |_| {})
    }

    fn read_line(&mut self, line: &mut String) -> Result<usize> {
        append_text(line, |bytes| self.read_until(b'\n', bytes))
    }

    fn lines(self) -> Lines<Self>
    where
        Self: Sized,
    {
        Lines(self)
    }

    fn split(self, delimiter: u8) -> Split<Self>
    where
        Self: Sized,
    {
        Split { reader: self, delimiter }
    }
}

/// Consumes the bytes up to and including the delimiter, and counts them.
fn visit_until<R: BufRead + ?Sized>(
    reader: &mut R,
    delimiter: u8,
    mut visit: impl FnMut(&[u8]),
) -> Result<usize> {
    let mut total = 0;
    loop {
        let available = match reader.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            result => result?,
        };
        let position = available.iter().position(|&byte| byte == delimiter);
        let count = position.map_or(available.len(), |position| position + 1);
        visit(&available[..count]);
        reader.consume(count);
        total += count;
        if position.is_some() || count == 0 {
            return Ok(total);
        }
    }
}

pub struct Lines<R>(R);

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        let mut line = String::new();
        let count = append_text(&mut line, |bytes| {
            let count = self.0.read_until(b'\n', bytes)?;
            if remove_last(bytes, b'\n') {
                remove_last(bytes, b'\r');
            }
            Ok(count)
        });
        count.map(|count| (count > 0).then_some(line)).transpose()
    }
}

pub struct Split<R> {
    reader: R,
    delimiter: u8,
}

impl<R: BufRead> Iterator for Split<R> {
    type Item = Result<Vec<u8>>;

    fn next(&mut self) -> Option<Result<Vec<u8>>> {
        let mut piece = Vec::new();
        let count = self.reader.read_until(self.delimiter, &mut piece);
        remove_last(&mut piece, self.delimiter);
        count.map(|count| (count > 0).then_some(piece)).transpose()
    }
}

#[inline]
fn remove_last(bytes: &mut Vec<u8>, expected: u8) -> bool {
    bytes.pop_if(|last| *last == expected).is_some()
}

impl BufRead for &[u8] {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(self)
    }

    fn consume(&mut self, count: usize) {
        *self = &self[count..];
    }
}

impl<R: BufRead + ?Sized> BufRead for &mut R {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        R::fill_buf(self)
    }

    fn consume(&mut self, count: usize) {
        R::consume(self, count)
    }
}

impl<R: BufRead + ?Sized> BufRead for Box<R> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        R::fill_buf(self)
    }

    fn consume(&mut self, count: usize) {
        R::consume(self, count)
    }
}
