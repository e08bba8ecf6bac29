//! Staircase Nim.
