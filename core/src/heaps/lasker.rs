//! Lasker's Nim.
