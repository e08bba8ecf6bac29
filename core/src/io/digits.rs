//! Finds and converts decimal digits, sixteen bytes at a time.

pub const LANES: usize = 16;

type Lanes = [u8; LANES];

#[cfg(bundled_as_c)]
pub use super::wordwise::{non_digits, value};
#[cfg(not(any(target_arch = "x86_64", bundled_as_c)))]
pub use portable::*;
#[cfg(target_arch = "x86_64")]
pub use sse2::*;

/// Every x86-64 processor has SSE2, so there is nothing to detect.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod sse2 {
    use super::Lanes;
    use std::arch::x86_64::*;

    #[inline]
    pub fn non_digits(bytes: &Lanes) -> u64 {
        // SAFETY: SSE2 is present, and the unaligned load reads exactly `bytes`.
        unsafe {
            let digits = _mm_xor_si128(_mm_loadu_si128(bytes.as_ptr().cast()), _mm_set1_epi8(0x30));
            _mm_movemask_epi8(_mm_adds_epu8(digits, _mm_set1_epi8(118))) as u64
        }
    }

    #[inline]
    pub fn value(bytes: &Lanes, mask: &Lanes) -> u64 {
        // SAFETY: SSE2 is present, and the unaligned loads read exactly `bytes` and `mask`.
        let eights = unsafe {
            let digits = _mm_and_si128(
                _mm_loadu_si128(bytes.as_ptr().cast()),
                _mm_loadu_si128(mask.as_ptr().cast()),
            );
            let pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
            let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
            _mm_cvtsi128_si64(_mm_madd_epi16(
                _mm_packs_epi32(fours, fours),
                _mm_set1_epi32(1 << 16 | 10_000),
            ))
        };
        u64::from(eights as u32) * 100_000_000 + (eights as u64 >> 32)
    }
}

#[allow(dead_code)]
mod portable {
    /// Bit `i` is set when `bytes[i]` is not an ASCII digit.
    pub fn non_digits(bytes: &super::Lanes) -> u64 {
        bytes.iter().rfold(0, |bits, byte| bits << 1 | u64::from(!byte.is_ascii_digit()))
    }

    /// The number whose decimal digits are `bytes & mask`.
    pub fn value(bytes: &super::Lanes, mask: &super::Lanes) -> u64 {
        bytes.iter().zip(mask).fold(0, |value, (byte, mask)| value * 10 + u64::from(byte & mask))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::io::wordwise;

    #[test]
    fn the_kernels_find_every_non_digit_in_every_lane() {
        for (lane, byte, filler) in itertools::iproduct!(0..LANES, 0..=u8::MAX, [b'0', b'9', 0xFF])
        {
            let mut bytes = [filler; LANES];
            bytes[lane] = byte;
            let expected = (0..LANES).map(|at| u64::from(!bytes[at].is_ascii_digit()) << at).sum();
            let kernels = [non_digits, portable::non_digits, wordwise::non_digits];
            assert_eq!(kernels.map(|kernel| kernel(&bytes)), [expected; 3]);
        }
    }

    #[test]
    fn the_kernels_convert_every_length() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (length, _) in itertools::iproduct!(0..=LANES, 0..200) {
            let number = rng.u64(..10_u64.pow(LANES as u32));
            let bytes = format!("{number:016}").into_bytes().try_into().unwrap();
            let mask = std::array::from_fn(|at| if at + length >= LANES { 15 } else { 0 });
            let expected = number % 10_u64.pow(length as u32);
            let kernels = [value, portable::value, wordwise::value];
            assert_eq!(kernels.map(|kernel| kernel(&bytes, &mask)), [expected; 3]);
        }
    }
}
