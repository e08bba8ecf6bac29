//! Without Unix, only the program itself is stopped, and only its wall time is known.

use std::io;
use std::process::{Child, Command};

pub struct Family {
    pub child: Child,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self { child: command.spawn()? })
    }

    pub fn is_abandoned(&self) -> bool {
        false
    }

    pub fn resident_kib(&self) -> Option<u64> {
        None
    }

    pub fn end(mut self) -> io::Result<()> {
        self.child.kill()?;
        self.child.wait().map(drop)
    }
}

pub fn cpu_and_memory() -> io::Result<String> {
    Ok("- -".to_owned())
}
