//! A game that can be asked about any position, whatever language its rules are in.

use super::data::Shape;
use super::expression::joined;
use std::fmt::{self, Display};
use std::time::Instant;

/// The rules of a game, which answer questions about positions.
///
/// A position is all its numbers: its parameters and then its list, a pair as two numbers, and a letter
/// as its place in the alphabet. Each method replies for the positions in turn. It stops at the
/// `deadline`, or at a position that is too deep or too large for it, and so may give fewer replies
/// than there are positions. It can then be asked again.
pub trait Oracle {
    /// What the rules define.
    fn signature(&self) -> &Signature;

    /// Whether each is a position. The other methods are asked only about those that are.
    fn legal(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<bool>;

    /// The moves that leave only legal positions, unless the function is [`Function::Answer`].
    fn moves(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Vec<Move>>;

    /// What the brute force says, if the function is [`Function::Answer`].
    fn answers(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Entry>;

    /// What the user's own formula says, if there is one.
    fn claims(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Entry>;

    /// The value of every feature.
    fn features(&mut self, positions: &[Vec<u64>], deadline: Instant) -> Replies<Vec<u64>>;

    /// Why the last question that got too few replies did so, in words for the rules' author.
    fn shortfall(&self) -> Option<&str> {
        None
    }
}

/// The replies for the first of the positions that an [`Oracle`] was asked about.
pub type Replies<T> = Result<Vec<T>, RulesError>;

/// What the rules of an [`Oracle`] define.
#[derive(Clone, Debug)]
pub struct Signature {
    /// The function that states the game.
    pub function: Function,
    /// What a position is made of.
    pub shape: Shape,
    /// The user's name for each part of a position, or none. They may be unfit for another language.
    pub names: Vec<String>,
    /// The letters of a position that is a string.
    pub alphabet: Option<Vec<char>>,
    /// The greatest number that the type of a position can hold.
    pub largest: u64,
    /// The names of the features.
    pub features: Vec<String>,
    /// Whether the user gave a formula.
    pub has_claim: bool,
    /// The numbers written in the rules, which a table should go past.
    pub constants: Vec<u64>,
}

impl Signature {
    /// A position as its user would write it, such as `5`, `(3, 5)`, `[1, 2]` or `"ab"`.
    pub fn spelled(&self, position: &[u64]) -> String {
        if let Some(letters) = &self.alphabet {
            let letter = |&place: &u64| letters.get(place as usize).copied().unwrap_or('?');
            return format!("{:?}", String::from_iter(position.iter().map(letter)));
        }
        let (parameters, list) = position.split_at(self.shape.parameters().min(position.len()));
        match self.shape {
            Shape::Numbers(1) => joined(position, ", "),
            Shape::Numbers(_) => format!("({})", joined(position, ", ")),
            Shape::List(1..) => format!("({}, {list:?})", joined(parameters, ", ")),
            Shape::List(0) | Shape::Opaque => format!("{list:?}"),
            Shape::Pairs => {
                format!("{:?}", Vec::from_iter(list.chunks_exact(2).map(|it| (it[0], it[1]))))
            }
        }
    }
}

/// The ways to state a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// The positions that a move can leave.
    Moves,
    /// For each move, the parts that it leaves.
    Splits,
    /// For each move, its gain and the position left.
    Scores,
    /// A brute force.
    Answer,
}

/// What one move leaves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// What the mover scores, which is 0 but for [`Function::Scores`].
    pub gain: i128,
    /// One position, but for [`Function::Splits`].
    pub parts: Vec<Vec<u64>>,
}

/// What a brute force or a claim says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Whether the player to move wins.
    Wins(bool),
    /// A value or a score.
    Number(i128),
}

impl Entry {
    /// As a table holds it: a win is 1, and a loss 0.
    pub fn number(self) -> i128 {
        match self {
            Self::Wins(wins) => wins.into(),
            Self::Number(number) => number,
        }
    }
}

/// A fault in the rules, in words for their author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesError(pub String);

impl Display for RulesError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for RulesError {}
