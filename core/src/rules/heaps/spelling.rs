//! Reading and printing a [`HeapGame`].

use super::amounts::{Amounts, Sequence};
use super::code::{Code, ParseCodeError, parse_code, spell_code};
use super::heap_game::{Family, HeapGame};
use std::fmt;
use std::str::FromStr;

const OCTAL_NAMES: [(&str, &[u8]); 5] = [
    ("kayles", &[0, 7, 7]),
    ("dawsons-chess", &[0, 1, 3, 7]),
    ("dawsons-kayles", &[0, 0, 7]),
    ("officers", &[0, 6]),
    ("treblecross", &[0, 0, 0, 7]),
];

const OTHER_NAMES: [(&str, Family); 6] = [
    ("nim", Family::Nim),
    ("lasker", Family::Lasker),
    ("grundy", Family::Grundy),
    ("sub:squares", Family::Sequence(Sequence::Squares)),
    ("sub:primes", Family::Sequence(Sequence::Primes)),
    ("sub:fibonacci", Family::Sequence(Sequence::Fibonacci)),
];

/// Why some text is not a [`HeapGame`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseGameError {
    /// It starts like an octal or hexadecimal code, but is none.
    Code(ParseCodeError),
    /// This item after `sub:` or `allbut:` is not a positive `u64`, or a rising range of them.
    Amount(String),
    /// The list after `allbut:` leaves no largest amounts to take.
    EndlessExclusion,
    /// It is no known name.
    Name,
}

impl FromStr for HeapGame {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let text = text.trim().to_ascii_lowercase();
        let name = text.replace(['\'', '’'], "").replace(": ", ":").replace([' ', '_'], "-");
        if let Some((_, digits)) = OCTAL_NAMES.iter().find(|(known, _)| *known == name) {
            Ok(Code::new(digits).into())
        } else if let Some((_, game)) = OTHER_NAMES.into_iter().find(|(known, _)| *known == name) {
            Ok(Self(game))
        } else if let Some(list) = text.strip_prefix("sub:") {
            Ok(Self(Family::Subtraction(Amounts::parse(list).map_err(ParseGameError::Amount)?)))
        } else if let Some(list) = text.strip_prefix("allbut:") {
            let excluded = Amounts::parse(list).map_err(ParseGameError::Amount)?;
            if excluded.rules.clauses.iter().any(|clause| clause.taken.contains(&u64::MAX)) {
                return Err(ParseGameError::EndlessExclusion);
            }
            Ok(Self(Family::AllBut(excluded.complement())))
        } else if starts_like_a_code(&text) {
            let rules = parse_code(&text, 16).map_err(ParseGameError::Code)?;
            Ok(if rules.may_leave(3) {
                Self(Family::Hexadecimal(rules))
            } else {
                Code(rules).into()
            })
        } else {
            Err(ParseGameError::Name)
        }
    }
}

fn starts_like_a_code(text: &str) -> bool {
    matches!(text.as_bytes(), [b'.' | b'0'..=b'9', ..] | [b'a'..=b'f', b'.', ..])
}

impl fmt::Display for HeapGame {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Family::Octal(code) => code.fmt(formatter),
            Family::Hexadecimal(rules) => formatter.pad(&spell_code(rules)),
            Family::Subtraction(amounts) => write!(formatter, "sub:{}", amounts.spell()),
            Family::AllBut(amounts) => write!(formatter, "allbut:{}", amounts.complement().spell()),
            named => OTHER_NAMES
                .iter()
                .filter(|(_, family)| family == named)
                .try_for_each(|(name, _)| formatter.pad(name)),
        }
    }
}

impl fmt::Display for ParseGameError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Code(ParseCodeError::BadDigit(digit)) => write!(
                formatter,
                "{digit:?} is not an octal digit (0 to 7), nor a hexadecimal one (0 to f)"
            ),
            Self::Code(ParseCodeError::BadFirstDigit(digit)) => {
                write!(formatter, "{digit:?} cannot stand before the point; only 0, 4, 8 and c can")
            }
            Self::Code(error) => write!(formatter, "{error}, and a hexadecimal one like 0.3f"),
            Self::Amount(item) => write!(
                formatter,
                "{item:?} is not an amount; write sub:2,5,7, sub:1..10, sub:8.. or allbut:2,3, from 1 up, or sub:squares, sub:primes or sub:fibonacci"
            ),
            Self::EndlessExclusion => formatter.write_str(
                "the amounts after allbut: must end, below 2^64 - 1; for a finite set write sub:1..7",
            ),
            Self::Name => {
                let names = OCTAL_NAMES.map(|(name, _)| name).join(", ");
                let others = OTHER_NAMES.map(|(name, _)| name).join(", ");
                write!(
                    formatter,
                    "a game is an octal code such as 0.77, a hexadecimal one such as 0.3f, a set such as sub:2,5,7 or allbut:2,3, or one of {names}, {others}"
                )
            }
        }
    }
}

impl std::error::Error for ParseGameError {}
