//! Destinations of bytes.

use super::error::{Error, Result, retry};
use crate::host::Stream;
use alloc_crate::{boxed::Box, vec::Vec};
use core::{fmt, mem};

pub trait Write {
    fn write(&mut self, bytes: &[u8]) -> Result<usize>;

    fn flush(&mut self) -> Result<()>;

    fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            match retry(|| self.write(bytes))? {
                0 => return Err(Error::SHORT_WRITE),
                count => bytes = &bytes[count..],
            }
        }
        Ok(())
    }

    fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<()> {
        let mut sink = TextSink { writer: self, result: Ok(()) };
        let formatted = fmt::write(&mut sink, arguments);
        assert!(formatted.is_ok() || sink.result.is_err(), "a formatting trait failed");
        sink.result
    }

    fn by_ref(&mut self) -> &mut Self
    where
        Self: Sized,
    {
        self
    }

    /// The stream that this writes straight to, if any.
    #[doc(hidden)]
    fn standard_stream(&self) -> Option<Stream> {
        None
    }
}

/// Keeps the error that `fmt::Error` has no room for.
struct TextSink<'a, W: ?Sized> {
    writer: &'a mut W,
    result: Result<()>,
}

impl<W: Write + ?Sized> fmt::Write for TextSink<'_, W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.writer.write_all(text.as_bytes()).map_err(|error| {
            self.result = Err(error);
            fmt::Error
        })
    }
}

/// Forwards the provided methods too, since the standard streams have smaller ones.
macro_rules! forward_to_target {
    () => {
        fn write(&mut self, bytes: &[u8]) -> Result<usize> {
            Write::write(&mut **self, bytes)
        }

        fn flush(&mut self) -> Result<()> {
            Write::flush(&mut **self)
        }

        fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
            Write::write_all(&mut **self, bytes)
        }

        #[inline]
        fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<()> {
            Write::write_fmt(&mut **self, arguments)
        }

        fn standard_stream(&self) -> Option<Stream> {
            (**self).standard_stream()
        }
    };
}

impl<W: Write + ?Sized> Write for &mut W {
    forward_to_target!();
}

impl<W: Write + ?Sized> Write for Box<W> {
    forward_to_target!();
}

impl Write for Vec<u8> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

impl Write for &mut [u8] {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        let count = self.len().min(bytes.len());
        let (written, rest) = mem::take(self).split_at_mut(count);
        written.copy_from_slice(&bytes[..count]);
        *self = rest;
        Ok(count)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}
