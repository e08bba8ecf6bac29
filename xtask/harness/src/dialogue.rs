//! A local judge's side of an interactive problem.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};

const LONGEST_LINE: u64 = 1 << 24;

/// Lines to and from a running solution. Its transcript is what gets snapshotted.
pub struct Dialogue {
    to_solution: ChildStdin,
    from_solution: BufReader<ChildStdout>,
    pub(crate) transcript: String,
    /// The solution closed its output while a line was awaited.
    pub(crate) hung_up: bool,
}

impl Dialogue {
    pub(crate) fn new(to_solution: ChildStdin, from_solution: ChildStdout) -> Self {
        Self {
            to_solution,
            from_solution: BufReader::new(from_solution),
            transcript: String::new(),
            hung_up: false,
        }
    }

    /// Sends one line.
    pub fn send(&mut self, line: impl Display) {
        let line = format!("{line}\n");
        self.transcript += &format!("judge:    {line}");
        // A solution that has gone is noticed by the next `receive`, or by its status.
        let _ = self.to_solution.write_all(line.as_bytes());
    }

    /// Waits for one line, and trims its end. Fails if the solution has ended.
    pub fn receive(&mut self) -> Result<String, String> {
        let mut line = String::new();
        let length = (&mut self.from_solution).take(LONGEST_LINE).read_line(&mut line);
        self.hung_up = length.map_err(|error| error.to_string())? == 0;
        if self.hung_up {
            return Err("the solution ended while its line was awaited".to_owned());
        }
        self.transcript += &format!("solution: {}\n", line.trim_end());
        Ok(line.trim_end().to_owned())
    }
}
