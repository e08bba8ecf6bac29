use crate::support::{Exhaustive, for_seeds, rules};
use fastrand::Rng;
use itertools::Itertools;
use sg_core::retrograde::{self, Label};
use sg_core::{Game, Graph, Nimber, Outcome, SolveError, Solver, WinningMove};
use std::cell::Cell;

/// What each move leaves, in a game whose moves leave up to `most_parts` smaller positions.
pub fn random_options(rng: &mut Rng, positions: usize, most_parts: u8) -> Vec<Vec<Vec<usize>>> {
    let mut options = vec![Vec::new(); positions];
    for (position, options) in options.iter_mut().enumerate().skip(1) {
        for _ in 0..rng.u8(..5) {
            // Moves that leave nothing win at once, so too many would make every game short.
            let parts = if rng.u8(..8) == 0 { 0 } else { rng.u8(1..=most_parts) };
            options.push((0..parts).map(|_| rng.usize(..position)).collect_vec());
        }
    }
    options
}

fn random_game(rng: &mut Rng) -> impl Game<Position = usize, Move = usize> {
    let options = random_options(rng, 7, 2);
    rules(move |&position: &usize| options[position].clone())
}

/// A heap from which a move takes one stone.
pub struct Countdown;

impl Game for Countdown {
    type Position = u32;
    type Move = ();

    fn moves(&self, &from: &u32, visit: &mut impl FnMut((), &[u32])) {
        if from > 0 {
            visit((), &[from - 1]);
        }
    }
}

#[test]
fn sums_agree_with_exhaustive_search() {
    let mut outcomes = Vec::new();
    for_seeds(400, |rng| {
        let game = random_game(rng);
        let (mut solver, mut exhaustive) = (Solver::new(&game), Exhaustive::new(&game));
        let sum = (0..rng.u8(..4)).map(|_| rng.usize(..7)).collect_vec();

        let outcome = solver.sum_value(&sum).unwrap().outcome();
        assert_eq!(outcome.wins(), exhaustive.wins(&sum));
        let found = solver
            .winning_moves(&sum)
            .unwrap()
            .into_iter()
            .map(|found| (found.component, found.play));
        assert_eq!(found.collect_vec(), exhaustive.winning_moves(&sum));
        outcomes.push(outcome);
    });
    let counts = outcomes.into_iter().counts();
    assert!(counts[&Outcome::P] > 100 && counts[&Outcome::N] > 100, "{counts:?}");
}

#[test]
fn a_value_is_the_one_nim_heap_that_cancels_the_position() {
    #[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
    enum Part {
        Game(usize),
        Nim(u64),
    }
    for_seeds(100, |rng| {
        let game = random_game(rng);
        let mut with_nim = Exhaustive::new(rules(|part| match *part {
            Part::Nim(heap) => (0..heap).map(|less| vec![Part::Nim(less)]).collect(),
            Part::Game(position) => {
                let mut options = Vec::new();
                game.moves(&position, &mut |_, parts| {
                    options.push(parts.iter().copied().map(Part::Game).collect())
                });
                options
            }
        }));
        let cancelling = (0..8).filter(|&heap| !with_nim.wins(&[Part::Game(6), Part::Nim(heap)]));
        assert_eq!(cancelling.map(Nimber).collect_vec(), [Solver::new(&game).value(&6).unwrap()]);
    });
}

#[test]
fn a_winning_move_may_raise_a_value() {
    // Position 2 is worth 0, and moves to position 1, which is worth 1.
    let mut solver = Solver::new(rules(|&heap: &u8| {
        heap.checked_sub(1).map(|less| vec![less]).into_iter().collect()
    }));
    let moves = [0, 1].map(|component| WinningMove { component, play: 0 });
    assert_eq!(solver.winning_moves(&[2, 1]).unwrap(), moves);
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_chain_of_ten_million_positions_needs_no_stack() {
    assert_eq!(Solver::new(Countdown).value(&10_000_001), Ok(Nimber(1)));
}

#[test]
fn moves_are_listed_at_most_twice_a_position() {
    let listings = Cell::new(0);
    let nim = rules(|&heap: &u64| {
        listings.set(listings.get() + 1);
        (0..heap).map(|less| vec![less]).collect()
    });
    assert_eq!(Solver::new(nim).value(&300), Ok(Nimber(300)));
    assert!(listings.get() <= 2 * 301);
}

#[test]
fn a_cycle_is_reported_exactly_when_one_is_reachable() {
    let mut cycles = 0;
    for_seeds(300, |rng| {
        let edges = (0..9).map(|_| (rng.usize(..8), rng.usize(..8))).collect_vec();
        let mut leads = [[false; 8]; 8];
        edges.iter().for_each(|&(from, to)| leads[from][to] = true);
        for (via, from, to) in itertools::iproduct!(0..8, 0..8, 0..8) {
            leads[from][to] |= leads[from][via] && leads[via][to];
        }
        let game = rules(|&at: &usize| {
            edges.iter().filter(|edge| edge.0 == at).map(|edge| vec![edge.1]).collect()
        });

        // One solver serves every start, so an error must leave it sound.
        let (mut solver, mut pruned) = (Solver::new(&game), Solver::new(&game));
        let labels = retrograde::labels(&Graph::new(8, &edges));
        for (start, reachable) in leads.iter().enumerate() {
            match solver.value(&start) {
                Err(SolveError::Cycle(on_cycle)) => {
                    assert!(reachable[on_cycle] && leads[on_cycle][on_cycle]);
                    cycles += 1;
                }
                value => {
                    assert!((0..8).all(|vertex| !(reachable[vertex] && leads[vertex][vertex])));
                    assert_eq!(value.unwrap().wins(), Exhaustive::new(&game).wins(&[start]));
                }
            }
            // A pruned search may find an answer that needs no cycle.
            match pruned.outcome(&start) {
                Err(SolveError::Cycle(at)) => assert!(reachable[at] && leads[at][at]),
                Ok(Outcome::N) => assert!(matches!(labels[start], Label::Win(_))),
                Ok(Outcome::P) => assert!(matches!(labels[start], Label::Lose(_))),
                Err(error) => panic!("{error}"),
            }
        }
    });
    assert!(cycles > 300);
}

#[test]
fn an_endless_game_stops_at_the_limit() {
    let mut solver = Solver::with_limit(rules(|&count: &u64| vec![vec![count + 1]]), 1000);
    assert_eq!(solver.value(&0), Err(SolveError::TooManyPositions(1000)));
}

#[test]
fn a_failed_search_leaves_its_room_to_the_next() {
    for earlier in [0, 10, 90] {
        let mut solver = Solver::with_limit(Countdown, 100);
        assert_eq!(solver.value(&earlier), Ok(Nimber::ZERO));
        assert_eq!(solver.value(&1000), Err(SolveError::TooManyPositions(100)));
        assert_eq!(solver.value(&1), Ok(Nimber(1)));
        assert_eq!(solver.value(&99), Ok(Nimber(1)));
    }
}
