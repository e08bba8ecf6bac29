//! The sum of the Ruler values of the columns that some intervals cover, as a segment tree.

use sg_core::Nimber;
use sg_core::coin_turning::Ruler;

pub struct Cover {
    /// Where an interval may start or end, ascending. Leaf `i` is the columns after `lines[i]`.
    lines: Vec<u64>,
    /// The root is node 1, and the leaves are the second half.
    nodes: Vec<Node>,
}

#[derive(Clone, Default)]
struct Node {
    /// How many intervals cover all of this node, and not all of its parent.
    layers: isize,
    whole: Nimber,
    covered: Nimber,
}

impl Cover {
    pub fn new(mut lines: Vec<u64>) -> Self {
        lines.sort_unstable();
        lines.dedup();
        let leaves = lines.len().next_power_of_two();
        let mut nodes = vec![Node::default(); 2 * leaves];
        for (leaf, ends) in nodes[leaves..].iter_mut().zip(lines.windows(2)) {
            leaf.whole = Ruler.prefix_value(ends[0]) + Ruler.prefix_value(ends[1]);
        }
        for node in (1..leaves).rev() {
            nodes[node].whole = nodes[2 * node].whole + nodes[2 * node + 1].whole;
        }
        Self { lines, nodes }
    }

    pub fn value(&self) -> Nimber {
        self.nodes[1].covered
    }

    /// Lays down the interval between two of the lines, or takes it up if `change` is -1.
    pub fn add(&mut self, ends: [u64; 2], change: isize) {
        let leaf = |end| self.nodes.len() / 2 + self.lines.partition_point(|&line| line < end);
        let [mut start, mut end] = ends.map(leaf);
        let (mut first, mut last) = (start, end - 1);
        while first > 0 {
            if start < end && start % 2 == 1 {
                self.refresh(start, change);
            }
            if start < end && end % 2 == 1 {
                self.refresh(end - 1, change);
            }
            // Every node above one that changed is above the first leaf or the last.
            self.refresh(first, 0);
            self.refresh(last, 0);
            (start, end, first, last) = (start.div_ceil(2), end / 2, first / 2, last / 2);
        }
    }

    fn refresh(&mut self, node: usize, change: isize) {
        let children = self.nodes.get(2 * node..2 * node + 2).unwrap_or_default();
        let below = children.iter().map(|child| child.covered).sum();
        let node = &mut self.nodes[node];
        node.layers += change;
        node.covered = if node.layers > 0 { node.whole } else { below };
    }
}
