//! The numbers of partisan games: exact fractions whose denominator is a power of two.

use super::player::Player;
use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub};

const FRACTION_BITS: u32 = 64;

/// A fraction whose denominator is a power of two: the value of a game that is a number.
///
/// It holds every multiple of 2^-64 strictly between -2^63 and 2^63, and never rounds. Arithmetic
/// takes O(1).
///
/// # Panics
///
/// In every build, if a result is not one of those numbers.
///
/// ```
/// use sg_core::partisan::Dyadic;
///
/// let sum = Dyadic::new(3, 2) - Dyadic::from(2);
/// assert_eq!(sum.to_string(), "-5/4");
/// assert!(sum < Dyadic::from(-1) && -sum == Dyadic::new(10, 3));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic {
    /// In units of 2^-64. It is never `i128::MIN`, so it can be negated.
    units: i128,
}

impl Dyadic {
    /// The value of a game that is lost by whoever starts.
    pub const ZERO: Self = Self { units: 0 };

    /// `numerator` / 2^`exponent`.
    ///
    /// # Panics
    ///
    /// If `exponent` is above 64, or the number is -2^63.
    #[track_caller]
    pub fn new(numerator: i64, exponent: u32) -> Self {
        let shift = in_range(FRACTION_BITS.checked_sub(exponent));
        in_range(Self::from_units(i128::from(numerator) << shift))
    }

    fn from_units(units: i128) -> Option<Self> {
        (units != i128::MIN).then_some(Self { units })
    }

    /// The sum, or `None` if its size is 2^63 or more.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        Self::from_units(self.units.checked_add(other.units)?)
    }

    /// This number times 2^`exponent`, if that is a whole number and fits.
    ///
    /// ```
    /// let number = sg_core::partisan::Dyadic::new(-3, 2);
    /// assert_eq!([1, 2, 4, 70].map(|exponent| number.scaled(exponent)), [None, Some(-3), Some(-12), None]);
    /// ```
    pub fn scaled(self, exponent: u32) -> Option<i64> {
        let (numerator, own_exponent) = self.lowest_terms();
        let mut scaled = i64::try_from(numerator).ok()?;
        // After 64 doublings, only 0 has not overflowed.
        for _ in 0..exponent.checked_sub(own_exponent)?.min(i64::BITS) {
            scaled = scaled.checked_add(scaled)?;
        }
        Some(scaled)
    }

    /// The numerator, and the exponent of the denominator.
    fn lowest_terms(self) -> (i128, u32) {
        let cancelled = self.units.trailing_zeros().min(FRACTION_BITS);
        (self.units >> cancelled, FRACTION_BITS - cancelled)
    }

    /// Who wins a game of this value when `first` starts.
    pub fn winner(self, first: Player) -> Player {
        match self.cmp(&Self::ZERO) {
            Ordering::Greater => Player::Left,
            Ordering::Less => Player::Right,
            Ordering::Equal => first.opponent(),
        }
    }

    /// The simplest number strictly between `low` and `high`: the integer nearest 0 if one fits, and
    /// otherwise the fraction with the least denominator. A bound of `None` is no bound. The result
    /// is `None` unless `low` is below `high`. It tries at most 65 denominators.
    ///
    /// # Panics
    ///
    /// If that number is out of range.
    ///
    /// ```
    /// use sg_core::partisan::Dyadic;
    ///
    /// let [quarter, one] = [Some(Dyadic::new(1, 2)), Some(Dyadic::from(1))];
    /// assert_eq!(Dyadic::simplest_between(quarter, one), Some(Dyadic::new(1, 1))); // not 5/8
    /// assert_eq!(Dyadic::simplest_between(quarter, None), one);
    /// assert_eq!(Dyadic::simplest_between(one, one), None);
    /// ```
    #[track_caller]
    pub fn simplest_between(low: Option<Self>, high: Option<Self>) -> Option<Self> {
        let gap = Gap { low, high };
        if gap.is_empty() { None } else { Some(in_range(gap.simplest())) }
    }
}

