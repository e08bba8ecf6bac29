//! The smallest positions of a table, to print.

use super::solver::size;
use crate::pattern::contents::{Contents, Positions};
use crate::pattern::data::Shape;
use crate::pattern::entry::Entries;
use crate::pattern::layout;
use crate::pattern::oracle::Signature;
use std::collections::BTreeMap;

/// How much of a table is shown: consecutive heaps and how many to a line, the side of a grid, and
/// otherwise the first positions of each of the least entries.
const HEAPS_SHOWN: usize = 60;
const HEAPS_A_LINE: usize = 10;
const SIDE_SHOWN: usize = 10;
const ENTRIES_SHOWN: usize = 5;
const POSITIONS_SHOWN: usize = 10;

pub fn preview(signature: &Signature, table: &Contents) -> String {
    let Contents { kind, shape, ref entries, .. } = *table;
    if let [heaps] = table.positions.sides() {
        let shown = entries.iter().take(HEAPS_SHOWN - (heaps.first % HEAPS_A_LINE as u64) as usize);
        return layout::folded_numbers(kind, heaps.first, shown, HEAPS_A_LINE).to_string();
    }
    let position = |index| table.positions.numbers(index, &mut Vec::new()).to_vec();
    let mut solved = Vec::from_iter((0..entries.len()).map(position).zip(entries.iter()));
    if shape == Shape::Numbers(2) {
        for side in 0..2 {
            let mut labels = Vec::from_iter(solved.iter().map(|it| it.0[side]));
            labels.sort_unstable();
            labels.dedup();
            solved.retain(|it| labels.get(SIDE_SHOWN).map_or(true, |&end| it.0[side] < end));
        }
        let entries = Entries::new(&mut solved.iter().map(|it| it.1));
        let positions = Positions::Listed(solved.into_iter().map(|it| it.0).collect());
        let names = table.names.clone();
        return layout::grid(&Contents { names, ..Contents::new(kind, shape, positions, entries) });
    }
    solved.sort_by(|(one, _), (other, _)| (size(one), one).cmp(&(size(other), other)));
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (position, entry) in &solved {
        groups.entry((entry.unsigned_abs(), *entry)).or_default().push(position);
    }
    let lines = groups.into_iter().take(ENTRIES_SHOWN).map(|((_, entry), positions)| {
        let more = (positions.len() > POSITIONS_SHOWN).then(|| "...".to_owned());
        let shown = positions.iter().take(POSITIONS_SHOWN).map(|it| signature.spelled(it));
        layout::group(&kind.spelled(entry), &mut shown.chain(more))
    });
    Vec::from_iter(lines).join("\n")
}
