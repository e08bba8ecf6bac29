//! What a table holds.

use sg_core::retrograde::Label;
use sg_core::{Nimber, Outcome};

/// What a [`Table`](super::Table) can hold: an [`Outcome`] or a `bool`, where `true` is a win for
/// the player to move; a [`Label`] for a win, a loss or a draw, whatever its length; a [`Nimber`] for
/// a Grundy value; or any integer for a bare number, such as a score.
///
/// ```
/// let scores = sg_study::pattern::Table::of(0..2, |&n| n - 1_i8);
/// assert_eq!(scores.to_string(), "0 : -1\n1 : 0");
/// ```
pub trait Answer: OutcomeNimberOrInteger {}

impl<T: OutcomeNimberOrInteger> Answer for T {}

/// Out of users' reach, so that nothing else can be an [`Answer`]. They read its name in errors.
pub trait OutcomeNimberOrInteger: Copy {
    const KIND: Kind;

    fn number(self) -> i128;
}

/// What the entries of a table mean.
///
/// ```
/// use sg_study::pattern::{Kind, Table};
///
/// assert_eq!(Table::of_heaps(0, [2]).with_kind(Kind::Labels).to_string(), "0 : D");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// 0 for a lost position, and 1 for a won one.
    Outcomes,
    /// The same, or 2 for a drawn one.
    Labels,
    /// Grundy values, so that 0 is lost.
    Values,
    /// Any integers, which do not say who wins.
    #[default]
    Numbers,
}

/// The entry of a drawn position, among labels. A lost one has 0, and a won one 1.
pub const DRAW: i128 = 2;

impl Kind {
    pub(super) fn says_who_wins(self) -> bool {
        self != Self::Numbers
    }

    /// Whether an entry is a number, and not a letter for who wins.
    pub fn has_numbers(self) -> bool {
        matches!(self, Self::Values | Self::Numbers)
    }

    pub(super) fn allows(self, entry: i128) -> bool {
        match self {
            Self::Outcomes => (0..DRAW).contains(&entry),
            Self::Labels => (0..=DRAW).contains(&entry),
            Self::Values => u64::try_from(entry).is_ok(),
            Self::Numbers => true,
        }
    }

    /// An entry as a table prints it: its number, or P, N or D.
    pub fn spelled(self, entry: i128) -> String {
        if self.has_numbers() { entry.to_string() } else { ["P", "N", "D"][entry as usize].into() }
    }

    pub(super) fn assert_winners(self) {
        assert!(
            self.says_who_wins(),
            "a plain integer is a score, which does not say who wins; give a Nimber, an Outcome or a bool"
        );
    }
}

/// The outcomes of some values, as a table holds them.
pub(super) fn marks(values: &[u64]) -> Vec<u64> {
    values.iter().map(|&value| value.min(1)).collect()
}

macro_rules! answers {
    ($kind:ident: $($answer:ty)* => $number:expr) => {$(
        impl OutcomeNimberOrInteger for $answer {
            const KIND: Kind = Kind::$kind;

            #[inline]
            fn number(self) -> i128 {
                let number: fn(Self) -> i128 = $number;
                number(self)
            }
        }
    )*};
}

answers!(Outcomes: bool => i128::from);
answers!(Outcomes: Outcome => |outcome| outcome.wins().into());
answers!(Values: Nimber => |value| value.0.into());
answers!(Numbers: u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize => score);
answers!(Labels: Label => |label| match label {
    Label::Lose(_) => 0,
    Label::Win(_) => 1,
    Label::Draw => DRAW,
});

fn score(integer: impl TryInto<i128>) -> i128 {
    integer.try_into().ok().expect("a score must be below 2^127")
}

impl<T: OutcomeNimberOrInteger> OutcomeNimberOrInteger for &T {
    const KIND: Kind = T::KIND;

    fn number(self) -> i128 {
        (*self).number()
    }
}

/// The entries of a table, at 8 bytes each wherever all of them fit.
#[derive(Clone, Debug)]
pub(super) enum Entries {
    Natural(Vec<u64>),
    Wide(Vec<i128>),
}

impl Entries {
    pub fn new(numbers: &mut dyn Iterator<Item = i128>) -> Self {
        let mut naturals = Vec::with_capacity(numbers.size_hint().0);
        while let Some(number) = numbers.next() {
            let Ok(natural) = u64::try_from(number) else {
                let earlier = naturals.into_iter().map(i128::from);
                return Self::Wide(earlier.chain([number]).chain(numbers).collect());
            };
            naturals.push(natural);
        }
        Self::Natural(naturals)
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Natural(entries) => entries.len(),
            Self::Wide(entries) => entries.len(),
        }
    }

    pub fn get(&self, index: usize) -> i128 {
        match self {
            Self::Natural(entries) => entries[index].into(),
            Self::Wide(entries) => entries[index],
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = i128> + Clone + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Outcomes that are 0 just where these are `entry`.
    pub fn marks_of(&self, entry: i128) -> Vec<u64> {
        self.iter().map(|other| u64::from(other != entry)).collect()
    }
}
