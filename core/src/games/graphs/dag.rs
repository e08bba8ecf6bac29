//! Tokens on a directed acyclic graph: a move slides one token along one edge.
//!
//! Tokens may share a vertex, so each is a game of its own. The value of a vertex is the mex of the
//! values of its successors, and the value of a position is the sum over its tokens.

use super::{Visit, postorder};
use crate::games::graphs::Graph;
use crate::theory::{MexSet, Nimber};
use std::fmt;

/// A move of one token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    /// The index of the token.
    pub token: usize,
    /// The vertex that it moves to.
    pub to: usize,
}

/// The graph is not acyclic. Such a game needs [`retrograde`](crate::retrograde).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// A vertex on a cycle.
    pub vertex: usize,
}

/// The value of every vertex, in O(V + E). The vertices may be numbered in any order.
///
/// # Errors
///
/// If the graph has a cycle. A loop is one.
///
/// ```
/// use sg_core::{Graph, Nimber, dag};
///
/// let graph = Graph::new(3, &[(1, 0), (1, 2), (2, 0)]);
/// assert_eq!(dag::values(&graph), Ok(vec![Nimber(0), Nimber(2), Nimber(1)]));
/// assert_eq!(dag::values(&Graph::new(2, &[(0, 1), (1, 1)])), Err(dag::Cycle { vertex: 1 }));
/// ```
pub fn values(graph: &Graph) -> Result<Vec<Nimber>, Cycle> {
    const UNKNOWN: Nimber = Nimber(u64::MAX);
    let mut values = vec![UNKNOWN; graph.vertex_count()];
    let mut options = MexSet::new();
    for Visit { vertex, .. } in postorder(graph, 0..graph.vertex_count()) {
        for next in graph.successors(vertex) {
            match values[next] {
                UNKNOWN => return Err(Cycle { vertex: next }),
                value => options.insert(value),
            }
        }
        values[vertex] = options.take_mex();
    }
    Ok(values)
}

/// The first of the [`winning_moves`], if there is one.
pub fn winning_move(graph: &Graph, values: &[Nimber], tokens: &[usize]) -> Option<Slide> {
    winning_moves(graph, values, tokens).next()
}

/// Every winning move when `tokens` lists the vertex of each token, by token and then by edge.
/// `values` are the graph's [`values`]. O(1) for each token and each edge out of it.
///
/// # Panics
///
/// If a token is not in the graph, or `values` has the wrong length or does not fit a token's edges.
///
/// ```
/// use sg_core::Graph;
/// use sg_core::dag::{self, Slide};
///
/// let graph = Graph::new(3, &[(1, 0), (1, 2), (2, 0)]);
/// let values = dag::values(&graph)?;
/// assert!(dag::winning_moves(&graph, &values, &[2, 1]).eq([Slide { token: 1, to: 2 }]));
/// # Ok::<(), dag::Cycle>(())
/// ```
pub fn winning_moves<'a>(
    graph: &'a Graph,
    values: &'a [Nimber],
    tokens: &'a [usize],
) -> impl Iterator<Item = Slide> + 'a {
    let fits = |&from: &usize| {
        values[from] == MexSet::new().mex(graph.successors(from).map(|to| values[to]))
    };
    assert!(
        values.len() == graph.vertex_count() && tokens.iter().all(fits),
        "the values are of another graph"
    );
    let total: Nimber = tokens.iter().map(|&vertex| values[vertex]).sum();
    tokens.iter().enumerate().flat_map(move |(token, &from)| {
        let winning = graph.successors(from).filter(move |&to| values[to] == values[from] + total);
        winning.map(move |to| Slide { token, to })
    })
}

impl fmt::Display for Cycle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the graph has a cycle through vertex {}", self.vertex)
    }
}

impl std::error::Error for Cycle {}
