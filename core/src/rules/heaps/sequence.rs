//! Sets of amounts that have no end.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Sequence {
    Squares,
    Primes,
    Fibonacci,
}

impl Sequence {
    /// Goes on with `terms`, which start the sequence, until they hold all that are up to `largest`.
    pub fn extend(self, terms: &mut Vec<u64>, largest: u64) {
        while terms.last().map_or(true, |&last| last < largest) {
            let Some(next) = self.after(terms) else { return };
            terms.push(next);
        }
    }

    fn after(self, terms: &[u64]) -> Option<u64> {
        let place = terms.len() as u64 + 1;
        match (self, terms) {
            (Self::Squares, _) => place.checked_mul(place),
            (Self::Fibonacci, [.., before, last]) => before.checked_add(*last),
            (Self::Fibonacci, _) => Some(place),
            (Self::Primes, _) => (terms.last().unwrap_or(&1) + 1..).find(|&number| {
                let mut small = terms.iter().take_while(|&&prime| prime * prime <= number);
                small.all(|prime| number % prime != 0)
            }),
        }
    }
}
