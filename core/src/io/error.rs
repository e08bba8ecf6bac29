//! What went wrong with the input, in one line.
//!
//! The scanner joins its messages with `concat`, since `format!` would add 4 KB to all C output.

use std::fmt;

/// The most bytes of a token that a message quotes.
const QUOTED: usize = 40;

/// The result of a read, or of a whole solution.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a solution gave up. [`run`](super::run) adds the line number.
///
/// Any [`std::error::Error`] converts to it, so `?` also works on the errors of the game modules.
/// That keeps it from being one itself, but it converts to a `Box<dyn Error>`.
#[derive(Debug)]
pub struct Error(pub(super) String);

impl Error {
    /// An error with your own message, which should be one line.
    pub fn new(message: &str) -> Self {
        Self(message.into())
    }
}

/// Quotes a token in plain ASCII, so that nothing in it is invisible or drives the terminal.
pub fn describe(token: &[u8]) -> String {
    let is_cut = token.len() > QUOTED;
    let cause = match token {
        [] => return "the end of the input".into(),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
            return "UTF-16 text; save the input as UTF-8".into();
        }
        // `contains` and `is_ascii` would bring their word-at-a-time loops into C output.
        _ if !token.iter().all(|&byte| byte > 0) => "; if the input is UTF-16, save it as UTF-8",
        _ if token.iter().all(u8::is_ascii) => "",
        _ if is_cut || std::str::from_utf8(token).is_ok() => ", which is not ASCII",
        _ => "; save the input as UTF-8",
    };
    let escaped = token[..token.len().min(QUOTED)].escape_ascii();
    let quoted: String = escaped.map(char::from).collect();
    ["\"", &quoted, if is_cut { "...\"" } else { "\"" }, cause].concat()
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl<E: std::error::Error> From<E> for Error {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl From<Error> for Box<dyn std::error::Error> {
    fn from(error: Error) -> Self {
        error.0.into()
    }
}

impl From<Error> for Box<dyn std::error::Error + Send + Sync> {
    fn from(error: Error) -> Self {
        error.0.into()
    }
}
