//! The rules of games on heaps: the one form that tables and searches read, and its spellings.

mod amounts;
mod code;
mod heap_game;
mod hexadecimal;
mod moves;
mod parts;
mod sequence;
mod spelling;

pub use code::{Code, ParseCodeError};
pub use heap_game::Family;
pub use heap_game::HeapGame;
pub use moves::{Clause, Digit, HeapRules};
pub use parts::Parts;
pub use sequence::Sequence;
pub use spelling::ParseGameError;
