//! `sg-probe REPORT_FILE TIME_LIMIT_MS MOST_KIB PROGRAM [ARGUMENT]...` runs a program on this
//! process's standard streams, writes what it used to a file, and leaves none of its processes behind.
//!
//! On Linux a child's peak memory starts from its parent's, so the parent must be as small as this.
//! The report is `wall-µs cpu-µs peak-KiB ending`, where the ending is `timeout`, `success`, or a
//! description of the failure. What cannot be measured is `-`.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "elsewhere.rs")]
mod system;

use std::error::Error;
use std::ffi::OsString;
use std::process::Command;
use std::time::{Duration, Instant};
use system::Family;
use wait_timeout::ChildExt;

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let [report, time_limit, most_kib, program, arguments @ ..] = arguments.as_slice() else {
        return Err("usage: sg-probe REPORT_FILE TIME_LIMIT_MS MOST_KIB PROGRAM...".into());
    };
    let time_limit = Duration::from_millis(time_limit.to_string_lossy().parse()?);
    let most_kib: u64 = most_kib.to_string_lossy().parse()?;

    let start = Instant::now();
    let mut family = Family::start(Command::new(program).args(arguments))?;
    let ending = loop {
        let time_left = time_limit.saturating_sub(start.elapsed());
        match family.child.wait_timeout(time_left.min(BETWEEN_LOOKS))? {
            Some(status) if status.success() => break "success".to_owned(),
            Some(status) => break status.to_string(),
            None if family.is_abandoned() => return Ok(family.end()?),
            None if family.resident_kib() > Some(most_kib) => break "out of memory".to_owned(),
            None if time_left.is_zero() => break "timeout".to_owned(),
            None => {}
        }
    };
    let wall = start.elapsed().as_micros();
    family.end()?;
    Ok(std::fs::write(report, format!("{wall} {} {ending}", system::cpu_and_memory()?))?)
}
