//! Moore's Nim.
