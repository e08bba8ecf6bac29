use crate::support::for_seeds;
use itertools::Itertools;
use sg_core::Graph;
use sg_core::retrograde::{self, Label};

/// Minimax that calls a draw after `depth` moves.
fn minimax(edges: &[(usize, usize)], at: usize, depth: usize) -> Label {
    if depth == 0 {
        return Label::Draw;
    }
    let after = edges
        .iter()
        .filter(|edge| edge.0 == at)
        .map(|edge| minimax(edges, edge.1, depth - 1))
        .collect_vec();
    if after.contains(&Label::Lose) {
        Label::Win
    } else if after.contains(&Label::Draw) {
        Label::Draw
    } else {
        Label::Lose
    }
}

#[test]
fn labels_agree_with_minimax() {
    let mut seen = Vec::new();
    for_seeds(300, |rng| {
        let count = rng.usize(1..=6);
        let edges = (0..rng.usize(..=count + 2))
            .map(|_| (rng.usize(..count), rng.usize(..count)))
            .collect_vec();
        let expected = (0..count).map(|vertex| minimax(&edges, vertex, count)).collect_vec();
        assert_eq!(retrograde::labels(&Graph::new(count, &edges)), expected);
        seen.extend(expected);
    });
    let counts = seen.into_iter().counts();
    assert!(counts.len() == 3 && counts.values().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn a_path_of_a_million_vertices_alternates() {
    let edges = (1..1_000_000).map(|vertex| (vertex, vertex - 1)).collect_vec();
    let labels = retrograde::labels(&Graph::new(1_000_000, &edges));
    assert!(labels.chunks(2).all(|pair| pair == [Label::Lose, Label::Win]));
}
