//! The labels of a graph, by a backward search in buffers that serve many queries.

use crate::games::graphs::Graph;
use std::ops::Range;

/// The result for the player to move. It is no [`Nimber`](crate::Nimber): labels do not add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    /// An N-position. Best play lasts this many moves, counting both players': an odd number,
    /// unless it ends at a [`Turn::Won`](super::Turn::Won).
    Win(u64),
    /// A P-position. Best play lasts this many moves, counting both players': an even number,
    /// unless it ends at a [`Turn::Won`](super::Turn::Won).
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

// The fields of a vertex's record.
/// Its moves that are not yet known to lose, or 0 once it is settled.
const HOPES: usize = 0;
const VERTEX: usize = 1;
/// The place where the record ends.
const END: usize = 2;
/// From here to the end, the places of the vertices that can move to it.
const PREDECESSORS: usize = 3;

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
    /// A record for each vertex, known by its *place* here. The search waits on memory, and this way
    /// the access that settles a vertex also fetches its edges.
    records: Vec<u32>,
    places: Vec<u32>,
    out_degrees: Vec<u32>,
    /// The places of the settled vertices, layer after layer, with room for one more than all.
    settled: Vec<u32>,
}

impl Labeller {
    /// Prepares `graph`, in O(V + E).
    ///
    /// # Panics
    ///
    /// If 3V + E is 2^32 or more.
    pub fn new(graph: &Graph) -> Self {
        let (vertices, backwards) = (0..graph.vertex_count(), graph.reversed());
        let (mut places, mut size) = (Vec::with_capacity(vertices.len()), 0);
        for vertex in vertices.clone() {
            places.push(size as u32);
            size += PREDECESSORS + backwards.successors(vertex).len();
        }
        assert!(u32::try_from(size).is_ok(), "the graph is too large");

        let mut records = Vec::with_capacity(size);
        for vertex in vertices.clone() {
            let end = places.get(vertex + 1).copied().unwrap_or(size as u32);
            records.extend([0, vertex as u32, end]);
            records.extend(backwards.successors(vertex).map(|before| places[before]));
        }
        let settled = vec![0; vertices.len() + 1];
        let out_degrees = vertices.map(|vertex| graph.successors(vertex).len() as u32).collect();
        Self { records, places, out_degrees, settled }
    }

    /// The label of `start` alone. It allocates nothing, and stops at the layer of `start`:
    /// O(V + E + goals) at worst.
    ///
    /// # Panics
    ///
    /// If `start` or a goal is not in the graph.
    pub fn label(&mut self, start: usize, goals: &[usize]) -> Label {
        let mut layer = self.first_layer(goals);
        while self.records[self.places[start] as usize + HOPES] > 0 {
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
        let mut labels = vec![Label::Draw; self.places.len()];
        let mut layer = self.first_layer(goals);
        while !layer.span.is_empty() {
            for &place in &self.settled[layer.span.clone()] {
                labels[self.records[place as usize + VERTEX] as usize] = layer.label();
            }
            layer = self.layer_after(layer);
        }
        labels
    }

    fn first_layer(&mut self, goals: &[usize]) -> Layer {
        let mut end = 0;
        for (&place, &moves) in self.places.iter().zip(&self.out_degrees) {
            self.records[place as usize + HOPES] = moves;
            push_if(moves == 0, place, &mut self.settled, &mut end);
        }
        for place in goals.iter().map(|&goal| self.places[goal]) {
            let had = std::mem::take(&mut self.records[place as usize + HOPES]);
            push_if(had > 0, place, &mut self.settled, &mut end);
        }
        Layer { moves: 0, span: 0..end }
    }

    #[inline(always)]
    fn layer_after(&mut self, layer: Layer) -> Layer {
        let (records, settled) = (&mut self.records[..], &mut self.settled[..]);
        // A move to a won vertex is one hope less. A move to a lost one settles the matter.
        let spent = if matches!(layer.label(), Label::Win(_)) { 1 } else { u32::MAX };
        let mut end = layer.span.end;
        for index in layer.span.clone() {
            let place = settled[index] as usize;
            for edge in place + PREDECESSORS..records[place + END] as usize {
                let before = records[edge];
                let had = records[before as usize + HOPES];
                records[before as usize + HOPES] = had.saturating_sub(spent);
                push_if((had > 0) & (had <= spent), before, settled, &mut end);
            }
        }
        Layer { moves: layer.moves + 1, span: layer.span.end..end }
    }
}

/// It always writes: a branch would be unpredictable, and would keep the fetches from overlapping.
fn push_if(wanted: bool, place: u32, list: &mut [u32], end: &mut usize) {
    list[*end] = place;
    *end += usize::from(wanted);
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
