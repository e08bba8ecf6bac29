//! What went wrong with the input, in one line.

use super::print::text;
use std::fmt;

/// The most bytes of a token that a message quotes.
const QUOTED: usize = 40;

/// The result of a read, or of a whole solution.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a solution gave up. [`run`](super::run) adds the line number.
///
/// Any [`std::error::Error`] converts to it, so `?` also works on the errors of the game modules.
#[derive(Debug)]
pub struct Error(Box<str>);

impl Error {
    /// An error with your own message, which should be one line.
    pub fn new(message: &str) -> Self {
        Self(message.into())
    }

    pub(super) fn mismatch(expected: &str, found: &[u8]) -> Self {
        Self::new(&text(&[&"expected ", &expected, &", found ", &describe(found)]))
    }

    pub(super) fn on_line(self, line: u64) -> Self {
        Self::new(&text(&[&"line ", &line, &": ", &self.message()]))
    }

    pub(super) fn message(&self) -> &str {
        &self.0
    }
}

/// Quotes a token in plain ASCII, so that nothing in it is invisible or drives the terminal.
fn describe(token: &[u8]) -> String {
    match token {
        [] => return "the end of the input".into(),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
            return "UTF-16 text; save the input as UTF-8".into();
        }
        _ => {}
    }
    let mut quoted = String::from('"');
    quoted.extend(token.iter().take(QUOTED).flat_map(|&byte| byte.escape_ascii()).map(char::from));
    quoted.push_str(if token.len() > QUOTED { "...\"" } else { "\"" });
    match std::str::from_utf8(token) {
        _ if token.contains(&0) => quoted + "; if the input is UTF-16, save it as UTF-8",
        Err(error) if error.error_len().is_some() || token.len() <= QUOTED => {
            quoted + "; save the input as UTF-8"
        }
        _ if !token.is_ascii() => quoted + ", which is not ASCII",
        _ => quoted,
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(error: E) -> Self {
        Self(error.to_string().into())
    }
}
