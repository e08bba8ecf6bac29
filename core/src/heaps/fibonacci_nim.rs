//! Fibonacci Nim.
