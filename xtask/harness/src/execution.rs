//! Runs a program once, within its limits.

use crate::capture::Capture;
use crate::{probe, stack};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};
use tempfile::NamedTempFile;
use wait_timeout::ChildExt;

/// For a stream whose right size is not known. It takes disk, not memory.
pub(crate) const MOST_BYTES_A_STREAM: u64 = 256 << 20;
/// What is loaded of a stream that only serves to explain a failure.
const BYTES_TO_EXPLAIN: u64 = 1 << 20;

/// A program, and how to run it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Program {
    pub executable: PathBuf,
    pub arguments: Vec<String>,
    /// Variables to set, beside those that it inherits.
    pub environment: Vec<(String, String)>,
    /// Where it runs, if not in the current folder.
    pub folder: Option<PathBuf>,
    pub time_limit: Duration,
    /// It counts only where there is a probe to measure it.
    pub memory_limit_kib: u64,
    pub output_limit: u64,
    /// For the main thread, on Linux. Elsewhere the linker decides.
    pub stack_bytes: Option<u64>,
    /// An executable that calls [`probe::serve`], to measure CPU time and memory and to stop stray processes.
    pub probe: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Success,
    Failure { code: Option<i32>, status: String },
    Timeout,
    OutOfMemory,
    FloodedStdout,
    FloodedStderr,
}

impl Ending {
    /// What a program that is no solution did wrong, to follow its name.
    pub(crate) fn complaint(&self, time_limit: Duration) -> String {
        match self {
            Self::Success => "ended".to_owned(),
            Self::Failure { status, .. } => format!("failed ({status})"),
            Self::Timeout => format!("took more than {time_limit:.1?}"),
            Self::OutOfMemory => "ran out of memory".to_owned(),
            Self::FloodedStdout | Self::FloodedStderr => "printed without end".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub wall: Duration,
    pub cpu: Option<Duration>,
    pub peak_kib: Option<u64>,
}

pub struct Execution<T = Vec<u8>> {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: T,
    pub stderr: T,
}

struct Running<'a> {
    program: &'a Program,
    child: Child,
    start: Instant,
    probe_report: Option<NamedTempFile>,
    stdout: Capture,
    stderr: Capture,
}

impl Program {
    pub fn new(executable: impl Into<PathBuf>, time_limit: Duration) -> Self {
        Self {
            executable: executable.into(),
            arguments: Vec::new(),
            environment: Vec::new(),
            folder: None,
            time_limit,
            memory_limit_kib: u64::MAX,
            output_limit: MOST_BYTES_A_STREAM,
            stack_bytes: None,
            probe: None,
        }
    }

    /// Keeps only the start of stderr, and of the output of a run that failed.
    pub fn run(&self, input: &[u8]) -> Result<Execution> {
        let Execution { ending, usage, stdout, stderr } = self.run_on(&Capture::of(input)?)?;
        let kept = if ending == Ending::Success { u64::MAX } else { BYTES_TO_EXPLAIN };
        let (stdout, stderr) = (stdout.start(kept)?, stderr.start(BYTES_TO_EXPLAIN)?);
        Ok(Execution { ending, usage, stdout, stderr })
    }

    pub(crate) fn run_on(&self, input: &Capture) -> Result<Execution<Capture>> {
        self.start(Some(input))?.finish()
    }

    /// `talk` gets the program's pipes, and they close when it returns.
    pub(crate) fn converse<T: Send>(
        &self,
        talk: impl FnOnce(ChildStdin, ChildStdout) -> T + Send,
    ) -> Result<(Execution<Capture>, T)> {
        let mut running = self.start(None)?;
        let pipes = running.child.stdin.take().zip(running.child.stdout.take());
        let (stdin, stdout) = pipes.context("both streams are piped")?;
        thread::scope(|scope| {
            let talk = scope.spawn(|| talk(stdin, stdout));
            let execution = running.finish()?;
            Ok((execution, talk.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))))
        })
    }

    /// The program itself, without its probe.
    pub(crate) fn command(&self) -> io::Result<Command> {
        let mut command = Command::new(&self.executable);
        // Printing a backtrace takes over 30 MB, which would turn a crash into an MLE.
        command.args(&self.arguments).env("RUST_BACKTRACE", "0").envs(self.environment.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        if let Some(bytes) = self.stack_bytes {
            stack::give(&mut command, bytes)?;
        }
        Ok(command)
    }

    /// With no input, it reads from a pipe and writes to one.
    fn start(&self, input: Option<&Capture>) -> Result<Running<'_>> {
        let (mut command, probe_report) = match &self.probe {
            Some(probe) => {
                let report = NamedTempFile::new()?;
                (probe::command(probe, self, report.path())?, Some(report))
            }
            None => (self.command()?, None),
        };
        let (stdout, stderr) = (Capture::empty()?, Capture::empty()?);
        match input {
            Some(input) => command.stdin(input.stream()?).stdout(stdout.stream()?),
            None => command.stdin(Stdio::piped()).stdout(Stdio::piped()),
        };
        command.stderr(stderr.stream()?);
        let start = Instant::now();
        let child = command.spawn().with_context(|| self.cannot_run())?;
        Ok(Running { program: self, child, start, probe_report, stdout, stderr })
    }

    fn cannot_run(&self) -> String {
        format!("cannot run {}", self.executable.display())
    }
}

impl Running<'_> {
    fn finish(self) -> Result<Execution<Capture>> {
        let Self { program, mut child, start, probe_report, stdout, stderr } = self;
        let (ending, usage) = match probe_report {
            Some(report) => {
                child.wait()?;
                probe::read(report.path()).with_context(|| program.cannot_run())?
            }
            None => {
                let ending = watch(program, &mut child, [&stdout.0, &stderr.0], |_| None);
                let wall = start.elapsed();
                child.kill().and_then(|()| child.wait())?;
                (ending?, Usage { wall, cpu: None, peak_kib: None })
            }
        };
        Ok(Execution { ending, usage, stdout, stderr })
    }
}

/// A shorter wait would stop a flood sooner, and take more of the processor from the program.
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// `objection` may name another reason to stop. The child is left for the caller to kill.
pub(crate) fn watch(
    program: &Program,
    child: &mut Child,
    [stdout, stderr]: [&File; 2],
    objection: impl Fn(&Child) -> Option<Ending>,
) -> io::Result<Ending> {
    let start = Instant::now();
    loop {
        let time_left = program.time_limit.saturating_sub(start.elapsed());
        let status = child.wait_timeout(time_left.min(BETWEEN_LOOKS))?;
        if holds_more(stdout, program.output_limit) {
            return Ok(Ending::FloodedStdout);
        }
        if holds_more(stderr, MOST_BYTES_A_STREAM) {
            return Ok(Ending::FloodedStderr);
        }
        match status {
            Some(status) if status.success() => return Ok(Ending::Success),
            Some(status) => {
                return Ok(Ending::Failure { code: status.code(), status: status.to_string() });
            }
            None if time_left.is_zero() => return Ok(Ending::Timeout),
            None => {}
        }
        if let Some(ending) = objection(child) {
            return Ok(ending);
        }
    }
}

/// A pipe may have no size.
fn holds_more(stream: &File, bytes: u64) -> bool {
    stream.metadata().is_ok_and(|metadata| metadata.len() > bytes)
}
