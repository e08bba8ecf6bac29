//! The scanner.

use super::error::{Error, Result, describe};
use super::integer::{self, Integer};
use super::print::{Print, text};
use super::text::Text;
use super::tokens::Tokens;
use std::fmt;
use std::ops::RangeInclusive;

const LONGEST_WORD: usize = 1 << 26;

/// Reads tokens in time proportional to their bytes. [`run`](super::run) hands you one.
///
/// Every read fails if its token is missing or is not what was asked for.
pub struct Input<'a>(
    pub(super) Tokens<'a>,
    /// The last row.
    pub(super) Text,
);

impl<'a> Input<'a> {
    /// Whether another token follows. Waits for one, or for the end of the input.
    #[inline]
    pub fn has_more(&mut self) -> bool {
        self.0.skip_blanks()
    }

    /// Reads an integer of any type, or a tuple of them.
    ///
    /// ```
    /// let printed = sg_core::io::simulate("200\n-7 3", |input, output| {
    ///     let start = input.read::<u8>()?;
    ///     let (step, steps): (i32, i32) = input.read()?;
    ///     output.line(i32::from(start) + step * steps);
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "179\n");
    /// ```
    #[inline(always)]
    pub fn read<T: Scan>(&mut self) -> Result<T> {
        T::scan(self)
    }

    /// Like [`read`](Self::read), but `None` at the end of the input.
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
    pub fn read_if_any<T: Scan>(&mut self) -> Result<Option<T>> {
        if self.has_more() { self.read().map(Some) } else { Ok(None) }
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
            _ => Err(self.expected_within(what, range.start(), range.end())),
        }
    }

    /// Reads `count` integers or tuples one by one, so that they can be folded without being stored.
    ///
    /// ```
    /// let printed = sg_core::io::simulate("1 2 3", |input, output| {
    ///     output.line(input.values::<u64>(3).sum::<Result<u64, _>>()?);
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "6\n");
    /// ```
    pub fn values<T: Scan>(&mut self, count: usize) -> Values<'_, 'a, T> {
        Values { input: self, left: count, read_as: std::marker::PhantomData }
    }

    /// Reads `count` integers or tuples into a `Vec`, which grows with the data and not with `count`.
    pub fn vec<T: Scan>(&mut self, count: usize) -> Result<Vec<T>> {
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
        self.0.advance(LONGEST_WORD);
        match std::str::from_utf8(self.0.last()) {
            Ok(word) if word.len() > LONGEST_WORD => Err(self.expected("a word of at most 64 MiB")),
            // A zero byte is valid UTF-8, but in a text file it means UTF-16.
            Ok(word) if !word.is_empty() && !word.contains('\0') => Ok(word),
            _ => Err(self.expected("a word")),
        }
    }

    /// Reads a row of a grid: a token of exactly `width` bytes, each one of the ASCII `cells`.
    /// A row of width 0 takes no token. It reads as a `&[u8]`, and prints as text.
    ///
    /// ```
    /// let printed = sg_core::io::simulate("#..#", |input, output| {
    ///     output.line(input.row(4, ".#")?.iter().filter(|&&cell| cell == b'#').count());
    ///     Ok(())
    /// });
    /// assert_eq!(printed.unwrap(), "2\n");
    /// ```
    pub fn row(&mut self, width: usize, cells: &str) -> Result<&Text> {
        self.1.0.clear();
        if width == 0 {
            return Ok(&self.1);
        }
        self.0.advance(LONGEST_WORD);
        match self.0.last() {
            row if row.len() > LONGEST_WORD => Err(self.expected("a row of at most 64 MiB")),
            row if row.len() == width && row.iter().all(|cell| cells.as_bytes().contains(cell)) => {
                self.1.0.extend_from_slice(row);
                Ok(&self.1)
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
    pub fn expected(&self, what: &str) -> Error {
        Error(text(&[&"expected ", &what, &", found ", &describe(self.0.last())]))
    }

    #[cold]
    fn expected_integer<T: Integer>(&self) -> Error {
        let what = if integer::is_signed::<T>() { "an integer" } else { "an unsigned integer" };
        match integer::digits(self.0.last()) {
            Some(_) => self.expected_within(what, T::RANGE.start(), T::RANGE.end()),
            None => self.expected(what),
        }
    }

    fn expected_within(&self, what: &str, least: &dyn Print, most: &dyn Print) -> Error {
        self.expected(&text(&[&what, &" from ", least, &" to ", most]))
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Input").field("line", &self.0.line_number()).finish_non_exhaustive()
    }
}

/// What [`Input::read`] reads: an integer, or a tuple of two to six things that it reads.
pub trait Scan: Sized {
    /// Takes the value's tokens from `input`.
    fn scan(input: &mut Input) -> Result<Self>;
}

impl<T: Integer> Scan for T {
    #[inline(always)]
    fn scan(input: &mut Input) -> Result<T> {
        input.0.integer().ok_or_else(|| input.expected_integer::<T>())
    }
}

macro_rules! scan_tuple {
    ($($part:ident),*) => {
        impl<$($part: Scan),*> Scan for ($($part),*) {
            #[inline]
            fn scan(input: &mut Input) -> Result<Self> {
                Ok(($($part::scan(input)?),*))
            }
        }
    };
}
scan_tuple!(A, B);
scan_tuple!(A, B, C);
scan_tuple!(A, B, C, D);
scan_tuple!(A, B, C, D, E);
scan_tuple!(A, B, C, D, E, F);

/// The iterator of [`Input::values`]. It ends after its first error.
#[derive(Debug)]
pub struct Values<'i, 'a, T> {
    input: &'i mut Input<'a>,
    left: usize,
    read_as: std::marker::PhantomData<T>,
}

impl<T: Scan> Iterator for Values<'_, '_, T> {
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
