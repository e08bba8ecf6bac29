//! Misère play by search, for positions that are known beforehand to be small enough.

use super::options::Options;
use super::{Advice, largest};
use crate::engine::TooLarge;
use crate::engine::game::Rules;
use crate::misere::Solver;

/// Sums of this many stones are searched in any game.
pub(in crate::engine) const MOST_STONES: u64 = 50;

/// Without splits, a larger sum is searched if its positions times the game's amounts are this few.
pub(in crate::engine) const MOST_STEPS: u64 = 3_000_000;

pub(super) fn advice(rules: &Rules, heaps: &[u64], most_moves: usize) -> Result<Advice, TooLarge> {
    let options = Options::new(rules, largest(heaps));
    let stones = heaps.iter().copied().fold(0, u64::saturating_add);
    let positions = heaps.iter().map(|heap| heap.saturating_add(1)).fold(1, u64::saturating_mul);
    let steps = options.unsplit_amounts().map(|amounts| amounts.saturating_mul(positions));
    if stones > MOST_STONES && steps.map_or(true, |steps| steps > MOST_STEPS) {
        return Err(TooLarge::Search);
    }

    let mut solver = Solver::new(options);
    let outcome = solver.outcome(heaps).map_err(|_| TooLarge::Search)?;
    let moves = solver.winning_moves(heaps).map_err(|_| TooLarge::Search)?;
    Ok(Advice::new(outcome, moves, most_moves))
}
