use crate::support::for_seeds;
use itertools::Itertools;
use sg_core::Nimber;
use sg_core::staircase::{NotATree, values_by_root};

/// The vertices on the way from `from` to `root`, both included.
fn way(edges: &[(usize, usize)], from: usize, root: usize) -> Vec<usize> {
    let mut ways = vec![vec![from]];
    while let Some(way) = ways.pop() {
        let end = way[way.len() - 1];
        if end == root {
            return way;
        }
        for (one, other) in edges.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
            if one == end && !way.contains(&other) {
                ways.push([&way[..], &[other]].concat());
            }
        }
    }
    unreachable!("a tree is connected")
}

#[test]
fn every_root_has_the_value_of_the_whole_game() {
    let mut seen = Vec::new();
    for_seeds(150, |rng| {
        let (count, stride) = (rng.usize(1..=9), rng.usize(1..=3));
        let mut names = (0..count).collect_vec();
        rng.shuffle(&mut names);
        let edge = |child: usize| (names[child], names[rng.usize(child.saturating_sub(2)..child)]);
        let edges = (1..count).map(edge).collect_vec();
        let mut stones = vec![0; count];
        (0..4).for_each(|_| stones[rng.usize(..count)] += 1);

        let values = values_by_root(&stones, &edges, stride).unwrap();
        for (root, &value) in values.iter().enumerate() {
            let ways = (0..count).map(|from| way(&edges, from, root)).collect_vec();
            let mut game = sg_core::rules(|stones: &Vec<u64>| {
                let mut options = Vec::new();
                for way in ways.iter().filter(|way| way.len() > stride) {
                    for moved in 1..=stones[way[0]] {
                        let mut after = stones.clone();
                        after[way[0]] -= moved;
                        after[way[stride]] += moved;
                        options.push(after);
                    }
                }
                options
            });
            assert_eq!(value, game.value(&stones));
        }
        assert_eq!(values.len(), count);
        seen.extend(values);
    });
    assert_eq!(seen.iter().unique().count(), 5);
}

#[test]
fn a_stride_longer_than_the_tree_leaves_no_move() {
    assert_eq!(values_by_root(&[1, 2], &[(0, 1)], usize::MAX), Ok(vec![Nimber::ZERO; 2]));
}

#[test]
fn edges_that_are_no_tree_are_refused() {
    assert_eq!(values_by_root(&[], &[], 1), Err(NotATree));
    for edges in [&[(0, 1)][..], &[(0, 1), (1, 0)], &[(0, 1), (2, 2)], &[(0, 1), (1, 2), (2, 0)]] {
        assert_eq!(values_by_root(&[1, 2, 3], edges, 1), Err(NotATree));
    }
}
