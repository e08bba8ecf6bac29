//! The kernel that parses a run of integers before they are asked for, with the SSE2 that every x86-64
//! processor has. Single reads are its portable version, and they take whatever it leaves.
//!
//! All the blanks of a block are found at once, so no number waits for the one before it, and sixteen
//! digits are converted at once.

#![allow(unsafe_code)]

use super::input::Scan;
use super::tokens::Tokens;
use std::arch::x86_64::*;
use std::ops::Range;

/// The bytes in a vector.
const LANES: usize = 16;

/// The bytes that are searched for blanks at once.
const BLOCK: usize = 4 * LANES;

/// The bytes that a load may reach back from a number's end.
const MARGIN: usize = 2 * LANES;

/// Fewer values than this do not repay the start of a run.
const SHORTEST_RUN: usize = 16;

/// The most numbers in a run. One block may add `BLOCK / 2`.
const CAPACITY: usize = 256;

#[derive(Default)]
pub struct Lookahead {
    /// Each number, and the offset in the scanner's buffer at which it ends.
    run: Vec<(i64, usize)>,
    /// The part of the run that is still to be taken.
    left: Range<usize>,
}

impl Lookahead {
    /// Takes the first of `wanted` values, if it is made of usual integers. If not, it takes nothing
    /// and forgets its run, so that the scanner may move by itself.
    #[inline(always)]
    pub fn take<T: Scan>(&mut self, tokens: &mut Tokens, wanted: usize) -> Option<T> {
        // No run is started for a type that has any other part.
        T::from_integers(|_| Some(0))?;
        let mut end = tokens.end;
        let value = T::from_integers(
            #[inline(always)]
            |is_signed| {
                if self.left.is_empty() {
                    self.start_run(&tokens.buffer, end, wanted, is_signed)?;
                }
                let number;
                (number, end) = self.run[self.left.start];
                self.left.start += 1;
                Some(number)
            },
        );
        match value {
            Some(_) => tokens.end = end,
            None => self.left = 0..0,
        }
        value
    }

    /// `None` if the run is empty.
    #[inline(always)]
    fn start_run(
        &mut self,
        bytes: &[u8],
        from: usize,
        wanted: usize,
        is_signed: bool,
    ) -> Option<()> {
        if wanted >= SHORTEST_RUN {
            if self.run.is_empty() {
                self.run = vec![(0, 0); CAPACITY];
            }
            let parse = if is_signed { parse::<true> } else { parse::<false> };
            self.left = 0..parse(bytes, from, wanted, &mut self.run);
        }
        (!self.left.is_empty()).then_some(())
    }
}

/// Fills `run` with the usual integers that follow the offset `block`, and returns their count.
#[inline(never)]
fn parse<const IS_SIGNED: bool>(
    bytes: &[u8],
    mut block: usize,
    wanted: usize,
    run: &mut [(i64, usize)],
) -> usize {
    let run = &mut run[..CAPACITY];
    // The next token's start is counted from that of the block, and may lie before it.
    let (mut count, mut start) = (0, 0_isize);
    while count < wanted.min(CAPACITY - BLOCK / 2) {
        let Some(window) = bytes.get(block.wrapping_sub(MARGIN)..block + BLOCK) else { break };
        let find = |at| blanks(vector(&window[MARGIN + at..])) << at;
        let mut ends = find(0) | find(16) | find(32) | find(48);
        while ends != 0 {
            let end = ends.trailing_zeros() as usize;
            let length = (end as isize - start) as usize;
            if length > 0 {
                let Some(number) = integer::<IS_SIGNED>(&window[end..][..MARGIN], length) else {
                    return count;
                };
                // The remainder changes nothing, and costs less than a bounds check.
                run[count % CAPACITY] = (number, block + end);
                count += 1;
            }
            start = end as isize + 1;
            ends &= ends - 1;
        }
        block += BLOCK;
        start -= BLOCK as isize;
    }
    count
}

/// The value of the last `length` of `MARGIN` bytes, if they are an `i64`.
#[inline(always)]
fn integer<const IS_SIGNED: bool>(bytes: &[u8], length: usize) -> Option<i64> {
    let is_negative = IS_SIGNED && *bytes.get(MARGIN.wrapping_sub(length))? == b'-';
    let (high, low) = bytes.split_at(LANES);
    let magnitude = match length - usize::from(is_negative) {
        count @ 1..=LANES => last_digits(low, count)?,
        count @ 17..=MARGIN => last_digits(high, count - LANES)?
            .checked_mul(10_i64.pow(LANES as u32))?
            .checked_add(last_digits(low, LANES)?)?,
        _ => return None,
    };
    Some(if is_negative { -magnitude } else { magnitude })
}

/// Bit `i` is set if byte `i` is a space, or lies from tab to carriage return.
#[inline]
fn blanks(bytes: __m128i) -> u64 {
    // SAFETY: SSE2 is present.
    unsafe {
        let spaces = _mm_cmpeq_epi8(bytes, _mm_set1_epi8(b' ' as i8));
        // The comparison is signed, so those five move to the five least values.
        let moved = _mm_add_epi8(bytes, _mm_set1_epi8(i8::MIN.wrapping_sub(b'\t' as i8)));
        let controls = _mm_cmplt_epi8(moved, _mm_set1_epi8(i8::MIN + 5));
        _mm_movemask_epi8(_mm_or_si128(spaces, controls)) as u64
    }
}

/// The number in the last `count` of sixteen bytes, if those are all digits.
#[inline]
fn last_digits(bytes: &[u8], count: usize) -> Option<i64> {
    const MASKS: &[u8] = b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\
        \xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
    // SAFETY: SSE2 is present.
    unsafe {
        let values = _mm_xor_si128(vector(bytes), _mm_set1_epi8(b'0' as i8));
        let digits = _mm_and_si128(values, vector(&MASKS[count..]));
        // Adding 0x76 sets the top bit of a byte that is above 9.
        if _mm_movemask_epi8(_mm_adds_epu8(digits, _mm_set1_epi8(0x76))) != 0 {
            return None;
        }
        let twos = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
        let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
        let eights =
            _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10_000));
        let both = _mm_cvtsi128_si64(eights);
        Some((both & 0xFFFF_FFFF) * 100_000_000 + (both >> 32))
    }
}

/// The first sixteen bytes.
#[inline]
fn vector(bytes: &[u8]) -> __m128i {
    // SAFETY: SSE2 is present, and the load reads only the slice, which has sixteen bytes.
    unsafe { _mm_loadu_si128(bytes[..LANES].as_ptr().cast()) }
}
