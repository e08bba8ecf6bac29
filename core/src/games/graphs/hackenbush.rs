//! Green Hackenbush: a move cuts an edge, and whatever is then not joined to the ground falls away.
//!
//! A position is a list of undirected edges, and the ground is vertex 0. Loops and parallel edges
//! are allowed. Edges that are not joined to the ground have fallen already, and cannot be cut.
//! Vertices may have any numbers; in the costs, V is how many there are.
//!
//! - The *colon principle*: branches that meet at a vertex add up, and an edge that carries
//!   branches worth `n` is worth `n + 1`. This solves trees.
//! - The *fusion principle*: the vertices of a cycle may be fused into one. Its edges become loops,
//!   worth 1 each, and what is left is a tree of bridges.

use super::{Visit, postorder};
use crate::games::graphs::Graph;
use crate::search::Interner;
use crate::theory::Nimber;

const GROUND: usize = 0;
const LOOP: Nimber = Nimber(1);

/// The value of a position, in O(V + E).
///
/// # Panics
///
/// If there are 2^31 or more edges.
///
/// ```
/// use sg_core::{Nimber, hackenbush};
///
/// // A stalk of three edges, and a triangle on a stalk of one.
/// assert_eq!(hackenbush::value(&[(0, 1), (1, 2), (2, 3)]), Nimber(3));
/// assert_eq!(hackenbush::value(&[(0, 1), (1, 2), (2, 3), (3, 1)]), Nimber(2));
/// ```
pub fn value(edges: &[(usize, usize)]) -> Nimber {
    Branches::new(&renumbered(edges)).values[GROUND]
}

/// The first of the [`winning_moves`], if there is one.
pub fn winning_move(edges: &[(usize, usize)]) -> Option<usize> {
    winning_moves(edges).next()
}

/// The index of every edge whose cut wins, in order. This is [`moves_to`] with a target of zero,
/// and it has the same cost and panics.
///
/// ```
/// // Stalks of one edge and of two: make them equal.
/// assert!(sg_core::hackenbush::winning_moves(&[(0, 1), (0, 2), (2, 3)]).eq([2]));
/// ```
pub fn winning_moves(edges: &[(usize, usize)]) -> impl Iterator<Item = usize> + '_ {
    moves_to(edges, Nimber::ZERO)
}

/// The index of every edge whose cut leaves the value `target`, in order. To win a sum of games,
/// aim for the value of the others.
///
/// O(V + E) on a tree. Each edge on a cycle that the iterator passes may cost O(V + E) more.
///
/// # Panics
///
/// As [`value`] does.
///
/// ```
/// use sg_core::{hackenbush, nim};
///
/// // A triangle beside a Nim heap of 2: cut it into one stalk of two edges.
/// let triangle = [(0, 1), (1, 2), (2, 0)];
/// assert!(hackenbush::moves_to(&triangle, nim::value(&[2])).eq([0, 2]));
/// ```
pub fn moves_to(edges: &[(usize, usize)], target: Nimber) -> impl Iterator<Item = usize> + '_ {
    let edges = renumbered(edges);
    let branches = Branches::new(&edges);
    let changes = branches.changes_needed(target);
    (0..edges.len()).filter(move |&cut| match branches.as_bridge(edges[cut]) {
        Some((foot, top)) => branches.values[top] == changes[foot],
        None if changes[edges[cut].0] == Nimber::ZERO => false,
        None => {
            Branches::new(&[&edges[..cut], &edges[cut + 1..]].concat()).values[GROUND] == target
        }
    })
}

/// The same edges, with no vertex numbered above twice their count.
fn renumbered(edges: &[(usize, usize)]) -> Vec<(usize, usize)> {
    if edges.iter().all(|&(one, other)| one.max(other) <= 2 * edges.len()) {
        return edges.to_vec();
    }
    let mut vertices = Interner::new();
    let mut number = |vertex| match vertices.find(&vertex) {
        Some(number) => number,
        None => vertices.add(vertex).expect("the vertices fit in memory"),
    };
    number(GROUND);
    edges.iter().map(|&(one, other)| (number(one), number(other))).collect()
}

/// A depth-first tree from the ground. The *branch* of a vertex is its subtree, with every edge
/// that has an end there.
struct Branches {
    order: Vec<Visit>,
    /// What each branch is worth once the cycles are fused.
    values: Vec<Nimber>,
    /// For a branch that stands on a bridge, the bridge's lower end.
    feet: Vec<Option<usize>>,
}

impl Branches {
    fn new(edges: &[(usize, usize)]) -> Self {
        let last = edges.iter().fold(GROUND, |last, &(one, other)| last.max(one).max(other));
        let count = last.saturating_add(1);
        let graph = Graph::undirected(count, edges);
        let order = postorder(&graph, GROUND..GROUND + 1);

        let (mut values, mut feet) = (vec![Nimber::ZERO; count], vec![None; count]);
        let mut finished = vec![false; count];
        // The edges that leave each subtree: an edge adds 1 at its top, and takes it back at its foot.
        let mut supports = vec![0_i32; count];
        for &Visit { vertex, parent } in &order {
            for foot in graph.successors(vertex).filter(|&next| !finished[next]) {
                values[vertex] += LOOP;
                supports[vertex] += 1;
                supports[foot] -= 1;
            }
            finished[vertex] = true;
            let Some(parent) = parent else { break };
            if supports[vertex] == 1 {
                // The edge to the parent was counted as a loop, but it is a bridge.
                let Nimber(carried) = values[vertex] + LOOP;
                values[vertex] = Nimber(carried + 1);
                feet[vertex] = Some(parent);
            }
            values[parent] = values[parent] + values[vertex];
            supports[parent] += supports[vertex];
        }
        Self { order, values, feet }
    }

    /// For each vertex, what a cut must add to the value of all that stands on it, once fused, to
    /// make the whole worth `target`. Every cut changes a value, so zero means that none will do.
    fn changes_needed(&self, target: Nimber) -> Vec<Nimber> {
        let mut changes = vec![Nimber::ZERO; self.values.len()];
        for &Visit { vertex, parent } in self.order.iter().rev() {
            let value = self.values[vertex];
            changes[vertex] = match parent {
                None => value + target,
                Some(parent) if self.feet[vertex].is_none() => changes[parent],
                Some(parent) => match value + changes[parent] {
                    Nimber::ZERO => Nimber::ZERO,
                    Nimber(wanted) => Nimber(value.0 - 1) + Nimber(wanted - 1),
                },
            };
        }
        changes
    }

    /// The foot and the top of an edge, if it is a bridge.
    fn as_bridge(&self, (one, other): (usize, usize)) -> Option<(usize, usize)> {
        [(one, other), (other, one)].into_iter().find(|&(foot, top)| self.feet[top] == Some(foot))
    }
}
