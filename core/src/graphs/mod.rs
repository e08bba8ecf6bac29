//! Games played on graphs.

pub mod graph;
pub mod retrograde;
