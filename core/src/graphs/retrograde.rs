//! Win, lose or draw on a graph that may have cycles, worked backwards from the end of play.
//!
//! A token moves along the edges. A vertex is won if some edge leads to a lost one, and lost if
//! every edge leads to a won one. From any other vertex, best play goes on for ever.

use crate::Graph;

/// The result for the player to move. It is no [`Nimber`](crate::Nimber): labels do not add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    /// An N-position.
    Win,
    /// A P-position.
    Lose,
    /// Neither player can force an end without losing.
    Draw,
}

/// Labels every vertex, in O(V + E). A vertex with no edge out is lost.
///
/// ```
/// use sg_core::Graph;
/// use sg_core::retrograde::{self, Label};
///
/// let graph = Graph::new(3, &[(0, 0), (0, 1), (1, 2)]);
/// assert_eq!(retrograde::labels(&graph), [Label::Draw, Label::Win, Label::Lose]);
/// ```
pub fn labels(graph: &Graph) -> Vec<Label> {
    let vertices = 0..graph.vertex_count();
    let mut hopes: Vec<usize> =
        vertices.clone().map(|vertex| graph.successors(vertex).len()).collect();
    let mut labels: Vec<Label> =
        hopes.iter().map(|&moves| if moves == 0 { Label::Lose } else { Label::Draw }).collect();
    let mut settled: Vec<usize> = vertices.filter(|&vertex| hopes[vertex] == 0).collect();

    let backwards = graph.reversed();
    while let Some(vertex) = settled.pop() {
        for before in backwards.successors(vertex) {
            hopes[before] -= 1;
            labels[before] = match (labels[before], labels[vertex]) {
                (Label::Draw, Label::Lose) => Label::Win,
                (Label::Draw, Label::Win) if hopes[before] == 0 => Label::Lose,
                _ => continue,
            };
            settled.push(before);
        }
    }
    labels
}
