//! The writer.

use super::channel::Link;
use super::print::Print;
use std::fmt;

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
    link: &'a dyn Link,
}

impl<'a> Output<'a> {
    pub(super) fn new(link: &'a dyn Link) -> Self {
        Self { link }
    }

    /// Prints `value` and leaves the line open.
    pub fn print(&mut self, value: impl Print) {
        value.print(&mut |bytes| self.link.write(bytes));
    }

    /// Prints `value` and ends the line.
    pub fn line(&mut self, value: impl Print) {
        self.print(value);
        self.link.write(b"\n");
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
        self.link.write(b"\n");
    }

    /// Makes `write!` and `writeln!` work.
    ///
    /// # Panics
    ///
    /// Like `format!`, if a `Display` implementation fails of its own accord.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) {
        fmt::write(self, arguments).expect("a formatting trait failed");
    }
}

impl fmt::Write for Output<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.print(text);
        Ok(())
    }
}
