//! The main thread's stack: a limit of the process on Linux, and a field of the executable on
//! Windows and macOS.

use std::io;
use std::process::Command;

/// Apple's linker refuses more on ARM.
const LARGEST_ON_MACOS: u64 = 512 << 20;
/// Apple's linker wants whole pages.
const PAGE_ON_MACOS: u64 = 16 << 10;

/// The most that a program can be given here.
pub fn largest_stack() -> io::Result<u64> {
    #[cfg(target_os = "linux")]
    return Ok(nix::sys::resource::getrlimit(nix::sys::resource::Resource::RLIMIT_STACK)?.1);
    #[cfg(not(target_os = "linux"))]
    Ok(if cfg!(target_os = "macos") { LARGEST_ON_MACOS } else { u64::MAX })
}

/// What to tell the linker, where the executable decides.
pub fn stack_link_argument(bytes: u64, is_microsofts: bool) -> Option<String> {
    if is_microsofts {
        Some(format!("/STACK:{bytes}"))
    } else if cfg!(windows) {
        Some(format!("-Wl,--stack,{bytes}"))
    } else if cfg!(target_os = "macos") {
        let bytes = bytes.min(LARGEST_ON_MACOS).next_multiple_of(PAGE_ON_MACOS);
        Some(format!("-Wl,-stack_size,{bytes:#x}"))
    } else {
        None
    }
}

/// Gives the command this much, or as much as the hard limit allows.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "`Command` has no safe way to set a limit")]
pub(crate) fn give(command: &mut Command, bytes: u64) -> io::Result<()> {
    use nix::sys::resource::{Resource, setrlimit};
    use std::os::unix::process::CommandExt;

    let hard = largest_stack()?;
    let set = move || Ok(setrlimit(Resource::RLIMIT_STACK, bytes.min(hard), hard)?);
    // SAFETY: between `fork` and `exec`, `set` makes one system call, and neither allocates nor locks.
    unsafe { command.pre_exec(set) };
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn give(_: &mut Command, _: u64) -> io::Result<()> {
    Ok(())
}
