//! The rules of an octal game.

use std::fmt;
use std::str::FromStr;

/// The rules of an octal game, in Guy and Smith's notation.
///
/// The `k`-th digit after the point says what taking `k` stones may leave of a heap. It is the sum of
/// 1 for nothing, 2 for one heap, and 4 for two heaps. A 4 before the point allows a split that takes
/// no stone.
///
/// ```
/// use sg_core::octal::Code;
///
/// assert_eq!(".07".parse(), Ok(Code::new(&[0, 0, 7])));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    /// Indexed by the stones taken. Only the first may be a trailing zero.
    digits: Vec<u8>,
}

impl Code {
    /// The code with these digits. `digits[0]` is the one before the point.
    ///
    /// # Panics
    ///
    /// Unless the first digit is 0 or 4, and the others are at most 7.
    pub fn new(digits: &[u8]) -> Self {
        assert!(matches!(digits, [0 | 4, ..]), "the digit before the point must be 0 or 4");
        assert!(digits.iter().all(|&digit| digit <= 7), "an octal digit must be at most 7");
        let last = digits.iter().rposition(|&digit| digit != 0).unwrap_or(0);
        Self { digits: digits[..=last].to_vec() }
    }

    pub(super) fn most_taken(&self) -> usize {
        self.digits.len() - 1
    }

    /// Calls `visit` with the stones that each move takes and the two heaps that it leaves, the
    /// smaller first. A heap that is not there is 0.
    #[inline]
    pub(super) fn moves(&self, heap: usize, mut visit: impl FnMut(usize, [usize; 2])) {
        for (taken, digit) in self.digits.iter().enumerate().take(heap + 1) {
            let rest = heap - taken;
            if digit & (if rest == 0 { 1 } else { 2 }) != 0 {
                visit(taken, [0, rest]);
            }
            if digit & 4 != 0 {
                (1..rest / 2 + 1).for_each(|smaller| visit(taken, [smaller, rest - smaller]));
            }
        }
    }
}

/// Why some text is not an octal code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseCodeError {
    /// It does not begin with `0.`, `4.` or `.`, or nothing follows the point.
    BadShape,
    /// This character after the point is not a digit from 0 to 7.
    BadDigit(char),
}

impl FromStr for Code {
    type Err = ParseCodeError;

    fn from_str(text: &str) -> Result<Self, ParseCodeError> {
        let (mut digits, fraction) = match text.split_once('.') {
            Some(("" | "0", fraction)) if !fraction.is_empty() => (vec![0], fraction),
            Some(("4", fraction)) if !fraction.is_empty() => (vec![4], fraction),
            _ => return Err(ParseCodeError::BadShape),
        };
        for digit in fraction.chars() {
            digits.push(digit.to_digit(8).ok_or(ParseCodeError::BadDigit(digit))? as u8);
        }
        Ok(Self::new(&digits))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let fraction: String =
            self.digits[1..].iter().map(|digit| char::from(b'0' + digit)).collect();
        formatter.pad(&format!("{}.{fraction:0<1}", self.digits[0]))
    }
}

impl fmt::Display for ParseCodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadShape => formatter.write_str("an octal code looks like 0.77, .07 or 4.3"),
            Self::BadDigit(digit) => write!(formatter, "{digit:?} is not an octal digit (0 to 7)"),
        }
    }
}

impl std::error::Error for ParseCodeError {}
