use crate::support::for_seeds;
use fastrand::Rng;
use itertools::Itertools;
use sg_core::Graph;
use sg_core::retrograde::{self, Label, Labeller};

pub fn random_graph(rng: &mut Rng) -> Graph {
    let count = rng.usize(1..=12);
    let edges = (0..rng.usize(..=2 * count)).map(|_| (rng.usize(..count), rng.usize(..count)));
    Graph::new(count, &edges.collect_vec())
}

/// The result of moving to a vertex with this label.
pub fn before(label: Label) -> Label {
    match label {
        Label::Win(moves) => Label::Lose(moves + 1),
        Label::Lose(moves) => Label::Win(moves + 1),
        Label::Draw => Label::Draw,
    }
}

/// The winner hurries and the loser delays.
pub fn preference(label: &Label) -> (u8, i64) {
    match *label {
        Label::Lose(moves) => (0, moves as i64),
        Label::Draw => (1, 0),
        Label::Win(moves) => (2, -(moves as i64)),
    }
}

/// Minimax that calls a draw after as many moves as there are vertices.
fn minimax(graph: &Graph, goals: &[usize]) -> Vec<Label> {
    let vertices = 0..graph.vertex_count();
    vertices.clone().fold(vec![Label::Draw; vertices.len()], |shallower, _| {
        let best = |from| {
            let moves = graph.successors(from).filter(|_| !goals.contains(&from));
            moves.map(|to| before(shallower[to])).max_by_key(preference).unwrap_or(Label::Lose(0))
        };
        vertices.clone().map(best).collect()
    })
}

#[test]
fn labels_agree_with_minimax() {
    let mut seen = Vec::new();
    for_seeds(500, |rng| {
        let graph = random_graph(rng);
        let expected = minimax(&graph, &[]);
        assert_eq!(retrograde::labels(&graph), expected);
        seen.extend(expected);
    });
    assert!([Label::Draw, Label::Lose(4), Label::Win(5)].iter().all(|label| seen.contains(label)));
}

#[test]
fn a_labeller_forgets_its_earlier_goals() {
    for_seeds(200, |rng| {
        let graph = random_graph(rng);
        let mut labeller = Labeller::new(&graph);
        for _ in 0..3 {
            let goals = (0..rng.u8(..4)).map(|_| rng.usize(..graph.vertex_count())).collect_vec();
            let expected = minimax(&graph, &goals);
            assert_eq!(labeller.labels(&goals), expected);
            for (start, &label) in expected.iter().enumerate() {
                assert_eq!(labeller.label(start, &goals), label);
            }
        }
    });
}

#[test]
fn a_best_move_keeps_the_result_and_its_length() {
    for_seeds(300, |rng| {
        let graph = random_graph(rng);
        let goals = (0..rng.u8(..2)).map(|_| rng.usize(..graph.vertex_count())).collect_vec();
        let labels = minimax(&graph, &goals);
        for (from, &label) in labels.iter().enumerate() {
            match retrograde::best_move(&graph, &labels, from) {
                Some(to) => {
                    assert!(graph.successors(from).contains(&to) && before(labels[to]) == label)
                }
                None => assert_eq!(label, Label::Lose(0)),
            }
        }
    });
}

#[test]
fn a_path_of_a_million_vertices_alternates() {
    let edges = (1..1_000_000).map(|vertex| (vertex, vertex - 1)).collect_vec();
    let graph = Graph::new(1_000_000, &edges);
    let labels = retrograde::labels(&graph);
    assert_eq!(labels[0], Label::Lose(0));
    assert!(labels.windows(2).all(|pair| pair[1] == before(pair[0])));
    assert_eq!(Labeller::new(&graph).label(999_999, &[1]), Label::Lose(999_998));
}

#[test]
#[should_panic(expected = "the labels are of another graph")]
fn the_labels_of_the_reversed_graph_are_refused() {
    let graph = Graph::new(2, &[(0, 1)]);
    retrograde::best_move(&graph, &retrograde::labels(&graph.reversed()), 1);
}
