//! Boards of up to 128 cells. A set of cells is one word, so `&`, `|` and `^` work on it.
//!
//! Two steps make a search of a board small: play its [`regions`](Grid::regions) side by side, and
//! name each by its [`least_form`](Grid::least_form).
//!
//! ```
//! use sg_core::{board::Grid, splitting_rules};
//!
//! // Cram: put a domino on two free cells.
//! let grid = Grid::<u64>::new(4, 5).unwrap();
//! let parts = |free| Vec::from_iter(grid.regions(free).map(|region| grid.least_form(region)));
//! let mut cram = splitting_rules(|&free: &u64| {
//!     grid.dominoes(free).map(|domino| parts(free ^ domino)).collect()
//! });
//!
//! assert_eq!(cram.value(&grid.all()).0, 2);
//! ```

mod grid;
mod symmetry;
mod word;

pub use grid::Grid;
pub use word::{Word, cells};
