//! `core::hash`, and the default hasher of the tables.

pub use core::hash::*;

/// 2^64 divided by the golden ratio: odd, and without a pattern in its bits.
pub(crate) const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Despite its name, hashes alike in every run.
#[derive(Clone, Debug, Default)]
pub struct RandomState(());

impl RandomState {
    pub fn new() -> Self {
        Self(())
    }
}

impl BuildHasher for RandomState {
    type Hasher = DefaultHasher;

    #[inline]
    fn build_hasher(&self) -> DefaultHasher {
        DefaultHasher::new()
    }
}

#[derive(Clone, Debug)]
pub struct DefaultHasher(u64);

impl DefaultHasher {
    #[inline]
    pub const fn new() -> Self {
        // From a zero state, leading zeros would not count.
        Self(MULTIPLIER)
    }
}

impl Default for DefaultHasher {
    fn default() -> Self {
        Self::new()
    }
}

/// A bijection: the product carries each bit upwards, and the shift brings it down again.
#[inline]
fn scramble(word: u64) -> u64 {
    let product = word.wrapping_mul(MULTIPLIER);
    product ^ (product >> 29)
}

macro_rules! write_as_one_word {
    ($($method:ident: $type:ty),*) => {$(
        #[inline]
        fn $method(&mut self, value: $type) {
            self.write_u64(value as u64);
        }
    )*};
}

impl Hasher for DefaultHasher {
    fn write(&mut self, mut bytes: &[u8]) {
        while let Some((word, rest)) = bytes.split_first_chunk() {
            self.write_u64(u64::from_le_bytes(*word));
            bytes = rest;
        }
        // The leading 1 tells tails of different lengths apart.
        self.write_u64(bytes.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = scramble(self.0 ^ word);
    }

    write_as_one_word!(write_u8: u8, write_u16: u16, write_u32: u32, write_usize: usize);

    #[inline]
    fn finish(&self) -> u64 {
        scramble(self.0)
    }
}
