//! Seeded property tests that hold the theory to exhaustive search.

mod coins;
mod compounds;
mod dag;
mod field;
mod geography;
mod hackenbush;
mod heaps;
mod mex;
mod misere;
mod nim_variants;
mod number_games;
mod patterns;
mod periods;
mod retrograde;
mod solver;
mod splitting;
mod support;
mod xor_basis;
