//! The default check: line by line, ignoring CR, trailing spaces and final blank lines.

use itertools::Itertools;
use similar::TextDiff;

const LINES_BEFORE: usize = 2;
const LINES_SHOWN: usize = 10;
const COLUMNS_BEFORE: usize = 60;
const COLUMNS_SHOWN: usize = 120;

/// Fails with a diff of the surroundings of the first difference.
pub(crate) fn same_lines(_input: &str, output: &str, answer: &str) -> Result<(), String> {
    if output == answer {
        return Ok(());
    }
    let answer = as_if_typed(answer);
    let (expected, printed) = (significant_lines(&answer), significant_lines(output));
    if expected == printed {
        return Ok(());
    }
    let line = common_prefix(&expected, &printed);
    let characters =
        |lines: &[&str]| lines.get(line).copied().unwrap_or_default().chars().collect_vec();
    let column = common_prefix(&characters(&expected), &characters(&printed));

    let excerpt = |lines: &[&str]| {
        let shown = lines.iter().skip(line.saturating_sub(LINES_BEFORE)).take(LINES_SHOWN);
        shown.map(|text| clipped(text, column.saturating_sub(COLUMNS_BEFORE)) + "\n").join("")
    };
    let (expected, printed) = (excerpt(&expected), excerpt(&printed));
    let diff = TextDiff::from_lines(&expected, &printed);
    let changes =
        diff.iter_all_changes().map(|change| format!("{}{change}", change.tag())).join("");
    Err(format!(
        "line {}, column {} differs (- expected, + printed):\n{changes}",
        line + 1,
        column + 1
    ))
}

/// An answer may have been copied from a web page or closed with Ctrl-Z.
fn as_if_typed(answer: &str) -> String {
    answer.trim_end_matches(['\x1A', '\r', '\n']).replace(['\u{A0}', '\u{3000}'], " ")
}

fn significant_lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

fn common_prefix<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

fn clipped(line: &str, skipped: usize) -> String {
    let mut rest = line.chars().skip(skipped);
    let shown: String = rest.by_ref().take(COLUMNS_SHOWN).collect();
    let ellipsis = |cut: bool| if cut { "..." } else { "" };
    format!("{}{shown}{}", ellipsis(skipped > 0), ellipsis(rest.next().is_some()))
}

#[cfg(test)]
mod tests {
    use super::same_lines;

    #[test]
    fn only_invisible_differences_are_ignored() {
        for answer in ["1 2\n3", "1 2 \r\n3\t\r\n\r\n", "1\u{A0}2\n3\n\x1A"] {
            assert_eq!(same_lines("", "1 2\n3\n", answer), Ok(()), "{answer:?}");
        }
        for answer in
            ["1  2\n3\n", " 1 2\n3\n", "1 2 3\n", "1 2\n\n3\n", "1 2\n", "1 2\n3\n4\n", ""]
        {
            assert!(same_lines("", "1 2\n3\n", answer).is_err(), "{answer:?}");
        }
    }

    #[test]
    fn the_diff_shows_the_first_difference_of_a_long_output() {
        let text = |odd| format!("{}{}{odd}\n", "same\n".repeat(1000), "W".repeat(500));
        let tail = "W".repeat(60);
        let expected = format!(
            "line 1001, column 501 differs (- expected, + printed):\n ...\n ...\n-...{tail}L\n+...{tail}W\n"
        );
        assert_eq!(same_lines("", &text('W'), &text('L')), Err(expected));
    }
}
