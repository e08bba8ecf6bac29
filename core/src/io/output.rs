//! The writer.

use super::print::Print;
use std::cell::RefCell;
use std::fmt;

const FLUSH_AT: usize = 1 << 16;

/// Buffered output. [`run`](super::run) hands you one, and flushes it when needed.
///
/// No call returns an error, not even `write!`: when the output fails, the process ends.
///
/// ```
/// let printed = sg_core::io::simulate("", |_, output| {
///     write!(output, "Case #{}: ", 1);
///     output.line("wins");
///     output.list(3..=5);
///     output.joined(['W', 'L'], "");
///     Ok(())
/// });
/// assert_eq!(printed.unwrap(), "Case #1: wins\n3 4 5\nWL\n");
/// ```
pub struct Output<'a> {
    /// It is shared with the scanner, which flushes it before it waits for input.
    pub(super) pending: &'a RefCell<Vec<u8>>,
    pub(super) flush: &'a dyn Fn(),
}

impl Output<'_> {
    /// Prints `value` and leaves the line open.
    pub fn print(&mut self, value: impl Print) {
        value.print(&mut self.pending.borrow_mut());
        if self.pending.borrow().len() >= FLUSH_AT {
            (self.flush)();
        }
    }

    /// Prints `value` and ends the line.
    pub fn line(&mut self, value: impl Print) {
        self.print(value);
        self.print("\n");
    }

    /// Prints `values` with one space between them, and ends the line.
    pub fn list(&mut self, values: impl IntoIterator<Item = impl Print>) {
        self.joined(values, " ");
    }

    /// Prints `values` with `separator` between them, and ends the line.
    pub fn joined(&mut self, values: impl IntoIterator<Item = impl Print>, separator: &str) {
        let mut before = "";
        for value in values {
            self.print(before);
            self.print(value);
            before = separator;
        }
        self.print("\n");
    }

    /// Makes `write!` and `writeln!` work.
    ///
    /// # Panics
    ///
    /// Like `format!`, if a `Display` implementation fails of its own accord.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) {
        self.print(fmt::format(arguments).as_str());
    }
}

/// The answers so far are printed however the solution ends, a panic included.
impl Drop for Output<'_> {
    fn drop(&mut self) {
        (self.flush)();
    }
}

impl fmt::Debug for Output<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Output").finish_non_exhaustive()
    }
}
