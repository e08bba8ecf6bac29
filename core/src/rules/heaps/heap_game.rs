//! The families of heap games, with the rules of each.

use super::amounts::{Amounts, Sequence};
use super::code::Code;
use super::moves::{Clause, Digit, HeapRules, Parts};
use crate::rules::game::Game;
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
