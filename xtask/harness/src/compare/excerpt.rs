//! Shows the surroundings of a difference, however long the texts and their lines are.

use super::visible::continues_a_character;
use itertools::Itertools;
use similar::TextDiff;
use std::io::{self, BufRead};

const LINES_BEFORE: usize = 2;
const LINES_SHOWN: usize = 10;
const COLUMNS_BEFORE: usize = 60;
const COLUMNS_SHOWN: usize = 120;

/// Both count from 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    line: usize,
    column: usize,
}

/// Each text comes with the place where it differs.
pub(super) fn diff(
    (answer, in_answer): (impl BufRead, Place),
    (output, in_output): (impl BufRead, Place),
) -> io::Result<String> {
    let (expected, printed) = (in_answer.excerpt(answer)?, in_output.excerpt(output)?);
    let diff = TextDiff::from_lines(&expected, &printed);
    let changes =
        diff.iter_all_changes().map(|change| format!("{}{change}", change.tag())).join("");
    let (line, column) = (in_answer.line + 1, in_answer.column + 1);
    Ok(format!("line {line}, column {column} differs (- expected, + printed):\n{changes}"))
}

impl Place {
    /// Where `text` ends.
    pub(super) fn after(mut text: impl BufRead) -> io::Result<Self> {
        let mut place = Self::default();
        while let block @ [_, ..] = text.fill_buf()? {
            for &byte in block {
                if byte == b'\n' {
                    place = Self { line: place.line + 1, column: 0 };
                } else if !continues_a_character(byte) {
                    place.column += 1;
                }
            }
            let bytes = block.len();
            text.consume(bytes);
        }
        Ok(place)
    }

    fn excerpt(self, mut text: impl BufRead) -> io::Result<String> {
        for _ in LINES_BEFORE..self.line {
            text.skip_until(b'\n')?;
        }
        let mut excerpt = String::new();
        for _ in 0..LINES_SHOWN {
            if !text.fill_buf()?.is_empty() {
                excerpt += &clipped_line(&mut text, self.column.saturating_sub(COLUMNS_BEFORE))?;
            }
        }
        Ok(excerpt)
    }
}

fn clipped_line(text: &mut impl BufRead, skipped: usize) -> io::Result<String> {
    let (mut shown, mut columns) = (Vec::new(), 0);
    while let Some(&byte) = text.fill_buf()?.first()
        && byte != b'\n'
    {
        columns += usize::from(!continues_a_character(byte));
        if columns > skipped + COLUMNS_SHOWN || shown.len() > 4 * COLUMNS_SHOWN {
            shown.extend(b"...");
            break;
        }
        if columns > skipped {
            shown.push(byte);
        }
        text.consume(1);
    }
    text.skip_until(b'\n')?;
    let ellipsis = if skipped > 0 { "..." } else { "" };
    Ok(format!("{ellipsis}{}\n", String::from_utf8_lossy(&shown)))
}
