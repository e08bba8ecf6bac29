//! A rule as a tree, which is evaluated, costed, and printed as words and as Rust.

mod arithmetic;
mod leaves;
mod logic;
mod lookup;
mod matching;
mod named;
mod operator;
mod signed;
mod text;
mod tree;
mod types;
mod width;

pub use arithmetic::{Binary, Unary, Word};
pub use logic::{Choice, Comparison, Connective, Parity, Truth};
pub use lookup::Lookup;
pub use matching::{MOST_ARMS, Match, Membership, Set};
pub use named::{Growing, Named};
pub use operator::require_gcd;
pub use signed::Minus;
pub use text::{Preamble, Precedence, Text, grouped, joined, runs};
pub use tree::{At, Expr, Operation, bits_of};
pub use types::{Need, Offset, Type, Variable};
