//! How far a table goes on its own, for a heap that a period may answer.

use super::method::Method;
use super::table::{Engine, FIRST_TRY};
use super::theorems::ArithmeticTheorem;
use super::too_large::{LAST_HEAP, TooLarge};
use sg_core::internals::{Family, Theorem};
use sg_core::{HeapGame, Nimber, lasker};

/// A search for a period stops once its table has cost more steps than this, which take seconds.
/// It is enough for the periods of 0.354 and 0.376, of which the proofs take millions of heaps.
const MOST_STEPS: u64 = 1 << 32;

/// What a heap costs in steps when it has few amounts or rare heaps to try.
const LEAST_STEPS_A_HEAP: u64 = 64;

/// What a heap of a hexadecimal game costs in steps, for each of its stones. It is set so that the
/// search ends with the first try.
const STEPS_A_THREE_WAY_STONE: usize = 32;

/// What [`Engine::quick_reach`] gives a game with more rare heaps or amounts than `SLOW_STEPS_A_HEAP`
/// by then, and what it gives any other.
const SLOW_REACH: usize = 100_000;
const SLOW_STEPS_A_HEAP: u64 = 4000;
const FAST_REACH: usize = 1 << 20;

/// A hexadecimal game takes quadratic time and memory, and a second or two to get this far.
const THREE_WAY_REACH: usize = 1 << 14;

impl Engine {
    /// The value of one heap, whatever was asked before.
    ///
    /// Nim, Lasker's Nim and a single range of amounts take O(1). For any other game the table grows
    /// to the heap, or until it proves a period, after which any heap takes O(1).
    ///
    /// # Errors
    ///
    /// If the table cannot reach the heap, and a few seconds' search proves no period. To search
    /// further, call [`period`](Self::period). Also if the value needs 65 bits, as that of Lasker's
    /// heap 2^64 - 1 does.
    pub fn value(&mut self, heap: u64) -> Result<Nimber, TooLarge> {
        if self.game.0 == Family::Lasker && heap > lasker::LARGEST_HEAP {
            return Err(TooLarge::Heap);
        }
        if let Method::Formula(formula) = self.method {
            return Ok(formula.value(heap));
        }
        self.reach(heap.try_into().unwrap_or(usize::MAX))?;
        self.wide_value(heap).try_into().map(Nimber).map_err(|_| TooLarge::Value)
    }

    /// A last heap to try for `game` when none is given: 2^20, or 2^14 for a hexadecimal game, whose
    /// memory is quadratic.
    pub fn usual_reach(game: &HeapGame) -> usize {
        if matches!(game.0, Family::Hexadecimal(_)) { THREE_WAY_REACH } else { FAST_REACH }
    }

    /// A last heap that the table reaches within seconds, to give to [`advice`](Self::advice). To
    /// judge the game, it may compute 100,000 heaps.
    ///
    /// # Errors
    ///
    /// As for [`values`](Self::values).
    pub fn quick_reach(&mut self) -> Result<usize, TooLarge> {
        if matches!(self.game.0, Family::Hexadecimal(_)) {
            return Ok(THREE_WAY_REACH);
        }
        if matches!(self.game.0, Family::Subtraction(_) | Family::AllBut(_)) {
            return Ok(FAST_REACH.max((MOST_STEPS / self.steps_a_heap(0)?) as usize));
        }
        let is_slow = self.steps_a_heap(SLOW_REACH)? > SLOW_STEPS_A_HEAP;
        Ok(if is_slow { SLOW_REACH } else { FAST_REACH })
    }

    /// Makes the value of `heap`, and of every smaller one, known.
    pub(super) fn reach(&mut self, heap: usize) -> Result<(), TooLarge> {
        match self.approach(heap) {
            Err(error) if error != TooLarge::Interrupted && self.seek_proof()? => Ok(()),
            result => result,
        }
    }

    /// Doubles the table towards `heap`, so that it asks for little memory beyond a proof.
    fn approach(&mut self, heap: usize) -> Result<(), TooLarge> {
        while self.proved_repeat().is_none() && self.heaps_known() <= heap {
            self.check_room(heap, self.cells.bytes_a_cell(), 0)?;
            self.compute(heap.min(FIRST_TRY.max(self.heaps_known().saturating_mul(2))))?;
        }
        Ok(())
    }

    /// It tries the same tables whatever is known already, so its answer does not depend on that.
    /// The only error is an interruption.
    fn seek_proof(&mut self) -> Result<bool, TooLarge> {
        let Some(least_length) = self.least_length_of_a_proof() else { return Ok(false) };
        let mut wanted = FIRST_TRY;
        loop {
            let cells_that_fit = self.memory_limit / self.cells.bytes_a_cell();
            let last_that_fits = cells_that_fit.saturating_sub(1).min(LAST_HEAP as u64) as usize;
            if least_length > last_that_fits + 1 {
                return Ok(false);
            }
            let last_heap = wanted.min(last_that_fits);
            let was_computed = match self.compute(last_heap) {
                Err(TooLarge::Interrupted) => return Err(TooLarge::Interrupted),
                computed => computed.is_ok(),
            };
            self.review();
            let is_proved = self.proved_repeat().is_some();
            if is_proved || !was_computed || last_heap < wanted {
                return Ok(is_proved);
            }
            match self.steps_a_heap(last_heap) {
                Ok(steps) if steps * last_heap as u64 <= MOST_STEPS => wanted *= 2,
                _ => return Ok(false),
            }
        }
    }

    /// `None` if the game has no theorem.
    pub(super) fn least_length_of_a_proof(&self) -> Option<usize> {
        let arithmetic = ArithmeticTheorem::of(&self.game).map(ArithmeticTheorem::least_length);
        self.theorem.map(Theorem::least_length).into_iter().chain(arithmetic).min()
    }

    /// About how many options a heap must try, when the table has come to `last_heap`.
    fn steps_a_heap(&mut self, last_heap: usize) -> Result<u64, TooLarge> {
        let steps = match &self.method {
            Method::Formula(_) | Method::Primes(_) | Method::Repeating(_) => 0,
            Method::Subtracting(subtractor) => subtractor.steps_a_heap(),
            Method::ThreeWay(_) => STEPS_A_THREE_WAY_STONE * last_heap,
            Method::Splitting(_) => self.stats(last_heap)?.sparse_space.map_or(0, |(_, rare)| rare),
        };
        Ok(LEAST_STEPS_A_HEAP.max(steps as u64))
    }
}
