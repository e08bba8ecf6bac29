//! The fast path: parses a run of plain `u64`s before they are asked for.
//!
//! All the separators of a block are found at once, so no number waits for the one before it, and
//! the solution's own work does not wait for a conversion.

use super::blanks::is_blank;
use super::digits::{self, LANES};

/// The bytes that a load may reach back from a number's end.
pub const MARGIN: usize = 2 * LANES;

/// The bytes searched for separators at once.
pub const BLOCK: usize = 64;

const CAPACITY: usize = 256;

/// The lanes from offset `n` keep the values of the last `n` digits: `O` is 0x4F.
const MASKS: &[u8] = b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0OOOOOOOOOOOOOOOO";

/// The values of the next tokens, each with the offset at which it ends.
pub struct Lookahead {
    numbers: [(u64, usize); CAPACITY],
    next: usize,
    count: usize,
}

impl Lookahead {
    pub fn new() -> Self {
        Self { numbers: [(0, 0); CAPACITY], next: 0, count: 0 }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.next == self.count
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u64, usize)> {
        if self.is_empty() {
            return None;
        }
        self.next += 1;
        Some(self.numbers[(self.next - 1) % CAPACITY])
    }

    /// Parses from `start` up to the first token that is not a plain `u64` followed by a blank.
    /// `bytes` must have `MARGIN` bytes before `start`, and `BLOCK` zeros after its data.
    #[cfg_attr(bundled_as_c, inline(never))]
    pub fn fill(&mut self, bytes: &[u8], mut start: usize) {
        let (mut count, mut block) = (0, start);
        'run: while count + BLOCK / 2 <= CAPACITY {
            let window = &bytes[block - MARGIN..][..MARGIN + BLOCK];
            let find = |at| digits::non_digits(lanes(window, MARGIN + at)) << at;
            let mut separators = find(0) | find(16) | find(32) | find(48);
            while separators != 0 {
                let offset = separators.trailing_zeros() as usize;
                separators &= separators - 1;
                let length = block + offset - start;
                start += length + 1;
                if !is_blank(window[MARGIN + offset]) {
                    break 'run;
                }
                if length > 0 {
                    let Some(value) = number(&window[offset..][..MARGIN], length) else {
                        break 'run;
                    };
                    self.numbers[count % CAPACITY] = (value, block + offset);
                    count += 1;
                }
            }
            block += BLOCK;
        }
        (self.next, self.count) = (0, count);
    }
}

/// The number in the last `length` of `MARGIN` bytes.
#[inline]
fn number(bytes: &[u8], length: usize) -> Option<u64> {
    let convert = |at, length| digits::value(lanes(bytes, at), lanes(MASKS, length));
    if length <= LANES {
        Some(convert(LANES, length))
    } else if length <= MARGIN {
        convert(0, length - LANES)
            .checked_mul(10_u64.pow(LANES as u32))?
            .checked_add(convert(LANES, LANES))
    } else {
        None
    }
}

#[inline]
fn lanes(bytes: &[u8], at: usize) -> &[u8; LANES] {
    bytes[at..at + LANES].try_into().unwrap()
}
