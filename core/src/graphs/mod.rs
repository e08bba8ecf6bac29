//! Games played on graphs.

pub mod dag;
mod depth_first;
pub mod geography;
pub mod graph;
pub mod hackenbush;
mod matching;
pub mod retrograde;
