//! Games played on graphs.

mod blossoms;
pub mod dag;
pub mod geography;
mod graph;
pub mod hackenbush;
mod matching;
mod numbering;
pub mod retrograde;
pub mod smith;

pub use graph::Graph;
pub(super) use graph::{Visit, postorder};
