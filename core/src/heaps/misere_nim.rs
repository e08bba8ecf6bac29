//! Misère Nim.
