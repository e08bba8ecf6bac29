//! The scanner.

use super::channel::Link;
use super::error::{Error, Result};
use super::integer::{self, Flaw, Integer};
use super::print::{Print, text};
use super::tokens::Tokens;
use std::ops::RangeInclusive;

const LONGEST_WORD: usize = 1 << 26;

/// Reads tokens in time proportional to their bytes. [`run`](super::run) hands you one.
///
/// Every read fails if its token is missing or is not what was asked for.
pub struct Input<'a> {
    tokens: Tokens<'a>,
}

impl<'a> Input<'a> {
    pub(super) fn new(link: &'a dyn Link) -> Self {
        Self { tokens: Tokens::new(link) }
    }

    /// Whether another token follows. Waits for one, or for the end of the input.
    #[inline]
    pub fn has_more(&mut self) -> bool {
        self.tokens.any_left()
    }

    /// Reads an integer of any type.
    ///
    /// ```
    /// let printed = sg_core::io::simulate("200\n-7", |input, output| {
    ///     output.line(i32::from(input.read::<u8>()?) + input.read::<i32>()?);
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "193\n");
    /// ```
    #[inline]
    pub fn read<T: Integer>(&mut self) -> Result<T> {
        match self.tokens.next_plain_number() {
            Some(value) => T::try_from(value).map_err(|_| self.out_of_range::<T>()),
            None => self.read_in_full(),
        }
    }

    #[inline(never)]
    fn read_in_full<T: Integer>(&mut self) -> Result<T> {
        self.tokens.advance(integer::LONGEST);
        integer::parse(self.tokens.last()).map_err(|flaw| match flaw {
            Flaw::NotAnInteger => self.expected(T::NAME),
            Flaw::OutOfRange => self.out_of_range::<T>(),
        })
    }

    /// Reads an integer, or `None` at the end of the input.
    ///
    /// This reads cases up to a closing `0`, and forgives a file that lacks it:
    ///
    /// ```
    /// let printed = sg_core::io::simulate("3 4", |input, output| {
    ///     while let Some(n @ 1..) = input.read_if_any::<u32>()? {
    ///         output.line(n * n);
    ///     }
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "9\n16\n");
    /// ```
    #[inline]
    pub fn read_if_any<T: Integer>(&mut self) -> Result<Option<T>> {
        self.has_more().then(|| self.read()).transpose()
    }

    /// Reads an integer that must lie in `range`. `what` names it in the error.
    ///
    /// ```
    /// let error = sg_core::io::simulate("9", |input, _| input.read_in("a vertex", 1..=5).map(drop));
    /// assert_eq!(error.unwrap_err().to_string(), r#"line 1: expected a vertex from 1 to 5, found "9""#);
    /// ```
    #[inline]
    pub fn read_in<T: Integer>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T> {
        match self.read() {
            Ok(value) if range.contains(&value) => Ok(value),
            _ => Err(self.expected_within(what, *range.start(), *range.end())),
        }
    }

    /// Reads `count` integers one by one, so that they can be folded without being stored.
    ///
    /// ```
    /// let printed = sg_core::io::simulate("1 2 3", |input, output| {
    ///     output.line(input.values::<u64>(3).sum::<Result<u64, _>>()?);
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "6\n");
    /// ```
    pub fn values<T: Integer>(&mut self, count: usize) -> Values<'_, 'a, T> {
        Values { input: self, left: count, read_as: std::marker::PhantomData }
    }

    /// Reads `count` integers into a `Vec`, which grows with the data and not with `count`.
    pub fn vec<T: Integer>(&mut self, count: usize) -> Result<Vec<T>> {
        self.values(count).collect()
    }

    /// Reads a token of UTF-8 text.
    ///
    /// ```
    /// let printed = sg_core::io::simulate(" héllo ", |input, output| {
    ///     output.line(input.word()?.to_uppercase());
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "HÉLLO\n");
    /// ```
    pub fn word(&mut self) -> Result<&str> {
        self.tokens.advance(LONGEST_WORD);
        match std::str::from_utf8(self.tokens.last()) {
            Ok(word) if word.len() > LONGEST_WORD => Err(self.expected("a word of at most 64 MiB")),
            // A zero byte is valid UTF-8, but in a text file it means UTF-16.
            Ok(word) if !word.is_empty() && !word.contains('\0') => Ok(word),
            _ => Err(self.expected("a word")),
        }
    }

    /// Reads a row of a grid: a token of exactly `width` bytes, each one of the ASCII `cells`.
    /// A row of width 0 takes no token.
    ///
    /// ```
    /// let printed = sg_core::io::simulate("#..#", |input, output| {
    ///     output.line(input.row(4, ".#")?.iter().filter(|&&cell| cell == b'#').count());
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "2\n");
    /// ```
    pub fn row(&mut self, width: usize, cells: &str) -> Result<&[u8]> {
        if width == 0 {
            return Ok(&[]);
        }
        self.tokens.advance(LONGEST_WORD);
        match self.tokens.last() {
            row if row.len() > LONGEST_WORD => Err(self.expected("a row of at most 64 MiB")),
            row if row.len() == width && row.iter().all(|cell| cells.as_bytes().contains(cell)) => {
                Ok(row)
            }
            _ => Err(self.expected(&text(&[
                &"a row of ",
                &width,
                &" cells out of \"",
                &cells,
                &"\"",
            ]))),
        }
    }

    /// An error that says that the token just read is not `what` it should be.
    ///
    /// ```
    /// let error = sg_core::io::simulate("7", |input, _| match input.read::<u32>()? % 2 {
    ///     0 => Ok(()),
    ///     _ => Err(input.expected("an even number")),
    /// });
    /// assert_eq!(error.unwrap_err().to_string(), r#"line 1: expected an even number, found "7""#);
    /// ```
    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        Error::mismatch(what, self.tokens.last())
    }

    fn out_of_range<T: Integer>(&self) -> Error {
        self.expected_within(T::NAME, T::MIN, T::MAX)
    }

    #[cold]
    fn expected_within(&self, what: &str, least: impl Print, most: impl Print) -> Error {
        self.expected(&text(&[&what, &" from ", &least, &" to ", &most]))
    }

    pub(super) fn line_number(&self) -> u64 {
        self.tokens.line_number()
    }
}

/// The iterator of [`Input::values`]. It ends after its first error.
pub struct Values<'i, 'a, T> {
    input: &'i mut Input<'a>,
    left: usize,
    read_as: std::marker::PhantomData<T>,
}

impl<T: Integer> Iterator for Values<'_, '_, T> {
    type Item = Result<T>;

    #[inline]
    fn next(&mut self) -> Option<Result<T>> {
        self.left = self.left.checked_sub(1)?;
        let value = self.input.read();
        if value.is_err() {
            self.left = 0;
        }
        Some(value)
    }
}
