//! Asks early for the moves of the numbers that a long, narrow search is about to reach.
//!
//! From a heap of a million, where a move takes one or two, a search learns of two new heaps with each
//! request. Nearly all its time would go on switching between the processes.

use sg_study::pattern::oracle::Move;
use std::collections::HashMap;

/// How many numbers are read at once. It starts only after as many small requests have each gone lower
/// than the last, so a reading that nobody uses costs no more than the search has so far.
const WINDOW: u64 = 512;
/// The most positions in a small request, and the furthest that it goes below the last.
const NARROW: u64 = 32;

#[derive(Default)]
pub struct ReadAhead {
    lists: HashMap<u64, Vec<Move>>,
    last_lowest: u64,
    descents: u64,
}

impl ReadAhead {
    /// The numbers to read before this request is answered, from the highest down.
    pub fn worth_reading(&mut self, positions: &[Vec<u64>]) -> Option<Vec<u64>> {
        let numbers = positions.iter().map(|position| position[0]);
        let (lowest, highest) = (numbers.clone().min()?, numbers.clone().max()?);
        let step = std::mem::replace(&mut self.last_lowest, lowest).saturating_sub(lowest);
        let descends = (1..=NARROW).contains(&step) && highest - lowest < NARROW;
        self.descents = if descends { self.descents + 1 } else { 0 };
        let is_wanted = self.descents >= WINDOW && !self.has(positions);
        is_wanted.then(|| (highest.saturating_sub(WINDOW)..=highest).rev().collect())
    }

    pub fn keep(&mut self, lists: Vec<(u64, Vec<Move>)>) {
        if lists.is_empty() {
            self.descents = 0;
        }
        self.lists = HashMap::from_iter(lists);
    }

    /// The moves of the positions, if all have been read.
    pub fn take(&mut self, positions: &[Vec<u64>]) -> Option<Vec<Vec<Move>>> {
        if !self.has(positions) {
            return None;
        }
        positions.iter().map(|position| self.lists.remove(&position[0])).collect()
    }

    fn has(&self, positions: &[Vec<u64>]) -> bool {
        positions.iter().all(|position| self.lists.contains_key(&position[0]))
    }
}
