//! Undirected vertex geography: a move takes a token along an edge, to a vertex where it has not
//! been. The start counts as visited.
//!
//! The player to move wins exactly when every maximum matching covers the start, and does so by
//! always moving along the edges of one such matching. [`Starts::new`] finds it in a bipartite
//! graph, such as a grid, and [`Starts::of_any_graph`] in any other.

use super::matching::Matching;
use super::{Visit, postorder};
use crate::games::graphs::Graph;
use crate::theory::Outcome;
use std::fmt;

/// The result of the game from every start in one graph.
///
/// For a game under way, leave out the edges of the vertices that the token has left.
///
/// ```
/// use sg_core::{Outcome, geography};
///
/// let path = geography::Starts::new(3, &[(0, 1), (1, 2)])?;
/// assert_eq!([0, 1, 2].map(|start| path.outcome(start)), [Outcome::P, Outcome::N, Outcome::P]);
/// assert_eq!(path.winning_move(0), None);
/// assert!(matches!(path.winning_move(1), Some(0 | 2)));
/// # Ok::<(), geography::OddCycle>(())
/// ```
#[derive(Clone, Debug)]
pub struct Starts {
    matching: Matching,
    wins: Vec<bool>,
}

/// The graph is not bipartite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OddCycle {
    /// A vertex on a cycle of odd length.
    pub vertex: usize,
}

impl Starts {
    /// Solves the bipartite graph with these undirected edges, in O((V + E) √V). Parallel edges are
    /// allowed.
    ///
    /// # Errors
    ///
    /// If the graph has a cycle of odd length. A loop is one. [`of_any_graph`](Self::of_any_graph)
    /// takes such graphs.
    ///
    /// # Panics
    ///
    /// If an end is not below `vertex_count`, or if there are 2^32 - 1 or more vertices, or 2^31 or
    /// more edges.
    ///
    /// ```
    /// assert!(sg_core::geography::Starts::new(3, &[(0, 1), (1, 2), (2, 0)]).is_err());
    /// ```
    pub fn new(vertex_count: usize, edges: &[(usize, usize)]) -> Result<Self, OddCycle> {
        let graph = Graph::undirected(vertex_count, edges);
        let side = one_side(&graph, edges)?;
        Ok(Self::from_matching(Matching::of_bipartite(graph, side)))
    }

    /// Solves the graph with these undirected edges, by Edmonds' blossoms. Odd cycles, loops and
    /// parallel edges are allowed. O(V (V + E) log V) at worst.
    ///
    /// # Panics
    ///
    /// As [`new`](Self::new) does.
    ///
    /// ```
    /// // A triangle with a tail. From 0, a step into the triangle loses.
    /// let starts = sg_core::geography::Starts::of_any_graph(4, &[(0, 1), (1, 2), (2, 0), (0, 3)]);
    /// assert!(starts.outcome(0).wins() && starts.winning_moves(0).eq([3]));
    /// ```
    pub fn of_any_graph(vertex_count: usize, edges: &[(usize, usize)]) -> Self {
        Self::from_matching(Matching::of_any(Graph::undirected(vertex_count, edges)))
    }

    fn from_matching(matching: Matching) -> Self {
        Self { wins: matching.essential(None), matching }
    }

    /// Who wins when the token stands on `start`. O(1).
    ///
    /// # Panics
    ///
    /// If `start` is not in the graph.
    pub fn outcome(&self, start: usize) -> Outcome {
        if self.winning_move(start).is_some() { Outcome::N } else { Outcome::P }
    }

    /// A neighbour of `start` that it wins to move to, or `None` if `start` is lost. O(1).
    ///
    /// # Panics
    ///
    /// If `start` is not in the graph.
    pub fn winning_move(&self, start: usize) -> Option<usize> {
        if self.wins[start] { self.matching.mates[start] } else { None }
    }

    /// Every neighbour of `start` that it wins to move to, once each, in the order of the edges.
    /// O(V + E) in a bipartite graph, and O((V + E) log V) in any other.
    ///
    /// # Panics
    ///
    /// If `start` is not in the graph.
    pub fn winning_moves(&self, start: usize) -> impl Iterator<Item = usize> + '_ {
        let mut is_ruled_out = match self.wins[start] {
            true => self.matching.essential(Some(start)),
            false => vec![true; self.wins.len()],
        };
        let neighbours = self.matching.graph.successors(start);
        neighbours.filter(move |&next| !std::mem::replace(&mut is_ruled_out[next], true))
    }
}

/// The vertices at odd depths of a spanning forest. Every edge must have one end among them.
fn one_side(graph: &Graph, edges: &[(usize, usize)]) -> Result<Vec<usize>, OddCycle> {
    let vertices = 0..graph.vertex_count();
    let mut odd = vec![false; vertices.len()];
    for &Visit { vertex, parent } in postorder(graph, vertices.clone()).iter().rev() {
        odd[vertex] = parent.is_some_and(|parent| !odd[parent]);
    }
    match edges.iter().find(|&&(one, other)| odd[one] == odd[other]) {
        Some(&(vertex, _)) => Err(OddCycle { vertex }),
        None => Ok(vertices.filter(|&vertex| odd[vertex]).collect()),
    }
}

impl fmt::Display for OddCycle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the graph has an odd cycle through vertex {}", self.vertex)
    }
}

impl std::error::Error for OddCycle {}
