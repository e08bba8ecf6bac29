//! The search, over all sums at once, for a position that is judged won and has no winning move.
//!
//! A *stall* is a part of a position, and the element of the rest, such that no move in the part
//! wins. Moving a heap from the rest to the part gives another stall if no move in that heap wins
//! either, and that depends only on the two elements. So there are at most order² stalls to tell
//! apart. One whose part is not empty, and whose rest is the identity, is the position sought.

use super::budget::{Budget, Stop};
use super::candidate::Table;
use super::monoid::{IDENTITY, Position, Set};

#[derive(Clone, Copy)]
struct Stall {
    part: u16,
    rest: u16,
    /// The part is that of the stall at the index `from`, and `heap`.
    from: u32,
    heap: u32,
}

struct AddedHeap {
    heap: usize,
    element: usize,
    /// The elements beside which the heap does not stall, or a lesser part does in its place.
    needless: Set,
    /// For each element, what may be left of it when the heap is taken out.
    without: Vec<Vec<usize>>,
}

pub(super) struct Stalls {
    /// For each winning element, the stalls whose part and rest have that product, in the order of
    /// their least parts. The first has the empty part.
    by_total: Vec<Vec<Stall>>,
    /// For each element of a part, the rests with which it stalls.
    rests: Vec<Set>,
}

impl Stalls {
    pub fn new(table: &Table) -> Self {
        let order = table.order();
        let empty = |total| vec![Stall { part: IDENTITY as u16, rest: total, from: 0, heap: 0 }];
        let mut rests = vec![Set::new(order); order];
        // The empty position is won without a move, and must not hide a failure with its element.
        rests[IDENTITY] = Set::of(order, |rest| rest != IDENTITY);
        Self { by_total: (0..order as u16).map(empty).collect(), rests }
    }

    /// Whether one heap with this element, beside any of the heaps so far, has a winning move
    /// wherever that sum is judged won.
    pub fn admit_one(&self, table: &Table, element: usize, won_beside: &Set) -> bool {
        let lost_beside = table.lost_beside(element);
        (0..table.order()).all(|others| {
            won_beside.contains(others)
                || lost_beside.contains(others)
                || (others != IDENTITY && !self.rests[others].contains(element))
        })
    }

    /// Adds the stalls that hold `heap`, which has a move and is larger than those so far. Returns
    /// the least position that is judged won and has no winning move.
    pub fn add(
        &mut self,
        table: &Table,
        heap: usize,
        element: usize,
        won_beside: &Set,
        budget: &mut Budget,
    ) -> Result<Option<Position>, Stop> {
        let order = table.order();
        budget.spend(order)?;
        let mut needless = won_beside.clone();
        needless.insert_all(table.lost_beside(element));
        needless.insert_all(&self.rests[element]);
        let fresh = (0..order).filter(|&others| !needless.contains(others));
        let mut totals: Vec<usize> = fresh.map(|others| table.product(element, others)).collect();
        if totals.is_empty() {
            return Ok(None);
        }
        totals.sort_unstable();
        totals.dedup();

        let mut without = vec![Vec::new(); order];
        for rest in 0..order {
            without[table.product(element, rest)].push(rest);
        }
        let added = AddedHeap { heap, element, needless, without };
        let mut failures = Vec::new();
        for total in totals {
            failures.extend(self.add_at(total, &added, table, budget)?);
        }
        Ok(failures.into_iter().min())
    }

    /// A queue keeps the stalls in order: by their copies of the heap, then by the smaller heaps.
    fn add_at(
        &mut self,
        total: usize,
        added: &AddedHeap,
        table: &Table,
        budget: &mut Budget,
    ) -> Result<Option<Position>, Stop> {
        let stalls = &mut self.by_total[total];
        let (mut from, mut steps) = (0, 0);
        while let Some(&Stall { part, rest, .. }) = stalls.get(from) {
            let larger = table.product(added.element, part.into());
            let rests = &added.without[usize::from(rest)];
            for &rest in rests {
                let is_known = self.rests[larger].contains(rest);
                if is_known || added.needless.contains(table.product(part.into(), rest)) {
                    continue;
                }
                self.rests[larger].insert(rest);
                let (from, heap) = (from as u32, added.heap as u32);
                stalls.push(Stall { part: larger as u16, rest: rest as u16, from, heap });
                if rest == IDENTITY {
                    budget.spend(steps)?;
                    return Ok(Some(last_part(stalls)));
                }
            }
            from += 1;
            steps += 1 + rests.len();
        }
        budget.spend(steps)?;
        Ok(None)
    }
}

fn last_part(stalls: &[Stall]) -> Position {
    let (mut index, mut heaps) = (stalls.len() - 1, Vec::new());
    while index > 0 {
        heaps.push(stalls[index].heap as usize);
        index = stalls[index].from as usize;
    }
    heaps
}
