//! Holds a candidate to the rules, for every sum of its heaps.
//!
//! By induction it judges all rightly if no position that it judges lost has a move to another,
//! and each that it judges won has such a move or none at all.

use super::budget::{Budget, Stop};
use super::candidate::{Candidate, Table, options};
use super::monoid::{IDENTITY, Position};
use super::stalls::Stalls;
use sg_core::internals::HeapRules;

pub(super) struct Verifier {
    table: Table,
    stalls: Stalls,
}

pub(super) enum Verdict {
    Right(Verifier),
    /// The least position that is judged wrongly.
    Wrong(Position),
}

/// What a verified quotient makes of one more heap.
pub(super) enum Fit {
    /// This element is right in every sum.
    Exact(usize),
    /// None is, and this one is the place to start from.
    Nearest(usize),
}

impl Verifier {
    /// It has checked no heap yet.
    pub fn new(candidate: &Candidate) -> Self {
        let table = Table::new(candidate);
        Self { stalls: Stalls::new(&table), table }
    }

    pub fn verify(
        candidate: &Candidate,
        rules: &HeapRules,
        budget: &mut Budget,
    ) -> Result<Verdict, Stop> {
        budget.spend(candidate.monoid.order().pow(2))?;
        let mut verifier = Self::new(candidate);
        let mut failures = Vec::new();
        for (heap, &element) in candidate.elements.iter().enumerate() {
            let options = verifier.options(candidate, rules, heap, budget)?;
            // A heap with no move is as good as none, and has the identity in every candidate.
            if options.is_empty() {
                continue;
            }
            let Self { table, stalls } = &mut verifier;
            let won_beside = table.won_beside(&options);
            if let Some(others) = won_beside.least_shared_with(table.lost_beside(element)) {
                let mut position = candidate.monoid.least_position(others);
                position.insert(position.partition_point(|&other| other > heap), heap);
                failures.push(position);
            }
            failures.extend(stalls.add(table, heap, element, &won_beside, budget)?);
        }
        Ok(failures.into_iter().min().map_or(Verdict::Right(verifier), Verdict::Wrong))
    }

    /// Tries the elements for the heap after the last. Only an exact fit leaves this verifier of use.
    pub fn fit_next(
        &mut self,
        quotient: &Candidate,
        rules: &HeapRules,
        budget: &mut Budget,
    ) -> Result<Fit, Stop> {
        let heap = quotient.elements.len();
        let options = self.options(quotient, rules, heap, budget)?;
        if options.is_empty() {
            return Ok(Fit::Exact(IDENTITY));
        }
        let Self { table, stalls } = self;
        let won_beside = table.won_beside(&options);
        budget.spend(table.order())?;
        // Any two elements differ in some sum, so at most one is right in all that hold the heap once.
        let is_right_once = |&element: &usize| {
            won_beside.least_shared_with(table.lost_beside(element)).is_none()
                && stalls.admit_one(table, element, &won_beside)
        };
        let Some(element) = (0..table.order()).find(is_right_once) else {
            return Ok(Fit::Nearest(IDENTITY));
        };
        Ok(match stalls.add(table, heap, element, &won_beside, budget)? {
            None => Fit::Exact(element),
            Some(_) => Fit::Nearest(element),
        })
    }

    fn options(
        &self,
        candidate: &Candidate,
        rules: &HeapRules,
        heap: usize,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Stop> {
        let product = |left, right| self.table.product(left, right);
        options(rules, heap, &candidate.elements, self.table.order(), product, budget)
    }
}
