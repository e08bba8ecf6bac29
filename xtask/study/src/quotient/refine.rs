//! From a candidate and the least position that it misjudges, to one that is right further.
//!
//! The monoid is enlarged until that position is the least of its element, and each element then
//! takes the outcome of its least position. Whatever was judged rightly before it still is.

use super::budget::{Budget, Stop};
use super::candidate::{Candidate, options, reduce};
use super::monoid::{IDENTITY, Monoid, Origin};
use sg_core::internals::HeapRules;

/// How many times the limit on the order a monoid may reach before it is reduced. More would give
/// up less often, and take more memory than verifying does.
const SLACK: usize = 64;

pub(super) fn refine(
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
    let refined = reduce(&Candidate { monoid, is_losing, elements }, budget)?;
    budget.admit_order(refined.monoid.order())?;
    Ok(refined)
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

/// The powers of most elements come to repeat in twos, but those of 0.264's heap 13 need a multiple
/// of three. A longer cycle suits more quotients and makes larger candidates, so each is tried only
/// once a failure holds that many copies of a heap.
const LONGER_CYCLES: [usize; 3] = [6, 12, 60];

/// Enlarges a monoid, so that it also counts the copies of one heap.
struct Counter {
    heap: usize,
    /// Each count below this is told from all others.
    exact: usize,
    /// From there on, counts that differ by this are one.
    cycle: usize,
}

impl Counter {
    /// One that tells `copies` of `heap` from any other number.
    fn new(heap: usize, copies: usize) -> Self {
        let cycle = LONGER_CYCLES.into_iter().rfind(|&cycle| cycle <= copies).unwrap_or(2);
        Self { heap, exact: copies + 1, cycle }
    }

    /// How many times as large it can make a monoid.
    fn counts(&self) -> usize {
        self.exact + self.cycle
    }

    /// The heap becomes a generator. Any other that is none stays the product that it was.
    fn enlarge(&self, monoid: &Monoid, elements: &mut [usize]) -> Monoid {
        let mut heaps = monoid.generating_heaps();
        if let Err(place) = heaps.binary_search(&self.heap) {
            heaps.insert(place, self.heap);
        }
        let order = monoid.order();
        let add = |state: usize, generator: usize| {
            let (mut count, element) = (state / order, state % order);
            if heaps[generator] == self.heap {
                count = if count + 1 < self.counts() { count + 1 } else { self.exact };
            }
            count * order + monoid.product(element, elements[heaps[generator]])
        };
        let (larger, _) = Monoid::generate(&heaps, self.counts() * order, add);

        let generator_of = |heap| heaps.partition_point(|&other| other < heap);
        for (heap, element) in elements.iter_mut().enumerate() {
            let position =
                if heap == self.heap { vec![heap] } else { monoid.least_position(*element) };
            *element = larger.times_all(IDENTITY, position.into_iter().map(generator_of));
        }
        larger
    }
}
