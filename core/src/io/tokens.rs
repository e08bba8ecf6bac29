//! Cuts the input into tokens, holding one read of it at a time.

use super::blanks::{self, WIDEST_SPACE, is_blank};
use super::channel::Link;
use super::lookahead::{BLOCK, Lookahead, MARGIN};

const READ_SIZE: usize = 1 << 16;

pub struct Tokens<'a> {
    link: Link<'a>,
    /// `MARGIN` zeros, the data up to `filled`, and at least `BLOCK` zeros.
    buffer: Vec<u8>,
    position: usize,
    filled: usize,
    lookahead: Lookahead,
    discarded_lines: u64,
    ended: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(link: Link<'a>) -> Self {
        let (buffer, lookahead) = (vec![0; MARGIN + BLOCK], Lookahead::new());
        Self {
            link,
            buffer,
            position: MARGIN,
            filled: MARGIN,
            lookahead,
            discarded_lines: 0,
            ended: false,
        }
    }

    /// Takes the next token if it is a `u64` in plain digits and has arrived whole.
    #[inline]
    pub fn next_plain_number(&mut self) -> Option<u64> {
        if self.lookahead.is_empty() {
            self.lookahead.fill(&self.buffer, self.position);
        }
        let (value, end) = self.lookahead.pop()?;
        self.position = end;
        Some(value)
    }

    /// Takes the next token, whatever it is. One of more than `longest` bytes may be cut short,
    /// though never to `longest`, so that an endless token can be refused.
    #[cfg_attr(bundled_as_c, inline(never))]
    pub fn advance(&mut self, longest: usize) -> &[u8] {
        self.lookahead.pop();
        self.skip_blanks();
        let mut length = 0;
        loop {
            let unread = &self.buffer[self.position..self.filled];
            length += unread[length..].iter().take_while(|&&byte| !is_blank(byte)).count();
            if length < unread.len() || length > longest + WIDEST_SPACE || !self.refill() {
                break;
            }
            // The last bytes may have turned out to begin a Unicode space.
            length = length.saturating_sub(WIDEST_SPACE);
        }
        self.position += length;
        &self.buffer[self.position - length..self.position]
    }

    /// The token just taken. It is empty if the input had ended instead.
    pub fn last(&self) -> &[u8] {
        self.buffer[MARGIN..self.position].rsplit(|&byte| is_blank(byte)).next().unwrap_or_default()
    }

    pub fn line_number(&self) -> u64 {
        1 + self.discarded_lines + blanks::count_newlines(&self.buffer[..self.position])
    }

    /// Moves to the start of the next token. False if there is none.
    pub fn skip_blanks(&mut self) -> bool {
        loop {
            while is_blank(self.buffer[self.position]) {
                self.position += 1;
            }
            let unread = &self.buffer[self.position..self.filled];
            let may_be_blank = unread.len() < WIDEST_SPACE && !unread.iter().any(u8::is_ascii);
            if !may_be_blank || !self.refill() {
                return self.position < self.filled;
            }
        }
    }

    /// Drops what has been taken, and reads once. False at the end of the input.
    fn refill(&mut self) -> bool {
        if self.position > MARGIN {
            self.discarded_lines = self.line_number() - 1;
            self.buffer.copy_within(self.position..self.filled, MARGIN);
            self.filled -= self.position - MARGIN;
            self.position = MARGIN;
        }
        let kept = self.filled;
        self.buffer.resize(kept + READ_SIZE + BLOCK, 0);
        if !self.ended {
            self.link.flush();
            self.filled +=
                self.link.device.borrow_mut().read(&mut self.buffer[kept..kept + READ_SIZE]);
            self.ended = self.filled == kept;
        }
        self.buffer[self.filled..self.filled + BLOCK].fill(0);
        blanks::flatten_unicode_spaces(&mut self.buffer[kept - WIDEST_SPACE..self.filled]);
        !self.ended
    }
}
