//! Staircase Nim: a move shifts any positive number of stones from one step to the step below.
//! Step 0 is the floor, where stones stay.
//!
//! Stones that arrive on an odd step can be sent on to an even one at once, so the even steps do
//! not count. To shift stones off an odd step is to take them, and the odd steps play as Nim.
//! The same holds on a tree, where stones move towards the root: see [`values_by_root`].

use crate::games::graphs::Graph;
use crate::games::graphs::{Visit, postorder};
use crate::games::heaps::Take;
use crate::theory::Nimber;
use std::fmt;

/// What the stones on one step add to the value of a staircase. O(1).
///
/// ```
/// use sg_core::{Nimber, staircase};
///
/// assert_eq!(staircase::step_value(3, 10), Nimber(10));
/// assert_eq!(staircase::step_value(4, 10), Nimber::ZERO);
/// ```
#[inline]
pub fn step_value(step: u64, stones: u64) -> Nimber {
    Nimber(if step % 2 == 1 { stones } else { 0 })
}

/// The value of a staircase, listed from the floor up: the XOR of its odd steps. O(steps).
///
/// ```
/// assert!(!sg_core::staircase::value(&[9, 5, 2, 5]).wins());
/// ```
pub fn value(steps: &[u64]) -> Nimber {
    (0..).zip(steps).map(|(step, &stones)| step_value(step, stones)).sum()
}

/// The first of the [`winning_moves`], if there is one.
pub fn winning_move(steps: &[u64]) -> Option<Take> {
    winning_moves(steps).next()
}

/// Every winning move, from the floor up. Each takes stones from a step, for the step below, and a
/// step has at most one. O(steps).
///
/// ```
/// use sg_core::{Take, staircase};
///
/// // Steps 1 and 3 must become equal: fill the one, or drain the other.
/// let moves = [Take { heap: 2, stones: 3 }, Take { heap: 3, stones: 3 }];
/// assert!(staircase::winning_moves(&[0, 1, 7, 4]).eq(moves));
/// ```
pub fn winning_moves(steps: &[u64]) -> impl Iterator<Item = Take> + '_ {
    let total = value(steps);
    (1..steps.len()).step_by(2).filter_map(move |odd| {
        let Nimber(target) = Nimber(steps[odd]) + total;
        let heap = if target < steps[odd] { odd } else { odd + 1 };
        let stones = target.abs_diff(steps[odd]);
        (1..=*steps.get(heap)?).contains(&stones).then_some(Take { heap, stones })
    })
}

/// The value of the game on a tree, for each choice of its root.
///
/// Vertex `v` holds `stones[v]`, and `edges` are undirected. A move shifts stones from a vertex to
/// its ancestor `stride` edges up, if it has one. So a vertex at depth `d` is on step `d / stride`.
/// O(V * min(`stride`, V)) time, and 16 bytes for each unit of that.
///
/// # Errors
///
/// If the edges do not join the vertices into one tree.
///
/// # Panics
///
/// If `stride` is 0, if an end is not below `stones.len()`, or if there are 2^31 or more edges.
///
/// ```
/// use sg_core::{Nimber, staircase};
///
/// // On a path of three, the middle vertex is on step 1 from either end, and both ends are from it.
/// let values = staircase::values_by_root(&[5, 2, 5], &[(0, 1), (1, 2)], 1)?;
/// assert_eq!(values, [2, 0, 2].map(Nimber));
/// # Ok::<(), staircase::NotATree>(())
/// ```
pub fn values_by_root(
    stones: &[u64],
    edges: &[(usize, usize)],
    stride: usize,
) -> Result<Vec<Nimber>, NotATree> {
    assert!(stride > 0, "the stride must be at least 1");
    let count = stones.len();
    let graph = Graph::undirected(count, edges);
    if edges.len() + 1 != count {
        return Err(NotATree);
    }
    let order = postorder(&graph, 0..1);
    if order.len() < count {
        return Err(NotATree);
    }

    // Row `v` sums the stones by their distance from `v`, modulo two strides: first those of its
    // subtree, and then all.
    let stride = stride.min(count);
    let width = 2 * stride;
    let further = |distance: usize| if distance + 1 == width { 0 } else { distance + 1 };
    let mut rows = vec![vec![Nimber::ZERO; width]; count];
    for &Visit { vertex, parent } in &order {
        rows[vertex][0] += Nimber(stones[vertex]);
        let Some(parent) = parent else { continue };
        for distance in 0..width {
            let below = rows[vertex][distance];
            rows[parent][further(distance)] += below;
        }
    }
    for &Visit { vertex, parent } in order.iter().rev() {
        let Some(parent) = parent else { continue };
        let mut outside = rows[parent].clone();
        for distance in 0..width {
            // To add a nimber again is to take it out.
            outside[further(distance)] += rows[vertex][distance];
        }
        for distance in 0..width {
            rows[vertex][further(distance)] += outside[distance];
        }
    }
    Ok(rows.iter().map(|row| row[stride..].iter().copied().sum()).collect())
}

/// The edges do not join the vertices into one tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotATree;

impl fmt::Display for NotATree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the edges do not form a tree")
    }
}

impl std::error::Error for NotATree {}
