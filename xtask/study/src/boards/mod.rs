//! Four games on a full rectangular board, as `cargo xtask sg board` plays them.
//!
//! ```
//! use sg_study::boards::{BoardGame, Study};
//!
//! assert_eq!(Study::new(BoardGame::Cram, 4, 7).value()?.0, 3);
//! assert_eq!(Study::new(BoardGame::Chomp, 5, 5).winning_move()?, Some(vec![(1, 1)]));
//! # Ok::<(), sg_study::boards::Refusal>(())
//! ```

mod chomp;
mod pieces;
mod placing;
mod question;
mod refusal;

pub use question::{BoardGame, Study};
pub use refusal::Refusal;
