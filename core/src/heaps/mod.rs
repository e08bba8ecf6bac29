//! Games played on heaps of stones.

pub mod bash;
pub mod nim;
pub mod octal;
pub mod periodic;
pub mod subtraction;
pub mod take;
