//! The cards that are left, and the moves as the judge writes them: a first card and a length.

use sg_core::io;
use std::ops::{Range, RangeInclusive};

/// Consecutive cards, which count from 0 here and from 1 for the judge.
pub type Cards = Range<usize>;

pub struct Row {
    runs: Vec<Cards>,
    lengths: RangeInclusive<u64>,
}

impl Row {
    pub fn new(count: usize, lengths: RangeInclusive<u64>) -> Self {
        let whole = 0..count;
        Self { runs: vec![whole], lengths }
    }

    /// The unbroken runs of cards, in no order.
    pub fn runs(&self) -> &[Cards] {
        &self.runs
    }

    /// Makes our move, which must be legal.
    pub fn play(&mut self, output: &mut io::Output, cards: Cards) {
        output.list([cards.start + 1, cards.len()]);
        self.remove(cards).expect("our moves are legal");
    }

    /// Makes the judge's move. `None` if it ends the game instead.
    pub fn read_move(&mut self, input: &mut io::Input) -> io::Result<Option<Cards>> {
        let Some(first) = input.read_if_any::<i64>()? else { return Ok(None) };
        match (first, input.read::<i64>()?) {
            (0, 0) | (-1, -1) => Ok(None),
            (_, length) if !u64::try_from(length).is_ok_and(|it| self.lengths.contains(&it)) => {
                let (least, most) = (self.lengths.start(), self.lengths.end());
                Err(input.expected(&format!("a length from {least} to {most}")))
            }
            (_, length) => match cards_from(first, length).and_then(|cards| self.remove(cards)) {
                Some(cards) => Ok(Some(cards)),
                None => Err(io::Error::new(&format!(
                    "the move \"{first} {length}\" takes a card that is not in the row"
                ))),
            },
        }
    }

    /// Hands the cards back, if they were all there.
    fn remove(&mut self, cards: Cards) -> Option<Cards> {
        let holds = |run: &Cards| run.start <= cards.start && cards.end <= run.end;
        let run = self.runs.swap_remove(self.runs.iter().position(holds)?);
        let parts = [run.start..cards.start, cards.end..run.end];
        self.runs.extend(parts.into_iter().filter(|part| !part.is_empty()));
        Some(cards)
    }
}

fn cards_from(first: i64, length: i64) -> Option<Cards> {
    let start = usize::try_from(first).ok()?.checked_sub(1)?;
    Some(start..start.checked_add(length.try_into().ok()?)?)
}
