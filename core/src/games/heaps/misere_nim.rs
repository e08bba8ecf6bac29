//! Misère Nim: Nim in which whoever takes the last stone loses.
//!
//! While some heap has two stones or more, the mover wins as in Nim: when the heaps do not XOR to 0.
//! Once none has, it is the reverse. So a player who finds no stones at all has won.
//!
//! The rule does not carry over to the Grundy values of other games: see [`misere`](crate::misere).

use crate::games::heaps::Take;
use crate::theory::Outcome;

/// Who wins a position. O(heaps). A [`Tally`] does the same without a slice.
///
/// ```
/// use sg_core::{Outcome, misere_nim};
///
/// assert_eq!(misere_nim::outcome(&[1, 1]), Outcome::N);
/// assert_eq!(misere_nim::outcome(&[2, 2]), Outcome::P);
/// ```
pub fn outcome(heaps: &[u64]) -> Outcome {
    Tally::from_iter(heaps.iter().copied()).outcome()
}

/// The first of the [`winning_moves`], if there is one.
pub fn winning_move(heaps: &[u64]) -> Option<Take> {
    winning_moves(heaps).next()
}

/// Every winning move, in the order of the heaps. A heap has at most one. O(heaps).
///
/// A position with no stones is won, and yet has no move.
///
/// ```
/// use sg_core::{Take, misere_nim};
///
/// assert!(misere_nim::winning_moves(&[1, 5, 1]).eq([Take { heap: 1, stones: 4 }]));
/// ```
pub fn winning_moves(heaps: &[u64]) -> impl Iterator<Item = Take> + '_ {
    let tally = Tally::from_iter(heaps.iter().copied());
    heaps.iter().enumerate().filter_map(move |(heap, &size)| {
        let target = tally.losing_replacement(size);
        (target < size).then(|| Take { heap, stones: size - target })
    })
}

/// All that decides a position, in O(1) memory. Collect the heaps into one.
///
/// ```
/// let tally: sg_core::misere_nim::Tally = (1..=3).collect();
/// assert!(!tally.outcome().wins());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    xor: u64,
    heaps_above_one: u64,
}

impl Tally {
    /// Who wins the heaps collected. O(1).
    pub fn outcome(self) -> Outcome {
        if self.xor == u64::from(self.heaps_above_one == 0) { Outcome::P } else { Outcome::N }
    }

    /// The one size that makes the position lost, in place of a collected heap of `size`.
    #[doc(hidden)]
    pub fn losing_replacement(self, size: u64) -> u64 {
        let others_are_small = self.heaps_above_one == u64::from(size > 1);
        self.xor ^ size ^ u64::from(others_are_small)
    }
}

impl FromIterator<u64> for Tally {
    fn from_iter<I: IntoIterator<Item = u64>>(heaps: I) -> Self {
        heaps.into_iter().fold(Self { xor: 0, heaps_above_one: 0 }, |tally, size| Self {
            xor: tally.xor ^ size,
            heaps_above_one: tally.heaps_above_one + u64::from(size > 1),
        })
    }
}
