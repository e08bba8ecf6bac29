//! Smith's values from a game's rules alone.

use super::{Table, Value};
use crate::games::graphs::dag::Slide;
use crate::games::graphs::numbering::Numbering;
use crate::rules::WinningMove;
use crate::theory::Outcome;
use std::fmt::Debug;
use std::hash::Hash;

/// Values every position that play can reach from `starts`, at the cost of [`Table::new`].
///
/// Both players must have the same `moves`: a position that says whose turn it is has no value.
///
/// # Panics
///
/// If there are more than 50,000,000 positions, or as many moves, or if memory runs out while they
/// are listed.
///
/// ```
/// use sg_core::{Outcome, smith};
///
/// // Take 1 or 2 stones from a heap, or add one to a heap of 3.
/// let game = smith::solve([4], |&heap: &u32| match heap {
///     3 => vec![4, 2, 1],
///     _ => (heap.saturating_sub(2)..heap).collect(),
/// });
/// assert_eq!(game.outcome(&[2, 1]), Some(Outcome::N));
/// assert_eq!(game.outcome(&[3, 4]), None);
/// assert_eq!(game.winning_move(&[4, 2]).map(|found| (found.component, found.play)), Some((0, &2)));
/// ```
#[track_caller]
pub fn solve<P: Eq + Hash + Debug>(
    starts: impl IntoIterator<Item = P>,
    moves: impl Fn(&P) -> Vec<P>,
) -> Solution<P> {
    let (numbering, graph) = Numbering::explore(starts, moves);
    Solution { numbering, table: Table::new(&graph) }
}

/// A game that [`solve`] has valued. A `sum` lists the position of each component.
///
/// # Panics
///
/// Each question panics if no start leads to one of its positions.
#[derive(Debug)]
pub struct Solution<P> {
    numbering: Numbering<P>,
    table: Table,
}

impl<P: Eq + Hash + Debug> Solution<P> {
    /// As [`Table::value`].
    #[track_caller]
    pub fn value(&self, position: &P) -> &Value {
        self.table.value(self.numbering.number(position))
    }

    /// As [`Table::outcome`].
    pub fn outcome(&self, sum: &[P]) -> Option<Outcome> {
        self.table.outcome(&self.tokens(sum))
    }

    /// As [`Table::winning_move`]. The play is the position that the component is left in.
    pub fn winning_move(&self, sum: &[P]) -> Option<WinningMove<&P>> {
        let Slide { token, to } = self.table.winning_move(&self.tokens(sum))?;
        Some(WinningMove { component: token, play: self.numbering.position(to) })
    }

    /// As [`Table::drawing_move`]: the index of a component, and the position that it is left in.
    pub fn drawing_move(&self, sum: &[P]) -> Option<(usize, &P)> {
        let Slide { token, to } = self.table.drawing_move(&self.tokens(sum))?;
        Some((token, self.numbering.position(to)))
    }

    fn tokens(&self, sum: &[P]) -> Vec<usize> {
        sum.iter().map(|position| self.numbering.number(position)).collect()
    }
}
