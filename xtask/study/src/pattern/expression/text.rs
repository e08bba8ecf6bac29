//! Printed expressions and lists. Expressions know when they need brackets.

use std::fmt::{self, Display};

/// How tightly an expression holds together, from the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    /// An `if`, a `match`, a block, a cast or a sentence: bracketed wherever it is an operand.
    Loose,
    Or,
    And,
    Comparison,
    /// All the operators on bits, which few readers can rank.
    Bits,
    Sum,
    Product,
    /// A name, a number or a call.
    Atom,
}

#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    pub precedence: Precedence,
}

impl Text {
    pub fn new(precedence: Precedence, text: impl Display) -> Self {
        Self { text: text.to_string(), precedence }
    }

    pub fn atom(text: impl Display) -> Self {
        Self::new(Precedence::Atom, text)
    }

    pub fn loose(text: impl Display) -> Self {
        Self::new(Precedence::Loose, text)
    }

    /// One item as it is, or several in brackets.
    pub fn tuple(items: impl IntoIterator<Item = Self>) -> Self {
        match &items.into_iter().collect::<Vec<_>>()[..] {
            [only] => only.clone(),
            items => Self::atom(format!("({})", joined(items.iter().map(|it| &it.text), ", "))),
        }
    }

    /// The text, in brackets unless it holds together at least this tightly.
    pub fn at(&self, least: Precedence) -> String {
        if self.precedence < least { format!("({})", self.text) } else { self.text.clone() }
    }

    /// Two operands about a sign that groups from the left.
    pub fn infix(left: &Self, sign: &str, precedence: Precedence, right: &Self) -> Self {
        let (least_left, least_right) = match precedence {
            Precedence::Bits => (Precedence::Atom, Precedence::Atom),
            Precedence::Comparison => (Precedence::Bits, Precedence::Bits),
            Precedence::Sum => (Precedence::Sum, Precedence::Product),
            Precedence::Product => (Precedence::Product, Precedence::Atom),
            _ => (precedence, precedence),
        };
        Self::new(precedence, format!("{} {sign} {}", left.at(least_left), right.at(least_right)))
    }
}

/// As an operand of anything: in brackets, unless it is an atom.
impl Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.at(Precedence::Atom))
    }
}

/// The most items of a list that words show.
const MOST_LISTED: usize = 50;

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A list in words, cut short if it is long.
pub fn listed(items: &[impl Display]) -> String {
    match items {
        [.., last] if items.len() > MOST_LISTED => {
            format!("{}, ..., {last} ({} in all)", joined(&items[..12], ", "), items.len())
        }
        _ => joined(items, ", "),
    }
}

/// The cases that have each result, in the order that the results first appear.
pub fn grouped<C, R: PartialEq>(cases: impl IntoIterator<Item = (C, R)>) -> Vec<(Vec<C>, R)> {
    let mut groups: Vec<(Vec<C>, R)> = Vec::new();
    for (case, result) in cases {
        match groups.iter_mut().find(|(_, other)| *other == result) {
            Some((cases, _)) => cases.push(case),
            None => groups.push((vec![case], result)),
        }
    }
    groups
}

/// The first and last of each run of consecutive numbers.
pub fn runs(numbers: &[u64]) -> Vec<(u64, u64)> {
    let mut runs: Vec<(u64, u64)> = Vec::new();
    for &number in numbers {
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => runs.push((number, number)),
        }
    }
    runs
}
