//! The fast path of C output, which has no vector instructions: eight bytes at a time in a `u64`.

use super::blanks::is_blank;

const WORD: usize = 8;

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 0xFF;

/// The plain `u64` of up to 19 digits after the blanks at `start`, and the offset of the blank that
/// ends it. `bytes` must have a word of zeros after its data.
#[inline]
pub fn plain_number(bytes: &[u8], mut start: usize) -> Option<(u64, usize)> {
    while is_blank(bytes[start]) {
        start += 1;
    }
    let (mut value, mut end) = (0_u64, start);
    loop {
        let digits = word(&bytes[end..][..WORD]) ^ (ONES * u64::from(b'0'));
        // A carry spoils only the bytes after one that is marked.
        let others = (digits.wrapping_add(ONES * (0x80 - 10)) | digits) & (ONES * 0x80);
        let length = others.trailing_zeros() as usize / 8;
        if length > 0 {
            let leading = decimal(digits << (8 * (WORD - length)));
            value = value.wrapping_mul(POWERS_OF_TEN[length].into()).wrapping_add(leading);
        }
        end += length;
        if length < WORD || end - start > 19 {
            return ((1..=19).contains(&(end - start)) && is_blank(bytes[end])).then_some((value, end));
        }
    }
}

const POWERS_OF_TEN: [u32; WORD + 1] =
    [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// The number whose digits are the bytes of `digits`, from the lowest.
fn decimal(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

pub fn count_newlines(bytes: &[u8]) -> u64 {
    let in_word = |bytes| {
        let (others, low) = (word(bytes) ^ (ONES * u64::from(b'\n')), ONES * 0x7F);
        let newlines = !(((others & low) + low) | others) >> 7 & ONES;
        newlines.wrapping_mul(ONES) >> 56
    };
    let words = bytes.chunks_exact(WORD);
    let in_rest = words.remainder().iter().filter(|&&byte| byte == b'\n').count();
    words.map(in_word).sum::<u64>() + in_rest as u64
}

fn word(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(bytes.try_into().unwrap())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_length_before_every_byte_reads_as_parse_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (length, next, blanks) in itertools::iproduct!(0..=25, 0..=u8::MAX, ["", " \r\n"]) {
            let digits: String = (0..length).map(|_| rng.digit(10)).collect();
            let bytes = [b"7", blanks.as_bytes(), digits.as_bytes(), &[next], &[0; WORD]].concat();
            let is_plain = length <= 19 && is_blank(next);
            let expected = digits.parse().ok().filter(|_| is_plain);
            let end = 1 + blanks.len() + length;
            assert_eq!(plain_number(&bytes, 1), expected.map(|value| (value, end)), "{bytes:?}");
        }
    }

    #[test]
    fn newlines_are_counted_among_any_bytes() {
        let mut rng = fastrand::Rng::with_seed(2);
        for length in (0..40).cycle().take(4000) {
            let byte = |_| if rng.bool() { b'\n' } else { rng.u8(..) };
            let bytes: Vec<u8> = (0..length).map(byte).collect();
            assert_eq!(count_newlines(&bytes), super::super::blanks::count_newlines(&bytes));
        }
    }
}
