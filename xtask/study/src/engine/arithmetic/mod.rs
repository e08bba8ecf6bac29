//! Arithmetic periods: seeking their proof, guessing them, and the values that they give.

#[cfg(test)]
mod tests;

use super::cells::{Cells, with_values};
use super::method::Method;
use super::table::Engine;
use super::theorems::{ArithmeticPeriod, ArithmeticTheorem};
use super::too_large::TooLarge;
use sg_core::internals::{Family, Repeat};

/// A repetition with a saltus that holds to the end of a table, and may fail at the next heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArithmeticGuess {
    /// The least heap from which it holds.
    pub preperiod: usize,
    /// The distance at which the steps between the values repeat.
    pub period: usize,
    /// What a value gains over that distance. It is never 0.
    pub saltus: u64,
}

impl Engine {
    /// As [`period`](Self::period), for a period with a saltus. Nim, Lasker's Nim, all-but games
    /// and open ranges always have one. A hexadecimal game's is proved by Austin's theorem, which
    /// needs a saltus that is a power of two.
    ///
    /// # Errors
    ///
    /// As for [`period`](Self::period).
    ///
    /// ```
    /// let mut engine = sg_study::engine::Engine::new(&"0.b8".parse()?);
    /// let proved = engine.arithmetic_period(1000)?.unwrap();
    /// assert_eq!((proved.preperiod(), proved.period(), proved.saltus()), (9, 7, 4));
    /// assert_eq!(engine.value(10 + 7_000_000_000)?.0, engine.value(10)?.0 + 4_000_000_000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arithmetic_period(
        &mut self,
        last_heap: usize,
    ) -> Result<Option<ArithmeticPeriod>, TooLarge> {
        self.period(last_heap)?;
        Ok(self.arithmetic)
    }

    /// As [`guess`](Self::guess), for a period with a saltus. Octal games and finite sets never
    /// have one.
    ///
    /// ```
    /// let mut engine = sg_study::engine::Engine::new(&"0.3f".parse()?);
    /// assert_eq!(engine.arithmetic_period(100)?, None);
    /// assert_eq!(engine.arithmetic_guess().map(|guess| (guess.period, guess.saltus)), Some((6, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arithmetic_guess(&self) -> Option<ArithmeticGuess> {
        if self.theorem.is_some() && !matches!(self.game.0, Family::Hexadecimal(_)) {
            return None;
        }
        let Repeat { preperiod, period, saltus } = self.last_quarter_rises()?;
        let has_two_cycles = preperiod + 2 * period <= self.cells.len();
        has_two_cycles.then_some(ArithmeticGuess { preperiod, period, saltus })
    }

    /// Looks for a proof. If a longer table would have one, it says how long.
    pub(super) fn review_arithmetic(&mut self) -> Option<usize> {
        let theorem = ArithmeticTheorem::of(&self.game)?;
        self.arithmetic = with_values!(&self.cells, values => theorem.prove(values));
        if let Some(proved) = self.arithmetic {
            if !matches!(self.method, Method::Formula(_)) {
                self.method = Method::Repeating(proved.repeat());
            }
            return None;
        }
        let repeat = self.last_quarter_rises()?;
        with_values!(&self.cells, values => theorem.length_needed(repeat, values))
    }

    fn last_quarter_rises(&self) -> Option<Repeat> {
        let run = self.last_quarter();
        let repeat = with_values!(&self.cells, values => Repeat::find_with_saltus(values, run))?;
        (repeat.saltus > 0).then_some(repeat)
    }

    /// The period that is proved, with a saltus or without.
    pub(super) fn proved_repeat(&self) -> Option<Repeat> {
        self.proved.map(|proved| proved.repeat()).or(self.arithmetic.map(ArithmeticPeriod::repeat))
    }

    /// The value of a heap that the table or its period reaches. With a saltus, it may pass 64 bits.
    pub(super) fn wide_value(&self, heap: u64) -> u128 {
        match self.proved_repeat() {
            Some(Repeat { preperiod, period, saltus }) if heap >= self.cells.len() as u64 => {
                let laps = (heap - preperiod as u64) / period as u64;
                let earliest = self.cells.get((heap - laps * period as u64) as usize);
                earliest as u128 + u128::from(laps) * u128::from(saltus)
            }
            _ => self.cells.get(heap as usize) as u128,
        }
    }
}
