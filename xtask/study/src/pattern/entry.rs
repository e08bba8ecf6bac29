//! What a table holds.

use sg_core::retrograde::Label;
use sg_core::{Nimber, Outcome};

/// What a table can hold: a [`Nimber`] for a Grundy value; an [`Outcome`] or a `bool`, where `true`
/// is a win for the player to move; a [`Label`] for a win, a loss or a draw; or a plain `u64`, which
/// does not say who wins.
///
/// ```
/// use sg_core::Nimber;
/// use sg_study::pattern::Sequence;
///
/// let (values, numbers) = (Sequence::new(0, &[Nimber(2)]), Sequence::new(0, [2]));
/// assert_eq!(values.to_string(), numbers.to_string());
/// ```
pub trait Entry: Copy + Stored {}

impl<T: Copy + Stored> Entry for T {}

/// Out of users' reach, so that nothing else can be an [`Entry`].
pub trait Stored {
    const KIND: Kind;

    fn number(self) -> u64;
}

/// What the entries of a table mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// 0 for a lost position, and 1 for a won one.
    Outcomes,
    /// The same, or [`DRAW`].
    Labels,
    /// Grundy values, so that 0 is lost.
    Values,
    /// Natural numbers, which may be Grundy values or not.
    Numbers,
    /// Any integers, which do not say who wins.
    Scores,
}

impl Kind {
    pub(super) fn says_who_wins(self) -> bool {
        !matches!(self, Self::Numbers | Self::Scores)
    }

    pub(super) fn has_numbers(self) -> bool {
        !matches!(self, Self::Outcomes | Self::Labels)
    }

    /// The letter of an entry that is no number.
    pub(super) fn letter(self, entry: i128) -> Option<&'static str> {
        (!self.has_numbers()).then(|| ["P", "N", "D"][entry as usize])
    }
}

const DRAW: u64 = 2;

/// The entries of the lost positions and of the drawn ones. Each set gets a rule of its own.
pub(super) const LOST_AND_DRAWN: [u64; 2] = [0, DRAW];

/// Outcomes that are 0 just where the entry is `label`.
pub(super) fn marks_of(label: u64, entries: &[u64]) -> Vec<u64> {
    entries.iter().map(|&entry| u64::from(entry != label)).collect()
}

/// The outcomes of some values, as a table holds them.
pub(super) fn marks(values: &[u64]) -> Vec<u64> {
    marks_of(0, values)
}

impl Stored for u64 {
    const KIND: Kind = Kind::Numbers;

    fn number(self) -> u64 {
        self
    }
}

impl Stored for Nimber {
    const KIND: Kind = Kind::Values;

    fn number(self) -> u64 {
        self.0
    }
}

impl Stored for Outcome {
    const KIND: Kind = Kind::Outcomes;

    fn number(self) -> u64 {
        self.wins().into()
    }
}

impl Stored for Label {
    const KIND: Kind = Kind::Labels;

    fn number(self) -> u64 {
        match self {
            Self::Lose(_) => 0,
            Self::Win(_) => 1,
            Self::Draw => DRAW,
        }
    }
}

impl Stored for bool {
    const KIND: Kind = Kind::Outcomes;

    fn number(self) -> u64 {
        self.into()
    }
}

impl<T: Copy + Stored> Stored for &T {
    const KIND: Kind = T::KIND;

    fn number(self) -> u64 {
        (*self).number()
    }
}

/// The first number of a range, and all of them.
pub(super) fn consecutive<N: Copy + TryInto<u64>>(
    range: impl IntoIterator<Item = N>,
) -> (u64, Vec<N>) {
    let numbers: Vec<N> = range.into_iter().collect();
    let widened = |&number: &N| number.try_into().ok().expect("a table has no negative parameter");
    assert!(
        numbers.windows(2).all(|pair| widened(&pair[0]).checked_add(1) == Some(widened(&pair[1]))),
        "the parameter of a table must rise in steps of 1"
    );
    (numbers.first().map_or(0, widened), numbers)
}
