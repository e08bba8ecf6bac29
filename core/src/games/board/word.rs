//! The integers that hold a set of cells.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of cells, one bit each: `u64`, or the slower `u128` for more than 64 cells.
pub trait Word: Bits {}

impl Word for u64 {}
impl Word for u128 {}

/// What the integers share. It has no public name, so that it can grow.
pub trait Bits:
    Copy
    + Debug
    + Hash
    + Ord
    + Not<Output = Self>
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BITS: u32;
    const EMPTY: Self;
    const ONE: Self;

    fn count(self) -> u32;
    fn first_index(self) -> u32;
    fn last_index(self) -> u32;
    fn first_cell(self) -> Self;
    fn reversed(self) -> Self;
}

macro_rules! bits {
    ($word:ty) => {
        impl Bits for $word {
            const BITS: u32 = <$word>::BITS;
            const EMPTY: Self = 0;
            const ONE: Self = 1;

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn first_index(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline]
            fn last_index(self) -> u32 {
                self.ilog2()
            }

            #[inline]
            fn first_cell(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline]
            fn reversed(self) -> Self {
                self.reverse_bits()
            }
        }
    };
}

bits!(u64);
bits!(u128);

/// Each cell of `set`, as a set of one.
///
/// ```
/// assert!(sg_core::board::cells(0b1010_u64).eq([0b10, 0b1000]));
/// ```
#[inline]
pub fn cells<W: Word>(mut set: W) -> impl Iterator<Item = W> {
    std::iter::from_fn(move || {
        let cell = set.first_cell();
        set = set ^ cell;
        (cell != W::EMPTY).then_some(cell)
    })
}
