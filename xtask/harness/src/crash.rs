//! What of a failed program's stderr is worth showing.

use crate::capture::Capture;
use itertools::Itertools;
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

const LINES_SHOWN: usize = 10;
const LINES_BEFORE_A_PANIC: usize = 3;
const COLUMNS_SHOWN: usize = 200;
/// The rest of a longer line is not looked at.
const LONGEST_LINE: u64 = 1 << 12;

/// How Python, Java, Node and the shells tell of an error that the script did not catch. Their
/// status is then 1 or 2, as that of a checker that rejects.
const UNCAUGHT_ERRORS: [&str; 10] = [
    "Traceback (most recent call last)",
    "SyntaxError: ",
    "IndentationError: ",
    "TabError: ",
    ": can't open file '",
    "Exception in thread \"",
    "Node.js v",
    ": Syntax error: ",
    ": syntax error",
    ": 0: cannot open ",
];

pub(crate) fn has_uncaught_error(stderr: &Capture) -> io::Result<bool> {
    let mut stderr = stderr.reader()?;
    while let Some(line) = next_line(&mut stderr)? {
        if UNCAUGHT_ERRORS.iter().any(|sign| line.contains(sign)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The first panic, which is the cause of any others, or else the last lines.
pub(crate) fn stderr_excerpt(stderr: &Capture) -> io::Result<String> {
    let (mut stderr, mut shown, mut has_panicked) = (stderr.reader()?, VecDeque::new(), false);
    while !(has_panicked && shown.len() == LINES_SHOWN)
        && let Some(line) = next_line(&mut stderr)?
    {
        if line.trim().is_empty() {
            continue;
        }
        let is_first_panic = !has_panicked && line.contains(" panicked at ");
        has_panicked |= is_first_panic;
        let kept = if is_first_panic { LINES_BEFORE_A_PANIC } else { LINES_SHOWN - 1 };
        shown.drain(..shown.len().saturating_sub(kept));
        shown.push_back(line);
    }
    Ok(shown.iter().map(|line| format!("{:.COLUMNS_SHOWN$}", line.trim_end())).join("\n"))
}

fn next_line(text: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if text.take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if !line.ends_with(b"\n") {
        text.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(stderr: String) -> Vec<String> {
        stderr_excerpt(&Capture::of(stderr).unwrap()).unwrap().lines().map(str::to_owned).collect()
    }

    #[test]
    fn a_panic_is_shown_whatever_surrounds_it() {
        let noise = (0..50).map(|number| format!("{number}\n")).join("");
        let lines = shown(format!("{noise}\nthread 'main' panicked at a.rs:1:1:\ncause\n{noise}"));
        assert_eq!(lines[2..6], ["49", "thread 'main' panicked at a.rs:1:1:", "cause", "0"]);
        assert_eq!(lines.len(), LINES_SHOWN);
    }

    #[test]
    fn without_a_panic_the_end_is_shown() {
        let lines = shown(format!("{}{}\nValueError", "debug\n".repeat(50), "x".repeat(10_000)));
        assert_eq!(lines[7..], ["debug", &"x".repeat(COLUMNS_SHOWN), "ValueError"]);
    }
}
