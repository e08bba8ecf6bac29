//! A rule as a tree, which is evaluated, costed, simplified, and printed as words and as code.

mod arithmetic;
mod function;
mod helpers;
mod leaves;
mod lines;
mod logic;
mod lookup;
mod matching;
mod named;
mod operator;
mod phrases;
mod recursion;
mod sets;
mod signed;
mod simplify;
mod text;
mod tree;
mod types;
mod unary;
mod width;
mod writer;

pub use arithmetic::{Binary, Unary, Word};
pub use function::{LIST, NUMBER, PAIRS, STRING};
pub use helpers::free_names;
pub use lines::indented;
pub use logic::{Choice, Comparison, Connective, Parity, Truth};
pub use lookup::Lookup;
pub use matching::{MOST_ARMS, Match};
pub use named::{Growing, Named};
pub use recursion::{Call, Recursion};
pub use sets::{Membership, Set};
pub use signed::Minus;
pub use text::{Precedence, Text, grouped, joined, runs};
pub use tree::{At, Expr, Form, Operation, bits_of};
pub use types::{Need, Offset, Type, Variable};
pub use writer::{Spelling, Writer};
