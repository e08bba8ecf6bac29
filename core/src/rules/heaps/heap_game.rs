//! The families of heap games, with the rules and the theorems of each.

use super::amounts::Amounts;
use super::code::Code;
use super::moves::{Clause, Digit, HeapRules};
use super::parts::Parts;
use super::sequence::Sequence;
use crate::rules::game::Game;
use crate::theory::{ArithmeticTheorem, Austin, Theorem};
use std::borrow::Cow;

/// A game on heaps, usually made by parsing. Letter case and spaces do not matter.
///
/// | spelling | game |
/// |---|---|
/// | `0.77`, `.07`, `4.3` | an [octal](crate::octal) code |
/// | `0.3f`, `8.3` | a hexadecimal code, where 8 more in a digit lets the move leave three heaps |
/// | `kayles`, `dawsons-chess`, `dawsons-kayles`, `officers`, `nim`, `lasker`, `grundy` | by name |
/// | `treblecross` | `0.007`, where an empty strip of `n` cells is the heap `n + 2` |
/// | `sub:2,5,7`, `sub:1..10,15` | a subtraction game; a range includes both ends |
/// | `sub:2,8..`, `allbut:4,9,26,30` | one that takes any amount but a few |
/// | `sub:squares`, `sub:primes`, `sub:fibonacci` | one whose amounts are a sequence |
///
/// The engine of `sg-study` makes its long tables. It is also a [`Game`] over `u64` heaps, so
/// any solver takes it.
///
/// ```
/// use sg_core::{HeapGame, Nimber, Solver};
///
/// let kayles: HeapGame = "Kayles".parse()?;
/// assert_eq!(kayles.to_string(), "0.77");
/// assert_eq!(Solver::new(kayles).value(&5)?, Nimber(4));
/// assert_eq!("sub:3, 1..2, 9".parse::<HeapGame>()?.to_string(), "sub:1..3,9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeapGame(#[doc(hidden)] pub Family);

/// How a game is spelled, which decides its method and its theorem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Family {
    Octal(Code),
    /// Some digit leaves three heaps.
    Hexadecimal(HeapRules),
    Grundy,
    Nim,
    Lasker,
    Subtraction(Amounts),
    /// The amounts that may be taken, which are open. It is spelled by the others.
    AllBut(Amounts),
    Sequence(Sequence),
}

impl HeapGame {
    /// The subtraction game with these amounts, in any order and with any repeats. O(n log n).
    ///
    /// # Panics
    ///
    /// If an amount is 0, since play would never end.
    ///
    /// ```
    /// assert_eq!(sg_core::HeapGame::subtraction(&[5, 2]).to_string(), "sub:2,5");
    /// ```
    pub fn subtraction(amounts: &[u64]) -> Self {
        assert!(!amounts.contains(&0), "a move must take at least one stone");
        let ranges = amounts.iter().map(|&amount| amount..=amount).collect();
        Self(Family::Subtraction(Amounts::new(ranges, false)))
    }

    /// The rules, as far as the heaps up to `largest` need them.
    #[doc(hidden)]
    pub fn rules(&self, largest: u64) -> Cow<'_, HeapRules> {
        let take_any = Clause { taken: 1..=u64::MAX, digit: Digit::SUBTRACTS };
        Cow::Owned(match &self.0 {
            Family::Octal(Code(rules))
            | Family::Hexadecimal(rules)
            | Family::Subtraction(Amounts { rules, .. })
            | Family::AllBut(Amounts { rules, .. }) => return Cow::Borrowed(rules),
            Family::Grundy => HeapRules::grundys_game(),
            Family::Nim => HeapRules::new(vec![take_any]),
            Family::Lasker => {
                HeapRules::new(vec![Clause { taken: 0..=0, digit: Digit::SPLITS }, take_any])
            }
            Family::Sequence(sequence) => {
                let mut terms = Vec::new();
                sequence.extend(&mut terms, largest);
                HeapRules::with_amounts(&terms, Digit::SUBTRACTS)
            }
        })
    }

    /// The largest amount that the rules name, to take or to exclude.
    #[doc(hidden)]
    pub fn largest_amount(&self) -> Option<usize> {
        match &self.0 {
            Family::Octal(Code(rules)) | Family::Hexadecimal(rules) => Some(rules.most_taken()),
            Family::Subtraction(amounts) | Family::AllBut(amounts) => {
                amounts.most_excluded().or(Some(amounts.rules.most_taken()))
            }
            _ => None,
        }
    }

    /// What proves a plain period.
    #[doc(hidden)]
    pub fn theorem(&self) -> Option<Theorem> {
        match &self.0 {
            Family::Octal(code) => Some(code.theorem()),
            Family::Hexadecimal(rules) => {
                Some(Theorem::GuySmith { most_taken: rules.most_taken(), parts: 3 })
            }
            Family::Subtraction(Amounts { rules, is_open: false }) => {
                Some(Theorem::Window { most_taken: rules.most_taken() })
            }
            _ => None,
        }
    }

    /// What proves a period with a saltus.
    #[doc(hidden)]
    pub fn arithmetic_theorem(&self) -> Option<ArithmeticTheorem> {
        match &self.0 {
            Family::Nim => Some(ArithmeticTheorem::AllBut { most_excluded: 0 }),
            Family::Lasker => Some(ArithmeticTheorem::Lasker),
            Family::Subtraction(amounts) | Family::AllBut(amounts) => {
                Some(ArithmeticTheorem::AllBut { most_excluded: amounts.most_excluded()? })
            }
            Family::Hexadecimal(rules) => Some(ArithmeticTheorem::Austin(Austin {
                most_taken: rules.most_taken(),
                two_way_parities: parities_that_leave(2, rules),
                three_way_parities: parities_that_leave(3, rules),
            })),
            _ => None,
        }
    }
}

/// Whether a move of a code that leaves so many heaps may take an even amount, and an odd one.
fn parities_that_leave(heaps: u8, code: &HeapRules) -> [bool; 2] {
    let mut parities = [false; 2];
    for (taken, digit) in code.amounts(u64::MAX) {
        parities[taken as usize % 2] |= digit.may_leave(heaps);
    }
    parities
}

impl Game for HeapGame {
    type Position = u64;
    type Move = Parts;

    fn moves(&self, heap: &u64, visit: &mut impl FnMut(Parts, &[u64])) {
        self.rules(*heap).moves(heap, visit);
    }
}

impl From<Code> for HeapGame {
    fn from(code: Code) -> Self {
        Self(Family::Octal(code))
    }
}
