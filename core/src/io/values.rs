//! Reads many values of one type.

use super::error::Result;
use super::input::{Input, Scan};
use std::fmt;
use std::marker::PhantomData;

impl<'a> Input<'a> {
    /// Reads `count` values one by one, so that they can be folded without being stored. For a long
    /// run of integers, this and [`vec`](Self::vec) are faster than single reads.
    ///
    /// ```
    /// let printed = sg_core::io::simulate("1 2 3", |input, output| {
    ///     output.line(input.values::<u64>(3).sum::<Result<u64, _>>()?);
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "6\n");
    /// ```
    pub fn values<T: Scan>(&mut self, count: usize) -> Values<'_, 'a, T> {
        Values {
            input: self,
            left: count,
            read_as: PhantomData,
            #[cfg(target_arch = "x86_64")]
            lookahead: Default::default(),
        }
    }

    /// Reads `count` values into a `Vec`, which grows with the data and not with `count`.
    pub fn vec<T: Scan>(&mut self, count: usize) -> Result<Vec<T>> {
        let mut values = Vec::new();
        for value in self.values(count) {
            values.push(value?);
        }
        Ok(values)
    }
}

/// The iterator of [`Input::values`]. It ends after its first error.
pub struct Values<'i, 'a, T> {
    input: &'i mut Input<'a>,
    left: usize,
    read_as: PhantomData<T>,
    #[cfg(target_arch = "x86_64")]
    lookahead: super::lookahead::Lookahead,
}

impl<T: Scan> Iterator for Values<'_, '_, T> {
    type Item = Result<T>;

    #[inline(always)]
    fn next(&mut self) -> Option<Result<T>> {
        self.left = self.left.checked_sub(1)?;
        #[cfg(target_arch = "x86_64")]
        if let Some(value) = self.lookahead.take(&mut self.input.tokens, self.left + 1) {
            return Some(Ok(value));
        }
        let value = self.input.read();
        if value.is_err() {
            self.left = 0;
        }
        Some(value)
    }
}

impl<T> fmt::Debug for Values<'_, '_, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Values").field("left", &self.left).finish_non_exhaustive()
    }
}
