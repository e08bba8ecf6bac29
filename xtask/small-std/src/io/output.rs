//! Standard output and standard error. The host buffers them, and writing never fails.

use super::{Result, Write};
use crate::host::{self, Stream};
use core::fmt;
use core::marker::PhantomData;

impl fmt::Write for Stream {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        host::write(*self, text.as_bytes());
        Ok(())
    }
}

/// Inlined, so that a program that prints only literals needs no formatting code.
#[inline(always)]
fn print(mut stream: Stream, arguments: fmt::Arguments) {
    match arguments.as_str() {
        Some(text) => host::write(stream, text.as_bytes()),
        None => assert!(fmt::write(&mut stream, arguments).is_ok(), "a formatting trait failed"),
    }
}

macro_rules! output_stream {
    ($stream:expr, $open:ident, $print:ident, $handle:ident, $lock:ident) => {
        #[derive(Debug)]
        pub struct $handle(());

        #[derive(Debug)]
        pub struct $lock<'a>(PhantomData<&'a ()>);

        #[inline]
        pub fn $open() -> $handle {
            $handle(())
        }

        #[inline(always)]
        pub fn $print(arguments: fmt::Arguments) {
            print($stream, arguments)
        }

        impl $handle {
            #[inline]
            pub fn lock(&self) -> $lock<'static> {
                $lock(PhantomData)
            }
        }

        write_to!($stream, $handle, &$handle, $lock<'_>);
    };
}

macro_rules! write_to {
    ($stream:expr, $($writer:ty),*) => {$(
        impl Write for $writer {
            #[inline(always)]
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                self.write_all(bytes).map(|()| bytes.len())
            }

            #[inline(always)]
            fn flush(&mut self) -> Result<()> {
                host::flush();
                Ok(())
            }

            #[inline(always)]
            fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
                host::write($stream, bytes);
                Ok(())
            }

            #[inline(always)]
            fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<()> {
                print($stream, arguments);
                Ok(())
            }

            fn standard_stream(&self) -> Option<Stream> {
                Some($stream)
            }
        }
    )*};
}

output_stream!(Stream::Output, stdout, print_to_stdout, Stdout, StdoutLock);
output_stream!(Stream::Error, stderr, print_to_stderr, Stderr, StderrLock);
