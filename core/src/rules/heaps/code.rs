//! Octal codes, and hexadecimal ones, in which 8 more in a digit lets a move leave three heaps.

use super::moves::{Digit, HeapRules, Parts};
use crate::rules::game::Game;
use std::fmt;
use std::str::FromStr;

/// The rules of an octal game, in Guy and Smith's notation.
///
/// The `k`-th digit after the point says what taking `k` stones may leave of a heap. It is the sum of
/// 1 for nothing, 2 for one heap, and 4 for two heaps. A 4 before the point allows a split that takes
/// no stone.
///
/// Zero digits take no memory and no time, until the code is printed: that spells out each one.
/// As a [`Game`], its positions are `u64` heaps.
///
/// ```
/// use sg_core::octal::Code;
///
/// assert_eq!(".07".parse(), Ok(Code::new(&[0, 0, 7])));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(
    /// A clause for each digit but the zeros.
    pub(crate) HeapRules,
);

impl Code {
    /// The code with these digits. `digits[0]` is the one before the point. O(digits).
    ///
    /// # Panics
    ///
    /// Unless the first digit is 0 or 4, and the others are at most 7.
    pub fn new(digits: &[u8]) -> Self {
        assert!(matches!(digits, [0 | 4, ..]), "the digit before the point must be 0 or 4");
        assert!(digits.iter().all(|&digit| digit <= 7), "an octal digit must be at most 7");
        Self(HeapRules::with_digits(digits))
    }

    /// The game on rows of cells in which a move covers `k` consecutive free cells, for any `k` in
    /// `lengths`. Its code has a 7 at each length.
    ///
    /// The lengths may come in any order and repeat. O(n log n) for `n` of them, however large.
    ///
    /// # Panics
    ///
    /// If a length is 0, since play would never end.
    ///
    /// ```
    /// assert_eq!(sg_core::octal::Code::covering(&[5, 2, 5]).to_string(), "0.07007");
    /// ```
    pub fn covering(lengths: &[u64]) -> Self {
        assert!(!lengths.contains(&0), "a move must cover at least one cell");
        Self(HeapRules::with_amounts(lengths, Digit::COVERS))
    }
}

impl Game for Code {
    type Position = u64;
    type Move = Parts;

    fn moves(&self, heap: &u64, visit: &mut impl FnMut(Parts, &[u64])) {
        self.0.moves(heap, visit);
    }
}

/// Why some text is not an octal code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseCodeError {
    /// It does not begin with `0.`, `4.` or `.`, or nothing follows the point.
    BadShape,
    /// This digit before the point is neither 0 nor 4.
    BadFirstDigit(char),
    /// This character after the point is not a digit from 0 to 7.
    BadDigit(char),
}

impl FromStr for Code {
    type Err = ParseCodeError;

    fn from_str(text: &str) -> Result<Self, ParseCodeError> {
        parse_code(text, 8).map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&spell_code(&self.0))
    }
}

/// Reads a code whose digits are below `radix`, which is 8 or 16.
pub(super) fn parse_code(text: &str, radix: u32) -> Result<HeapRules, ParseCodeError> {
    let (first, fraction) = match text.split_once('.') {
        None | Some((_, "")) => return Err(ParseCodeError::BadShape),
        Some(("", fraction)) => ('0', fraction),
        Some((whole, fraction)) => (whole.parse().or(Err(ParseCodeError::BadShape))?, fraction),
    };
    // A move that takes no stone must split the heap.
    let mut digits = match first.to_digit(16) {
        Some(digit) if digit % 4 == 0 && digit < radix => vec![digit as u8],
        Some(_) => return Err(ParseCodeError::BadFirstDigit(first)),
        None => return Err(ParseCodeError::BadShape),
    };
    for digit in fraction.chars() {
        digits.push(digit.to_digit(radix).ok_or(ParseCodeError::BadDigit(digit))? as u8);
    }
    Ok(HeapRules::with_digits(&digits))
}

pub(super) fn spell_code(rules: &HeapRules) -> String {
    let mut digits = vec![0; rules.most_taken().max(1).saturating_add(1)];
    for (taken, Digit(digit)) in rules.amounts(u64::MAX) {
        digits[taken as usize] = digit;
    }
    let mut text: String =
        digits.into_iter().filter_map(|digit| char::from_digit(digit.into(), 16)).collect();
    text.insert(1, '.');
    text
}

impl fmt::Display for ParseCodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadShape => formatter.write_str("an octal code looks like 0.77, .07 or 4.3"),
            Self::BadFirstDigit(digit) => {
                write!(formatter, "{digit:?} cannot stand before the point; only 0 and 4 can")
            }
            Self::BadDigit(digit) => write!(formatter, "{digit:?} is not an octal digit (0 to 7)"),
        }
    }
}

impl std::error::Error for ParseCodeError {}
