//! A fast, validating scanner and a buffered writer for judge solutions.
//!
//! Hand your solution to [`run`]:
//!
//! ```no_run
//! sg_core::io::run(|input, output| {
//!     while let Some(count) = input.read_if_any()? {
//!         let heaps: Vec<u64> = input.vec(count)?;
//!         output.line(if sg_core::nim::value(&heaps).wins() { "first" } else { "second" });
//!     }
//!     Ok(())
//! });
//! ```
//!
//! Input is a stream of tokens, so the line layout does not matter. Tokens are separated by ASCII
//! white space, Ctrl-Z, a UTF-8 byte order mark, and the Unicode spaces that come with text copied
//! from a web page. An integer may take 64 bytes, and a word or row 64 MiB.
//!
//! Output is flushed before every read that could block, so terminals and interactive judges need
//! no care.

mod blanks;
mod channel;
mod error;
mod input;
mod integer;
mod kernel;
mod lanes;
mod lookahead;
mod os;
mod output;
mod print;
#[cfg(test)]
mod tests;
mod text;
mod tokens;

pub use error::{Error, Result};
pub use input::{Input, Scan, Values};
pub use integer::Integer;
pub use output::Output;
pub use print::Print;
pub use text::Text;

use channel::{Channel, Device, Memory};
use print::text;
use tokens::Tokens;

/// Runs `solve` on standard input and output.
///
/// If it fails, the answers so far are printed, one line such as
/// `line 3: expected an unsigned integer, found "7x"` goes to standard error, and the process exits
/// with status 1. If the output pipe closes, the process exits quietly with status 0.
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    if let Err(error) = run_on(os::Standard, solve) {
        os::fail(error.0);
    }
}

/// Runs `solve` on `text` and returns what it printed, for tests.
///
/// # Errors
///
/// The error that [`run`] would report.
///
/// ```
/// let error = sg_core::io::simulate("\n7x", |input, _| input.read::<u8>().map(drop)).unwrap_err();
/// assert_eq!(error.to_string(), r#"line 2: expected an unsigned integer, found "7x""#);
/// ```
pub fn simulate(
    text: &str,
    solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>,
) -> Result<String> {
    let mut written = Vec::new();
    run_on(Memory { unread: text.as_bytes(), written: &mut written }, solve)?;
    Ok(String::from_utf8_lossy(&written).into_owned())
}

fn run_on(
    device: impl Device,
    solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>,
) -> Result<()> {
    let channel = Channel { pending: Vec::new().into(), device: device.into() };
    let mut input = Input(Tokens::new(&channel), Text(Vec::new()));
    os::on_panic(&|| channel.flush(), || solve(&mut input, &mut Output(&channel)))
        .map_err(|error| Error(text(&[&"line ", &input.0.line_number(), &": ", &error.0])))
}
