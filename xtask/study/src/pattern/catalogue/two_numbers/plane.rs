//! The entries of a full box of two numbers.

use crate::pattern::entry::{Kind, marks};
use crate::pattern::expression::{Expr, Variable};
use std::borrow::Cow;

pub type Pair = [u64; 2];

const VARIABLES: [Variable; 2] = [Variable::Parameter(0), Variable::Parameter(1)];

pub fn parameters() -> [Expr; 2] {
    VARIABLES.map(Expr::variable)
}

pub const LARGEST_MODULUS: u64 = 16;

/// Enough to show every remainder a few times.
const LONGEST_FITTED: usize = 4 * LARGEST_MODULUS as usize;

/// The range of one parameter.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub first: u64,
    pub count: usize,
}

impl Side {
    pub fn all(self) -> impl DoubleEndedIterator<Item = u64> + Clone {
        (0..self.count as u64).map(move |index| self.first + index)
    }

    pub fn first_half(self) -> Self {
        Self { count: self.count / 2, ..self }
    }

    pub fn at_most(self, count: usize) -> Self {
        Self { count: self.count.min(count), ..self }
    }

    /// Long enough for any residues to show, even if the table is small.
    pub fn extended(self) -> Self {
        Self {
            count: (self.first..=u64::MAX).take(self.count.max(2 * LONGEST_FITTED)).count(),
            ..self
        }
    }

    pub fn spelled(self, name: &str) -> String {
        self.all()
            .next_back()
            .map_or(format!("no {name}"), |last| format!("{name} = {} to {last}", self.first))
    }
}

/// The entries of the pairs `(a, b)`, row by row.
#[derive(Clone, Debug)]
pub struct Plane<'a> {
    pub kind: Kind,
    pub a: Side,
    pub b: Side,
    pub entries: Cow<'a, [u64]>,
}

pub fn pairs(a: Side, b: Side) -> impl DoubleEndedIterator<Item = Pair> + Clone {
    a.all().flat_map(move |a| b.all().map(move |b| [a, b]))
}

impl Plane<'_> {
    pub fn outcomes(&self) -> Self {
        Self { kind: Kind::Outcomes, entries: marks(&self.entries).into(), ..*self }
    }

    pub fn get(&self, [a, b]: Pair) -> u64 {
        self.entries[(a - self.a.first) as usize * self.b.count + (b - self.b.first) as usize]
    }

    pub fn points(&self) -> impl DoubleEndedIterator<Item = (Pair, u64)> + Clone + '_ {
        pairs(self.a, self.b).map(|pair| (pair, self.get(pair)))
    }

    /// The part that rules are fitted on: the first quarter, or as much of it as they need.
    pub fn corner(&self) -> Self {
        let [a, b] = [self.a, self.b].map(|side| side.first_half().at_most(LONGEST_FITTED));
        Self { kind: self.kind, a, b, entries: pairs(a, b).map(|pair| self.get(pair)).collect() }
    }
}
