//! Compares an output with the answer. Both texts are read as streams.

mod excerpt;
mod hint;
#[cfg(test)]
mod tests;
mod visible;

use crate::capture::Capture;
use excerpt::Place;
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, Read};
use visible::{Origin, Visible};

/// How much of each text is held at once.
const PIECE_BYTES: u64 = 1 << 16;

/// Room for any right output, in multiples of the answer: for CRs and trailing spaces, or for more digits.
const TIMES_THE_ANSWER: u64 = 4;
const TIMES_A_ROUNDED_ANSWER: u64 = 16;
/// With this much more, stray debug lines still get a diff.
const SPARE_BYTES: u64 = 1 << 20;

/// What must be the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Unit {
    Bytes,
    /// The kind of line end, trailing spaces and final blank lines do not count.
    #[default]
    Lines,
    /// All white space is alike.
    Tokens,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Tolerance {
    /// Numbers are compared as text.
    #[default]
    AsText,
    /// A decimal may have either error.
    Within { absolute: f64, relative: f64 },
}

impl Tolerance {
    pub const fn either(error: f64) -> Self {
        Self::Within { absolute: error, relative: error }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub unit: Unit,
    /// Of the letters of ASCII.
    pub ignore_case: bool,
    pub tolerance: Tolerance,
}

impl Comparison {
    /// No right output is longer.
    pub(crate) fn output_limit(self, answer_bytes: u64) -> u64 {
        let times = if self.rounds() { TIMES_A_ROUNDED_ANSWER } else { TIMES_THE_ANSWER };
        times * answer_bytes + SPARE_BYTES
    }

    /// A diff of the surroundings of the first difference, if there is one.
    pub(crate) fn objection(
        self,
        output: &Capture,
        answer: &Capture,
    ) -> io::Result<Option<String>> {
        if Self::default().first_difference(answer.reader()?, output.reader()?)?.is_none() {
            return Ok(None);
        }
        let expected = || answer.reader().map(|text| Visible::new(text, Origin::Person));
        let printed = || output.reader().map(|text| Visible::new(text, Origin::Program));
        let Some([in_answer, in_output]) = self.first_difference(expected()?, printed()?)? else {
            let is_exact = self.unit == Unit::Bytes
                && self.first_difference(answer.reader()?, output.reader()?)?.is_some();
            return Ok(is_exact.then(|| "it must match byte for byte\n".to_owned()));
        };
        let in_answer = Place::after(expected()?.take(in_answer))?;
        let in_output = Place::after(printed()?.take(in_output))?;
        excerpt::diff((expected()?, in_answer), (printed()?, in_output)).map(Some)
    }

    /// Its offsets in the answer and in the output.
    fn first_difference(
        self,
        mut answer: impl BufRead,
        mut output: impl BufRead,
    ) -> io::Result<Option<[u64; 2]>> {
        let mut offsets = [self.skip_gap(&mut answer)?, self.skip_gap(&mut output)?];
        loop {
            let (expected, in_answer) = self.piece(&mut answer)?;
            let (printed, in_output) = self.piece(&mut output)?;
            if !self.accepts(&expected, &printed) {
                let pairs = expected.chunks(1).zip(printed.chunks(1));
                let alike = pairs.take_while(|(a, b)| self.is_same_text(a, b)).count();
                return Ok(Some(offsets.map(|offset| offset + alike as u64)));
            }
            if expected.is_empty() {
                return Ok(None);
            }
            offsets = [offsets[0] + in_answer, offsets[1] + in_output];
        }
    }

    /// A block; or, where words or gaps may differ in length, a word and the blank after it. With
    /// it comes the number of bytes that were read.
    fn piece(self, text: &mut impl BufRead) -> io::Result<(Vec<u8>, u64)> {
        let (mut start, mut piece) = (text.take(PIECE_BYTES), Vec::new());
        if self.unit != Unit::Tokens && !self.rounds() {
            let bytes = start.read_to_end(&mut piece)?;
            return Ok((piece, bytes as u64));
        }
        while let block @ [_, ..] = start.fill_buf()?
            && !piece.last().is_some_and(u8::is_ascii_whitespace)
        {
            let bytes =
                block.iter().position(u8::is_ascii_whitespace).map_or(block.len(), |at| at + 1);
            piece.extend_from_slice(&block[..bytes]);
            start.consume(bytes);
        }
        let mut bytes = piece.len() as u64;
        if let Some(blank) = piece.last_mut().filter(|it| it.is_ascii_whitespace())
            && self.unit == Unit::Tokens
        {
            *blank = b' ';
            bytes += self.skip_gap(text)?;
        }
        Ok((piece, bytes))
    }

    /// Skips the white space that does not count, and returns its length.
    fn skip_gap(self, text: &mut impl BufRead) -> io::Result<u64> {
        let mut bytes = 0;
        while self.unit == Unit::Tokens
            && text.fill_buf()?.first().is_some_and(u8::is_ascii_whitespace)
        {
            text.consume(1);
            bytes += 1;
        }
        Ok(bytes)
    }

    fn rounds(self) -> bool {
        self.tolerance != Tolerance::AsText
    }

    fn accepts(self, expected: &[u8], printed: &[u8]) -> bool {
        self.is_same_text(expected, printed)
            || (expected.last() == printed.last() && self.is_near(expected, printed))
    }

    fn is_same_text(self, expected: &[u8], printed: &[u8]) -> bool {
        expected == printed || (self.ignore_case && expected.eq_ignore_ascii_case(printed))
    }

    /// Two whole numbers are never near: a relative error would let a large count be wrong.
    fn is_near(self, expected: &[u8], printed: &[u8]) -> bool {
        let is_decimal = |word: &[u8]| word.iter().any(|byte| b".eE".contains(byte));
        let (Tolerance::Within { absolute, relative }, Some(right), Some(found)) =
            (self.tolerance, number(expected), number(printed))
        else {
            return false;
        };
        let allowed = absolute.max(relative * right.abs());
        // An error of just the tolerance is allowed, though binary fractions may round it up.
        (is_decimal(expected) || is_decimal(printed))
            && (right - found).abs() <= allowed + f64::EPSILON * right.abs().max(found.abs())
    }
}

fn number(word: &[u8]) -> Option<f64> {
    let number: f64 = str::from_utf8(word).ok()?.trim_end().parse().ok()?;
    number.is_finite().then_some(number)
}
