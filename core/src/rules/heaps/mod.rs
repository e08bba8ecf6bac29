//! The rules of games on heaps: the one form that tables and searches read, and its spellings.

mod amounts;
mod code;
mod heap_game;
mod moves;
mod spelling;

pub use amounts::Sequence;
pub use code::{Code, ParseCodeError};
pub use heap_game::{Family, HeapGame};
pub use moves::{Clause, Digit, HeapRules, Parts};
pub use spelling::ParseGameError;
