//! Games played on graphs.

pub mod dag;
pub mod geography;
pub mod graph;
pub mod hackenbush;
pub mod retrograde;
