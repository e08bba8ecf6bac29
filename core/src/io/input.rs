//! The scanner.

use super::error::{Error, Result, describe};
use super::integer::{self, Integer};
use super::print::Text;
use super::tokens::Tokens;
use std::fmt;
use std::ops::RangeInclusive;

const LONGEST_WORD: usize = 1 << 26;

/// Reads tokens in time proportional to their bytes. [`run`](super::run) hands you one.
///
/// Every read fails if its token is missing or is not what was asked for.
pub struct Input<'a> {
    pub(super) tokens: Tokens<'a>,
    /// The last row that was read.
    pub(super) row: Text,
}

impl Input<'_> {
    /// Whether another token follows. Waits for one, or for the end of the input.
    #[inline]
    pub fn has_more(&mut self) -> bool {
        self.tokens.skip_blanks()
    }

    /// Reads an integer of any type, a `String`, a `char`, an `f64`, or a tuple of them.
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
            _ => Err(self.expected_in(what, range)),
        }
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
        self.tokens.take(LONGEST_WORD);
        match std::str::from_utf8(self.tokens.last()) {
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
        self.row.0.clear();
        if width == 0 {
            return Ok(&self.row);
        }
        self.tokens.take(LONGEST_WORD);
        match self.tokens.last() {
            row if row.len() > LONGEST_WORD => Err(self.expected("a row of at most 64 MiB")),
            row if row.len() == width && row.iter().all(|cell| cells.as_bytes().contains(cell)) => {
                self.row.0.extend_from_slice(row);
                Ok(&self.row)
            }
            _ => Err(self.expected(
                &["a row of ", &width.to_string(), " cells out of \"", cells, "\""].concat(),
            )),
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
        Error(["expected ", what, ", found ", &describe(self.tokens.last())].concat())
    }

    #[cold]
    fn expected_integer<T: Integer>(&self) -> Error {
        let what = if T::IS_SIGNED { "an integer" } else { "an unsigned integer" };
        match integer::digits(self.tokens.last()) {
            Some(_) => self.expected_in(what, T::RANGE),
            None => self.expected(what),
        }
    }

    fn expected_in<T: Integer>(&self, what: &str, range: RangeInclusive<T>) -> Error {
        let (least, most) = (range.start().to_string(), range.end().to_string());
        self.expected(&[what, " from ", &least, " to ", &most].concat())
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Input")
            .field("line", &self.tokens.line_number())
            .finish_non_exhaustive()
    }
}

/// What [`Input::read`] reads: an integer, a `String`, a `char`, an `f64`, or a tuple of two to six
/// things that it reads. Each but the tuple takes one whole token.
///
/// ```
/// let printed = sg_core::io::simulate("Alice L 2.5e-1", |input, output| {
///     let (name, side, chance): (String, char, f64) = input.read()?;
///     write!(output, "{name} {side} {chance}");
///     Ok(())
/// });
/// assert_eq!(printed.unwrap(), "Alice L 0.25");
/// ```
pub trait Scan: Sized {
    /// Takes the value's tokens from `input`.
    fn scan(input: &mut Input) -> Result<Self>;

    /// Builds the value from the integers of a faster reader, which is told whether each may be
    /// negative. After `None`, `scan` starts again.
    #[doc(hidden)]
    fn from_integers(_next: impl FnMut(bool) -> Option<i64>) -> Option<Self> {
        None
    }
}

impl<T: Integer> Scan for T {
    #[inline(always)]
    fn scan(input: &mut Input) -> Result<T> {
        integer::take_usual(&mut input.tokens)
            .or_else(|| integer::take_any(&mut input.tokens))
            .ok_or_else(|| input.expected_integer::<T>())
    }

    #[inline(always)]
    fn from_integers(mut next: impl FnMut(bool) -> Option<i64>) -> Option<T> {
        next(T::IS_SIGNED).and_then(|value| i128::from(value).try_into().ok())
    }
}

impl Scan for String {
    fn scan(input: &mut Input) -> Result<Self> {
        input.word().map(Self::from)
    }
}

impl Scan for char {
    fn scan(input: &mut Input) -> Result<Self> {
        let character = input.word().ok().and_then(|word| word.parse().ok());
        character.ok_or_else(|| input.expected("a single character"))
    }
}

impl Scan for f64 {
    fn scan(input: &mut Input) -> Result<Self> {
        match input.word().map(str::parse::<Self>) {
            Ok(Ok(number)) if number.is_finite() => Ok(number),
            _ => Err(input.expected("a number")),
        }
    }
}

macro_rules! scan_tuple {
    ($($part:ident),*) => {
        impl<$($part: Scan),*> Scan for ($($part),*) {
            #[inline]
            fn scan(input: &mut Input) -> Result<Self> {
                Ok(($($part::scan(input)?),*))
            }

            #[inline]
            fn from_integers(mut next: impl FnMut(bool) -> Option<i64>) -> Option<Self> {
                Some(($($part::from_integers(&mut next)?),*))
            }
        }
    };
}
scan_tuple!(A, B);
scan_tuple!(A, B, C);
scan_tuple!(A, B, C, D);
scan_tuple!(A, B, C, D, E);
scan_tuple!(A, B, C, D, E, F);
