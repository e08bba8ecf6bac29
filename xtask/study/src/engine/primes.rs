//! Grundy values of the game in which a move takes a prime number of stones.
//!
//! Trying every prime is nearly quadratic. So each value looks back through its own heaps instead, those
//! of the other parity, for one that is a prime away. Primes are dense enough that a long list soon has
//! one, and so only a short list is ever read to its end: about 8 steps a heap, up to heap 10^7.

use super::cells::{self, Cell, TooNarrow};

/// A place in a list, and the sieve, which is at most twice as long as the table.
pub(super) const BYTES_A_HEAP: u64 = 5;

#[derive(Default)]
pub(super) struct Primes {
    /// For each value, its even heaps and its odd ones, ascending.
    heaps_worth: Vec<[Vec<u32>; 2]>,
    heaps_listed: usize,
    /// Entry `k` says whether `2k + 1` is prime.
    sieve: Vec<bool>,
}

impl Primes {
    pub(super) fn extend<C: Cell>(
        &mut self,
        values: &mut Vec<C>,
        length: usize,
    ) -> Result<(), TooNarrow> {
        if self.sieve.len() < length / 2 + 1 {
            self.sieve = odd_sieve(length);
        }
        for heap in values.len()..length {
            self.list_new_heaps(values);
            let mut value = 0;
            while (heap >= 2 && values[heap - 2].get() == value)
                || self.odd_prime_reaches(heap, value)
            {
                value += 1;
            }
            cells::push(values, value)?;
        }
        Ok(())
    }

    fn list_new_heaps<C: Cell>(&mut self, values: &[C]) {
        for (heap, value) in values.iter().enumerate().skip(self.heaps_listed) {
            if value.get() >= self.heaps_worth.len() {
                self.heaps_worth.resize(value.get() + 1, Default::default());
            }
            self.heaps_worth[value.get()][heap % 2].push(heap as u32);
        }
        self.heaps_listed = values.len();
    }

    fn odd_prime_reaches(&self, heap: usize, value: usize) -> bool {
        let Some(by_parity) = self.heaps_worth.get(value) else { return false };
        let mut nearest_first = by_parity[1 - heap % 2].iter().rev();
        nearest_first.any(|&smaller| self.sieve[(heap - smaller as usize) / 2])
    }
}

fn odd_sieve(entries: usize) -> Vec<bool> {
    let mut sieve = vec![true; entries];
    sieve[0] = false;
    for prime in (3..).step_by(2).take_while(|prime| prime * prime / 2 < entries) {
        if sieve[prime / 2] {
            for multiple in (prime * prime / 2..entries).step_by(prime) {
                sieve[multiple] = false;
            }
        }
    }
    sieve
}
