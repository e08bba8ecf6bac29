//! The minimum excluded value.

use crate::theory::Nimber;

/// The least value from 0 up that is not among `values`. They may be nimbers, integers, or references
/// to either, and the mex has their type. Negative integers change nothing.
///
/// Time and memory are O(number of values), however large they are. In a loop, reuse a [`MexSet`].
///
/// # Panics
///
/// If every value of the type is there, as all 256 `u8`s can be.
///
/// ```
/// use sg_core::{Nimber, mex};
///
/// assert_eq!(mex([1, 0, -4, 3]), 2);
/// assert_eq!(mex(&std::collections::HashSet::from([0_usize, 1])), 2);
/// assert_eq!(mex([1, 0, u64::MAX].map(Nimber)), Nimber(2));
/// ```
pub fn mex<V: MexValue>(values: impl IntoIterator<Item = V>) -> V::Owned {
    let Nimber(least) = MexSet::new().mex(values.into_iter().filter_map(V::to_nimber));
    least.try_into().ok().expect("the mex must fit in the type of the values")
}

/// A nimber, a primitive integer, or a reference to one.
pub trait MexValue: Copy {
    /// The type without its references.
    type Owned: TryFrom<u64>;

    /// `None` for an integer that is negative, or too large to matter.
    fn to_nimber(self) -> Option<Nimber>;
}

impl MexValue for Nimber {
    type Owned = Self;

    #[inline]
    fn to_nimber(self) -> Option<Nimber> {
        Some(self)
    }
}

macro_rules! mex_values {
    ($($integer:ty),*) => {$(
        impl MexValue for $integer {
            type Owned = Self;

            #[inline]
            fn to_nimber(self) -> Option<Nimber> {
                self.try_into().ok().map(Nimber)
            }
        }
    )*};
}
mex_values!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl<V: MexValue> MexValue for &V {
    type Owned = V::Owned;

    fn to_nimber(self) -> Option<Nimber> {
        (*self).to_nimber()
    }
}

/// Scratch space for taking many a mex without allocating.
///
/// ```
/// use sg_core::{MexSet, Nimber};
///
/// let mut options = MexSet::new();
/// options.insert(Nimber(0));
/// assert_eq!(options.take_mex(), Nimber(1));
/// assert_eq!(options.take_mex(), Nimber(0));
/// ```
#[derive(Clone, Debug, Default)]
pub struct MexSet {
    /// A value is present while its entry is above `round`, so emptying the set costs nothing.
    expiry: Vec<u64>,
    round: u64,
    /// Values beyond `expiry`. They matter only once all of it is present.
    large: Vec<u64>,
}

impl MexSet {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a value, in amortised O(1).
    #[inline]
    pub fn insert(&mut self, value: Nimber) {
        if value.0 < self.expiry.len() as u64 {
            self.expiry[value.0 as usize] = self.round + 1;
        } else {
            self.large.push(value.0);
        }
    }

    /// Returns the least absent value and empties the set, in amortised O(that value).
    pub fn take_mex(&mut self) -> Nimber {
        loop {
            if let Some(absent) = self.expiry.iter().position(|&expiry| expiry <= self.round) {
                self.round += 1;
                self.large.clear();
                return Nimber(absent as u64);
            }
            // One entry more than there are values leaves one absent.
            self.expiry.resize(self.expiry.len() + self.large.len() + 1, 0);
            for value in std::mem::take(&mut self.large) {
                self.insert(Nimber(value));
            }
        }
    }

    /// Adds `values`, then does [`take_mex`](Self::take_mex).
    #[inline]
    pub fn mex(&mut self, values: impl IntoIterator<Item = Nimber>) -> Nimber {
        values.into_iter().for_each(|value| self.insert(value));
        self.take_mex()
    }
}
