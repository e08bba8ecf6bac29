//! A finite commutative monoid whose generators are heaps.
//!
//! A position is written with its heaps descending, and positions are ordered as such lists are.
//! Every move leads to a lesser position, and adding a heap to two positions keeps their order.
//! Elements are numbered in the order of their least positions.

pub(super) const IDENTITY: usize = 0;

/// Heaps, descending.
pub(super) type Position = Vec<usize>;

#[derive(Clone, Debug)]
pub(super) struct GeneratingHeap {
    pub heap: usize,
    /// Its product with each element.
    pub times: Vec<usize>,
}

/// An element's least position is that of `element`, and one more heap that is no smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub element: usize,
    pub generator: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Monoid {
    /// By ascending heap. None is a product of those before it.
    pub generators: Vec<GeneratingHeap>,
    /// Of each element but the identity.
    origins: Vec<Origin>,
}

impl Monoid {
    pub fn trivial() -> Self {
        Self { generators: Vec::new(), origins: Vec::new() }
    }

    /// The monoid that `heaps` generate, and the state of each of its elements. The identity has
    /// the state 0, all are below `states`, and `add(state, i)` is the state with `heaps[i]` more.
    pub fn generate(
        heaps: &[usize],
        states: usize,
        add: impl Fn(usize, usize) -> usize,
    ) -> (Self, Vec<usize>) {
        let mut element_of = vec![None; states];
        element_of[0] = Some(IDENTITY);
        let (mut state_of, mut origins, mut needed) = (vec![0], Vec::new(), Vec::new());
        for index in 0..heaps.len() {
            if element_of[add(0, index)].is_some() {
                continue;
            }
            let mut element = IDENTITY;
            while element < state_of.len() {
                let state = add(state_of[element], index);
                if element_of[state].is_none() {
                    element_of[state] = Some(state_of.len());
                    state_of.push(state);
                    origins.push(Origin { element, generator: needed.len() });
                }
                element += 1;
            }
            needed.push(index);
        }

        let mut generators = Vec::new();
        for index in needed {
            let product = |&state| element_of[add(state, index)].expect("the generators commute");
            let times = state_of.iter().map(product).collect();
            generators.push(GeneratingHeap { heap: heaps[index], times });
        }
        (Self { generators, origins }, state_of)
    }

    pub fn order(&self) -> usize {
        self.origins.len() + 1
    }

    pub fn generating_heaps(&self) -> Vec<usize> {
        self.generators.iter().map(|generator| generator.heap).collect()
    }

    #[inline]
    pub fn origin(&self, element: usize) -> Option<Origin> {
        Some(self.origins[element.checked_sub(1)?])
    }

    /// The generators in the least position of `element`, descending.
    #[inline]
    pub fn factors(&self, element: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.origin(element), |origin| self.origin(origin.element))
            .map(|origin| origin.generator)
    }

    pub fn least_position(&self, element: usize) -> Position {
        self.factors(element).map(|generator| self.generators[generator].heap).collect()
    }

    /// Each way to take one heap out of the least position of `element`.
    pub fn removals(&self, element: usize) -> Vec<Origin> {
        let factors: Vec<usize> = self.factors(element).collect();
        let mut removals = Vec::new();
        for (place, &generator) in factors.iter().enumerate() {
            if factors.get(place + 1) != Some(&generator) {
                let others = factors[..place].iter().chain(&factors[place + 1..]).copied();
                removals.push(Origin { element: self.times_all(IDENTITY, others), generator });
            }
        }
        removals
    }

    #[inline]
    pub fn product(&self, left: usize, right: usize) -> usize {
        self.times_all(left, self.factors(right))
    }

    /// `element` times each of these generators.
    #[inline]
    pub fn times_all(&self, element: usize, generators: impl Iterator<Item = usize>) -> usize {
        generators.fold(element, |product, generator| self.generators[generator].times[product])
    }
}

/// A set of elements, a bit for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Set(Vec<u64>);

impl Set {
    /// An empty set, with room for the elements below `order`.
    pub fn new(order: usize) -> Self {
        Self(vec![0; order.div_ceil(64)])
    }

    pub fn of(order: usize, belongs: impl Fn(usize) -> bool) -> Self {
        let mut set = Self::new(order);
        for element in 0..order {
            set.0[element / 64] |= u64::from(belongs(element)) << (element % 64);
        }
        set
    }

    #[inline]
    pub fn contains(&self, element: usize) -> bool {
        self.0[element / 64] >> (element % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, element: usize) {
        self.0[element / 64] |= 1 << (element % 64);
    }

    pub fn insert_all(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word |= other;
        }
    }

    pub fn least_shared_with(&self, other: &Self) -> Option<usize> {
        for (index, (word, other)) in self.0.iter().zip(&other.0).enumerate() {
            if word & other != 0 {
                return Some(64 * index + (word & other).trailing_zeros() as usize);
            }
        }
        None
    }
}
