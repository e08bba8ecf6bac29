//! A set of elements, a bit for each.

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
