//! The few rows of a table that a search works on at once.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitXor, Not};

/// Fewer would let more wrong rules fit, and more would slow every step.
pub const ROWS: usize = 256;

/// An expression's value on each row. One that passes 32 bits there is not tried.
pub type Column = [u32; ROWS];

/// A set of the rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rows([u64; ROWS / 64]);

impl Rows {
    pub const NONE: Self = Self([0; ROWS / 64]);
    pub const ALL: Self = Self([u64::MAX; ROWS / 64]);

    #[inline(always)]
    pub fn of(is_member: impl Fn(usize) -> bool) -> Self {
        // Bytes first, which the compiler vectorises. One product then gathers eight into bits.
        let bytes: [u8; ROWS] = std::array::from_fn(|row| is_member(row).into());
        let mut rows = Self::NONE;
        for (index, eight) in bytes.chunks_exact(8).enumerate() {
            let spread = u64::from_le_bytes(eight.try_into().expect("a chunk has eight bytes"));
            let gathered = spread.wrapping_mul(0x0102_0408_1020_4080) >> 56;
            rows.0[index / 8] |= gathered << (index % 8 * 8);
        }
        rows
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn has_first(self) -> bool {
        self.0[0] & 1 == 1
    }

    #[inline]
    pub fn lies_in(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own & !other == 0)
    }
}

/// Word by word, where an array would be hashed as bytes.
impl Hash for Rows {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word));
    }
}

impl BitAnd for Rows {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitXor for Rows {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl Not for Rows {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// A fixed stream of well-mixed numbers (SplitMix64), so that the same table always gets the same rule.
pub fn scrambled(index: usize) -> u64 {
    let mut bits = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// A linear hash of columns: that of a sum is the sum of theirs. So the last `+` or `-` of a rule can
/// be looked up instead of tried.
pub struct Weights([u64; ROWS]);

impl Weights {
    /// The other rows do not count.
    pub fn on(counts: impl Fn(usize) -> bool) -> Self {
        Self(std::array::from_fn(|row| if counts(row) { scrambled(row) } else { 0 }))
    }

    #[inline]
    pub fn hash<T: Copy + Into<i64>>(&self, column: &[T; ROWS]) -> u64 {
        let products =
            self.0.iter().zip(column).map(|(weight, &it)| weight.wrapping_mul(it.into() as u64));
        products.fold(0, u64::wrapping_add)
    }
}
