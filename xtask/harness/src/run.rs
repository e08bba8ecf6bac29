//! The two jobs of a problem's test binary.

use crate::judge::Judge;
use crate::{protocol, trials, unfinished};
use std::io::{Write, stderr};
use std::process::ExitCode;

impl Judge {
    /// Runs the tests, or does what `cargo sg` asks. A test that reaches a `todo!()` is ignored.
    pub fn run(self) -> ExitCode {
        unfinished::quieten();
        match protocol::serve(&self).unwrap_or_else(|| trials::run(&self)) {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                let _ = writeln!(stderr(), "error: {error:#}");
                ExitCode::FAILURE
            }
        }
    }
}
