//! Text that remembers where its lines came from.

use crate::source::Location;
use std::ops::Range;

#[derive(Default)]
pub struct Writer {
    text: String,
    finished_lines: usize,
    /// By line, in order.
    origins: Vec<(usize, Location)>,
    /// The bytes that each library takes, in order.
    pub libraries: Vec<Range<usize>>,
}

impl Writer {
    pub fn write(&mut self, text: &str) {
        self.text.push_str(text);
        self.finished_lines += text.matches('\n').count();
    }

    pub fn append(&mut self, other: &Self) {
        for (line, origin) in &other.origins {
            self.credit(line - 1, origin.clone());
        }
        let start = self.text.len();
        self.libraries.extend(other.libraries.iter().map(|it| start + it.start..start + it.end));
        self.write(&other.text);
    }

    /// Notes the origin of the line that lies `offset` after the one being written.
    pub fn credit(&mut self, offset: usize, origin: Location) {
        let line = self.finished_lines + 1 + offset;
        if self.origins.last().is_none_or(|&(last, _)| last < line) {
            self.origins.push((line, origin));
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where a line, counted from 1, came from.
    pub fn origin(&self, line: usize) -> Option<&Location> {
        let after = self.origins.partition_point(|&(start, _)| start <= line);
        self.origins[..after].last().map(|(_, origin)| origin)
    }
}
