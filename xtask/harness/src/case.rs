//! A test case.

use crate::capture::Capture;
use std::fmt::Display;
use std::io;

/// An input and its right answer.
///
/// For a problem with many cases in one input, collect them into one:
///
/// ```
/// use sg_harness::Case;
///
/// let squares: Case = (1..=2).map(|n| Case::new(n, n * n)).collect();
/// assert_eq!(squares.opened_by(2).closed_by(0), Case::new("2\n1\n2\n0", "1\n4"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    pub(crate) input: Vec<u8>,
    pub(crate) answer: String,
}

impl Case {
    /// Each text gets a final newline if it lacks one.
    pub fn new(input: impl Display, answer: impl Display) -> Self {
        Self { input: as_lines(input).into_bytes(), answer: as_lines(answer) }
    }

    /// Puts a line, such as the number of cases, before the input.
    pub fn opened_by(mut self, line: impl Display) -> Self {
        self.input = [as_lines(line).as_bytes(), &self.input].concat();
        self
    }

    /// Puts a line, such as a closing `0`, after the input.
    pub fn closed_by(mut self, line: impl Display) -> Self {
        self.input.extend_from_slice(as_lines(line).as_bytes());
        self
    }

    pub(crate) fn open(&self) -> io::Result<OpenCase> {
        Ok(OpenCase { input: Capture::of(&self.input)?, answer: Some(Capture::of(&self.answer)?) })
    }
}

/// A case that is ready to be judged, generated or stored.
pub(crate) struct OpenCase {
    pub(crate) input: Capture,
    pub(crate) answer: Option<Capture>,
}

impl OpenCase {
    pub(crate) fn answer_bytes(&self) -> io::Result<u64> {
        self.answer.as_ref().map_or(Ok(0), Capture::size)
    }
}

impl FromIterator<Case> for Case {
    fn from_iter<I: IntoIterator<Item = Case>>(cases: I) -> Self {
        let mut all = Self::default();
        for case in cases {
            all.input.extend_from_slice(&case.input);
            all.answer.push_str(&case.answer);
        }
        all
    }
}

pub(crate) fn as_lines(text: impl Display) -> String {
    let text = text.to_string();
    if text.ends_with('\n') { text } else { text + "\n" }
}

/// UTF-8, or the UTF-16 that a byte order mark announces, as PowerShell's `>` writes it.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
