//! Who wins a sum of heaps, and with which moves.

mod by_value;
mod candidates;
mod index;
mod listing;
#[cfg(test)]
mod tests;
mod three_way;

pub use listing::Advice;

use super::table::Engine;
use super::too_large::{MOST_MISERE_STEPS, TooLarge};
use sg_core::internals::{Family, HeapRules};
use sg_core::misere::Solver;
use sg_core::misere_nim::Tally;
use sg_core::{Nimber, Outcome, Parts, Take, WinningMove, lasker};

impl Engine {
    /// Who wins the sum of `heaps`, and its first `most_moves` winning moves.
    ///
    /// The table grows to the largest heap, until a period is proved, or to `last_heap`, whichever
    /// comes first. A heap then takes time in proportion to its moves, where a period stands for all
    /// the splits that repeat. Nim, Lasker's Nim and a single range of amounts need no table, and
    /// take O(moves listed).
    ///
    /// # Errors
    ///
    /// [`TooLarge::Unproved`] if a heap is past `last_heap` and no period is proved by then, and as
    /// for [`period`](Self::period).
    ///
    /// ```
    /// let mut kayles = sg_study::engine::Engine::new(&"kayles".parse()?);
    /// let advice = kayles.advice(&[5], 1000, 10)?;
    /// assert_eq!((advice.all_moves[0].play.to_vec(), advice.truncated), (vec![2, 2], false));
    /// assert!(kayles.advice(&[u64::MAX], 1000, 10)?.truncated);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advice(
        &mut self,
        heaps: &[u64],
        last_heap: usize,
        most_moves: usize,
    ) -> Result<Advice, TooLarge> {
        if self.game.0 == Family::Lasker {
            return Ok(lasker_advice(heaps, most_moves));
        }
        let total: Nimber = self.values_of(heaps, last_heap)?.into_iter().sum();
        Ok(self.advice_by_value(heaps, total.outcome(), |value| value + total, most_moves))
    }

    /// As [`advice`](Self::advice), when the last move loses. A position with no move is won, and
    /// yet has no winning move. A [`Quotient`](crate::quotient::Quotient) may answer larger sums.
    ///
    /// Nim and subtraction games cost what they do in normal play. Any other game is searched by
    /// [`misere::Solver`](Solver), up to 50 stones in all, or 40 in Lasker's Nim,
    /// hexadecimal codes and codes that begin with 4. A code that never splits may have more, while the product of each
    /// `heap + 1`, times its count of nonzero digits, is at most 1,000,000.
    ///
    /// # Errors
    ///
    /// As for [`advice`](Self::advice), or at once [`TooLarge::Search`] past those limits.
    ///
    /// ```
    /// let mut kayles = sg_study::engine::Engine::new(&"kayles".parse()?);
    /// assert!(!kayles.misere_advice(&[4], 1000, 10)?.outcome.wins());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn misere_advice(
        &mut self,
        heaps: &[u64],
        last_heap: usize,
        most_moves: usize,
    ) -> Result<Advice, TooLarge> {
        let rules = self.game.rules(0);
        if !rules.only_subtract() {
            return search_misere(&rules, heaps, most_moves);
        }
        // By Ferguson's pairing, a heap of value 0 that has a move has one to value 1. So these
        // games pass the check of `misere::NimLike`, and play as misère Nim on their values.
        let values = self.values_of(heaps, last_heap)?;
        let tally: Tally = values.into_iter().map(|value| value.0).collect();
        let target = |value: Nimber| Nimber(tally.losing_replacement(value.0));
        Ok(self.advice_by_value(heaps, tally.outcome(), target, most_moves))
    }
}

fn lasker_advice(heaps: &[u64], most_moves: usize) -> Advice {
    let outcome = if lasker::winning_move(heaps).is_some() { Outcome::N } else { Outcome::P };
    let moves = lasker::winning_moves(heaps).map(|play| match play {
        lasker::Move::Take(Take { heap, stones }) => {
            WinningMove { component: heap, play: Parts([0, 0, heaps[heap] - stones]) }
        }
        lasker::Move::Split { heap, parts } => {
            WinningMove { component: heap, play: Parts::of_pair(parts) }
        }
    });
    Advice::new(outcome, moves, most_moves)
}

/// Misère play by search, for positions that are known beforehand to be small enough.
fn search_misere(rules: &HeapRules, heaps: &[u64], most_moves: usize) -> Result<Advice, TooLarge> {
    let stones = heaps.iter().copied().fold(0, u64::saturating_add);
    let positions = heaps.iter().map(|heap| heap.saturating_add(1)).fold(1, u64::saturating_mul);
    let splits = rules.may_leave(2) || rules.may_leave(3);
    let steps = rules.amount_count(u64::MAX).saturating_mul(positions);
    let too_large = TooLarge::Search(most_misere_stones(rules));
    if stones > most_misere_stones(rules) && (splits || steps > MOST_MISERE_STEPS) {
        return Err(too_large);
    }

    let mut solver = Solver::new(rules);
    let outcome = solver.outcome(heaps).map_err(|_| too_large)?;
    let moves = solver.winning_moves(heaps).map_err(|_| too_large)?;
    Ok(Advice::new(outcome, moves, most_moves))
}

/// Each limit means some 200,000 positions. A game in which some splits cost no stone, and other
/// moves take some, reaches every partition of every smaller number, so it has the lower one. So
/// has a game that leaves three heaps, whose positions have many more moves.
pub(crate) fn most_misere_stones(rules: &HeapRules) -> u64 {
    let splits_for_free = rules.amount_count(0) > 0 && rules.most_taken() > 0;
    if splits_for_free || rules.may_leave(3) { 40 } else { 50 }
}
