use sg_study::small::{self, Tree};
use std::collections::BTreeSet;

/// How many there are of each size from 0 to 6, having checked that they come in order, once each.
fn counts<T: Ord, I: Iterator<Item = T>>(of_size: impl Fn([usize; 1]) -> I) -> [usize; 7] {
    std::array::from_fn(|size| {
        let all = Vec::from_iter(of_size([size]));
        assert!(all.windows(2).all(|pair| pair[0] < pair[1]));
        all.len()
    })
}

#[test]
fn the_counts_are_powers_binomials_and_factorials() {
    assert_eq!(counts(|size| small::lists(size, 1..=3)), [1, 3, 9, 27, 81, 243, 729]);
    assert_eq!(counts(|size| small::strings(size, "aé")), [1, 2, 4, 8, 16, 32, 64]);
    assert_eq!(counts(|size| small::multisets(size, 1..=4)), [1, 4, 10, 20, 35, 56, 84]);
    assert_eq!(counts(|size| small::sets(size, 1..=5)), [1, 5, 10, 10, 5, 1, 0]);
    assert_eq!(counts(small::permutations), [1, 1, 2, 6, 24, 120, 720]);
}

#[test]
fn each_kind_is_the_lists_that_pass_its_test() {
    for top in 0..=4_u64 {
        let lists = |test: fn(&Vec<u64>) -> bool| small::lists(0..=5, 1..=top).filter(test);
        let sorted = lists(|list| list.windows(2).all(|pair| pair[0] <= pair[1]));
        assert!(small::multisets(0..=5, 1..=top).eq(sorted));
        let rising = lists(|list| list.windows(2).all(|pair| pair[0] < pair[1]));
        assert!(small::sets(0..=5, 1..=top).eq(rising));
        let orders = lists(|list| BTreeSet::from_iter(list).len() == list.len());
        let length = top as usize;
        assert!(small::permutations([length]).eq(orders.filter(|list| list.len() == length)));
    }
}

#[test]
fn endless_sizes_are_lazy() {
    assert_eq!(small::multisets(0.., 1..=2).nth(6), Some(vec![1, 1, 1]));
    assert_eq!(small::trees(0..).nth(4).unwrap().vertices(), 0..4);
}

/// The same for two trees exactly when they have one shape.
fn shape(tree: &Tree, vertex: usize) -> String {
    let mut children = Vec::from_iter(tree.children(vertex).iter().map(|&it| shape(tree, it)));
    children.sort();
    format!("({})", children.concat())
}

#[test]
fn every_rooted_tree_comes_once() {
    // OEIS A000081.
    for (vertices, count) in [0, 1, 1, 2, 4, 9, 20, 48, 115, 286, 719].into_iter().enumerate() {
        let trees = Vec::from_iter(small::trees([vertices]));
        let shapes = BTreeSet::from_iter(trees.iter().map(|tree| shape(tree, 0)));
        assert_eq!((trees.len(), shapes.len()), (count, count));
        for tree in trees {
            assert_eq!(format!("{tree:?}"), shape(&tree, 0));
            assert_eq!(tree.edges().len(), vertices - 1);
            for (parent, child) in tree.edges() {
                assert!(tree.children(parent).contains(&child));
                assert_eq!(tree.depth(child), tree.depth(parent) + 1);
            }
        }
    }
}
