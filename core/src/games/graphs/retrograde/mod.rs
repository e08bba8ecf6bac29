//! Win, lose or draw on a graph that may have cycles, worked backwards from the end of play.
//!
//! A token moves along the edges. A vertex is won if some edge leads to a lost one, and lost if
//! every edge leads to a won one. From any other vertex, best play goes on for ever.
//!
//! In best play the winner hurries and the loser delays. So the vertices are settled in layers:
//! those lost in 0 moves, those won in 1, those lost in 2, and so on.
//!
//! | you have | use |
//! |---|---|
//! | the rules | [`solve`], or [`solve_turns`] if play may end as won or drawn |
//! | a [`Graph`] | [`labels`], or a [`Labeller`] for many sets of goals |
//! | too many moves to store | [`by_predecessors`] |
//! | moves that have costs | [`weighted`] |
//! | several such games, side by side | [`smith`](crate::smith) |

mod labeller;
mod predecessors;
mod solution;
pub mod weighted;

use crate::games::graphs::Graph;
pub use labeller::Labeller;
pub use predecessors::{Turn, by_predecessors};
pub use solution::{Solution, solve, solve_turns};

/// The result for the player to move. It is no [`Nimber`](crate::Nimber): labels do not add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    /// An N-position. Best play lasts this many moves, counting both players': an odd number,
    /// unless it ends at a [`Turn::Won`].
    Win(u64),
    /// A P-position. Best play lasts this many moves, counting both players': an even number,
    /// unless it ends at a [`Turn::Won`].
    Lose(u64),
    /// Neither player can force a win.
    Draw,
}

/// Labels every vertex, in O(V + E). A vertex with no edge out is lost.
///
/// # Panics
///
/// If 3V + E is 2^32 or more.
///
/// ```
/// use sg_core::Graph;
/// use sg_core::retrograde::{self, Label};
///
/// let graph = Graph::new(3, &[(0, 0), (0, 1), (1, 2)]);
/// assert_eq!(retrograde::labels(&graph), [Label::Draw, Label::Win(1), Label::Lose(0)]);
/// ```
pub fn labels(graph: &Graph) -> Vec<Label> {
    Labeller::new(graph).labels(&[])
}

/// Where best play goes from the vertex `from`: to the quickest win, or else to a draw, or else to
/// the slowest loss. `None` if play has ended. O(edges out of `from`).
///
/// `labels` are the graph's, from [`labels`] or [`Labeller::labels`].
///
/// # Panics
///
/// If `from` is not in the graph, or `labels` has the wrong length or no move that bears out the
/// win or loss at `from`.
///
/// ```
/// use sg_core::{Graph, retrograde};
///
/// let graph = Graph::new(4, &[(3, 2), (3, 0), (2, 1), (1, 0)]);
/// let labels = retrograde::labels(&graph);
/// assert_eq!(retrograde::best_move(&graph, &labels, 3), Some(0));
/// assert_eq!(retrograde::best_move(&graph, &labels, 0), None);
/// ```
pub fn best_move(graph: &Graph, labels: &[Label], from: usize) -> Option<usize> {
    assert!(labels.len() == graph.vertex_count(), "the labels are of another graph");
    let wanted = match labels[from] {
        Label::Win(moves) => Label::Lose(moves.checked_sub(1)?),
        Label::Lose(moves) => Label::Win(moves.checked_sub(1)?),
        Label::Draw => Label::Draw,
    };
    let best = graph.successors(from).find(|&to| labels[to] == wanted);
    assert!(best.is_some() || wanted == Label::Draw, "the labels are of another graph");
    best
}
