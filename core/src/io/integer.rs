//! The integer types, as decimal text.

use super::Print;
use std::ops::RangeInclusive;

/// The most bytes that an integer may take, sign and leading zeros included.
pub const LONGEST: usize = 64;

/// Any primitive integer type.
pub trait Integer: Copy + Ord + Print + TryFrom<u64> + TryFrom<u128> + TryFrom<i128> {
    /// All its values.
    const RANGE: RangeInclusive<Self>;
}

macro_rules! integers {
    ($($integer:ident),*) => {$(
        impl Integer for $integer {
            const RANGE: RangeInclusive<Self> = Self::MIN..=Self::MAX;
        }

        impl Print for $integer {
            fn print(&self, text: &mut Vec<u8>) {
                let (mut digits, mut start, mut rest) = ([b'-'; 40], 40, self.abs_diff(0));
                while rest > 0 || start == digits.len() {
                    start -= 1;
                    digits[start] = b'0' + (rest % 10) as u8;
                    rest /= 10;
                }
                text.extend(&digits[start - usize::from(self.cmp(&0).is_lt())..]);
            }
        }
    )*};
}
integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

/// The digits of a token that is an integer, after any sign.
pub fn digits(token: &[u8]) -> Option<&[u8]> {
    let digits = &token[usize::from(matches!(token, [b'+' | b'-', ..]))..];
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some(digits)
}

#[inline(never)]
pub fn parse<T: Integer>(token: &[u8]) -> Option<T> {
    let append =
        |value: u128, digit: &u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    let magnitude = digits(token)?.iter().try_fold(0, append)?;
    match token[0] {
        _ if token.len() > LONGEST => None,
        b'-' => 0_i128.checked_sub_unsigned(magnitude)?.try_into().ok(),
        _ => magnitude.try_into().ok(),
    }
}
