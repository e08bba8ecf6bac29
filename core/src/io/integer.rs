//! The integer types, and the general way to read them.

/// The most bytes that an integer may take, sign and leading zeros included.
pub(super) const LONGEST: usize = 64;

/// Any primitive integer type.
pub trait Integer: sealed::Bounded {}

mod sealed {
    use crate::io::Print;

    pub trait Bounded: Copy + Ord + Print + TryFrom<u64> + TryFrom<u128> + TryFrom<i128> {
        const MIN: Self;
        const MAX: Self;
        const NAME: &'static str;
    }
}

macro_rules! integers {
    ($name:literal: $($integer:ty),*) => {$(
        impl Integer for $integer {}
        impl sealed::Bounded for $integer {
            const MIN: Self = <$integer>::MIN;
            const MAX: Self = <$integer>::MAX;
            const NAME: &'static str = $name;
        }
    )*};
}
integers!("an unsigned integer": u8, u16, u32, u64, u128, usize);
integers!("an integer": i8, i16, i32, i64, i128, isize);

pub(super) enum Flaw {
    NotAnInteger,
    OutOfRange,
}

/// Reads an integer with an optional sign.
pub(super) fn parse<T: Integer>(token: &[u8]) -> Result<T, Flaw> {
    let digits = &token[usize::from(matches!(token, [b'+' | b'-', ..]))..];
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Err(Flaw::NotAnInteger);
    }
    let append =
        |value: u128, digit: &u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    let value = digits.iter().try_fold(0, append).and_then(|magnitude| match token[0] {
        _ if token.len() > LONGEST => None,
        b'-' => T::try_from(0_i128.checked_sub_unsigned(magnitude)?).ok(),
        _ => T::try_from(magnitude).ok(),
    });
    value.ok_or(Flaw::OutOfRange)
}
