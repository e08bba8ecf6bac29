//! A rule as a tree, which is evaluated, costed, and printed as words and as Rust.

mod leaves;
mod lists;
mod logic;
mod lookup;
mod matching;
mod named;
mod operator;
mod signed;
mod text;
mod tree;
mod width;
mod word;

pub use leaves::Variable;
pub use lists::{grouped, joined, runs};
pub use logic::{Choice, Comparison, Connective, Parity, Truth};
pub use lookup::Lookup;
pub use matching::{MOST_ARMS, Match, Membership, Set};
pub use named::{Growing, Named};
pub use operator::{Binary, Unary, require_gcd};
pub use signed::{Minus, Offset};
pub use text::{Preamble, Precedence, Text};
pub use tree::{At, Expr, Operation, bits_of};
pub use width::{Need, Type};
pub use word::Word;
