//! The scanner's kernels for C output, which has no vector instructions: eight bytes in a `u64`.

use super::digits::LANES;

const WORD: usize = 8;

/// The bytes of one unrolled step.
const BLOCK: usize = 4 * WORD;

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 0xFF;

/// Bit `i` is set when `bytes[i]` is not an ASCII digit.
#[inline]
pub fn non_digits(bytes: &[u8; LANES]) -> u64 {
    let in_word = |bytes| {
        let marks = at_least(word(bytes) ^ (ONES * u64::from(b'0')), 10);
        // The product gathers the eight marks in its top byte.
        marks.wrapping_mul(0x0002_0408_1020_4081) >> 56
    };
    in_word(&bytes[..WORD]) | in_word(&bytes[WORD..]) << WORD
}

/// The number whose decimal digits are `bytes & mask`.
#[inline]
pub fn value(bytes: &[u8; LANES], mask: &[u8; LANES]) -> u64 {
    let last_eight = decimal(word(&bytes[WORD..]) & word(&mask[WORD..]));
    match word(&mask[..WORD]) {
        0 => last_eight,
        mask => decimal(word(&bytes[..WORD]) & mask) * 100_000_000 + last_eight,
    }
}

pub fn count_newlines(bytes: &[u8]) -> u64 {
    let in_block = |block: &[u8]| {
        let others = words(block).map(|word| at_least(word ^ (ONES * u64::from(b'\n')), 1) >> 7);
        BLOCK as u64 - (others.sum::<u64>().wrapping_mul(ONES) >> 56)
    };
    let blocks = bytes.chunks_exact(BLOCK);
    let in_rest = blocks.remainder().iter().filter(|&&byte| byte == b'\n').count();
    blocks.map(in_block).sum::<u64>() + in_rest as u64
}

pub fn is_ascii(bytes: &[u8]) -> bool {
    let blocks = bytes.chunks_exact(BLOCK);
    let in_rest = blocks.remainder().iter().fold(0, |any, &byte| any | u64::from(byte));
    blocks.fold(in_rest, |any, block| words(block).fold(any, |any, word| any | word))
        & (ONES * 0x80)
        == 0
}

/// The top bit of each byte that is `least` or more.
fn at_least(word: u64, least: u64) -> u64 {
    (((word & (ONES * 0x7F)) + ONES * (0x80 - least)) | word) & (ONES * 0x80)
}

/// The number whose digits are the bytes of `digits`, from the lowest.
fn decimal(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

fn words(block: &[u8]) -> impl Iterator<Item = u64> + '_ {
    block.chunks_exact(WORD).map(word)
}

fn word(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(bytes.try_into().unwrap())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_high_byte_is_found_anywhere() {
        for length in 0..100 {
            assert!(super::is_ascii(&vec![0x7F; length]));
            for high in 0..length {
                let bytes: Vec<u8> = (0..length).map(|at| u8::from(at == high) << 7).collect();
                assert!(!super::is_ascii(&bytes));
            }
        }
    }

    #[test]
    fn newlines_are_counted_among_any_bytes() {
        let mut rng = fastrand::Rng::with_seed(2);
        for length in (0..100).cycle().take(4000) {
            let byte = |_| if rng.bool() { b'\n' } else { rng.u8(..) };
            let bytes: Vec<u8> = (0..length).map(byte).collect();
            assert_eq!(super::count_newlines(&bytes), crate::io::blanks::count_newlines(&bytes));
        }
    }
}
