//! Binomial coefficients modulo a prime.

pub const MODULUS: u64 = 1_000_000_007;

pub struct Binomials {
    factorials: Vec<u64>,
    inverse_factorials: Vec<u64>,
}

impl Binomials {
    /// O(`largest`), which must be below the modulus.
    pub fn up_to(largest: usize) -> Self {
        let mut inverses = vec![0, 1];
        for n in 2..=largest as u64 {
            // From MODULUS = quotient * n + remainder, where the remainder is below n.
            inverses.push((MODULUS - MODULUS / n) * inverses[(MODULUS % n) as usize] % MODULUS);
        }
        let (mut factorials, mut inverse_factorials) = (vec![1], vec![1]);
        for n in 1..=largest {
            factorials.push(factorials[n - 1] * n as u64 % MODULUS);
            inverse_factorials.push(inverse_factorials[n - 1] * inverses[n] % MODULUS);
        }
        Self { factorials, inverse_factorials }
    }

    /// The ways to choose `k` out of `n`, for `k <= n <= largest`.
    pub fn choose(&self, n: usize, k: usize) -> u64 {
        self.factorials[n] * self.inverse_factorials[k] % MODULUS * self.inverse_factorials[n - k]
            % MODULUS
    }
}
