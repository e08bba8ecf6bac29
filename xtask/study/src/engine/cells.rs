//! A table of Grundy values in the narrowest integers that hold them.

use sg_core::internals::Period;
use std::ops::BitXor;

pub(super) trait Cell: Copy + Ord + Into<u64> + BitXor<Output = Self> {
    const MAX: usize;
    fn get(self) -> usize;
    /// `value` must be at most `MAX`.
    fn of(value: usize) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
}

macro_rules! cells {
    ($($integer:ty),*) => {$(
        impl Cell for $integer {
            const MAX: usize = <$integer>::MAX as usize;

            #[inline(always)]
            fn get(self) -> usize {
                self as usize
            }

            #[inline(always)]
            fn of(value: usize) -> Self {
                value as Self
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    )*};
}
cells!(u8, u16, u32);

/// The next value does not fit the cells. It was not stored, and will be computed again.
pub(super) struct TooNarrow;

#[inline(always)]
pub(super) fn push<C: Cell>(values: &mut Vec<C>, value: usize) -> Result<(), TooNarrow> {
    if value > C::MAX {
        return Err(TooNarrow);
    }
    values.push(C::of(value));
    Ok(())
}

#[derive(Debug)]
pub(super) enum Cells {
    U8(Vec<u8>),
    U16(Vec<u16>),
    U32(Vec<u32>),
}

/// Evaluates `$body` with `$values` bound to the vector, whatever its width.
macro_rules! with_values {
    ($cells:expr, $values:ident => $body:expr) => {
        match $cells {
            Cells::U8($values) => $body,
            Cells::U16($values) => $body,
            Cells::U32($values) => $body,
        }
    };
}
pub(super) use with_values;

impl Cells {
    pub(super) fn len(&self) -> usize {
        with_values!(self, values => values.len())
    }

    pub(super) fn get(&self, heap: usize) -> usize {
        with_values!(self, values => values[heap].get())
    }

    /// The largest value of the heaps `0..=last_heap`.
    pub(super) fn largest(&self, last_heap: usize) -> usize {
        with_values!(self, values => values[..=last_heap].iter().copied().max().map_or(0, Cell::get))
    }

    /// Copies whole periods until there are `length` values.
    pub(super) fn repeat(&mut self, proved: Period, length: usize) {
        while self.len() < length {
            let cycles = (self.len() - proved.preperiod()) / proved.period();
            let start = self.len() - cycles * proved.period();
            let end = self.len().min(start + (length - self.len()));
            with_values!(self, values => values.extend_from_within(start..end));
        }
    }

    pub(super) fn bytes_a_cell(&self) -> u64 {
        match self {
            Self::U8(_) => 1,
            Self::U16(_) => 2,
            Self::U32(_) => 4,
        }
    }

    pub(super) fn widen(&mut self) {
        *self = match self {
            Self::U8(values) => Self::U16(values.iter().map(|&value| value.into()).collect()),
            Self::U16(values) => Self::U32(values.iter().map(|&value| value.into()).collect()),
            Self::U32(_) => unreachable!("a table is too short to hold a value past 32 bits"),
        };
    }
}
