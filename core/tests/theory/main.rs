//! Seeded property tests that hold the theory to exhaustive search.

mod heaps;
mod mex;
mod periods;
mod retrograde;
mod solver;
mod support;
