//! Every pruned answer is held to the full search, and the pruning to its promises.

use crate::games::solver::random_options;
use crate::support::for_seeds;
use itertools::Itertools;
use sg_core::{
    Game, HeapGame, Nimber, Outcome, SolveError, Solver, misere, rules, splitting_rules,
};
use std::cell::Cell;
use std::sync::mpsc::channel;

/// Options from a table, and sizes that mean nothing.
struct Listed {
    options: Vec<Vec<Vec<usize>>>,
    sizes: Option<Vec<u32>>,
}

impl Game for Listed {
    type Position = usize;
    type Move = usize;

    fn moves(&self, &from: &usize, visit: &mut impl FnMut(usize, &[usize])) {
        self.options[from].iter().enumerate().for_each(|(play, parts)| visit(play, parts));
    }

    fn position_size(&self, &position: &usize) -> Option<u32> {
        Some(self.sizes.as_ref()?[position])
    }
}

#[test]
fn any_order_of_questions_agrees_with_the_full_search() {
    let mut largest = Nimber::ZERO;
    for_seeds(400, |rng| {
        const POSITIONS: usize = 70;
        let most_parts = rng.u8(1..=3);
        let mut options = random_options(rng, POSITIONS, most_parts);
        // Some games have nearly all of Nim's moves too, for values past the mask of a pruned search.
        let nim_share = rng.choice([0, 0, 50, 97]).unwrap();
        for (position, options) in options.iter_mut().enumerate() {
            options.extend((0..position).filter(|_| rng.u8(..100) < nim_share).map(|to| vec![to]));
            rng.shuffle(options);
        }
        let sizes = rng.bool().then(|| (0..POSITIONS).map(|_| rng.u32(..)).collect());
        let game = Listed { options, sizes };

        let (mut full, mut pruned) = (Solver::new(&game), Solver::new(&game));
        for _ in 0..30 {
            let (at, other) = (rng.usize(..POSITIONS), rng.usize(..POSITIONS));
            let value = full.value(&at).unwrap();
            let asked = Nimber(rng.choice([value.0, value.0 ^ 1, other as u64, 1 << 40]).unwrap());
            largest = largest.max(value);
            match rng.u8(..20) {
                0 => assert_eq!(pruned.value(&at), Ok(value)),
                1..=3 => assert_eq!(pruned.pruned_value(&at), Ok(value)),
                4..=8 => assert_eq!(pruned.outcome(&at), Ok(value.outcome())),
                9..=16 => assert_eq!(pruned.has_value(&at, asked), Ok(value == asked)),
                _ => {
                    let sum = &[at, other][..rng.usize(1..=2)];
                    let total = full.sum_value(sum).unwrap();
                    let mut expected = Vec::new();
                    for (component, &position) in sum.iter().enumerate() {
                        let target = total + full.value(&position).unwrap();
                        let wins = |parts: &Vec<_>| full.sum_value(parts) == Ok(target);
                        let plays = game.options[position].iter().positions(wins);
                        expected.extend(plays.map(|play| (component, play)));
                    }
                    let one = pruned.winning_move(sum).unwrap().map(|it| (it.component, it.play));
                    assert!(one.map_or(expected.is_empty(), |one| expected.contains(&one)));
                    let all = pruned.winning_moves(sum).unwrap();
                    assert_eq!(
                        all.iter().map(|it| (it.component, it.play)).collect_vec(),
                        expected
                    );
                }
            }
        }
    });
    assert!(largest > Nimber(40));
}

#[test]
fn the_search_stops_at_the_first_winning_move() {
    // From 0, one move wins and the other never ends. -1 is lost in normal play, and -2 in misère.
    let game = |winning: i64| {
        splitting_rules(move |&n: &i64| match n {
            0 => vec![vec![winning], vec![1, 1]],
            -1 => vec![],
            _ => vec![vec![n + 1]],
        })
    };
    assert_eq!(Solver::with_limit(game(-1), 5).outcome(&0), Ok(Outcome::N));
    assert_eq!(Solver::with_limit(game(-1), 5).winning_move(&[0]).unwrap().unwrap().play, [-1]);
    assert_eq!(misere::Solver::with_limit(game(-2), 9).outcome(&[0]), Ok(Outcome::N));
    assert_eq!(Solver::with_limit(game(-1), 5).value(&0), Err(SolveError::TooManyPositions(5)));
}

