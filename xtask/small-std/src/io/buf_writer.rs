//! A `BufWriter` that leaves the buffering to the host.

use super::{Result, Write};
use core::fmt;

/// Holds nothing back, so a panic, which runs no destructor, loses no output.
#[derive(Debug)]
pub struct BufWriter<W: ?Sized>(W);

impl<W: Write> BufWriter<W> {
    pub fn new(inner: W) -> Self {
        Self(inner)
    }

    pub fn with_capacity(_capacity: usize, inner: W) -> Self {
        Self(inner)
    }

    pub fn get_ref(&self) -> &W {
        &self.0
    }

    pub fn get_mut(&mut self) -> &mut W {
        &mut self.0
    }

    pub fn into_inner(self) -> Result<W> {
        Ok(self.0)
    }
}

impl<W: Write + ?Sized> Write for BufWriter<W> {
    super::write::forward_to!(self => &mut self.0);
}
