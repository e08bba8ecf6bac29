//! `sg-probe REPORT_FILE TIME_LIMIT_MS PROGRAM [ARGUMENT]...` runs a program on this process's
//! standard streams, and writes what it used to a file.
//!
//! On Linux a child's peak memory starts from its parent's, so the parent must be as small as this.
//! The report is `wall-µs cpu-µs peak-KiB ending`, where the ending is `timeout`, `success`, or a
//! description of the failure. What cannot be measured is `-`.

use std::error::Error;
use std::ffi::OsString;
use std::process::Command;
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let [report, time_limit, program, arguments @ ..] = arguments.as_slice() else {
        return Err("usage: sg-probe REPORT_FILE TIME_LIMIT_MS PROGRAM [ARGUMENT]...".into());
    };
    let time_limit = Duration::from_millis(time_limit.to_string_lossy().parse()?);

    let start = Instant::now();
    let mut child = Command::new(program).args(arguments).spawn()?;
    let status = child.wait_timeout(time_limit)?;
    let wall = start.elapsed().as_micros();
    let ending = match status {
        Some(status) if status.success() => "success".to_owned(),
        Some(status) => status.to_string(),
        None => {
            child.kill()?;
            child.wait()?;
            "timeout".to_owned()
        }
    };
    Ok(std::fs::write(report, format!("{wall} {} {ending}", cpu_and_memory()?))?)
}

#[cfg(unix)]
fn cpu_and_memory() -> Result<String, Box<dyn Error>> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let units_in_kib = if cfg!(target_os = "macos") { 1024 } else { 1 };
    Ok(format!(
        "{} {}",
        (usage.user_time() + usage.system_time()).num_microseconds(),
        usage.max_rss() / units_in_kib
    ))
}

#[cfg(not(unix))]
fn cpu_and_memory() -> Result<String, Box<dyn Error>> {
    Ok("- -".to_owned())
}
