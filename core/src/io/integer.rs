//! Reads an integer from its decimal digits.

use super::tokens::Tokens;
use std::ops::RangeInclusive;

/// The most bytes that an integer may take, sign and leading zeros included.
const LONGEST: usize = 64;

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 0xFF;

/// Any primitive integer type.
pub trait Integer: Copy + Ord + ToString + TryFrom<i128> + TryFrom<u128> {
    /// All its values.
    const RANGE: RangeInclusive<Self>;
    /// Whether some of them are negative.
    const IS_SIGNED: bool;
}

macro_rules! integers {
    ($($integer:ident),*) => {$(
        impl Integer for $integer {
            const RANGE: RangeInclusive<Self> = Self::MIN..=Self::MAX;
            const IS_SIGNED: bool = Self::MIN != 0;
        }
    )*};
}
integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

/// Takes the usual token: a `T` of up to 19 digits that has arrived whole, between ASCII blanks.
/// Otherwise it takes nothing.
#[inline(always)]
pub fn take_usual<T: Integer>(tokens: &mut Tokens) -> Option<T> {
    let mut rest = &tokens.buffer[tokens.end..];
    while rest.first()?.is_ascii_whitespace() {
        rest = &rest[1..];
    }
    let is_negative = T::IS_SIGNED && rest[0] == b'-';
    rest = &rest[usize::from(is_negative)..];
    // Nineteen digits cannot overflow, and the byte after them must be a blank.
    let window = rest.get(..20)?;
    let (mut count, mut magnitude) = (0, 0_u64);
    for eight in window.chunks_exact(8).map_while(eight_digits) {
        magnitude = magnitude * 100_000_000 + eight;
        count += 8;
    }
    while count < 19 && window[count].is_ascii_digit() {
        magnitude = magnitude * 10 + u64::from(window[count] - b'0');
        count += 1;
    }
    if count == 0 || !window[count].is_ascii_whitespace() {
        return None;
    }
    let sign = if is_negative { -1 } else { 1 };
    let value = T::try_from(sign * i128::from(magnitude)).ok()?;
    tokens.end = tokens.buffer.len() - rest.len() + count;
    Some(value)
}

/// The value of eight bytes, if they are all digits.
#[inline]
fn eight_digits(bytes: &[u8]) -> Option<u64> {
    let digits = u64::from_le_bytes(bytes.try_into().ok()?) ^ (ONES * 0x30);
    // Adding 0x76 sets the top bit of a byte that is above 9.
    if (digits.wrapping_add(ONES * 0x76) | digits) & (ONES * 0x80) != 0 {
        return None;
    }
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    Some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}

/// Takes any token, and returns its value if it is a `T`.
#[cold]
pub fn take_any<T: Integer>(tokens: &mut Tokens) -> Option<T> {
    let token = tokens.take(LONGEST);
    let mut magnitude = 0_u128;
    for digit in digits(token).filter(|_| token.len() <= LONGEST)? {
        magnitude = magnitude.checked_mul(10)?.checked_add((digit - b'0').into())?;
    }
    match token {
        [b'-', ..] => 0_i128.checked_sub_unsigned(magnitude)?.try_into().ok(),
        _ => magnitude.try_into().ok(),
    }
}

/// The digits of a token that is an integer, after any sign.
pub fn digits(token: &[u8]) -> Option<&[u8]> {
    let digits = &token[usize::from(matches!(token, [b'+' | b'-', ..]))..];
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some(digits)
}
