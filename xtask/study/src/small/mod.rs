//! Every small position of a kind, for a `pattern::Table` or a test.
//!
//! Each function takes the sizes first, and is lazy. With rising sizes and items, the shortest
//! positions come first, and those of one length come as in a dictionary.
//!
//! ```
//! let heaps: Vec<Vec<u64>> = sg_study::small::multisets(1..=2, 1..=2).collect();
//! assert_eq!(heaps, [vec![1], vec![2], vec![1, 1], vec![1, 2], vec![2, 2]]);
//! ```

mod tree;

pub use tree::Tree;

use sg_core::internals::{one_of_each, subsets};
use std::iter::successors;

/// Every pair of one of `firsts` and one of `seconds`.
///
/// ```
/// assert!(sg_study::small::pairs(1..=2, 0..2).eq([(1, 0), (1, 1), (2, 0), (2, 1)]));
/// ```
pub fn pairs<A: Clone, B: Clone>(
    firsts: impl IntoIterator<Item = A>,
    seconds: impl IntoIterator<Item = B>,
) -> impl Iterator<Item = (A, B)> {
    let seconds = Vec::from_iter(seconds);
    firsts.into_iter().flat_map(move |a| seconds.clone().into_iter().map(move |b| (a.clone(), b)))
}

/// Every list of `items`: m^k of length k, from m items.
///
/// ```
/// assert!(sg_study::small::lists([2], 0..2).eq([[0, 0], [0, 1], [1, 0], [1, 1]]));
/// ```
pub fn lists<T: Clone>(
    lengths: impl IntoIterator<Item = usize>,
    items: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = Vec<T>> {
    let items = Vec::from_iter(items);
    lengths.into_iter().flat_map(move |length| one_of_each(vec![items.clone(); length]))
}

/// Every list that keeps the order of `items`, with repeats: C(m + k - 1, k) of length k.
///
/// ```
/// assert!(sg_study::small::multisets([2], 0..2).eq([[0, 0], [0, 1], [1, 1]]));
/// ```
pub fn multisets<T: Clone>(
    lengths: impl IntoIterator<Item = usize>,
    items: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = Vec<T>> {
    let items = Vec::from_iter(items);
    let count = items.len();
    // Adding its place to each index of a multiset makes a set.
    let spread = lengths.into_iter().flat_map(move |length| {
        subsets(Vec::from_iter(0..(count + length).saturating_sub(1)), length)
    });
    spread.map(move |set| (0..set.len()).map(|place| items[set[place] - place].clone()).collect())
}

/// Every list that keeps the order of `items`, with no repeats: C(m, k) of length k.
///
/// ```
/// assert!(sg_study::small::sets([2], 0..3).eq([[0, 1], [0, 2], [1, 2]]));
/// ```
pub fn sets<T: Clone>(
    lengths: impl IntoIterator<Item = usize>,
    items: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = Vec<T>> {
    let items = Vec::from_iter(items);
    lengths.into_iter().flat_map(move |length| subsets(items.clone(), length))
}

/// Every string of the letters of `alphabet`: m^k of length k.
///
/// ```
/// assert!(sg_study::small::strings(0..=2, "ab").eq(["", "a", "b", "aa", "ab", "ba", "bb"]));
/// ```
pub fn strings(
    lengths: impl IntoIterator<Item = usize>,
    alphabet: &str,
) -> impl Iterator<Item = String> {
    lists(lengths, Vec::from_iter(alphabet.chars())).map(String::from_iter)
}

/// Every order of 1 to k: k! of length k.
///
/// ```
/// assert!(sg_study::small::permutations([2]).eq([[1, 2], [2, 1]]));
/// ```
pub fn permutations(lengths: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Vec<u64>> {
    lengths.into_iter().flat_map(|length| {
        successors(Some(Vec::from_iter(1..=length as u64)), |order| next_permutation(order))
    })
}

fn next_permutation(order: &[u64]) -> Option<Vec<u64>> {
    let rising = order.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let larger = order.iter().rposition(|&item| item > order[rising])?;
    let mut next = order.to_vec();
    next.swap(rising, larger);
    next[rising + 1..].reverse();
    Some(next)
}

/// Every rooted tree with so many vertices, each shape once, from the path to the star:
/// 1, 1, 2, 4, 9, 20, 48, 115, 286 and 719 for 1 to 10 vertices.
///
/// ```
/// let edges = sg_study::small::trees([3]).map(|tree| tree.edges());
/// assert!(edges.eq([[(0, 1), (1, 2)], [(0, 1), (0, 2)]]));
/// ```
pub fn trees(vertices: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Tree> {
    vertices.into_iter().flat_map(|count| successors(Tree::path(count), Tree::next))
}
