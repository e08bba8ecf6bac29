//! A table of any positions, as the search for an expression reads it.

use super::expression::{At, Variable};

/// What a position is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One to four numbers.
    Numbers(usize),
    List,
    /// Nothing that a rule can read, but for the user's features.
    Opaque,
}

impl Shape {
    pub fn variables(self) -> Vec<Variable> {
        match self {
            Self::Numbers(1) => vec![Variable::N],
            Self::Numbers(count) => (0..count).map(Variable::Parameter).collect(),
            Self::List => vec![Variable::Heaps],
            Self::Opaque => Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Point {
    pub numbers: Vec<u64>,
    pub features: Vec<u64>,
    /// A value, a score, or for an outcome 0 if it is lost and 1 if it is won.
    pub entry: i128,
}

impl Point {
    pub fn at(&self) -> At<'_> {
        At { numbers: &self.numbers, features: &self.features }
    }
}

#[derive(Clone, Debug)]
pub struct Data {
    pub shape: Shape,
    /// Rust identifiers.
    pub feature_names: Vec<String>,
    /// In any order, but that opaque positions come smallest first. No position stands twice.
    pub points: Vec<Point>,
}

/// What a rule is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Entries,
    /// A condition that holds where the entry is 0.
    Zeros,
}
