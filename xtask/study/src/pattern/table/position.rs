//! Positions, as the numbers that a rule reads.

use crate::pattern::data::{Point, Shape};
use crate::small::Tree;
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::hash::Hash;

/// A position that [`Table::of`](super::Table::of) takes.
///
/// | position | a rule reads |
/// |---|---|
/// | An integer | `n` |
/// | A tuple or an array of 2 to 4 integers | `a`, `b`, `c`, `d` |
/// | A `Vec`, a slice or a longer array | `heaps` |
/// | A string, or a list of `char`s | `heaps`: the digits if the table has only digits, and otherwise each letter's rank among the table's letters, from 0 |
/// | A [`Tree`] | Its features alone |
///
/// An integer is of any type, and from 0 to 2^64 - 1. A `bool` counts as 0 or 1.
///
/// ```
/// let table = sg_study::pattern::Table::of(["WB"], |row| row.starts_with('W'));
/// assert_eq!(table.to_string(), r#"1 0 : N  # "WB""#);
/// ```
pub trait Position: Numbered + Debug + Eq + Hash {}

impl<T: Numbered + Debug + Eq + Hash> Position for T {}

/// Out of users' reach, so that nothing else can be a [`Position`].
pub trait Numbered {
    const SHAPE: Shape;
    /// Whether the numbers are the codes of letters.
    const IS_TEXT: bool = false;

    /// None if one is negative or too large.
    fn numbers(&self) -> Option<Vec<u64>>;
}

pub trait Natural: Copy {
    fn natural(self) -> Option<u64>;
}

/// What a list is made of.
pub trait Item: Copy {
    const IS_LETTER: bool;

    fn code(self) -> Option<u64>;
}

macro_rules! naturals {
    ($($integer:ty)*) => {$(
        impl Natural for $integer {
            fn natural(self) -> Option<u64> {
                self.try_into().ok()
            }
        }

        impl Numbered for $integer {
            const SHAPE: Shape = Shape::Numbers(1);

            fn numbers(&self) -> Option<Vec<u64>> {
                Some(vec![self.natural()?])
            }
        }
    )*};
}

naturals!(bool u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! tuple {
    ($count:literal: $($part:ident $index:tt),*) => {
        impl<$($part: Natural),*> Numbered for ($($part),*) {
            const SHAPE: Shape = Shape::Numbers($count);

            fn numbers(&self) -> Option<Vec<u64>> {
                Some(vec![$(self.$index.natural()?),*])
            }
        }
    };
}

tuple!(2: A 0, B 1);
tuple!(3: A 0, B 1, C 2);
tuple!(4: A 0, B 1, C 2, D 3);

impl<T: Natural> Item for T {
    const IS_LETTER: bool = false;

    fn code(self) -> Option<u64> {
        self.natural()
    }
}

impl Item for char {
    const IS_LETTER: bool = true;

    fn code(self) -> Option<u64> {
        Some(self.into())
    }
}

impl<T: Item> Numbered for [T] {
    const SHAPE: Shape = Shape::List;
    const IS_TEXT: bool = T::IS_LETTER;

    fn numbers(&self) -> Option<Vec<u64>> {
        self.iter().map(|item| item.code()).collect()
    }
}

impl<T: Item> Numbered for Vec<T> {
    const SHAPE: Shape = Shape::List;
    const IS_TEXT: bool = T::IS_LETTER;

    fn numbers(&self) -> Option<Vec<u64>> {
        self.as_slice().numbers()
    }
}

impl<T: Item, const COUNT: usize> Numbered for [T; COUNT] {
    const SHAPE: Shape = if matches!(COUNT, 1..=4) { Shape::Numbers(COUNT) } else { Shape::List };
    const IS_TEXT: bool = T::IS_LETTER;

    fn numbers(&self) -> Option<Vec<u64>> {
        self.as_slice().numbers()
    }
}

impl Numbered for str {
    const SHAPE: Shape = Shape::List;
    const IS_TEXT: bool = true;

    fn numbers(&self) -> Option<Vec<u64>> {
        self.chars().map(Item::code).collect()
    }
}

impl Numbered for String {
    const SHAPE: Shape = Shape::List;
    const IS_TEXT: bool = true;

    fn numbers(&self) -> Option<Vec<u64>> {
        self.as_str().numbers()
    }
}

impl Numbered for Tree {
    const SHAPE: Shape = Shape::Opaque;

    fn numbers(&self) -> Option<Vec<u64>> {
        Some(Vec::new())
    }
}

impl<T: Numbered + ?Sized> Numbered for &T {
    const SHAPE: Shape = T::SHAPE;
    const IS_TEXT: bool = T::IS_TEXT;

    fn numbers(&self) -> Option<Vec<u64>> {
        (**self).numbers()
    }
}

/// Replaces the codes of letters with numbers that are small enough for a rule to name.
pub(super) fn rank_letters(points: &mut [Point]) {
    let digits = u64::from('0')..=u64::from('9');
    let used: BTreeSet<u64> = points.iter().flat_map(|point| &point.numbers).copied().collect();
    let are_digits = used.iter().all(|code| digits.contains(code));
    let alphabet = if are_digits { Vec::from_iter(digits) } else { Vec::from_iter(used) };
    for code in points.iter_mut().flat_map(|point| &mut point.numbers) {
        *code = alphabet.partition_point(|letter| letter < code) as u64;
    }
}
