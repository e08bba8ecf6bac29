//! Cuts the input into tokens, holding one read of it at a time.

pub struct Tokens<'a> {
    /// Appends more input, or nothing at its end.
    receive: &'a mut dyn FnMut(&mut Vec<u8>),
    has_ended: bool,
    pub buffer: Vec<u8>,
    /// Where the token just taken ends, and the unread input starts.
    pub end: usize,
    /// Where the last token that was taken here starts. The readers of integers move only `end`.
    start: usize,
    dropped_lines: u64,
}

impl<'a> Tokens<'a> {
    pub fn new(receive: &'a mut dyn FnMut(&mut Vec<u8>)) -> Self {
        Self { receive, has_ended: false, buffer: Vec::new(), end: 0, start: 0, dropped_lines: 0 }
    }

    /// The token just taken. It is empty if the input had ended instead.
    pub fn last(&self) -> &[u8] {
        let is_space = |byte: &u8| matches!(byte, b' ' | b'\t'..=b'\r');
        self.buffer[self.start..self.end].rsplit(is_space).next().unwrap_or_default()
    }

    /// The line in which the unread input starts, counted from 1.
    pub fn line_number(&self) -> u64 {
        // A count that fits a byte lets one vector hold sixteen counters.
        let count = |part: &[u8]| part.iter().fold(0, |sum, &byte| sum + u8::from(byte == b'\n'));
        let parts = self.buffer[..self.end].chunks(224);
        1 + self.dropped_lines + parts.map(|part| u64::from(count(part))).sum::<u64>()
    }

    /// Moves to the start of the next token. False if there is none.
    pub fn skip_blanks(&mut self) -> bool {
        loop {
            self.start = self.end;
            match self.blank_width() {
                0 => return self.end < self.buffer.len(),
                width => self.end += width,
            }
        }
    }

    /// Takes the next token. One of more than `longest` bytes may be cut short, though never to
    /// `longest`, so that an endless token can be refused.
    pub fn take(&mut self, longest: usize) -> &[u8] {
        self.skip_blanks();
        while self.end - self.start <= longest && self.blank_width() == 0 {
            let Some((_, rest)) = self.buffer[self.end..].split_first() else { break };
            let plain = rest.iter().take_while(|byte| byte.is_ascii_graphic());
            self.end += 1 + plain.count();
        }
        &self.buffer[self.start..self.end]
    }

    /// The bytes of the next character if it is a blank, and otherwise 0. Waits for it to arrive.
    fn blank_width(&mut self) -> usize {
        loop {
            match self.buffer[self.end..] {
                // ASCII white space, and Ctrl-Z.
                [b' ' | b'\t'..=b'\r' | 0x1A, ..] => return 1,
                // The no-break space.
                [0xC2, 0xA0, ..] => return 2,
                // From the en space to the zero-width space, and the narrow no-break space.
                [0xE2, 0x80, 0x80..=0x8B | 0xAF, ..] => return 3,
                // The ideographic space and the byte order mark.
                [0xE3, 0x80, 0x80, ..] | [0xEF, 0xBB, 0xBF, ..] => return 3,
                // The character has not arrived whole.
                [] | [0xC2..=0xEF] | [0xE2..=0xEF, 0x80..=0xBF] if !self.has_ended => self.refill(),
                _ => return 0,
            }
        }
    }

    /// Drops what comes before the token, and reads once.
    #[cold]
    fn refill(&mut self) {
        // A token that fills many reads is not searched for lines at each of them.
        if self.start > 0 {
            self.dropped_lines = self.line_number() - 1;
        }
        self.buffer.drain(..self.start);
        (self.start, self.end) = (0, self.end - self.start);
        let kept = self.buffer.len();
        (self.receive)(&mut self.buffer);
        self.has_ended = self.buffer.len() == kept;
    }
}
