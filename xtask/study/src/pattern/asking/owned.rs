//! Positions that can be made from their numbers.

use crate::pattern::position::{Integer, Item, NumberOrList, Position};

/// A [`Position`] that owns its parts, so that a guess can make its own: an integer, a tuple or an
/// array of integers, a `Vec` of integers or of pairs, integers and then a `Vec`, or a `String`.
pub trait OwnedPosition: Position + MadeOfNumbers {}

impl<T: Position + MadeOfNumbers> OwnedPosition for T {}

/// Out of users' reach, so that nothing else can be an [`OwnedPosition`].
pub trait MadeOfNumbers: Sized {
    /// The greatest number that its widest part holds.
    const LARGEST: u64;

    /// Takes its numbers from the start of `numbers`. None if one is missing or does not fit.
    fn read(numbers: &mut &[u64]) -> Option<Self>;
}

fn take(numbers: &mut &[u64]) -> Option<u64> {
    let (&first, rest) = numbers.split_first()?;
    *numbers = rest;
    Some(first)
}

const fn greater(one: u64, other: u64) -> u64 {
    if one > other { one } else { other }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl MadeOfNumbers for $integer {
            const LARGEST: u64 = <$integer>::MAX as u64;

            fn read(numbers: &mut &[u64]) -> Option<Self> {
                take(numbers)?.try_into().ok()
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl MadeOfNumbers for bool {
    const LARGEST: u64 = 1;

    fn read(numbers: &mut &[u64]) -> Option<Self> {
        take(numbers).filter(|&number| number <= 1).map(|number| number == 1)
    }
}

impl MadeOfNumbers for char {
    const LARGEST: u64 = char::MAX as u64;

    fn read(numbers: &mut &[u64]) -> Option<Self> {
        char::from_u32(u32::read(numbers)?)
    }
}

macro_rules! tuple {
    ($($part:ident)*) => {
        impl<$($part,)* Last> MadeOfNumbers for ($($part,)* Last)
        where
            $($part: Integer + MadeOfNumbers,)*
            Last: NumberOrList + MadeOfNumbers,
        {
            const LARGEST: u64 = {
                let largest = Last::LARGEST;
                $(let largest = greater(largest, $part::LARGEST);)*
                largest
            };

            fn read(numbers: &mut &[u64]) -> Option<Self> {
                Some(($($part::read(numbers)?,)* Last::read(numbers)?))
            }
        }
    };
}

tuple!(A);
tuple!(A B);
tuple!(A B C);

impl<T: Item + MadeOfNumbers> MadeOfNumbers for Vec<T> {
    const LARGEST: u64 = T::LARGEST;

    fn read(numbers: &mut &[u64]) -> Option<Self> {
        let mut items = Self::new();
        while !numbers.is_empty() {
            items.push(T::read(numbers)?);
        }
        Some(items)
    }
}

impl<T: Item + MadeOfNumbers, const COUNT: usize> MadeOfNumbers for [T; COUNT] {
    const LARGEST: u64 = T::LARGEST;

    fn read(numbers: &mut &[u64]) -> Option<Self> {
        Vec::read(numbers)?.try_into().ok()
    }
}

impl MadeOfNumbers for String {
    const LARGEST: u64 = char::LARGEST;

    fn read(numbers: &mut &[u64]) -> Option<Self> {
        Vec::<char>::read(numbers).map(Self::from_iter)
    }
}
