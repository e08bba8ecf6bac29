//! From a candidate and the least position that it misjudges, to one that is right further.
//!
//! The monoid is enlarged until that position is the least of its element, and each element then
//! takes the outcome of its least position. Whatever was judged rightly before it still is.

use super::budget::{Budget, Stop};
use super::candidate::{Candidate, options};
use super::counter::Counter;
use super::monoid::{IDENTITY, Monoid, Origin};
use super::reduce::reduce;
use sg_core::internals::HeapRules;

/// How many times the limit on the order a monoid may reach before it is reduced. More would give
/// up less often, and take more memory than verifying does.
const SLACK: usize = 64;

pub(super) fn mend(
    candidate: Candidate,
    failure: &[usize],
    rules: &HeapRules,
    budget: &mut Budget,
) -> Result<Candidate, Stop> {
    let Candidate { mut monoid, mut elements, .. } = candidate;
    while let Some(heap) = heap_to_count(&monoid, &elements, failure) {
        let copies = failure.iter().filter(|&&other| other == heap).count();
        let counter = Counter::new(heap, copies);
        let states = counter.counts() * monoid.order();
        budget.admit_order(states / SLACK)?;
        budget.spend(states * monoid.generators.len() + elements.len())?;
        monoid = counter.enlarge(&monoid, &mut elements);
    }
    let is_losing = judge(&monoid, &elements, rules, budget)?;
    let mended = reduce(&Candidate { monoid, is_losing, elements }, budget)?;
    budget.admit_order(mended.monoid.order())?;
    Ok(mended)
}

/// A heap whose count tells `failure` from the least position of its element, unless it is that.
fn heap_to_count(monoid: &Monoid, elements: &[usize], failure: &[usize]) -> Option<usize> {
    // In place of a heap that is no generator, its product is judged rightly. So the two differ.
    let generating = monoid.generating_heaps();
    if let Some(&heap) = failure.iter().find(|heap| !generating.contains(heap)) {
        return Some(heap);
    }
    let mut element = IDENTITY;
    for &heap in failure {
        element = monoid.product(element, elements[heap]);
    }
    let least = monoid.least_position(element);
    let shared = failure.iter().zip(&least).take_while(|(heap, other)| heap == other).count();
    failure.get(shared).copied()
}

/// Whether the least position of each element is lost, going by the elements of its options.
fn judge(
    monoid: &Monoid,
    elements: &[usize],
    rules: &HeapRules,
    budget: &mut Budget,
) -> Result<Vec<bool>, Stop> {
    let product = |left, right| monoid.product(left, right);
    let mut options_of = Vec::new();
    for heap in monoid.generating_heaps() {
        options_of.push(options(rules, heap, elements, monoid.order(), product, budget)?);
    }
    let mut is_losing = vec![false];
    for element in 1..monoid.order() {
        let mut wins = false;
        for Origin { element: others, generator } in monoid.removals(element) {
            let options = &options_of[generator];
            budget.spend(monoid.factors(element).count() + options.len())?;
            wins = wins || options.iter().any(|&option| is_losing[product(others, option)]);
        }
        is_losing.push(!wins);
    }
    Ok(is_losing)
}
