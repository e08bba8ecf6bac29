//! Standard input. Reading never fails.

use super::{BufRead, BufReader, Bytes, Lines, Read, Result};
use crate::host;
use crate::one_thread::OneThread;
use alloc_crate::string::String;
use core::cell::{Cell, RefCell, RefMut};

struct Unbuffered;

impl Read for Unbuffered {
    #[inline(always)]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        Ok(host::read(buffer))
    }
}

static READER: OneThread<RefCell<BufReader<Unbuffered>>> =
    OneThread(RefCell::new(BufReader::new(Unbuffered)));

/// In a program that only calls `read` nothing sets this, and the linker drops `READER`.
static READER_IS_USED: OneThread<Cell<bool>> = OneThread(Cell::new(false));

#[derive(Debug)]
pub struct Stdin(());

#[inline]
pub fn stdin() -> Stdin {
    Stdin(())
}

impl Stdin {
    /// Panics where the real one would deadlock.
    #[inline]
    pub fn lock(&self) -> StdinLock<'static> {
        READER_IS_USED.set(true);
        StdinLock(READER.borrow_mut())
    }

    pub fn read_line(&self, line: &mut String) -> Result<usize> {
        self.lock().read_line(line)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

impl Read for &Stdin {
    #[inline(always)]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        Ok(if READER_IS_USED.get() { read_buffered(buffer) } else { host::read(buffer) })
    }
}

fn read_buffered(buffer: &mut [u8]) -> usize {
    READER.borrow_mut().read(buffer).unwrap_or(0)
}

impl Read for Stdin {
    #[inline(always)]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        (&*self).read(buffer)
    }

    fn read_exact(&mut self, buffer: &mut [u8]) -> Result<()> {
        self.lock().read_exact(buffer)
    }

    fn bytes(self) -> Bytes<Self> {
        READER_IS_USED.set(true);
        Bytes(self)
    }
}

pub struct StdinLock<'a>(RefMut<'a, BufReader<Unbuffered>>);

impl Read for StdinLock<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.0.read(buffer)
    }
}

impl BufRead for StdinLock<'_> {
    #[inline]
    fn fill_buf(&mut self) -> Result<&[u8]> {
        self.0.fill_buf()
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.0.consume(count)
    }
}
