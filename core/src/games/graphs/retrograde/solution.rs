//! Labels from a game's rules alone.

use super::{Label, Turn, best_move, by_predecessors};
use crate::games::graphs::Graph;
use crate::games::graphs::numbering::{Numbering, push};
use std::fmt::Debug;
use std::hash::Hash;

/// Labels every position that play can reach from `starts`, in O(V + E) time and memory.
///
/// The players alternate, and one who has no move loses. If their moves differ, let the position say
/// whose turn it is.
///
/// # Panics
///
/// If there are more than 50,000,000 positions, or as many moves, or if memory runs out while they
/// are listed. [`by_predecessors`] stores no moves.
///
/// ```
/// use sg_core::retrograde::{self, Label};
///
/// // Double a number or add 3, modulo 7. Whoever makes 0 wins.
/// let game = retrograde::solve(0..7, |&n| if n == 0 { vec![] } else { vec![2 * n % 7, (n + 3) % 7] });
/// assert_eq!(game.label(&1), Label::Draw);
/// assert_eq!((game.label(&4), game.best_move(&4)), (Label::Win(1), Some(&0)));
/// ```
#[track_caller]
pub fn solve<P: Eq + Hash + Debug>(
    starts: impl IntoIterator<Item = P>,
    moves: impl Fn(&P) -> Vec<P>,
) -> Solution<P> {
    solve_turns(starts, |position| Turn::Moves(moves(position)))
}

/// As [`solve`], for a game that may also end as won, lost or drawn.
///
/// ```
/// use sg_core::retrograde::{self, Label, Turn};
///
/// // Add 1 or 2. Whoever makes 4 draws, and whoever passes it loses.
/// let game = retrograde::solve_turns([0], |&sum: &u32| match sum {
///     0..=3 => Turn::Moves(vec![sum + 1, sum + 2]),
///     4 => Turn::Drawn,
///     _ => Turn::Won,
/// });
/// assert_eq!((game.label(&3), game.best_move(&3)), (Label::Draw, Some(&4)));
/// ```
#[track_caller]
pub fn solve_turns<P: Eq + Hash + Debug>(
    starts: impl IntoIterator<Item = P>,
    turn: impl Fn(&P) -> Turn<Vec<P>>,
) -> Solution<P> {
    let mut turns = Vec::new();
    let (numbering, graph) = Numbering::explore(starts, |position| {
        let (counted, moves) = match turn(position) {
            Turn::Moves(moves) => (Turn::Moves(moves.len()), moves),
            Turn::Won => (Turn::Won, Vec::new()),
            Turn::Lost => (Turn::Lost, Vec::new()),
            Turn::Drawn => (Turn::Drawn, Vec::new()),
        };
        push(&mut turns, counted);
        moves
    });
    let backwards = graph.reversed();
    let labels = by_predecessors(turns.len(), |from| turns[from], |to| backwards.successors(to));
    Solution { numbering, graph, labels }
}

/// A game that [`solve`] or [`solve_turns`] has labelled.
///
/// # Panics
///
/// Each question panics if no start leads to its position.
#[derive(Debug)]
pub struct Solution<P> {
    numbering: Numbering<P>,
    graph: Graph,
    labels: Vec<Label>,
}

impl<P: Eq + Hash + Debug> Solution<P> {
    /// The result for the player to move, in O(1).
    #[track_caller]
    pub fn label(&self, position: &P) -> Label {
        self.labels[self.numbering.number(position)]
    }

    /// What the [`best_move`] leaves, or `None` if play has ended. O(moves from `position`).
    #[track_caller]
    pub fn best_move(&self, position: &P) -> Option<&P> {
        let to = best_move(&self.graph, &self.labels, self.numbering.number(position))?;
        Some(self.numbering.position(to))
    }
}
