//! What a [`Table`](super::Table) says of a position.

use crate::pattern::entry::{Kind, Stored};
use sg_core::retrograde::Label;
use sg_core::{Nimber, Outcome};

/// What a [`Table`](super::Table) can hold: an [`Outcome`] or a `bool`, where `true` is a win for
/// the player to move; a [`Label`] for a win, a loss or a draw, whatever its length; a [`Nimber`] for
/// a Grundy value; or any integer for a score.
///
/// ```
/// let scores = sg_study::pattern::Table::of(0..2, |&n| n - 1_i8);
/// assert_eq!(scores.to_string(), "0 : -1\n1 : 0");
/// ```
pub trait Answer: Widened {}

impl<T: Widened> Answer for T {}

/// Out of users' reach, so that nothing else can be an [`Answer`].
pub trait Widened: Copy {
    const KIND: Kind;

    fn widened(self) -> i128;
}

macro_rules! stored {
    ($($entry:ty)*) => {$(
        impl Widened for $entry {
            const KIND: Kind = <Self as Stored>::KIND;

            fn widened(self) -> i128 {
                self.number().into()
            }
        }
    )*};
}

stored!(bool Outcome Label Nimber);

macro_rules! scores {
    ($($integer:ty)*) => {$(
        impl Widened for $integer {
            const KIND: Kind = Kind::Scores;

            fn widened(self) -> i128 {
                score(self)
            }
        }
    )*};
}

scores!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

fn score(integer: impl TryInto<i128>) -> i128 {
    integer.try_into().ok().expect("a score must be below 2^127")
}

pub(super) fn spelled(kind: Kind, entry: i128) -> String {
    kind.letter(entry).map_or_else(|| entry.to_string(), str::to_owned)
}
