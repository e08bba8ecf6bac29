//! The small form that both languages are read into.

use serde::Deserialize;
use std::collections::HashMap;
use std::fmt::{self, Display};

/// A file of Rust or Python, parsed.
pub struct Source {
    pub definitions: Definitions,
    /// In Rust, the most that a natural number can be and still fit every type that it might have.
    pub fits_any_type: Option<i128>,
}

/// The functions and constants of a file. One that was not understood matters only if it is used.
pub type Definitions = HashMap<String, Read<Definition>>;

pub type Read<T> = Result<T, Refusal>;

/// Something that is not understood.
#[derive(Clone, Debug, Deserialize)]
pub struct Refusal {
    pub line: usize,
    pub what: String,
}

#[derive(Debug, Deserialize)]
pub struct Definition {
    /// A constant has none.
    pub parameters: Option<Vec<Pattern>>,
    pub result: Type,
    pub body: Expr,
    /// Whether the body builds a list in place of what a Python generator would yield.
    pub is_generator: bool,
    /// Whether it calls a function as the file is loaded, which could change anything.
    pub runs_on_loading: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Expr {
    pub line: usize,
    pub kind: Kind,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Kind {
    Number(i128),
    Truth(bool),
    Name(String),
    Tuple(Vec<Expr>),
    List(Vec<Expr>),
    /// An operator, or a function or method of the language. Its receiver comes first.
    Builtin(String, Vec<Expr>),
    Call(String, Vec<Expr>),
    Typed(Box<Expr>, Type),
    Cast(Box<Expr>, Type),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    /// A scope, whose value is that of its last expression.
    Block(Vec<Expr>),
    Let(Pattern, Box<Expr>),
    /// Variables that have no value yet.
    Declare(Vec<String>),
    /// Variables whose values are no longer known.
    Forget(Vec<String>),
    Assign(Pattern, Box<Expr>),
    /// A variable, a method that changes it, and what the method adds.
    Grow(String, String, Box<Expr>),
    For(Pattern, Box<Expr>, Box<Expr>),
    /// All that the body lists for each item of the source.
    FlatMap(Pattern, Box<Expr>, Box<Expr>),
    Continue,
    Return(Box<Expr>),
}

#[derive(Clone, Debug, Deserialize)]
pub enum Pattern {
    Name(String),
    Tuple(Vec<Pattern>),
    Typed(Box<Pattern>, Type),
}

#[derive(Clone, Debug, Deserialize)]
pub enum Type {
    Any,
    Integer(Integer),
    Tuple(Vec<Type>),
    Many(Box<Type>),
    Option(Box<Type>),
}

/// One of Rust's integer types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Integer {
    pub is_signed: bool,
    pub bits: u32,
}

impl Integer {
    /// Its range, which for 128 bits is cut short so that terms can hold it.
    pub fn range(self) -> (i128, i128) {
        let power = 1 << (self.bits - u32::from(self.is_signed)).min(126);
        (if self.is_signed { -power } else { 0 }, power - 1)
    }
}

pub fn refuse<T>(line: usize, what: impl Into<String>) -> Read<T> {
    Err(Refusal { line, what: what.into() })
}

impl Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {} has {}, which the prover does not read", self.line, self.what)
    }
}

impl std::error::Error for Refusal {}
