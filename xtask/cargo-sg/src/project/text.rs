//! A title comes from a web page. Wherever it is shown, it must stay text.

use itertools::Itertools;

const LONGEST_EXCERPT: usize = 200;

/// One line, with nothing that steers a terminal or reorders what follows.
pub fn as_line(text: &str) -> String {
    let is_gap = |mark: char| mark.is_whitespace() || mark.is_control() || sets_direction(mark);
    text.split(is_gap).filter(|word| !word.is_empty()).join(" ")
}

/// The start of [`as_line`].
pub fn as_excerpt(text: &str) -> String {
    let line = as_line(text);
    match line.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line,
    }
}

/// One line with no markup, for a cell of a table or the middle of a paragraph.
pub fn as_markdown(text: &str) -> String {
    let escaped = |mark: char| {
        if r"\`*_[]<>|&~".contains(mark) { format!(r"\{mark}") } else { mark.to_string() }
    };
    as_line(text).chars().map(escaped).collect()
}

/// Unicode's `Bidi_Control`, most of which rustc refuses in a comment.
fn sets_direction(mark: char) -> bool {
    matches!(mark, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_in_its_cell() {
        assert_eq!(as_markdown("a|b\n[c](d) <e>"), r"a\|b \[c\](d) \<e\>");
    }

    #[test]
    fn a_title_steers_no_terminal() {
        assert_eq!(as_line(" 取石子\r\n\x1B[2J\u{202E}it's\u{9B}\0"), "取石子 [2J it's");
    }

    #[test]
    fn a_long_title_is_cut_between_characters() {
        assert_eq!(as_excerpt(&"石".repeat(200)), "石".repeat(200));
        assert_eq!(as_excerpt(&"石".repeat(201)), "石".repeat(200) + "...");
    }
}
