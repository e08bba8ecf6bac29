//! A clean input as people really save it, and as they really break it.

use fastrand::Rng;
use itertools::Itertools;

const TROUBLESOME_TOKENS: [&str; 9] =
    ["", "0", "1", "2", "-1", "7x", "4000000000", "18446744073709551615", "18446744073709551616"];

/// Named spellings of `input` that must all give its answer.
pub(super) fn other_layouts(input: &str) -> [(&'static str, String); 5] {
    [
        ("Notepad", format!("\u{FEFF}{}\x1A", input.replace('\n', "\r\n"))),
        ("one line", input.split_whitespace().join(" ")),
        ("one token a line", input.split_whitespace().join("\n\n")),
        ("tabs", input.replace(' ', "\t")),
        ("web page", input.replace(' ', "\u{A0}").replace('\n', "\u{3000}\n")),
    ]
}

/// `input` cut short, or with one token replaced. The result may or may not be valid.
pub(super) fn damaged(input: &str, rng: &mut Rng) -> String {
    let mut tokens = input.split_whitespace().collect_vec();
    // Sizes and counts come first, and do the most harm.
    let reach = if rng.bool() { tokens.len().min(4) } else { tokens.len() };
    let at = rng.usize(..reach.max(1));
    match TROUBLESOME_TOKENS.get(rng.usize(..=TROUBLESOME_TOKENS.len())).zip(tokens.get_mut(at)) {
        Some((replacement, token)) => *token = replacement,
        None => tokens.truncate(at),
    }
    tokens.join(" ")
}

pub(super) fn as_utf_16(input: &str) -> Vec<u8> {
    format!("\u{FEFF}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
