//! The parts of a position, and a table as the search for an expression reads it.

use super::expression::{At, Expr, Variable};
use super::names::Names;

/// What a position is made of.
///
/// ```
/// use sg_study::pattern::{Shape, Table};
///
/// let table = Table::of_numbers(Shape::Numbers(2), [vec![3, 5]], |_| true);
/// assert_eq!(table.grid().to_string().lines().last(), Some("  3 |  N"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One to four numbers.
    Numbers(usize),
    /// So many parameters, up to three, and then a list.
    List(usize),
    /// A list of pairs.
    Pairs,
    /// Nothing that a rule can read, but for the user's features.
    Opaque,
}

impl Shape {
    pub(super) fn variables(self) -> Vec<Variable> {
        match self {
            Self::Numbers(1) => vec![Variable::N],
            Self::Numbers(count) => (0..count).map(Variable::Parameter).collect(),
            Self::List(count) => {
                (0..count).map(Variable::Parameter).chain([Variable::Heaps]).collect()
            }
            Self::Pairs => vec![Variable::Pairs],
            Self::Opaque => Vec::new(),
        }
    }

    /// The same as expressions, without any list.
    pub(super) fn numbers(self) -> Vec<Expr> {
        self.variables().into_iter().filter(|it| !it.is_list()).map(Expr::variable).collect()
    }

    /// Whether a position of this shape can have so many numbers.
    pub(super) fn allows(self, numbers: usize) -> bool {
        match self {
            Self::Numbers(count) => numbers == count && (1..=4).contains(&count),
            Self::List(parameters) => parameters <= numbers.min(3),
            Self::Pairs => numbers % 2 == 0,
            Self::Opaque => false,
        }
    }

    pub(super) fn has_list(self) -> bool {
        matches!(self, Self::List(_) | Self::Pairs)
    }

    /// How many numbers come before the list.
    pub(super) fn parameters(self) -> usize {
        if let Self::List(count) = self { count } else { 0 }
    }

    /// The length of the list in a position of so many numbers.
    pub(super) fn length(self, numbers: usize) -> usize {
        if self == Self::Pairs { numbers / 2 } else { numbers - self.parameters() }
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
        At::new(&self.numbers, &self.features)
    }
}

#[derive(Clone, Debug)]
pub struct Data {
    pub shape: Shape,
    pub names: Names,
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

impl Target {
    /// What a rule must give where the table has `entry`.
    pub fn wanted(self, entry: i128) -> i128 {
        if self == Self::Zeros { (entry == 0).into() } else { entry }
    }
}
