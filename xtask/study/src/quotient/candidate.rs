//! A monoid that claims to be the quotient.

use super::budget::{Budget, Stop};
use super::monoid::{IDENTITY, Monoid};
use super::set::Set;
use sg_core::internals::HeapRules;

/// What a heap costs beside its moves, so that heaps with few of them count towards the limit too.
const STEPS_A_HEAP: usize = 16;

/// It judges a position lost when the product of its heaps' elements is a losing one.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub monoid: Monoid,
    pub is_losing: Vec<bool>,
    /// The element of each heap, from heap 0.
    pub elements: Vec<usize>,
}

impl Candidate {
    /// The quotient of heap 0, which has no move and so is won.
    pub fn trivial() -> Self {
        Self { monoid: Monoid::trivial(), is_losing: vec![false], elements: vec![IDENTITY] }
    }
}

/// The distinct elements that the moves from `heap` lead to, given those of the smaller heaps.
pub(super) fn options(
    rules: &HeapRules,
    heap: usize,
    elements: &[usize],
    order: usize,
    product: impl Fn(usize, usize) -> usize,
    budget: &mut Budget,
) -> Result<Vec<usize>, Stop> {
    let (mut seen, mut options, mut moves) = (Set::new(order), Vec::new(), 0);
    rules.for_each_move(heap as u64, |parts| {
        let mut option = IDENTITY;
        for &part in parts.iter() {
            option = product(option, elements[part as usize]);
        }
        if !seen.contains(option) {
            seen.insert(option);
            options.push(option);
        }
        moves += 1;
    });
    budget.spend(STEPS_A_HEAP + rules.amount_count(heap as u64) as usize + moves)?;
    Ok(options)
}
