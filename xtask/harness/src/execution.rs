//! Runs a program once, within a time limit.

use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// Past this, the pipe is closed on a program that prints without end.
const MOST_OUTPUT: u64 = 256 << 20;

pub struct Execution {
    /// `None` if the program was killed at the time limit.
    pub status: Option<ExitStatus>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

impl Execution {
    /// The input comes from a file, as it does on a judge.
    pub fn of(executable: &Path, input: &[u8], time_limit: Duration) -> Result<Self> {
        let mut command = Command::new(executable);
        command.stdin(as_file(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let start = Instant::now();
        let mut child =
            command.spawn().with_context(|| format!("cannot run {}", executable.display()))?;
        let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
        thread::scope(|scope| {
            let readers = [scope.spawn(|| drain(stdout)), scope.spawn(|| drain(stderr))];
            let status = child.wait_timeout(time_limit)?;
            let time = start.elapsed();
            if status.is_none() {
                child.kill()?;
                child.wait()?;
            }
            let [stdout, stderr] =
                readers.map(|reader| reader.join().expect("reading a pipe does not panic"));
            Ok(Self { status, stdout: stdout?, stderr: stderr?, time })
        })
    }
}

fn as_file(bytes: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}

fn drain(pipe: Option<impl Read>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if let Some(pipe) = pipe {
        pipe.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
