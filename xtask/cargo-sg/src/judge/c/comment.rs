//! Any text as one C comment.

use itertools::Itertools;

const CHARACTERS_IN_A_LINE: usize = 100;

pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let mut comment = "/*\n".to_owned();
    for line in lines.map(escape) {
        let characters = line.chars().chunks(CHARACTERS_IN_A_LINE);
        comment.extend(characters.into_iter().map(|part| format!(" * {}\n", part.format(""))));
    }
    comment + " */\n"
}

/// Leaves printable ASCII with no comment mark, no trigraph, and nothing that joins lines.
fn escape(text: &str) -> String {
    let spell = |(before, character)| match (before, character) {
        ('*', '/') | ('/', '*') | ('?', '?') => format!(" {character}"),
        (_, ' '..='[' | ']'..='~') => character.to_string(),
        _ => format!("<U+{:04X}>", u32::from(character)),
    };
    " ".chars().chain(text.chars()).tuple_windows().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_ends_the_comment_or_leaves_ascii() {
        let comment = of(["a */*/ b???/", "*\\\n/ \u{53D6}\0"].into_iter());
        let lines = ["/*", " * a * / * / b? ? ?/", " * *<U+005C><U+000A>/ <U+53D6><U+0000>", " */"];
        assert_eq!(comment.lines().collect_vec(), lines);
    }

    #[test]
    fn a_long_line_is_cut() {
        let comment = of(["/".repeat(250).as_str()].into_iter());
        assert_eq!(comment.lines().map(str::len).collect_vec(), [2, 103, 103, 53, 3]);
    }
}
