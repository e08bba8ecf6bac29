//! A buffer in front of a writer. It lets go of bytes when the real one does, since that decides their
//! order among those of `println!`.

use super::{Result, Write};
use crate::host::{self, Stream};
use crate::one_thread::OneThread;
use crate::rt;
use alloc_crate::{sync::Arc, vec::Vec};
use core::cell::RefCell;
use core::{fmt, mem, ptr};

type Buffer = Arc<OneThread<RefCell<Vec<u8>>>>;

/// The buffers in front of a standard stream. A panic runs no destructor, so it writes these itself.
static OPEN: OneThread<RefCell<Vec<(Stream, Buffer)>>> = OneThread(RefCell::new(Vec::new()));

fn write_open_buffers() {
    for (stream, buffer) in OPEN.take().iter().rev() {
        host::write(*stream, &buffer.borrow());
    }
}

pub struct BufWriter<W: Write + ?Sized> {
    buffer: Buffer,
    inner: W,
}

impl<W: Write> BufWriter<W> {
    pub fn new(inner: W) -> Self {
        Self::with_capacity(8 << 10, inner)
    }

    pub fn with_capacity(capacity: usize, inner: W) -> Self {
        let buffer = Arc::new(OneThread(RefCell::new(Vec::with_capacity(capacity))));
        if let Some(stream) = inner.standard_stream() {
            OPEN.borrow_mut().push((stream, Arc::clone(&buffer)));
            rt::AFTER_PANIC.set(Some(write_open_buffers));
        }
        Self { buffer, inner }
    }

    pub fn get_ref(&self) -> &W {
        &self.inner
    }

    pub fn get_mut(&mut self) -> &mut W {
        &mut self.inner
    }

    #[allow(unsafe_code)]
    pub fn into_inner(mut self) -> Result<W> {
        self.close()?;
        let this = mem::ManuallyDrop::new(self);
        // SAFETY: each field is read once, and `this` is never dropped.
        let (_buffer, inner) = unsafe { (ptr::read(&this.buffer), ptr::read(&this.inner)) };
        Ok(inner)
    }
}

impl<W: Write + ?Sized> BufWriter<W> {
    fn write_buffer(&mut self) -> Result<()> {
        let mut buffer = self.buffer.borrow_mut();
        let result = self.inner.write_all(&buffer);
        buffer.clear();
        result
    }

    fn close(&mut self) -> Result<()> {
        OPEN.borrow_mut().retain(|(_, buffer)| !Arc::ptr_eq(buffer, &self.buffer));
        self.write_buffer()
    }
}

impl<W: Write + ?Sized> Write for BufWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        let capacity = self.buffer.borrow().capacity();
        if self.buffer.borrow().len() + bytes.len() > capacity {
            self.write_buffer()?;
        }
        if bytes.len() >= capacity {
            return self.inner.write(bytes);
        }
        self.buffer.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        self.write_buffer()?;
        self.inner.flush()
    }
}

impl<W: Write + ?Sized> Drop for BufWriter<W> {
    fn drop(&mut self) {
        let _ = self.close();
    }
}

impl<W: Write + ?Sized> fmt::Debug for BufWriter<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("BufWriter { .. }")
    }
}
