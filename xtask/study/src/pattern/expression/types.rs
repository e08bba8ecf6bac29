//! The types of a rule's numbers, and the variables that it reads.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    /// The only parameter.
    N,
    /// One of several, which are called `a`, `b`, `c` and `d`.
    Parameter(usize),
    /// The list, which is no number: only a fold reads it.
    Heaps,
    /// The same for a list of pairs.
    Pairs,
    /// A number that the user computes from a position.
    Feature(usize),
}

impl Variable {
    pub fn name(self) -> &'static str {
        match self {
            Self::N => "n",
            Self::Parameter(index) => ["a", "b", "c", "d"][index],
            Self::Heaps => "heaps",
            Self::Pairs => "pairs",
            Self::Feature(_) => "feature",
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::Heaps | Self::Pairs)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    U64,
    U128,
    I64,
    I128,
}

impl Type {
    pub fn unsigned(most: u128) -> Self {
        if Self::U64.holds(most) { Self::U64 } else { Self::U128 }
    }

    pub fn signed(most: u128) -> Self {
        if Self::I64.holds(most) { Self::I64 } else { Self::I128 }
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::I64 | Self::I128)
    }

    pub fn largest(self) -> u128 {
        match self {
            Self::U64 => u64::MAX.into(),
            Self::U128 => u128::MAX,
            Self::I64 => i64::MAX as u128,
            Self::I128 => i128::MAX as u128,
        }
    }

    pub fn holds(self, most: u128) -> bool {
        most <= self.largest()
    }
}

/// Its name in Rust.
impl Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// What is wanted of a node where its value passes 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The value, or a stop.
    Exact,
    /// The same, or `u64::MAX`, since it is only compared with a smaller number.
    Capped,
    /// Nothing, since the rule's result does not fit there either.
    Nothing,
}

/// How scores are written as natural numbers, which is all that the catalogue reads.
#[derive(Clone, Copy)]
pub enum Offset {
    /// As their height above this score, which is negative.
    Above(i128),
    /// As their depth below this one, which is not.
    Below(i128),
}

impl Offset {
    pub fn natural(self, score: i128) -> Option<i128> {
        match self {
            Self::Above(least) => score.checked_sub(least),
            Self::Below(greatest) => greatest.checked_sub(score),
        }
    }

    pub fn score(self, natural: i128) -> i128 {
        match self {
            Self::Above(least) => least + natural,
            Self::Below(greatest) => greatest - natural,
        }
    }
}
