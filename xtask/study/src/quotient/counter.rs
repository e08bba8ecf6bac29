//! Enlarges a monoid, so that it also counts the copies of one heap.

use super::monoid::{IDENTITY, Monoid};

/// The powers of most elements come to repeat in twos, but those of 0.264's heap 13 need a multiple
/// of three. A longer cycle suits more quotients and makes larger candidates, so each is tried only
/// once a failure holds that many copies of a heap.
const LONGER_CYCLES: [usize; 3] = [6, 12, 60];

pub(super) struct Counter {
    heap: usize,
    /// Each count below this is told from all others.
    exact: usize,
    /// From there on, counts that differ by this are one.
    cycle: usize,
}

impl Counter {
    /// One that tells `copies` of `heap` from any other number.
    pub fn new(heap: usize, copies: usize) -> Self {
        let cycle = LONGER_CYCLES.into_iter().rfind(|&cycle| cycle <= copies).unwrap_or(2);
        Self { heap, exact: copies + 1, cycle }
    }

    /// How many times as large it can make a monoid.
    pub fn counts(&self) -> usize {
        self.exact + self.cycle
    }

    /// The heap becomes a generator. Any other that is none stays the product that it was.
    pub fn enlarge(&self, monoid: &Monoid, elements: &mut [usize]) -> Monoid {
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
