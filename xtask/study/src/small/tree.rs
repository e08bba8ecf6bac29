//! Rooted trees, in the order of Beyer and Hedetniemi's level sequences.

use std::fmt::{self, Debug};

/// A rooted tree. Its root is vertex 0, and each vertex comes after its parent.
///
/// With `{:?}`, a vertex is a pair of brackets around its children.
///
/// ```
/// let star = sg_study::small::trees([4]).last().unwrap();
/// assert_eq!(format!("{star:?}"), "(()()())");
/// assert_eq!((star.vertices(), star.parent(3), star.depth(3)), (0..4, Some(0), 1));
/// assert_eq!(star.children(0), [1, 2, 3]);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Tree {
    /// In preorder, with the subtrees so arranged that this list is greatest.
    depths: Vec<usize>,
}

impl Tree {
    pub(super) fn path(vertices: usize) -> Option<Self> {
        (vertices > 0).then(|| Self { depths: Vec::from_iter(0..vertices) })
    }

    /// Lifts the last vertex that can rise, and fills the rest with copies of its parent's subtree.
    pub(super) fn next(&self) -> Option<Self> {
        let lifted = self.depths.iter().rposition(|&depth| depth > 1)?;
        let period = lifted - self.parent(lifted)?;
        let mut depths = self.depths.clone();
        for vertex in lifted..depths.len() {
            depths[vertex] = depths[vertex - period];
        }
        Some(Self { depths })
    }

    /// All the vertices.
    pub fn vertices(&self) -> std::ops::Range<usize> {
        0..self.depths.len()
    }

    /// The number of edges between `vertex` and the root. Panics if there is no such vertex.
    pub fn depth(&self, vertex: usize) -> usize {
        self.depths[vertex]
    }

    /// The vertex above, which the root lacks. O(vertices). Panics if there is no such vertex.
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        let own = self.depth(vertex);
        self.depths[..vertex].iter().rposition(|&depth| depth < own)
    }

    /// The vertices just below. O(vertices). Panics if there is no such vertex.
    pub fn children(&self, vertex: usize) -> Vec<usize> {
        let own = self.depth(vertex);
        let below = (vertex + 1..self.depths.len()).take_while(|&other| self.depth(other) > own);
        below.filter(|&other| self.depth(other) == own + 1).collect()
    }

    /// Each edge, as a parent and its child. O(vertices^2).
    pub fn edges(&self) -> Vec<(usize, usize)> {
        self.vertices().filter_map(|child| Some((self.parent(child)?, child))).collect()
    }
}

impl Debug for Tree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut open = 0;
        for &depth in &self.depths {
            write!(formatter, "{}(", ")".repeat(open - depth))?;
            open = depth + 1;
        }
        formatter.write_str(&")".repeat(open))
    }
}
