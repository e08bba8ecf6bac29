//! Which bytes separate tokens.

/// The most bytes that one Unicode space takes.
pub const WIDEST_SPACE: usize = 3;

const CTRL_Z: u8 = 0x1A;

#[inline]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | CTRL_Z)
}

/// Overwrites Unicode spaces with ASCII ones.
pub fn flatten_unicode_spaces(bytes: &mut [u8]) {
    #[cfg(bundled_as_c)]
    if super::wordwise::is_ascii(bytes) {
        return;
    }
    #[cfg(not(bundled_as_c))]
    if bytes.is_ascii() {
        return;
    }
    for at in 0..bytes.len() {
        let width = match bytes[at..] {
            [0xC2, 0xA0, ..] => 2,                     // no-break
            [0xE2, 0x80, 0x80..=0x8B | 0xAF, ..] => 3, // en to zero-width, narrow no-break
            [0xE3, 0x80, 0x80, ..] => 3,               // ideographic
            [0xEF, 0xBB, 0xBF, ..] => 3,               // byte order mark
            _ => 0,
        };
        bytes[at..at + width].fill(b' ');
    }
}

#[cfg(bundled_as_c)]
pub use super::wordwise::count_newlines;

#[cfg(not(bundled_as_c))]
pub fn count_newlines(bytes: &[u8]) -> u64 {
    // A count that fits a byte lets one vector hold sixteen counters.
    let count = |chunk: &[u8]| chunk.iter().fold(0, |sum, &byte| sum + u8::from(byte == b'\n'));
    bytes.chunks(224).map(|chunk| u64::from(count(chunk))).sum()
}
