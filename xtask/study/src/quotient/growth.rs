//! Grows a quotient heap by heap, until its period is proved.
//!
//! Heaps are added one at a time. A *candidate* is a finite multiplication, its losing elements, and an
//! element for each heap. It judges every sum rightly if both of these hold:
//!
//! 1. No sum that it judges lost has a move to another. That is one test for each heap and element.
//! 2. Each sum that it judges won has a move to one judged lost, or has no move. Whether a part of a
//!    sum holds a winning move depends only on that part and on the element of the rest. So a search of
//!    the pairs (element of the part, element of the rest), adding heaps with no winning move, covers
//!    all sums.
//!
//! Usually an old element fits the new heap. If none does, the same search finds the first misjudged
//! sum, comparing largest heaps first. The candidate is enlarged to count copies of that sum's heaps,
//! each element takes the outcome of its first sum, and elements that nothing tells apart are merged.
//! Each round is right further than the last, and only a candidate that passes both checks is kept.
//!
//! Two heaps whose moves lead to the same elements are alike, so the second adds nothing to the
//! quotient. That is all that the proofs of periods in normal play use, and the same bounds prove a
//! period of the elements in octal and hexadecimal codes and finite subtraction sets. No other game
//! gets a proof.
//!
//! Quotients, their periodicity theorem, and the plan of mending a candidate at its first failure are
//! from Thane Plambeck and Aaron Siegel, "Misère quotients for impartial games" (arXiv:math/0609825)
//! and its supplement (arXiv:0705.2404). The search of pairs and the way of enlarging were worked out
//! for this project, and may differ from theirs. Tests hold the results to a search of whole positions,
//! and to the quotients of 14 codes as Siegel's MisereSolver computes them.

use super::budget::{Budget, LAST_HEAP, Stop};
use super::candidate::Candidate;
use super::refine::refine;
use super::verifier::{Fit, Verdict, Verifier};
use crate::engine::plain_theorem;
use sg_core::HeapGame;
use sg_core::internals::{HeapRules, Period, Theorem};

/// A period is sought each time the table has grown by one part in this many. More would stop
/// nearer to the first proof, and spend more on looking.
const LOOKS_A_DOUBLING: usize = 64;

/// What proves a period of a game's elements, or of the outcomes of heaps that never split.
///
/// Each theorem shows that a heap's options are those of the heap a period before it. Two heaps
/// whose options have the same elements are alike in every sum, so the quotient grows no more.
pub(super) fn theorem(game: &HeapGame, rules: &HeapRules) -> Option<Theorem> {
    let theorem = plain_theorem(game)?;
    if splits(rules) || rules.only_subtract() {
        return Some(theorem);
    }
    // A digit may treat an empty heap unlike the others, so the window must reach past heap 0.
    Some(Theorem::Window { most_taken: rules.most_taken().saturating_add(1) })
}

pub(super) fn splits(rules: &HeapRules) -> bool {
    rules.may_leave(2) || rules.may_leave(3)
}

/// Takes the trivial `quotient` to `last_heap`, or until `prove` finds a period in its elements.
/// After a stop, it is the last one that was verified.
pub(super) fn grow(
    quotient: &mut Candidate,
    rules: &HeapRules,
    last_heap: usize,
    prove: impl Fn(&[usize]) -> Option<Period>,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let mut verifier = Verifier::new(quotient);
    let mut next_look = 0;
    for heap in 1..=last_heap.min(LAST_HEAP) {
        match verifier.fit_next(quotient, rules, budget)? {
            Fit::Exact(element) => quotient.elements.push(element),
            Fit::Nearest(element) => {
                drop(verifier);
                let mut candidate = quotient.clone();
                candidate.elements.push(element);
                (*quotient, verifier) = settle(candidate, rules, budget)?;
            }
        }
        budget.progress.last_heap = heap;
        budget.progress.order = quotient.monoid.order();
        if heap >= next_look {
            if prove(&quotient.elements).is_some() {
                return Ok(());
            }
            next_look = heap + heap / LOOKS_A_DOUBLING;
        }
    }
    if last_heap > LAST_HEAP { Err(Stop::Heap) } else { Ok(()) }
}

/// Mends a candidate until it is right. Only the budget ends this if the quotient is infinite.
fn settle(
    mut candidate: Candidate,
    rules: &HeapRules,
    budget: &mut Budget,
) -> Result<(Candidate, Verifier), Stop> {
    loop {
        match Verifier::verify(&candidate, rules, budget)? {
            Verdict::Right(verifier) => return Ok((candidate, verifier)),
            Verdict::Wrong(failure) => candidate = refine(candidate, &failure, rules, budget)?,
        }
    }
}
