//! Misère play by search, for positions that are known beforehand to be small enough.

use super::listing::Advice;
use crate::engine::too_large::{MOST_MISERE_STEPS, TooLarge};
use sg_core::internals::HeapRules;
use sg_core::misere::Solver;

pub(super) fn advice(
    rules: &HeapRules,
    heaps: &[u64],
    most_moves: usize,
) -> Result<Advice, TooLarge> {
    let stones = heaps.iter().copied().fold(0, u64::saturating_add);
    let positions = heaps.iter().map(|heap| heap.saturating_add(1)).fold(1, u64::saturating_mul);
    let splits = rules.may_leave(2) || rules.may_leave(3);
    let steps = rules.amount_count(u64::MAX).saturating_mul(positions);
    let too_large = TooLarge::Search(most_stones(rules));
    if stones > most_stones(rules) && (splits || steps > MOST_MISERE_STEPS) {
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
pub(crate) fn most_stones(rules: &HeapRules) -> u64 {
    let splits_for_free = rules.amount_count(0) > 0 && rules.most_taken() > 0;
    if splits_for_free || rules.may_leave(3) { 40 } else { 50 }
}
