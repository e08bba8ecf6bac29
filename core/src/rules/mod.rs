//! What a game is.

mod closures;
mod game;
pub mod heaps;
mod inference;

pub use closures::SplitMoves;
pub use game::{Game, WinningMove};
pub use inference::{Infer, MayBe};
