//! A process between the judge and a program, which measures the program and leaves none of its
//! processes behind.
//!
//! On Linux a child's peak memory starts from what it inherits, so the parent must be one that has
//! done nothing yet. It is a second run of the command's own executable, so nothing has to be built.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use crate::execution::{Ending, Program, Usage, watch};
use anyhow::{Context, Result};
use std::fs::File;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;
use system::Family;

const FLAG: &str = "--as-probe";

/// A near miss runs to its end, and so shows how much memory it needs.
const TIMES_THE_MEMORY_LIMIT: u64 = 2;

type Report = Result<(Ending, Usage), String>;

pub(crate) fn command(probe: &Path, program: &Program, report: &Path) -> Result<Command> {
    let mut command = Command::new(probe);
    command.arg(FLAG).arg(serde_json::to_string(program)?).arg(report);
    Ok(command)
}

pub(crate) fn read(report: &Path) -> Result<(Ending, Usage)> {
    let report: Report =
        serde_json::from_slice(&fs_err::read(report)?).context("its probe gave no report")?;
    report.map_err(anyhow::Error::msg)
}

/// Does a probe's job, if this process was started as one. It must be the first thing in `main`.
pub fn serve() -> Option<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next()? != FLAG {
        return None;
    }
    let program = serde_json::from_slice(arguments.next()?.as_encoded_bytes()).ok()?;
    let file = arguments.next()?;
    let report: Report = measure(&program, file.as_ref()).map_err(|error| format!("{error:#}"));
    // A file that is gone stays so.
    let opened = File::options().write(true).open(file);
    let written = opened.is_ok_and(|file| serde_json::to_writer(file, &report).is_ok());
    Some(if written { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The program is stopped as soon as nobody waits for the `report`.
fn measure(program: &Program, report: &Path) -> Result<(Ending, Usage)> {
    let [stdout, stderr] = system::own_streams()?;
    let most_kib = program.memory_limit_kib.saturating_mul(TIMES_THE_MEMORY_LIMIT);
    let start = Instant::now();
    let (family, mut child) = Family::start(&mut program.command()?)?;
    let ending = watch(program, &mut child, [&stdout, &stderr], |child| {
        if family.is_abandoned() || !report.exists() {
            let _ = fs_err::remove_file(report);
            return Some(Ending::Timeout);
        }
        family.used_kib(child).is_some_and(|kib| kib > most_kib).then_some(Ending::OutOfMemory)
    });
    let usage = family.end(child, start.elapsed())?;
    Ok((ending?, usage))
}
