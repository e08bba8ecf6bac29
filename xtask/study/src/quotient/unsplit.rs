//! The misère outcomes of single heaps in a game that never splits one, and so needs no sums.

use super::budget::{Budget, LAST_HEAP, Stop};
use sg_core::Outcome;
use sg_core::internals::{Clause, HeapRules};

/// Fills the empty `table` up to `last_heap`, at a step for each heap and range of amounts.
pub(super) fn tabulate(
    table: &mut Vec<Outcome>,
    rules: &HeapRules,
    last_heap: usize,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let mut lost_below = vec![0_u32];
    for heap in 0..=last_heap.min(LAST_HEAP) {
        let (mut has_move, mut has_winning_move, mut steps) = (false, false, 1);
        for Clause { taken, digit } in &rules.clauses {
            if has_winning_move || *taken.start() > heap as u64 {
                break;
            }
            let least_left = (heap as u64).saturating_sub(*taken.end()) as usize;
            let most_left = heap - *taken.start() as usize;
            has_move |= digit.may_leave(0) && least_left == 0;
            if digit.may_leave(1) && most_left > 0 {
                has_move = true;
                has_winning_move = lost_below[most_left + 1] > lost_below[least_left];
            }
            steps += 1;
        }
        let is_lost = has_move && !has_winning_move;
        table.push(if is_lost { Outcome::P } else { Outcome::N });
        lost_below.push(lost_below[heap] + u32::from(is_lost));
        budget.progress.last_heap = heap;
        budget.spend(steps)?;
    }
    if last_heap > LAST_HEAP { Err(Stop::Heap) } else { Ok(()) }
}
