//! What a function of the rules gave, and what that means for the game.
//!
//! Replies are JSON, but they are read here, since a number may need 128 bits and millions are read.

use super::process::Stop;
use sg_study::pattern::Shape;
use sg_study::pattern::oracle::{Entry, Function, Move, Signature};

/// A list of moves, of parts, of a parameter and a list, of pairs, and some to spare.
const DEEPEST: usize = 8;

pub enum Value {
    Truth(bool),
    Number(i128),
    Text(String),
    List(Vec<Value>),
}

/// Why a reply is of no use.
pub enum Fault {
    /// It is not what such a function gives.
    Misshapen,
    TooLarge,
    /// It would take this program past its memory limit.
    NoRoom,
    Letter(char),
}

impl Fault {
    /// `wanted` says what the function should have given.
    pub fn explain(self, reply: &[u8], wanted: &str) -> Stop {
        let text = String::from_utf8_lossy(reply).replace("null", "None").replace(',', ", ");
        let text = crate::project::text::as_excerpt(&text);
        match self {
            Self::Misshapen => Stop::Error(format!("it gave {text}, and must give {wanted}")),
            Self::Letter(letter) => {
                Stop::Error(format!("it gave {text}, and ALPHABET has no {letter:?}"))
            }
            Self::NoRoom => {
                Stop::OutOfReach("the moves fill the memory (--memory-limit)".to_owned())
            }
            Self::TooLarge => Stop::OutOfReach(format!(
                "it gave {text}, where a number is too large for its type, or is unsigned and went \
                 below zero"
            )),
        }
    }
}

impl Value {
    pub fn parse(mut text: &[u8]) -> Result<Self, Fault> {
        let value = Self::take(&mut text, 0)?;
        if text.is_empty() { Ok(value) } else { Err(Fault::Misshapen) }
    }

    fn take(text: &mut &[u8], depth: usize) -> Result<Self, Fault> {
        let (value, rest) = match *text {
            [b'0'..=b'9', ..] => return take_digits(text).map(Self::Number),
            [b'-', rest @ ..] => {
                *text = rest;
                return take_digits(text).map(|number| Self::Number(-number));
            }
            [b'[', b']', rest @ ..] => (Self::List(Vec::new()), rest),
            [b'[', rest @ ..] if depth < DEEPEST => {
                *text = rest;
                let mut items = Vec::with_capacity(4);
                loop {
                    items.push(Self::take(text, depth + 1)?);
                    match *text {
                        [b',', rest @ ..] => *text = rest,
                        [b']', rest @ ..] => break (Self::List(items), rest),
                        _ => return Err(Fault::Misshapen),
                    }
                }
            }
            [b't', b'r', b'u', b'e', rest @ ..] => (Self::Truth(true), rest),
            [b'f', b'a', b'l', b's', b'e', rest @ ..] => (Self::Truth(false), rest),
            _ => {
                let mut strings = serde_json::Deserializer::from_slice(text).into_iter();
                let Some(Ok(string)) = strings.next() else { return Err(Fault::Misshapen) };
                (Self::Text(string), &text[strings.byte_offset()..])
            }
        };
        *text = rest;
        Ok(value)
    }

    pub fn entry(self) -> Result<Entry, Fault> {
        match self {
            Self::Truth(wins) => Ok(Entry::Wins(wins)),
            Self::Number(number) => Ok(Entry::Number(number)),
            _ => Err(Fault::Misshapen),
        }
    }

    /// A truth counts as 0 or 1, as it does in Python and C++.
    pub fn integer(&self) -> Result<i128, Fault> {
        match *self {
            Self::Truth(truth) => Ok(truth as i128),
            Self::Number(number) => Ok(number),
            _ => Err(Fault::Misshapen),
        }
    }

    pub fn natural(self) -> Result<u64, Fault> {
        match self.integer()? {
            ..0 => Err(Fault::Misshapen),
            number => u64::try_from(number).map_err(|_| Fault::TooLarge),
        }
    }

    /// Those of a string, or of a list of letters or of their codes.
    pub fn letters(&self) -> Option<Vec<char>> {
        match self {
            Self::Text(text) => Some(text.chars().collect()),
            Self::List(items) => {
                Some(items.iter().map(Self::letters).collect::<Option<Vec<_>>>()?.concat())
            }
            Self::Number(code) => Some(vec![char::from(u8::try_from(*code).ok()?)]),
            Self::Truth(_) => None,
        }
    }

