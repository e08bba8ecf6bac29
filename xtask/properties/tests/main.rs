//! Seeded property tests that hold the theory to exhaustive search.

mod games;
mod study;
mod support;
