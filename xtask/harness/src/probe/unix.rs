use crate::execution::Usage;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::{Pid, getppid, setpgid};
use std::fs::{self, File};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

/// A program and whatever it starts.
pub struct Family {
    head: Pid,
    caller: Pid,
}

impl Family {
    #[expect(unsafe_code, reason = "`Command` has no safe way to ask for a `fork`")]
    pub fn start(command: &mut Command) -> io::Result<(Self, Child)> {
        let caller = getppid();
        // Ctrl-C cannot reach the child's group, so the probe steps out of its way to clean up after it.
        setpgid(Pid::this(), Pid::this())?;
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        // A hook makes it a true `fork`. Without one, the child shares this process's memory until
        // `exec`, and its peak counts every page of code that the probe has touched.
        // SAFETY: the hook does nothing.
        unsafe { command.pre_exec(|| Ok(())) };
        let child = command.process_group(0).spawn()?;
        Ok((Self { head: Pid::from_raw(child.id() as i32), caller }, child))
    }

    /// Whether the process that waits for the report has gone.
    pub fn is_abandoned(&self) -> bool {
        getppid() != self.caller
    }

    /// Only Linux tells while the program runs.
    pub fn used_kib(&self, _: &Child) -> Option<u64> {
        status_field(self.head, "VmRSS")
    }

    pub fn end(self, mut child: Child, wall: Duration) -> io::Result<Usage> {
        // It fails if all have ended already.
        let _ = killpg(self.head, Signal::SIGKILL);
        child.kill().and_then(|()| child.wait())?;
        // On Linux, those that left the group have become children of the probe.
        while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok() {
            for orphan in own_children()? {
                kill(orphan, Signal::SIGKILL)?;
                waitpid(orphan, None)?;
            }
        }
        usage(wall)
    }
}

fn own_children() -> io::Result<Vec<Pid>> {
    let mut children = Vec::new();
    for entry in fs::read_dir("/proc")? {
        if let Ok(process) = entry?.file_name().to_string_lossy().parse().map(Pid::from_raw)
            && status_field(process, "PPid") == Some(std::process::id().into())
        {
            children.push(process);
        }
    }
    Ok(children)
}

fn status_field(process: Pid, name: &str) -> Option<u64> {
    let status = fs::read(format!("/proc/{process}/status")).ok()?;
    // The process's name may be cut inside a character.
    let status = String::from_utf8_lossy(&status);
    status.split_once(&format!("\n{name}:"))?.1.split_whitespace().next()?.parse().ok()
}

pub fn own_streams() -> io::Result<[File; 2]> {
    let stdout = io::stdout().as_fd().try_clone_to_owned()?;
    Ok([stdout.into(), io::stderr().as_fd().try_clone_to_owned()?.into()])
}

fn usage(wall: Duration) -> io::Result<Usage> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let units_in_kib = if cfg!(target_os = "macos") { 1024 } else { 1 };
    let cpu = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok(Usage {
        wall,
        cpu: Some(Duration::from_micros(cpu as u64)),
        peak_kib: Some(usage.max_rss() as u64 / units_in_kib),
    })
}
