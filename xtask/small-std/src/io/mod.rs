//! The standard streams, and the traits to read and write them.

mod buf_read;
mod buf_reader;
mod buf_writer;
mod error;
mod input;
mod output;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use buf_read::{BufRead, Lines, Split};
pub use buf_reader::BufReader;
pub use buf_writer::BufWriter;
pub use error::{Error, ErrorKind, Result};
pub use input::{Stdin, StdinLock, stdin};
pub use output::{Stderr, StderrLock, Stdout, StdoutLock, stderr, stdout};
#[doc(hidden)]
pub use output::{print_to_stderr, print_to_stdout};
pub use read::{Bytes, Read, read_to_string};
pub use write::Write;

pub mod prelude {
    pub use super::{BufRead, Read, Write};
}
