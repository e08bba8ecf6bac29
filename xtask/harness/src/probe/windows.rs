//! A Job Object holds the program and whatever it starts.

#![expect(unsafe_code, reason = "the safe wrappers of Job Objects do not tell their memory")]

use crate::execution::Usage;
use std::cell::Cell;
use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;
use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as JobLimits, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, GetProcessTimes};

/// A program and whatever it starts.
pub struct Family {
    /// Only the end of the probe closes it, however that comes, and the whole job ends then.
    job: HANDLE,
    peak_bytes: Cell<usize>,
}

impl Family {
    /// The probe joins the job first, so that the program is in it from its first instruction.
    pub fn start(command: &mut Command) -> io::Result<(Self, Child)> {
        let mut limits = JobLimits::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (class, bytes) = (JobObjectExtendedLimitInformation, size_of::<JobLimits>() as u32);
        // SAFETY: null asks for a job with no name and the default rights.
        let job = unsafe { CreateJobObjectW(null(), null()) };
        // SAFETY: the job is open, and `limits` has the type and the size that `class` asks for.
        let has_joined = !job.is_null()
            && unsafe {
                SetInformationJobObject(job, class, (&raw const limits).cast(), bytes) != 0
                    && AssignProcessToJobObject(job, GetCurrentProcess()) != 0
            };
        if !has_joined {
            return Err(io::Error::last_os_error());
        }
        Ok((Self { job, peak_bytes: Cell::new(0) }, command.spawn()?))
    }

    /// Ctrl-C reaches the probe itself.
    pub fn is_abandoned(&self) -> bool {
        false
    }

    /// The most that one process of the job has committed, or that the program has had resident.
    /// Wine tells only the second, and only while the program runs.
    pub fn used_kib(&self, child: &Child) -> Option<u64> {
        let (mut limits, mut counters) = (JobLimits::default(), PROCESS_MEMORY_COUNTERS::default());
        let (class, bytes) = (JobObjectExtendedLimitInformation, size_of::<JobLimits>() as u32);
        // SAFETY: both handles are open, and each buffer has the type and the size that is stated.
        // A call that fails leaves its zeros.
        unsafe {
            QueryInformationJobObject(self.job, class, (&raw mut limits).cast(), bytes, null_mut());
            let bytes = size_of::<PROCESS_MEMORY_COUNTERS>() as u32;
            GetProcessMemoryInfo(child.as_raw_handle(), &raw mut counters, bytes);
        }
        let peak = limits
            .PeakProcessMemoryUsed
            .max(counters.PeakWorkingSetSize)
            .max(self.peak_bytes.get());
        self.peak_bytes.set(peak);
        (peak > 0).then_some(peak as u64 / 1024)
    }

    pub fn end(self, mut child: Child, wall: Duration) -> io::Result<Usage> {
        let peak_kib = self.used_kib(&child);
        child.kill().and_then(|()| child.wait())?;
        Ok(Usage { wall, cpu: cpu_time(&child), peak_kib })
    }
}

fn cpu_time(child: &Child) -> Option<Duration> {
    let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is open, and each pointer leads to a `FILETIME`.
    let is_known = unsafe {
        GetProcessTimes(child.as_raw_handle(), &mut start, &mut end, &mut kernel, &mut user) != 0
    };
    let ticks = |it: FILETIME| u64::from(it.dwHighDateTime) << 32 | u64::from(it.dwLowDateTime);
    is_known.then(|| Duration::from_nanos(100 * (ticks(kernel) + ticks(user))))
}

pub fn own_streams() -> io::Result<[File; 2]> {
    let stdout = io::stdout().as_handle().try_clone_to_owned()?;
    Ok([stdout.into(), io::stderr().as_handle().try_clone_to_owned()?.into()])
}
