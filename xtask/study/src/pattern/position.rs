//! Positions, as the numbers that a rule reads.

use super::data::Shape;
use crate::small::Tree;
use std::fmt::Debug;
use std::hash::Hash;

/// A position that [`Table::of`](super::Table::of) takes.
///
/// | position | a rule reads |
/// |---|---|
/// | An integer | `n` |
/// | A tuple or an array of 2 to 4 integers | `a`, `b`, `c`, `d` |
/// | A `Vec`, a slice or a longer array | `heaps` |
/// | 1 to 3 integers and then a `Vec`, as a tuple | `a`, `b`, `c` and `heaps` |
/// | A list of pairs of integers | `pairs` |
/// | A string, or a list of `char`s | `heaps`: the digits if the table has only digits, and otherwise each letter's rank among the table's letters, from 0 |
/// | A [`Tree`] | Its features alone |
///
/// An integer is of any type, and from 0 to 2^64 - 1. A `bool` counts as 0 or 1.
///
/// ```
/// let table = sg_study::pattern::Table::of(["WB"], |row| row.starts_with('W'));
/// assert_eq!(table.to_string(), r#"1 0 : N  # "WB""#);
/// ```
///
/// Any other type needs [`Table::of_any`](super::Table::of_any):
///
/// ```compile_fail,E0277
/// sg_study::pattern::Table::of([Some(1)], |_| true);
/// ```
pub trait Position: IntegerTupleListOrString + Debug + Eq + Hash {}

impl<T: IntegerTupleListOrString + Debug + Eq + Hash> Position for T {}

/// Out of users' reach, so that nothing else can be a [`Position`]. They read its name in errors.
pub trait IntegerTupleListOrString {
    const SHAPE: Shape;
    /// Whether the numbers are the codes of letters.
    const IS_TEXT: bool = false;

    /// Adds its numbers to `out`. None if one is negative or too large.
    fn write(&self, out: &mut Vec<u64>) -> Option<()>;

    /// The position that is this one number, for a type whose positions need not be stored.
    fn of_heap(_heap: u64) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }
}

pub trait Integer: Item {}

/// What a list is made of.
pub trait Item: Copy {
    const LIST: Shape = Shape::List(0);
    const IS_LETTER: bool = false;

    fn push_to(self, out: &mut Vec<u64>) -> Option<()>;
}

macro_rules! naturals {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {}

        impl Item for $integer {
            #[inline]
            fn push_to(self, out: &mut Vec<u64>) -> Option<()> {
                u64::try_from(self).ok().map(|number| out.push(number))
            }
        }

        impl IntegerTupleListOrString for $integer {
            const SHAPE: Shape = Shape::Numbers(1);

            #[inline]
            fn write(&self, out: &mut Vec<u64>) -> Option<()> {
                self.push_to(out)
            }

            fn of_heap(heap: u64) -> Option<Self> {
                heap.try_into().ok()
            }
        }
    )*};
}

impl Integer for bool {}

impl Item for bool {
    fn push_to(self, out: &mut Vec<u64>) -> Option<()> {
        u8::from(self).push_to(out)
    }
}

impl IntegerTupleListOrString for bool {
    const SHAPE: Shape = Shape::Numbers(1);

    fn write(&self, out: &mut Vec<u64>) -> Option<()> {
        self.push_to(out)
    }
}

naturals!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// The last part of a tuple: one more number, or the list that the others are parameters of.
pub trait NumberOrList: IntegerTupleListOrString {}

impl<T: Integer + IntegerTupleListOrString> NumberOrList for T {}
impl<T: Integer> NumberOrList for Vec<T> {}

macro_rules! tuple {
    ($last:tt: $($part:ident $index:tt),*) => {
        impl<$($part: Integer,)* Last: NumberOrList> IntegerTupleListOrString for ($($part,)* Last) {
            const SHAPE: Shape = match Last::SHAPE {
                Shape::List(_) => Shape::List($last),
                _ => Shape::Numbers($last + 1),
            };

            fn write(&self, out: &mut Vec<u64>) -> Option<()> {
                $(self.$index.push_to(out)?;)*
                self.$last.write(out)
            }
        }
    };
}

tuple!(1: A 0);
tuple!(2: A 0, B 1);
tuple!(3: A 0, B 1, C 2);

impl Item for char {
    const IS_LETTER: bool = true;

    fn push_to(self, out: &mut Vec<u64>) -> Option<()> {
        u32::from(self).push_to(out)
    }
}

impl<A: Integer, B: Integer> Item for (A, B) {
    const LIST: Shape = Shape::Pairs;

    fn push_to(self, out: &mut Vec<u64>) -> Option<()> {
        self.0.push_to(out)?;
        self.1.push_to(out)
    }
}

impl<T: Item> IntegerTupleListOrString for [T] {
    const SHAPE: Shape = T::LIST;
    const IS_TEXT: bool = T::IS_LETTER;

    fn write(&self, out: &mut Vec<u64>) -> Option<()> {
        self.iter().try_for_each(|item| item.push_to(out))
    }
}

impl<T: Item> IntegerTupleListOrString for Vec<T> {
    const SHAPE: Shape = T::LIST;
    const IS_TEXT: bool = T::IS_LETTER;

    fn write(&self, out: &mut Vec<u64>) -> Option<()> {
        self.as_slice().write(out)
    }
}

impl<T: Item, const COUNT: usize> IntegerTupleListOrString for [T; COUNT] {
    const SHAPE: Shape = match (T::LIST, COUNT) {
        (Shape::List(_), 1..=4) => Shape::Numbers(COUNT),
        (list, _) => list,
    };
    const IS_TEXT: bool = T::IS_LETTER;

    fn write(&self, out: &mut Vec<u64>) -> Option<()> {
        self.as_slice().write(out)
    }
}

impl IntegerTupleListOrString for str {
    const SHAPE: Shape = Shape::List(0);
    const IS_TEXT: bool = true;

    fn write(&self, out: &mut Vec<u64>) -> Option<()> {
        self.chars().try_for_each(|letter| letter.push_to(out))
    }
}

impl IntegerTupleListOrString for String {
    const SHAPE: Shape = Shape::List(0);
    const IS_TEXT: bool = true;

    fn write(&self, out: &mut Vec<u64>) -> Option<()> {
        self.as_str().write(out)
    }
}

impl IntegerTupleListOrString for Tree {
    const SHAPE: Shape = Shape::Opaque;

    fn write(&self, _: &mut Vec<u64>) -> Option<()> {
        Some(())
    }
}

impl<T: IntegerTupleListOrString + ?Sized> IntegerTupleListOrString for &T {
    const SHAPE: Shape = T::SHAPE;
    const IS_TEXT: bool = T::IS_TEXT;

    fn write(&self, out: &mut Vec<u64>) -> Option<()> {
        (**self).write(out)
    }
}
