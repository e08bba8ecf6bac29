//! Games with cycles, given by their rules or by their predecessors.

use crate::games::retrograde::{before, preference, random_graph};
use crate::support::for_seeds;
use fastrand::Rng;
use itertools::Itertools;
use sg_core::retrograde::{self, Label, Turn, weighted};
use std::panic::catch_unwind;

#[test]
fn the_rules_give_the_labels_of_the_graph() {
    for_seeds(300, |rng| {
        let graph = random_graph(rng);
        let start = rng.usize(..graph.vertex_count());
        let game = retrograde::solve([start], |&from| graph.successors(from).collect());
        assert_eq!(game.label(&start), retrograde::labels(&graph)[start]);
    });
}

#[test]
fn games_with_three_kinds_of_end_agree_with_minimax() {
    let mut seen = Vec::new();
    for_seeds(1000, |rng| {
        let graph = random_graph(rng);
        let vertices = 0..graph.vertex_count();
        let end = |_| [Label::Win(0), Label::Lose(0), Label::Draw].get(rng.usize(..12)).copied();
        let ends = vertices.clone().map(end).collect_vec();

        let mut expected = vec![Label::Draw; vertices.len()];
        for _ in vertices.clone() {
            let best = |from: usize| {
                let moves = graph.successors(from).map(|to| before(expected[to]));
                ends[from].or(moves.max_by_key(preference)).unwrap_or(Label::Lose(0))
            };
            expected = vertices.clone().map(best).collect();
        }

        let moves = |from| graph.successors(from);
        let game = retrograde::solve_turns(vertices.clone().rev(), |&from| {
            turn(ends[from], moves(from).collect())
        });
        for from in vertices.clone() {
            assert_eq!(game.label(&from), expected[from]);
            let best = game.best_move(&from);
            assert_eq!(best.is_none(), ends[from].is_some() || moves(from).len() == 0);
            if let Some(&to) = best {
                assert!(moves(from).contains(&to) && before(expected[to]) == expected[from]);
            }
        }

        let backwards = graph.reversed();
        let counted = |from: usize| turn(ends[from], moves(from).len());
        let labels =
            retrograde::by_predecessors(ends.len(), counted, |to| backwards.successors(to));
        assert_eq!(labels, expected);
        seen.extend(expected);
    });
    assert!([Label::Draw, Label::Lose(3), Label::Win(4)].iter().all(|label| seen.contains(label)));
}

fn turn<M>(end: Option<Label>, moves: M) -> Turn<M> {
    match end {
        None => Turn::Moves(moves),
        Some(Label::Win(_)) => Turn::Won,
        Some(Label::Lose(_)) => Turn::Lost,
        Some(Label::Draw) => Turn::Drawn,
    }
}

#[test]
#[should_panic = "no start leads to position 5"]
fn a_position_out_of_reach_is_named() {
    retrograde::solve([3], |&heap| (0..heap).collect()).label(&5);
}

const ENDLESS: u64 = u64::MAX;

#[derive(Clone)]
struct Place {
    hurries: bool,
    moves: Vec<(u64, usize)>,
}

/// Many moves are free, so that a player can go round a cycle and seem to lose nothing.
fn random_places(rng: &mut Rng) -> Vec<Place> {
    let (count, dearest) = (rng.usize(1..=9), rng.u64(..8));
    let place = |_| {
        let moves = (0..rng.u8(..4)).map(|_| (rng.u64(..=dearest), rng.usize(..count))).collect();
        Place { moves, hurries: rng.bool() }
    };
    (0..count).map(place).collect()
}

/// Minimax that calls play endless after as many moves as there are places.
fn minimax(places: &[Place]) -> Vec<u64> {
    let mut totals = vec![ENDLESS; places.len()];
    for _ in places {
        let best = |place: &Place| {
            let offers = place.moves.iter().map(|&(cost, to)| totals[to].saturating_add(cost));
            if place.hurries { offers.min() } else { offers.max() }.unwrap_or(0)
        };
        totals = places.iter().map(best).collect();
    }
    totals
}

fn solve(places: &[Place]) -> weighted::Solution<usize> {
    weighted::solve((0..places.len()).rev(), |&from| match places[from].clone() {
        Place { hurries: true, moves } => weighted::Turn::Hurry(moves),
        Place { hurries: false, moves } => weighted::Turn::Delay(moves),
    })
}

#[test]
fn costs_agree_with_minimax_and_best_moves_secure_them() {
    let mut seen = Vec::new();
    for_seeds(1000, |rng| {
        let places = random_places(rng);
        let (game, expected) = (solve(&places), minimax(&places));
        let costs = (0..places.len()).map(|from| game.cost(&from).unwrap_or(ENDLESS));
        assert_eq!(costs.collect_vec(), expected);

        // A player who is held to the best moves does as well, whatever the other does.
        for held in [true, false] {
            let mut places = places.clone();
            for (from, place) in places.iter_mut().enumerate().filter(|(_, it)| it.hurries == held)
            {
                let had_moves = !place.moves.is_empty();
                place.moves.retain(|(_, to)| Some(to) == game.best_move(&from));
                assert_eq!(!place.moves.is_empty(), had_moves);
            }
            assert_eq!(minimax(&places), expected);
        }
        seen.extend(expected);
    });
    assert!([0, 12, ENDLESS].iter().all(|total| seen.contains(total)));
}

#[test]
fn offers_that_keep_improving_leave_the_best() {
    // Each place has many moves to the end, listed from the dearest down to one that costs its number.
    let place =
        |from| Place { hurries: true, moves: (from..50).rev().map(|cost| (cost, 0)).collect() };
    let mut places = (0..5).map(place).collect_vec();
    places[0].moves.clear();
    let game = solve(&places);
    assert!((0..5).all(|from| game.cost(&from) == Some(from as u64)));
}

fn dear_chain(shortcut: &[(u64, usize)]) -> Vec<Place> {
    let moves = [vec![], vec![(1 << 63, 0)], [&[(1 << 63, 1)], shortcut].concat()];
    moves.map(|moves| Place { hurries: true, moves }).to_vec()
}

#[test]
fn a_cost_may_overflow_outside_best_play() {
    assert_eq!(solve(&dear_chain(&[(ENDLESS - 1, 0)])).cost(&2), Some(ENDLESS - 1));
}

#[test]
#[should_panic = "the cost of best play is 2^64 - 1 or more"]
fn a_cost_that_overflows_is_refused() {
    solve(&dear_chain(&[]));
}

#[test]
fn a_count_that_is_off_by_one_names_its_position() {
    for_seeds(100, |rng| {
        let graph = random_graph(rng);
        let (count, backwards) = (graph.vertex_count(), graph.reversed());
        let wrong = rng.usize(..count);
        let listed = graph.successors(wrong).len();
        let counted = if listed > 0 && rng.bool() { listed - 1 } else { listed + 1 };
        let moves = |from| if from == wrong { counted } else { graph.successors(from).len() };

        let plain = catch_unwind(|| {
            retrograde::by_predecessors(
                count,
                |at| Turn::Moves(moves(at)),
                |to| backwards.successors(to),
            );
        });
        let with_costs = catch_unwind(|| {
            let turn =
                |at: usize| [weighted::Turn::Hurry, weighted::Turn::Delay][at % 2](moves(at));
            weighted::by_predecessors(count, turn, |to| backwards.successors(to).map(|at| (3, at)));
        });
        let expected = format!(
            "the moves from position {wrong} are counted as {counted}, but the predecessors list {listed}"
        );
        for result in [plain, with_costs] {
            assert_eq!(result.unwrap_err().downcast_ref(), Some(&expected));
        }
    });
}