/// The numbers strictly between two bounds, either of which may be missing.
pub(super) struct Gap {
    pub low: Option<Dyadic>,
    pub high: Option<Dyadic>,
}

impl Gap {
    /// A position is worth more than each of Left's options, and less than each of Right's.
    pub fn narrow(&mut self, player: Player, option: Dyadic) {
        match player {
            Player::Left => self.low = Some(option.max(self.low.unwrap_or(option))),
            Player::Right => self.high = Some(option.min(self.high.unwrap_or(option))),
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!((self.low, self.high), (Some(low), Some(high)) if low >= high)
    }

    /// The simplest number of a gap that is not empty, or `None` if it is out of range.
    pub fn simplest(&self) -> Option<Dyadic> {
        match (self.low, self.high) {
            (Some(low), high) if low >= Dyadic::ZERO => simplest_positive(low, high),
            (low, Some(high)) if high <= Dyadic::ZERO => {
                simplest_positive(-high, low.map(Neg::neg)).map(Neg::neg)
            }
            _ => Some(Dyadic::ZERO),
        }
    }
}

/// The next integer after `low` if it is below `high`, or else the next half, and so on.
fn simplest_positive(low: Dyadic, high: Option<Dyadic>) -> Option<Dyadic> {
    let mut step: i128 = 1 << FRACTION_BITS;
    while step > 0 {
        let just_before_next = low.units | (step - 1);
        if high.map_or(true, |high| just_before_next < high.units - 1) {
            return Dyadic::from_units(just_before_next.checked_add(1)?);
        }
        step /= 2;
    }
    None
}

#[track_caller]
fn in_range<T>(result: Option<T>) -> T {
    result.expect("a dyadic number must be a multiple of 2^-64, and of size below 2^63")
}

impl From<i64> for Dyadic {
    #[track_caller]
    fn from(integer: i64) -> Self {
        Self::new(integer, 0)
    }
}

impl Neg for Dyadic {
    type Output = Self;

    fn neg(self) -> Self {
        Self { units: -self.units }
    }
}

impl Add for Dyadic {
    type Output = Self;

    #[track_caller]
    fn add(self, other: Self) -> Self {
        in_range(self.checked_add(other))
    }
}

impl Sub for Dyadic {
    type Output = Self;

    #[track_caller]
    fn sub(self, other: Self) -> Self {
        in_range(self.checked_add(-other))
    }
}

impl AddAssign for Dyadic {
    #[track_caller]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Dyadic {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

/// In lowest terms, as `3` or `-5/4`.
impl fmt::Display for Dyadic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.lowest_terms() {
            (integer, 0) => fmt::Display::fmt(&integer, formatter),
            (numerator, exponent) => {
                let fraction = format!("{}/{}", numerator.abs(), 1_u128 << exponent);
                formatter.pad_integral(numerator > 0, "", &fraction)
            }
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Dyadic({self})")
    }
}

/// The value of a Blue-Red Hackenbush stalk, given the owner of each edge from the ground up. A move
/// cuts one of the mover's own edges, and those above it fall. O(edges).
///
/// Each edge is worth 1 to its owner until the owner first changes. From there on they are worth
/// 1/2, 1/4, and so on.
///
/// # Panics
///
/// If more than 64 edges follow the first run of one owner.
///
/// ```
/// use sg_core::partisan::{self, Player::{Left, Right}};
///
/// // 1 + 1 - 1/2 + 1/4
/// assert_eq!(partisan::stalk([Left, Left, Right, Left]).to_string(), "7/4");
/// ```
#[track_caller]
pub fn stalk(owners: impl IntoIterator<Item = Player>) -> Dyadic {
    let (mut value, mut halvings, mut lowest) = (Dyadic::ZERO, 0, None);
    for owner in owners {
        if halvings > 0 || owner != *lowest.get_or_insert(owner) {
            halvings += 1;
        }
        value += Dyadic::new(if owner == Player::Left { 1 } else { -1 }, halvings);
    }
    value
}
