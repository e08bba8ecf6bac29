//! A running driver, and the protocol that all drivers speak.
//!
//! A driver first greets with a line for each function of the rules, such as `moves n[n] 255 k heaps`.
//! That is its name, the layout of its parameters, the largest number that they hold, and their names.
//! In a layout `n` is a number, `s` a string, and brackets a list. `ALPHABET "ab"` may follow,
//! and so may `PARTS`, if `moves` lists the parts that each move leaves.
//!
//! A request is one line, such as `moves 250 [[3,5],[4,5]]`. It names a function, the milliseconds that
//! it has, and the positions, where a letter is its code point. The driver sends each result at once, as
//! a line of JSON, and skips the remaining positions when its time is up. It knows nothing of games.
//!
//! A line `.` ends the greeting, and the replies to a request. In place of a result, `?` gives the reason
//! why a position is out of reach, and `!` starts an error, which runs to the end of the output.

use crate::lone_file::RUST_STDIN_NAME;
use anyhow::Result;
use bytesize::ByteSize;
use itertools::Itertools;
use sg_harness::driver::{Ending, Program, Session};
use std::io::{BufRead, Cursor, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// What every driver gives the rules.
pub const STACK_BYTES: u64 = 255 << 20;

const LONGEST_REPLY: usize = 64 << 20;
const PIPE_BYTES: usize = 1 << 16;
const LINES_OF_STDERR: usize = 8;

/// Why a reply did not come.
pub enum Stop {
    Deadline,
    OutOfReach(String),
    Error(String),
}

pub struct Process {
    session: Session,
    requests: ChildStdin,
    /// Each message is whole lines, or else empty, for a line that is too long.
    replies: Receiver<Vec<u8>>,
    unread: Cursor<Vec<u8>>,
    line: Vec<u8>,
    stderr: Option<JoinHandle<Vec<u8>>>,
    name: String,
    memory_limit: u64,
    /// Whether a `.` is still to come.
    is_busy: bool,
    has_failed: bool,
}

impl Process {
    /// `name` is that of the rules file. The greeting is to be read first.
    pub fn start(driver: &Program, name: &str, memory_limit: u64) -> Result<Self> {
        let mut driver = driver.clone();
        driver.probe = Some(crate::judge::own_executable()?);
        // The probe lets a program reach twice its limit.
        driver.memory_limit_kib = memory_limit / 1024 / 2;
        let (session, requests, stdout, stderr) = Session::start(&driver)?;
        let (sender, replies) = mpsc::sync_channel(16);
        thread::spawn(move || forward_lines(stdout, &sender));
        Ok(Self {
            session,
            requests,
            replies,
            unread: Cursor::default(),
            line: Vec::new(),
            stderr: Some(thread::spawn(move || end_of(stderr))),
            name: name.to_owned(),
            memory_limit,
            is_busy: true,
            has_failed: false,
        })
    }

    /// Whether it can take a request by then. It may still be at work on one that ran out of time.
    pub fn is_ready_by(&mut self, deadline: Instant) -> bool {
        while self.is_busy && !self.has_failed && self.reply(deadline).is_ok() {}
        !self.is_busy && !self.has_failed
    }

    /// `positions` is a JSON array of arrays, and is not empty.
    pub fn request(&mut self, function: &str, positions: &str, deadline: Instant) {
        let time = deadline.saturating_duration_since(Instant::now()).as_millis();
        let line = format!("{function} {} {positions}\n", time.min(u32::MAX.into()));
        // If the driver has died, then reading its reply says why.
        let _ = self.requests.write_all(line.as_bytes());
        self.is_busy = true;
    }

    /// The next line, or `None` after the last.
    pub fn reply(&mut self, deadline: Instant) -> Result<Option<&[u8]>, Stop> {
        let stop = match self.read_line(deadline).map(|()| self.line.split_first()) {
            Ok(Some((b'.', []))) => {
                self.is_busy = false;
                return Ok(None);
            }
            Ok(Some((b'?', reason))) => Stop::OutOfReach(String::from_utf8_lossy(reason).into()),
            Ok(Some((b'!', _))) => self.read_error(),
            Ok(_) => return Ok(Some(&self.line)),
            Err(Stop::Deadline) => return Err(Stop::Deadline),
            Err(stop) => stop,
        };
        self.has_failed = true;
        Err(stop)
    }

    fn read_line(&mut self, deadline: Instant) -> Result<(), Stop> {
        self.line.clear();
        while self.unread.read_until(b'\n', &mut self.line).is_ok_and(|count| count == 0) {
            match self.replies.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(lines) if lines.is_empty() => {
                    let limit = ByteSize(LONGEST_REPLY as u64);
                    return Err(Stop::OutOfReach(format!("the result takes more than {limit}")));
                }
                Ok(lines) => self.unread = Cursor::new(lines),
                Err(RecvTimeoutError::Timeout) => return Err(Stop::Deadline),
                Err(RecvTimeoutError::Disconnected) => return Err(self.cause_of_death()),
            }
        }
        self.line.pop();
        Ok(())
    }

    fn read_error(&mut self) -> Stop {
        let mut text = [&self.line[1..], b"\n"].concat();
        let _ = self.unread.read_to_end(&mut text);
        text.extend(self.replies.iter().flatten());
        Stop::Error(String::from_utf8_lossy(&text).trim_end().replace(RUST_STDIN_NAME, &self.name))
    }

    fn cause_of_death(&mut self) -> Stop {
        let (ending, usage) = match self.session.wait() {
            Ok(report) => report,
            Err(error) => return Stop::Error(format!("{error:#}")),
        };
        let stderr = self.stderr.take().and_then(|it| it.join().ok()).unwrap_or_default();
        let stderr = String::from_utf8_lossy(&stderr);
        let filled_a_stack = usage.peak_kib.is_some_and(|kib| kib * 1024 >= STACK_BYTES / 8 * 7);
        let status = match ending {
            Ending::OutOfMemory => {
                let limit = ByteSize(self.memory_limit);
                return Stop::OutOfReach(format!(
                    "the rules take more than {limit} (--memory-limit)"
                ));
            }
            Ending::Failure { status, .. } => status,
            _ => "exit status: 0".to_owned(),
        };
        // Rust says so. Otherwise it shows as a bad access, or on Windows as STATUS_STACK_OVERFLOW.
        if stderr.contains("has overflowed its stack")
            || (status.contains("SIGSEGV") || status.contains("SIGBUS")) && filled_a_stack
            || status.contains("0xc00000fd")
        {
            return Stop::OutOfReach("the recursion is too deep".to_owned());
        }
        if stderr.contains("memory allocation of") {
            return Stop::OutOfReach("there is not enough memory".to_owned());
        }
        let last_lines = stderr.lines().tail(LINES_OF_STDERR).map(|it| format!("{it:.500}\n"));
        Stop::Error(format!("{}the program ended ({status})", last_lines.format("")))
    }
}

