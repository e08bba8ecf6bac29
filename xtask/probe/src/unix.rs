use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{Signal, killpg};
use nix::sys::time::TimeValLike;
use nix::unistd::{Pid, getppid, setpgid};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

/// A program and whatever it starts.
pub struct Family {
    pub child: Child,
    caller: Pid,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let caller = getppid();
        // Ctrl-C cannot reach the child's group, so the probe steps out of its way to clean up after it.
        setpgid(Pid::this(), Pid::this())?;
        Ok(Self { child: command.process_group(0).spawn()?, caller })
    }

    /// Whether the process that waits for the report has gone.
    pub fn is_abandoned(&self) -> bool {
        getppid() != self.caller
    }

    /// Only Linux tells while the program runs.
    pub fn resident_kib(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        status.split_once("\nVmRSS:")?.1.split_whitespace().next()?.parse().ok()
    }

    pub fn end(mut self) -> io::Result<()> {
        // It fails if all have ended already.
        let _ = killpg(Pid::from_raw(self.child.id() as i32), Signal::SIGKILL);
        self.child.wait().map(drop)
    }
}

pub fn cpu_and_memory() -> io::Result<String> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let units_in_kib = if cfg!(target_os = "macos") { 1024 } else { 1 };
    let cpu = usage.user_time() + usage.system_time();
    Ok(format!("{} {}", cpu.num_microseconds(), usage.max_rss() / units_in_kib))
}
