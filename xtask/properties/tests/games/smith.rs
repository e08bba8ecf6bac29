use crate::support::for_seeds;
use fastrand::Rng;
use itertools::Itertools;
use sg_core::dag::{self, Slide};
use sg_core::retrograde::{self, Label};
use sg_core::smith::{self, Table, Value};
use sg_core::{Graph, Nimber, Outcome};

/// Most edges lead down, so that values grow. A few lead anywhere.
fn random_graph(rng: &mut Rng, most_vertices: usize, most_stray_edges: usize) -> Graph {
    let count = rng.usize(1..=most_vertices);
    let down = (0..count).tuple_combinations().map(|(low, high)| (high, low));
    let mut edges = down.filter(|_| rng.bool()).collect_vec();
    for _ in 0..rng.usize(..=most_stray_edges) {
        edges.push((rng.usize(..count), rng.usize(..count)));
    }
    rng.shuffle(&mut edges);
    Graph::new(count, &edges)
}

fn placements(graph: &Graph, tokens: usize) -> Vec<Vec<usize>> {
    (0..tokens).map(|_| 0..graph.vertex_count()).multi_cartesian_product().collect()
}

fn after(tokens: &[usize], slide: Slide) -> Vec<usize> {
    let mut tokens = tokens.to_vec();
    tokens[slide.token] = slide.to;
    tokens
}

/// The moves of the product graph.
fn options(graph: &Graph, tokens: &[usize]) -> Vec<Vec<usize>> {
    let slides = |token: usize| graph.successors(tokens[token]).map(move |to| Slide { token, to });
    (0..tokens.len()).flat_map(slides).map(|slide| after(tokens, slide)).collect()
}

fn outcome(label: Label) -> Option<Outcome> {
    match label {
        Label::Win(_) => Some(Outcome::N),
        Label::Lose(_) => Some(Outcome::P),
        Label::Draw => None,
    }
}

#[test]
fn outcomes_and_moves_agree_with_a_search_of_the_product_graph() {
    let mut seen = Vec::new();
    for_seeds(150, |rng| {
        let graph = random_graph(rng, 7, 3);
        let (table, sums) = (Table::new(&graph), placements(&graph, rng.usize(1..=3)));
        let product = retrograde::solve(sums.clone(), |tokens| options(&graph, tokens));
        for tokens in &sums {
            assert_eq!(table.outcome(tokens), outcome(product.label(tokens)));
            let options = options(&graph, tokens);
            let found = [table.winning_move(tokens), table.drawing_move(tokens)];
            for (slide, left) in found.into_iter().zip([Some(Outcome::P), None]) {
                let mut right = options.iter().filter(|next| outcome(product.label(next)) == left);
                match slide {
                    Some(slide) => assert!(right.contains(&after(tokens, slide))),
                    None => assert_eq!(right.next(), None),
                }
            }
        }
        seen.extend((0..graph.vertex_count()).map(|vertex| table.value(vertex).clone()));
    });
    assert!(seen.contains(&Value::Finite(Nimber(3))));
    assert!(seen.contains(&Value::Infinite(vec![Nimber(0), Nimber(2)])));
}

/// Whether a player who is held to `strategy` wins every won sum, against every reply.
fn always_wins(graph: &Graph, table: &Table, strategy: impl Fn(&[usize]) -> Vec<usize>) -> bool {
    let won = placements(graph, 2).into_iter().filter(|it| table.outcome(it) == Some(Outcome::N));
    let mut starts = won.map(|tokens| (tokens, true));
    let game = retrograde::solve(starts.clone(), |(tokens, is_held)| match is_held {
        true => vec![(strategy(tokens), false)],
        false => options(graph, tokens).into_iter().map(|next| (next, true)).collect(),
    });
    starts.all(|start| matches!(game.label(&start), Label::Win(_)))
}

#[test]
fn the_winning_move_ends_play_where_just_any_move_to_zero_does_not() {
    let mut endless = 0;
    for_seeds(400, |rng| {
        let graph = random_graph(rng, 9, 3);
        let table = Table::new(&graph);
        assert!(always_wins(&graph, &table, |tokens| after(
            tokens,
            table.winning_move(tokens).unwrap()
        )));

        let is_lost = |tokens: &Vec<usize>| table.outcome(tokens) == Some(Outcome::P);
        let any_move_to_zero =
            |tokens: &[usize]| options(&graph, tokens).into_iter().find(is_lost).unwrap();
        endless += usize::from(!always_wins(&graph, &table, any_move_to_zero));
    });
    assert!(endless >= 10, "only {endless} graphs tell the two apart");
}

#[test]
fn the_value_of_a_product_is_the_sum_of_the_values() {
    for_seeds(200, |rng| {
        let graph = random_graph(rng, 7, 3);
        let (table, pairs) = (Table::new(&graph), placements(&graph, 2));
        let product = smith::solve(pairs.clone(), |tokens| options(&graph, tokens));
        for pair in &pairs {
            assert_eq!(product.value(pair), &(table.value(pair[0]) + table.value(pair[1])));
        }
    });
}

#[test]
fn without_cycles_the_values_are_grundys() {
    for_seeds(100, |rng| {
        let graph = random_graph(rng, 30, 0);
        let table = Table::new(&graph);
        for (vertex, value) in dag::values(&graph).unwrap().into_iter().enumerate() {
            assert_eq!(table.value(vertex), &Value::Finite(value));
        }
    });
}

#[test]
fn the_rules_give_the_answers_of_the_graph() {
    for_seeds(100, |rng| {
        let graph = random_graph(rng, 6, 3);
        let table = Table::new(&graph);
        let game =
            smith::solve((0..graph.vertex_count()).rev(), |&from| graph.successors(from).collect());
        for tokens in placements(&graph, 2) {
            assert_eq!(game.outcome(&tokens), table.outcome(&tokens));
            let left = |token, &to| table.outcome(&after(&tokens, Slide { token, to }));
            let won = game.winning_move(&tokens).map(|found| left(found.component, found.play));
            assert_eq!(won, table.winning_move(&tokens).map(|_| Some(Outcome::P)));
            let drawn = game.drawing_move(&tokens).map(|(token, to)| left(token, to));
            assert_eq!(drawn, table.drawing_move(&tokens).map(|_| None));
        }
    });
}
