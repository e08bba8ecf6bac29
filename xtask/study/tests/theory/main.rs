//! Seeded property tests that hold the engine, the quotients, the boards and the guesser to exhaustive search.

mod boards;
mod first_tries;
mod patterns;
mod quotients;
mod rising_heaps;
mod small;
#[path = "../../../../core/tests/theory/support.rs"]
#[allow(dead_code, reason = "sg-core's tests use the rest")]
mod support;
