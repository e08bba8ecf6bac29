//! A program that keeps running under its probe, and is spoken to through pipes.

use crate::execution::{Ending, Program, Usage};
use crate::probe;
use anyhow::{Context, Result};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Stdio};
use tempfile::{NamedTempFile, TempPath};

/// Dropping it ends the program, and whatever that has started.
pub struct Session {
    probe: Child,
    report: TempPath,
}

impl Session {
    /// The program must have a probe.
    pub fn start(program: &Program) -> Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        let report = NamedTempFile::new()?.into_temp_path();
        let executable = program.probe.as_ref().context("a session needs a probe")?;
        let mut command = probe::command(executable, program, &report)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut probe = command.spawn().context("cannot start the probe")?;
        let pipes = probe.stdin.take().zip(probe.stdout.take()).zip(probe.stderr.take());
        let ((stdin, stdout), stderr) = pipes.context("all streams are piped")?;
        Ok((Self { probe, report }, stdin, stdout, stderr))
    }

    /// Waits for the program to end by itself, as it has once its output is closed.
    pub fn wait(&mut self) -> Result<(Ending, Usage)> {
        self.probe.wait()?;
        probe::read(&self.report)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // The probe takes this to mean that nobody waits for its report.
        let _ = std::fs::remove_file(&self.report);
        let _ = self.probe.wait();
    }
}
