//! Finds and converts decimal digits, sixteen bytes at a time.

pub(super) const LANES: usize = 16;

type Lanes = [u8; LANES];

#[cfg(not(target_arch = "x86_64"))]
pub(super) use portable::{non_digits, value};
#[cfg(target_arch = "x86_64")]
pub(super) use sse2::{non_digits, value};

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

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable {
    use super::Lanes;

    const ONES: u64 = u64::MAX / 255;

    #[inline]
    fn halves(bytes: &Lanes) -> [u64; 2] {
        let whole = u128::from_le_bytes(*bytes);
        [whole as u64, (whole >> 64) as u64]
    }

    /// Bit `i` is set when `bytes[i]` is not an ASCII digit.
    #[inline]
    pub fn non_digits(bytes: &Lanes) -> u64 {
        let [first, second] = halves(bytes).map(|word| {
            let digits = word ^ (0x30 * ONES);
            // Adding 118 sets the top bit of a byte above 9, and the product gathers those bits.
            let flags = (((digits & (127 * ONES)) + 118 * ONES) | digits) & (128 * ONES);
            flags.wrapping_mul(0x0002_0408_1020_4081) >> 56
        });
        first | second << 8
    }

    /// The number whose decimal digits are `bytes & mask`.
    #[inline]
    pub fn value(bytes: &Lanes, mask: &Lanes) -> u64 {
        let join = |digits: u64| {
            let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
            let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
            fours.wrapping_mul(10_000 << 32 | 1) >> 32
        };
        let (bytes, mask) = (halves(bytes), halves(mask));
        join(bytes[0] & mask[0]) * 100_000_000 + join(bytes[1] & mask[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kernels_find_every_non_digit_in_every_lane() {
        for (lane, byte, filler) in itertools::iproduct!(0..LANES, 0..=u8::MAX, [b'0', b'9', 0xFF])
        {
            let mut bytes = [filler; LANES];
            bytes[lane] = byte;
            let expected = (0..LANES).map(|at| u64::from(!bytes[at].is_ascii_digit()) << at).sum();
            assert_eq!([non_digits(&bytes), portable::non_digits(&bytes)], [expected; 2]);
        }
    }

    #[test]
    fn both_kernels_convert_every_length() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (length, _) in itertools::iproduct!(0..=LANES, 0..200) {
            let number = rng.u64(..10_u64.pow(LANES as u32));
            let bytes = format!("{number:016}").into_bytes().try_into().unwrap();
            let mask = std::array::from_fn(|at| if at + length >= LANES { 15 } else { 0 });
            let expected = number % 10_u64.pow(length as u32);
            assert_eq!([value(&bytes, &mask), portable::value(&bytes, &mask)], [expected; 2]);
        }
    }
}
