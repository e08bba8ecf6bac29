//! Directed graphs as flat arrays, and their depth-first search.

/// A directed graph on the vertices `0..vertex_count`. Loops and parallel edges are allowed.
///
/// ```
/// let graph = sg_core::Graph::new(3, &[(0, 2), (1, 2), (0, 1)]);
/// assert!(graph.successors(0).eq([2, 1]));
/// assert!(graph.reversed().successors(2).eq([0, 1]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// The edges out of `v` are `targets[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    targets: Vec<u32>,
}

impl Graph {
    /// Builds a graph from `(from, to)` pairs, in O(V + E).
    ///
    /// # Panics
    ///
    /// If an end is not below `vertex_count`, or if there are 2^32 - 1 or more vertices or edges.
    pub fn new(vertex_count: usize, edges: &[(usize, usize)]) -> Self {
        Self::check(vertex_count, edges, edges.len());
        Self::grouped(vertex_count, edges.iter().copied())
    }

    /// Like [`new`](Self::new), but each edge runs both ways. A loop is listed once.
    pub(crate) fn undirected(vertex_count: usize, edges: &[(usize, usize)]) -> Self {
        Self::check(vertex_count, edges, 2 * edges.len());
        let turned = edges.iter().filter(|(from, to)| from != to).map(|&(from, to)| (to, from));
        Self::grouped(vertex_count, edges.iter().copied().chain(turned))
    }

    fn check(vertex_count: usize, edges: &[(usize, usize)], stored_edges: usize) {
        assert!(vertex_count.max(stored_edges) < u32::MAX as usize, "the graph is too large");
        assert!(
            edges.iter().all(|&(from, to)| from.max(to) < vertex_count),
            "an edge leaves the graph"
        );
    }

    /// A stable counting sort of `edges` by where they start.
    fn grouped(vertex_count: usize, edges: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0; vertex_count + 1];
        edges.clone().for_each(|(from, _)| starts[from + 1] += 1);
        for vertex in 0..vertex_count {
            starts[vertex + 1] += starts[vertex];
        }
        let mut targets = vec![0; starts[vertex_count] as usize];
        let mut free = starts.clone();
        edges.for_each(|(from, to)| {
            targets[free[from] as usize] = to as u32;
            free[from] += 1;
        });
        Self { starts, targets }
    }

    /// The number of vertices.
    #[inline]
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where the edges out of `vertex` lead, in the order that they were given.
    ///
    /// # Panics
    ///
    /// If `vertex` is not in the graph.
    #[inline]
    pub fn successors(&self, vertex: usize) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        let edges = self.starts[vertex] as usize..self.starts[vertex + 1] as usize;
        self.targets[edges].iter().map(|&target| target as usize)
    }

    /// The graph with every edge turned round, in O(V + E).
    pub fn reversed(&self) -> Self {
        let turned = |from| self.successors(from).map(move |to| (to, from));
        Self::grouped(self.vertex_count(), (0..self.vertex_count()).flat_map(turned))
    }
}

/// A vertex, and the one from which the search came to it.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub(crate) vertex: usize,
    pub(crate) parent: Option<usize>,
}

/// The vertices that `roots` reach, in the order that the search finishes them. O(V + E).
///
/// An edge leads to an earlier vertex of the list, unless it is a loop or leads to an ancestor.
pub(crate) fn postorder(graph: &Graph, roots: std::ops::Range<usize>) -> Vec<Visit> {
    let mut seen = vec![false; graph.vertex_count()];
    let mut is_new = |vertex: usize| !std::mem::replace(&mut seen[vertex], true);
    let (mut path, mut order) = (Vec::new(), Vec::with_capacity(graph.vertex_count()));
    for root in roots {
        if is_new(root) {
            path.push((root, graph.successors(root)));
        }
        while let Some(&mut (vertex, ref mut untried)) = path.last_mut() {
            if let Some(child) = untried.find(|&next| is_new(next)) {
                path.push((child, graph.successors(child)));
            } else {
                path.pop();
                order.push(Visit { vertex, parent: path.last().map(|&(parent, _)| parent) });
            }
        }
    }
    order
}