#[test]
fn options_are_looked_up_before_any_is_searched() {
    let listings = Cell::new(0);
    let mut nim = rules(|&heap: &u32| {
        listings.set(listings.get() + 1);
        (0..heap).rev().collect()
    });
    assert!(!nim.wins(&0) && nim.wins(&1000));
    assert_eq!((listings.take(), nim.positions()), (2, 2));

    let mut solver = Solver::new(&nim);
    assert_eq!([0, 1000].map(|heap| solver.outcome(&heap)), [Ok(Outcome::P), Ok(Outcome::N)]);
    assert_eq!((listings.get(), solver.positions()), (2, 2));
}

#[test]
fn play_may_be_long_and_wide() {
    let take_up_to_nine = |&heap: &u32| (heap.saturating_sub(9)..heap).rev().collect();
    let mut game = rules(take_up_to_nine);
    assert!(!game.wins(&300_000) && !game.misere_wins(&300_001));
    assert_eq!(rules(take_up_to_nine).winning_moves(&300_007), [300_000]);
    assert_eq!(Solver::new(&game).outcome(&300_000), Ok(Outcome::P));
    assert_eq!(misere::Solver::new(&game).outcome(&[300_001]), Ok(Outcome::P));
}

#[test]
fn a_cycle_that_is_met_is_an_error_in_every_kind_of_play() {
    // Position 2 comes back alone, and 3 beside another.
    let game = splitting_rules(|&at: &u8| match at {
        0 => vec![],
        1 => vec![vec![0]],
        2 => vec![vec![2]],
        _ => vec![vec![3, 1, 1]],
    });
    for at in [2, 3] {
        assert_eq!(Solver::new(&game).outcome(&at), Err(SolveError::Cycle(at)));
        assert_eq!(misere::Solver::new(&game).outcome(&[at]), Err(SolveError::Cycle(at)));
        assert_eq!(misere::Solver::new(&game).outcome(&[at, at]), Err(SolveError::Cycle(at)));
    }
}

#[test]
#[should_panic(expected = "the game has a cycle through position true")]
fn a_scratch_program_ends_with_the_cause() {
    rules(|&side: &bool| vec![!side]).wins(&true);
}

/// Grundy's game: split a heap into two of different sizes.
fn unequal_splits(heap: i64) -> impl Iterator<Item = Vec<i64>> {
    (1..(heap + 1) / 2).map(move |small| vec![small, heap - small])
}

#[test]
fn who_wins_heaps_that_split_costs_about_as_much_as_their_value() {
    let made = Cell::new(0);
    let game = || {
        made.set(0);
        splitting_rules(|&heap: &i64| unequal_splits(heap).inspect(|_| made.set(made.get() + 1)))
    };
    for heap in [673, 674] {
        let (value, for_value) = (game().value(&heap), made.get());
        let (wins, for_wins) = (game().wins(&heap), made.get());
        assert_eq!(wins, value.wins());
        assert!(2 * for_wins < 3 * for_value, "{for_wins} options, and {for_value} for the value");
    }
}

#[test]
fn pruning_goes_on_where_all_cannot_be_solved() {
    // From -1, every move to a large heap loses, and the next move wins. The last one leads to a
    // cycle, or to play without end, which only the try to solve all can meet.
    let mut heaps = splitting_rules(|&heap: &i64| unequal_splits(heap));
    let won = (380..400).filter(|heap| heaps.value(heap).wins()).collect_vec();
    for step in [0, 1] {
        let trap_listings = Cell::new(0);
        let game = splitting_rules(|&at: &i64| match at {
            0.. => unequal_splits(at).collect_vec(),
            -1 => won.iter().chain(&[-2, -3]).map(|&to| vec![to]).collect(),
            -2 => vec![vec![3]],
            _ => {
                trap_listings.set(trap_listings.get() + 1);
                vec![vec![at - step]]
            }
        });
        assert_eq!(Solver::new(&game).outcome(&-1), Ok(Outcome::N));
        assert!((1..100_000).contains(&trap_listings.get()), "{trap_listings:?}");
    }
}

#[test]
fn a_solver_reports_its_progress() {
    let (game, (sender, reports)) = (HeapGame::subtraction(&[1]), channel());
    let report = move |positions| sender.send(positions).unwrap();
    let mut normal = Solver::new(&game).with_progress(report.clone());
    let mut misere = misere::Solver::new(&game).with_progress(report);
    assert_eq!((normal.outcome(&20_000), normal.positions()), (Ok(Outcome::P), 20_000));
    assert_eq!(misere.outcome(&[20_000]), Ok(Outcome::N));
    assert_eq!(misere.outcome(&[20_000, 0]), Ok(Outcome::N));
    assert_eq!(reports.try_iter().collect_vec(), [16_384; 3]);
}