fn forward_lines(mut stdout: ChildStdout, sender: &SyncSender<Vec<u8>>) {
    let (mut buffer, mut pending, mut short_reads) = (vec![0; PIPE_BYTES], Vec::new(), 0);
    while let Ok(count @ 1..) = stdout.read(&mut buffer) {
        let read = &buffer[..count];
        let whole = read.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        pending.extend_from_slice(&read[..whole]);
        if whole > 0 && sender.send(std::mem::take(&mut pending)).is_err() {
            return;
        }
        pending.extend_from_slice(&read[whole..]);
        if pending.len() > LONGEST_REPLY {
            let _ = sender.send(Vec::new());
            return;
        }
        // Waking this thread for each short reply would cost the driver more than most rules do.
        // The first few are not put off, so that a small request is answered at once.
        let is_short = count < PIPE_BYTES / 16 && !read.ends_with(b".\n");
        short_reads = if is_short { short_reads + 1 } else { 0 };
        if short_reads > 4 {
            thread::sleep(Duration::from_micros(300));
        }
    }
}

/// Reads it all, so that a flood blocks nothing, and keeps the end.
fn end_of(mut stderr: ChildStderr) -> Vec<u8> {
    let (mut buffer, mut kept) = (vec![0; PIPE_BYTES], Vec::new());
    while let Ok(count @ 1..) = stderr.read(&mut buffer) {
        kept.extend_from_slice(&buffer[..count]);
        if kept.len() > 2 * PIPE_BYTES {
            kept = kept.split_off(PIPE_BYTES);
        }
    }
    kept
}
