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

mod error;
mod input;
mod integer;
#[cfg(target_arch = "x86_64")]
mod lookahead;
mod os;
mod output;
mod print;
#[cfg(test)]
mod tests;
mod tokens;
mod values;

pub use error::{Error, Result};
pub use input::{Input, Scan};
pub use integer::Integer;
pub use output::Output;
pub use print::{Print, Text};
pub use values::Values;

use std::cell::RefCell;
use tokens::Tokens;

/// Runs `solve` on standard input and output.
///
/// If it fails, the answers so far are printed, one line such as
/// `line 3: expected an unsigned integer, found "7x"` goes to standard error, and the process exits
/// with status 1. If the output pipe closes, the process exits quietly with status 0.
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    if let Err(error) = run_on(os::receive, os::send, solve) {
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
    let (mut unread, written) = (text.as_bytes(), RefCell::new(Vec::new()));
    let receive = |bytes: &mut Vec<u8>| bytes.extend(std::mem::take(&mut unread));
    run_on(receive, |bytes| written.borrow_mut().extend(bytes), solve)?;
    Ok(String::from_utf8_lossy(&written.into_inner()).into_owned())
}

fn run_on(
    mut receive: impl FnMut(&mut Vec<u8>),
    send: impl Fn(&[u8]),
    solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>,
) -> Result<()> {
    let pending = RefCell::new(Vec::new());
    let flush = || send(&pending.take());
    let mut flush_and_receive = |bytes: &mut Vec<u8>| {
        flush();
        receive(bytes);
    };
    // C output does not unwind, so no destructor would print the answers before a panic.
    #[cfg(bundled_as_c)]
    let solve = |input: &mut _, output: &mut _| std::rt::on_panic(&flush, || solve(input, output));

    let mut input = Input { tokens: Tokens::new(&mut flush_and_receive), row: Text(Vec::new()) };
    let mut output = Output { pending: &pending, flush: &flush };
    let Err(Error(message)) = solve(&mut input, &mut output) else { return Ok(()) };
    let line = input.tokens.line_number().to_string();
    Err(Error(["line ", &line, ": ", &message].concat()))
}