    /// The moves, but for those that leave a negative number, which is no position.
    pub fn moves(self, signature: &Signature) -> Result<Vec<Move>, Fault> {
        let Self::List(items) = self else { return Err(Fault::Misshapen) };
        let mut moves = Vec::with_capacity(items.len());
        'moves: for item in items {
            let (gain, parts) = match (signature.function, item) {
                (Function::Splits, Self::List(parts)) => (0, parts),
                (Function::Scores, Self::List(mut items)) if !items.is_empty() => {
                    let gain = items.remove(0).integer()?;
                    (gain, if items.len() == 1 { items } else { vec![Self::List(items)] })
                }
                (Function::Scores, _) => return Err(Fault::Misshapen),
                (_, position) => (0, vec![position]),
            };
            let mut positions = Vec::with_capacity(parts.len());
            for part in &parts {
                let Some(position) = part.position(signature)? else { continue 'moves };
                positions.push(position);
            }
            moves.push(Move { gain, parts: positions });
        }
        Ok(moves)
    }

    fn position(&self, signature: &Signature) -> Result<Option<Vec<u64>>, Fault> {
        if let Some(alphabet) = &signature.alphabet {
            let Self::Text(text) = self else { return Err(Fault::Misshapen) };
            let place = |letter| match alphabet.iter().position(|&known| known == letter) {
                Some(place) => Ok(place as u64),
                None => Err(Fault::Letter(letter)),
            };
            return text.chars().map(place).collect::<Result<_, _>>().map(Some);
        }
        let mut numbers = Vec::with_capacity(4);
        let is_natural = self.flatten(&mut numbers, signature.largest)?;
        let fits = match (signature.shape, self) {
            (Shape::Numbers(count), _) => numbers.len() == count,
            // Only a list that follows parameters may stand in brackets of its own.
            (Shape::List(0), Self::List(items)) => {
                !items.iter().any(|it| matches!(it, Self::List(_)))
            }
            (Shape::List(parameters), Self::List(_)) => numbers.len() >= parameters,
            (Shape::Pairs, Self::List(items)) => {
                items.iter().all(|it| matches!(it, Self::List(pair) if pair.len() == 2))
                    && numbers.len() == 2 * items.len()
            }
            _ => false,
        };
        if fits { Ok(is_natural.then_some(numbers)) } else { Err(Fault::Misshapen) }
    }

    /// Adds its numbers, and says whether none is negative.
    fn flatten(&self, numbers: &mut Vec<u64>, largest: u64) -> Result<bool, Fault> {
        if let Self::List(items) = self {
            let mut is_natural = true;
            for item in items {
                is_natural &= item.flatten(numbers, largest)?;
            }
            return Ok(is_natural);
        }
        let number = self.integer()?;
        if number > largest as i128 {
            return Err(Fault::TooLarge);
        }
        numbers.push(number as u64);
        Ok(number >= 0)
    }
}

fn take_digits(text: &mut &[u8]) -> Result<i128, Fault> {
    let mut number = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        if number >= i128::MAX / 10 {
            return Err(Fault::TooLarge);
        }
        number = number * 10 + (*digit - b'0') as i128;
        *text = rest;
    }
    Ok(number)
}

/// What the function that lists the moves must give.
pub fn wanted_moves(signature: &Signature) -> String {
    let position = match signature.shape {
        _ if signature.alphabet.is_some() => "a string".to_owned(),
        Shape::Numbers(1) => "one integer".to_owned(),
        Shape::Numbers(count) => format!("{count} integers"),
        Shape::List(0) => "a list of integers".to_owned(),
        Shape::List(_) => "its parameters and then its list, all integers".to_owned(),
        _ => "a list of pairs of integers".to_owned(),
    };
    let list = match signature.function {
        Function::Splits => "a list of moves, each a list of the positions that it leaves",
        Function::Scores => "a list of moves, each a gain and then the position that it leaves",
        _ => "a list of positions (a move that leaves several belongs in `splits`)",
    };
    format!("{list}. A position is {position}")
}
