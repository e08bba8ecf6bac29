//! A local judge's side of an interactive problem.

use crate::verdict::Objection;
use itertools::Itertools;
use std::fmt::Display;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};

const LONGEST_LINE: usize = 1 << 24;
/// It stops a judge that would listen to a flood for ever.
const LONGEST_TRANSCRIPT: usize = 1 << 27;
const LINES_SHOWN: usize = 6;
const COLUMNS_SHOWN: usize = 200;

/// Lines to and from a running solution. Its transcript is what gets snapshotted.
///
/// The solution's clock runs while the judge thinks, so a judge should be quick. Once the judge is
/// content, the solution's input closes, and it may print nothing more but blank lines.
pub struct Dialogue {
    /// `None` once closed.
    to_solution: Option<ChildStdin>,
    from_solution: BufReader<ChildStdout>,
    transcript: Transcript,
    hung_up: bool,
}

/// How a dialogue went.
pub(crate) struct Record {
    pub(crate) transcript: Transcript,
    pub(crate) objection: Option<Objection>,
    /// The solution's output ended while the judge was still listening.
    pub(crate) hung_up: bool,
}

impl Dialogue {
    pub(crate) fn new(to_solution: ChildStdin, from_solution: ChildStdout) -> Self {
        Self {
            to_solution: Some(to_solution),
            from_solution: BufReader::new(from_solution),
            transcript: Transcript::default(),
            hung_up: false,
        }
    }

    /// Sends one line.
    pub fn send(&mut self, line: impl Display) {
        let line = format!("{line}\n");
        self.transcript.add(Side::Judge, &line);
        if let Some(pipe) = &mut self.to_solution {
            // A solution that has gone is noticed by the next `receive`, or by its status.
            let _ = pipe.write_all(line.as_bytes());
        }
    }

    /// Waits for one line, and trims its end. Fails if the solution has ended, if the line takes
    /// more than 16 MiB, or if the dialogue has taken 128 MiB.
    pub fn receive(&mut self) -> Result<String, String> {
        if self.transcript.is_full() {
            return Err("too much output: the dialogue passed 128 MiB".to_owned());
        }
        let line = self.next_line()?.ok_or("the solution ended while its line was awaited")?;
        self.note(&line);
        Ok(line)
    }

    /// Ends the dialogue with the judge's objection, if it has one.
    pub(crate) fn close(mut self, objection: Option<String>) -> Record {
        self.to_solution = None;
        let was_content = objection.is_none();
        let objection = objection.or_else(|| self.expect_silence().err());
        Record {
            transcript: self.transcript,
            hung_up: self.hung_up && (!was_content || objection.is_some()),
            objection: objection
                .map(|reason| Objection::wrong(format!("{reason:.COLUMNS_SHOWN$}"))),
        }
    }

    fn expect_silence(&mut self) -> Result<(), String> {
        while let Some(line) = self.next_line()? {
            if !line.is_empty() {
                self.note(&line);
                return Err("the solution printed after the end of the dialogue".to_owned());
            }
        }
        Ok(())
    }

    fn next_line(&mut self) -> Result<Option<String>, String> {
        let mut line = Vec::new();
        let mut pipe = (&mut self.from_solution).take(LONGEST_LINE as u64 + 1);
        pipe.read_until(b'\n', &mut line).map_err(|error| error.to_string())?;
        if line.len() > LONGEST_LINE {
            return Err("the solution printed a line of more than 16 MiB".to_owned());
        }
        self.hung_up = !line.ends_with(b"\n");
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim_end().to_owned()))
    }

    fn note(&mut self, line: &str) {
        self.transcript.add(Side::Solution, line);
        if !self.hung_up {
            self.transcript.add(Side::Solution, "\n");
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Judge,
    Solution,
}

/// What both sides said, with the speaker before each line.
#[derive(Default)]
pub(crate) struct Transcript {
    text: String,
    last_speaker: Option<Side>,
    has_lost_its_start: bool,
}

impl Transcript {
    /// The words may start or end within a line.
    pub(crate) fn add(&mut self, side: Side, words: &str) {
        if self.text.len() > LONGEST_TRANSCRIPT {
            self.text.clear();
            (self.last_speaker, self.has_lost_its_start) = (None, true);
        }
        for piece in words.split_inclusive('\n') {
            if self.is_within_a_line() && self.last_speaker != Some(side) {
                self.text.push('\n');
            }
            if !self.is_within_a_line() {
                self.text += if side == Side::Judge { "judge:    " } else { "solution: " };
            }
            self.text += piece;
            self.last_speaker = Some(side);
        }
    }

    pub(crate) fn into_text(self) -> String {
        if self.is_within_a_line() { self.text + "\n" } else { self.text }
    }

    pub(crate) fn last_lines(&self) -> String {
        let lines = self.text.lines().rev().take(LINES_SHOWN).collect_vec();
        lines.iter().rev().map(|line| format!("{line:.COLUMNS_SHOWN$}")).join("\n")
    }

    /// For a dialogue that ran out of time.
    pub(crate) fn who_waited(&self) -> &'static str {
        match (self.last_speaker, self.is_within_a_line()) {
            (None, _) => "each side waited for the other's first line; does each flush its output?",
            (Some(Side::Judge), false) => {
                "the judge waited for the solution; does the solution flush after each line?"
            }
            (Some(Side::Solution), true) => {
                "the judge waited for the rest of the solution's line; end each line, and flush it"
            }
            (Some(Side::Solution), false) => {
                "the solution spoke last, and waited for the judge; does the judge flush its reply, \
                 or does it want another line?"
            }
            (Some(Side::Judge), true) => {
                "the solution waited for the rest of the judge's line; end each line, and flush it"
            }
        }
    }

    fn is_full(&self) -> bool {
        self.has_lost_its_start || self.text.len() > LONGEST_TRANSCRIPT
    }

    fn is_within_a_line(&self) -> bool {
        !self.text.is_empty() && !self.text.ends_with('\n')
    }
}
