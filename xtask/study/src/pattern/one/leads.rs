//! What to tell someone whose table has no rule.

use super::Row;
use crate::pattern::expression::joined;
use crate::pattern::findings::Lead;
use sg_core::internals::Repeat;

/// About as many as a search of the OEIS wants.
const LOST_SHOWN: usize = 12;

/// How often the steps of a repetition must change. A flat run, or a stair or two, repeats anywhere.
const FEWEST_BENDS: usize = 8;

pub(super) fn first_lost(row: Row) -> Option<Lead> {
    let lost = row.points().filter(|&(_, entry)| entry == 0).map(|(n, _)| n);
    let lost = joined(lost.take(LOST_SHOWN), ", ");
    (!lost.is_empty()).then_some(Lead::FirstZeros(lost))
}

/// A repetition, in `row` and the `next` entries, that `row` is too short to test.
pub(super) fn late_period(row: Row, next: &[u64]) -> Option<Lead> {
    let entries = &[row.entries, next].concat();
    let cycle = Repeat::find_with_saltus(entries, (entries.len() / 8).max(12))?;
    let (period, start) = (cycle.period, row.first + cycle.preperiod as u64);
    let enough = row.first.saturating_add(3 * cycle.end() as u64);
    let is_bend = |it: &&[u64]| it[1].wrapping_sub(it[0]) != it[2].wrapping_sub(it[1]);
    let bends = entries[cycle.end()..].windows(3).filter(is_bend).count();
    (bends >= FEWEST_BENDS && 2 * cycle.end() > row.entries.len()).then(|| {
        Lead::Remark(format!(
            "A period of {period} may start at n = {start}. Try a table up to n = {enough}."
        ))
    })
}
