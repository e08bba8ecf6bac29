//! Win, lose or draw on a graph that may have cycles, worked backwards from the end of play.
//!
//! A token moves along the edges. A vertex is won if some edge leads to a lost one, and lost if
//! every edge leads to a won one. From any other vertex, best play goes on for ever.
//!
//! In best play the winner hurries and the loser delays. So the vertices are settled in layers:
//! those lost in 0 moves, those won in 1, those lost in 2, and so on.

use crate::Graph;
use std::ops::Range;

/// The result for the player to move. It is no [`Nimber`](crate::Nimber): labels do not add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    /// An N-position. Best play lasts this many moves, counting both players': an odd number.
    Win(u64),
    /// A P-position. Best play lasts this many moves, counting both players': an even number.
    Lose(u64),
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
/// assert_eq!(retrograde::labels(&graph), [Label::Draw, Label::Win(1), Label::Lose(0)]);
/// ```
pub fn labels(graph: &Graph) -> Vec<Label> {
    Labeller::new(graph).labels(&[])
}

/// Where best play goes from the vertex `from`: to the quickest win, or else to a draw, or else to
/// the slowest loss. `None` if play has ended. O(edges out of `from`).
///
/// `labels` must be the graph's, from [`labels`] or [`Labeller::labels`].
///
/// # Panics
///
/// If `from` is not in the graph, or `labels` has the wrong length.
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
    graph.successors(from).find(|&to| labels[to] == wanted)
}

/// Labels one graph again and again, each time with other *goals*.
///
/// Play ends at a goal, whatever edges leave it: the player who moves onto it wins.
///
/// ```
/// use sg_core::Graph;
/// use sg_core::retrograde::{Label, Labeller};
///
/// let mut ring = Labeller::new(&Graph::new(3, &[(0, 1), (1, 2), (2, 0)]));
/// assert_eq!(ring.label(0, &[]), Label::Draw);
/// assert_eq!(ring.label(0, &[2]), Label::Lose(2));
/// assert_eq!(ring.labels(&[1]), [Label::Win(1), Label::Lose(0), Label::Lose(2)]);
/// ```
#[derive(Clone, Debug)]
pub struct Labeller {
    backwards: Graph,
    out_degrees: Vec<u32>,
    dead_ends: Vec<u32>,
    /// For each vertex, its moves that are not yet known to lose; 0 once it is settled.
    hopes: Vec<u32>,
    /// The settled vertices, layer after layer, with room for one more than all of them.
    settled: Vec<u32>,
}

impl Labeller {
    /// Prepares `graph`, in O(V + E).
    pub fn new(graph: &Graph) -> Self {
        let vertices = 0..graph.vertex_count();
        let out_degrees: Vec<u32> =
            vertices.clone().map(|vertex| graph.successors(vertex).len() as u32).collect();
        let dead_ends = vertices.filter(|&vertex| out_degrees[vertex] == 0);
        Self {
            backwards: graph.reversed(),
            dead_ends: dead_ends.map(|vertex| vertex as u32).collect(),
            hopes: out_degrees.clone(),
            settled: vec![0; graph.vertex_count() + 1],
            out_degrees,
        }
    }

    /// The label of `start` alone. It allocates nothing, and stops at the layer of `start`:
    /// O(V + E + goals) at worst.
    ///
    /// # Panics
    ///
    /// If `start` or a goal is not in the graph.
    pub fn label(&mut self, start: usize, goals: &[usize]) -> Label {
        let mut layer = self.first_layer(goals);
        while self.hopes[start] > 0 {
            if layer.span.is_empty() {
                return Label::Draw;
            }
            layer = self.layer_after(layer);
        }
        layer.label()
    }

    /// The label of every vertex, in O(V + E + goals).
    ///
    /// # Panics
    ///
    /// If a goal is not in the graph.
    pub fn labels(&mut self, goals: &[usize]) -> Vec<Label> {
        let mut labels = vec![Label::Draw; self.hopes.len()];
        let mut layer = self.first_layer(goals);
        while !layer.span.is_empty() {
            for &vertex in &self.settled[layer.span.clone()] {
                labels[vertex as usize] = layer.label();
            }
            layer = self.layer_after(layer);
        }
        labels
    }

    fn first_layer(&mut self, goals: &[usize]) -> Layer {
        self.hopes.copy_from_slice(&self.out_degrees);
        let mut end = self.dead_ends.len();
        self.settled[..end].copy_from_slice(&self.dead_ends);
        for &goal in goals {
            if std::mem::take(&mut self.hopes[goal]) > 0 {
                self.settled[end] = goal as u32;
                end += 1;
            }
        }
        Layer { moves: 0, span: 0..end }
    }

    #[inline]
    fn layer_after(&mut self, layer: Layer) -> Layer {
        let (hopes, settled) = (&mut self.hopes[..], &mut self.settled[..]);
        // A move to a won vertex is one hope less. A move to a lost one settles the matter.
        let spent = if matches!(layer.label(), Label::Win(_)) { 1 } else { u32::MAX };
        let mut end = layer.span.end;
        for index in layer.span.clone() {
            for before in self.backwards.successors(settled[index] as usize) {
                let had = hopes[before];
                hopes[before] = had.saturating_sub(spent);
                // Always written and sometimes kept, since a branch here is unpredictable.
                settled[end] = before as u32;
                end += usize::from((1..=spent).contains(&had));
            }
        }
        Layer { moves: layer.moves + 1, span: layer.span.end..end }
    }
}

/// The vertices from which best play lasts the same number of moves.
struct Layer {
    moves: u64,
    /// Where they stand in `Labeller::settled`.
    span: Range<usize>,
}

impl Layer {
    fn label(&self) -> Label {
        if self.moves % 2 == 1 { Label::Win(self.moves) } else { Label::Lose(self.moves) }
    }
}
