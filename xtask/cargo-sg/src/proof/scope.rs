//! The positions that a proof covers.

use super::game::Game;
use super::term::{Term, all, number, total};
use std::fmt::{self, Display};

/// Room for a few sums and small products, in numbers that still pass 10^18.
const FEWEST_BITS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Every legal position. In Rust, the type of a position bounds its numbers.
    Whole,
    /// Each number has at most this many bits.
    Each(u32),
    /// Their sum has. Moves that pass stones between heaps keep within that.
    Sum(u32),
}

impl Scope {
    /// Those to try, widest first. Bit-vectors need a bound.
    pub fn ladder(game: &Game, needs_bound: bool) -> Vec<Self> {
        let widest = Self::Whole.largest(game).map(i128::count_ones);
        if widest.is_none() && !needs_bound {
            return vec![Self::Whole];
        }
        let (bits, mut ladder) = (widest.unwrap_or(64).min(64), Vec::new());
        for bits in [bits, bits - 1].into_iter().chain((bits > FEWEST_BITS).then_some(FEWEST_BITS))
        {
            ladder.push(if Some(bits) == widest { Self::Whole } else { Self::Each(bits) });
            ladder.extend((game.position.len() > 1).then_some(Self::Sum(bits)));
        }
        ladder
    }

    fn bits(self) -> Option<u32> {
        if let Self::Each(bits) | Self::Sum(bits) = self { Some(bits) } else { None }
    }

    pub fn includes(self, other: Self) -> bool {
        match (self, other) {
            (Self::Whole, _) => true,
            (Self::Each(wide), Self::Each(narrow) | Self::Sum(narrow)) => wide >= narrow,
            (Self::Sum(wide), Self::Sum(narrow)) => wide >= narrow,
            _ => false,
        }
    }

    /// The greatest that any number can be.
    pub fn largest(self, game: &Game) -> Option<i128> {
        let of_types = || game.largest.iter().try_fold(0, |most, it| Some((*it)?.max(most)));
        self.bits().map(|bits| (1 << bits) - 1).or_else(of_types)
    }

    pub fn contains(self, game: &Game, position: &[Term]) -> Term {
        let mut bounds = Vec::new();
        for (part, most) in position.iter().zip(&game.largest) {
            bounds.push(number(0).at_most(part));
            bounds.extend(
                most.iter().chain(&self.largest(game)).min().map(|&it| part.at_most(&number(it))),
            );
        }
        if let Self::Sum(bits) = self {
            bounds.push(total(position.to_vec()).below(&number(1 << bits)));
        }
        all(bounds)
    }
}

impl Display for Scope {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("every legal position")?;
        match self {
            Self::Whole => Ok(()),
            Self::Each(bits) => write!(formatter, " whose numbers are below 2^{bits}"),
            Self::Sum(bits) => write!(formatter, " whose numbers add up to less than 2^{bits}"),
        }
    }
}
