//! The collections of `alloc`, and hash tables.

pub use alloc_crate::collections::*;
pub use core::ops::Bound;
