//! The questions to a closure, held to exhaustive search, and the forms that a closure may take.

use crate::games::solver::random_options;
use crate::support::{self, Exhaustive, for_seeds};
use itertools::Itertools;
use sg_core::retrograde::{self, Label};
use sg_core::{Nimber, Solver, WinningMove, rules, splitting_rules};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

fn pairs<M>(moves: Vec<WinningMove<M>>) -> Vec<(usize, M)> {
    moves.into_iter().map(|found| (found.component, found.play)).collect()
}

#[test]
fn any_order_of_questions_to_a_whole_game_agrees_with_exhaustive_search() {
    const POSITIONS: usize = 20;
    for_seeds(300, |rng| {
        let options = random_options(rng, POSITIONS, 1).iter().map(|it| it.concat()).collect_vec();
        let listed = || rules(|&at: &usize| options[at].iter().copied());
        let (mut game, mut exhaustive) = (listed(), Exhaustive::new(listed()));
        let mut misere_wins = Vec::<bool>::new();
        for options in &options {
            misere_wins.push(options.is_empty() || options.iter().any(|&to| !misere_wins[to]));
        }

        for _ in 0..12 {
            let at = rng.usize(..POSITIONS);
            let winning = exhaustive.winning_moves(&[at]).into_iter().map(|it| it.1).collect_vec();
            let sum = (0..rng.u8(..4)).map(|_| rng.usize(..POSITIONS)).collect_vec();
            match rng.u8(..12) {
                0 => assert_eq!(Ok(game.value(&at)), Solver::new(listed()).value(&at)),
                1 => assert_eq!(game.sum_wins(&sum), exhaustive.wins(&sum)),
                2 => {
                    assert_eq!(pairs(game.sum_winning_moves(&sum)), exhaustive.winning_moves(&sum))
                }
                3..=4 => assert_eq!(game.winning_moves(&at), winning),
                5..=6 => assert_eq!(game.misere_wins(&at), misere_wins[at]),
                7..=8 => assert_eq!(game.wins(&at), !winning.is_empty()),
                _ => {
                    let one = game.winning_move(&at);
                    assert!(one.map_or(winning.is_empty(), |one| winning.contains(&one)));
                }
            }
        }
    });
}

#[test]
fn a_game_that_splits_agrees_with_exhaustive_search() {
    for_seeds(100, |rng| {
        let options = random_options(rng, 7, 2);
        let listed = || splitting_rules(|&at: &usize| options[at].iter());
        let (mut game, mut exhaustive) = (listed(), Exhaustive::new(listed()));
        for at in 0..7 {
            assert_eq!(game.wins(&at), exhaustive.wins(&[at]));
        }
        let sum = (0..rng.u8(..4)).map(|_| rng.usize(..7)).collect_vec();
        assert_eq!(pairs(game.sum_winning_moves(&sum)), exhaustive.winning_moves(&sum));
        assert_eq!(game.sum_wins(&sum), exhaustive.wins(&sum));
    });
}

#[test]
fn a_whole_game_with_cycles_is_answered_rightly_or_refused() {
    let (mut answers, mut refusals) = (0, 0);
    for_seeds(200, |rng| {
        let edges = (0..11).map(|_| (rng.usize(..8), rng.usize(..8))).collect_vec();
        let moves = |&at: &usize| edges.iter().filter(|it| it.0 == at).map(|it| it.1).collect();
        // One game serves every start, so a refusal must leave it sound.
        let (mut game, labels) = (rules(moves), retrograde::solve(0..8, moves));
        for start in 0..8 {
            match (catch_unwind(AssertUnwindSafe(|| game.wins(&start))), labels.label(&start)) {
                (Ok(true), Label::Win(_)) | (Ok(false), Label::Lose(_)) => answers += 1,
                (Ok(wins), label) => panic!("{start} is {label:?}, and `wins` gave {wins}"),
                (Err(_), _) => {
                    let reference =
                        support::rules(|at| moves(at).into_iter().map(|to| vec![to]).collect());
                    assert!(Solver::new(reference).value(&start).is_err());
                    refusals += 1;
                }
            }
        }
    });
    assert!(answers > 300 && refusals > 300, "{answers} and {refusals}");
}

#[test]
fn a_closure_may_collect_or_return_any_iterator() {
    fn below(&heap: &u32) -> impl Iterator<Item = u32> {
        0..heap
    }
    let collecting = |&heap: &u32| (0..heap).collect();
    type Moves = dyn Fn(&u32) -> std::ops::Range<u32>;
    let boxed: Box<Moves> = Box::new(|&heap| 0..heap);
    let values = [
        rules(|&heap: &u32| (0..heap).collect()).value(&5),
        rules(|&heap| (0..heap).collect()).value(&5_u8),
        rules(|&heap: &u32| if heap == 0 { vec![] } else { (0..heap).collect() }).value(&5),
        rules(|&heap: &u32| (1..=heap).map(move |taken| heap - taken)).value(&5),
        rules(|&heap: &u32| std::collections::BTreeSet::from_iter(0..heap)).value(&5),
        rules(|ones: &Vec<u8>| (0..ones.len()).map(|len| (0..len).map(|_| 1).collect()).collect())
            .value(&vec![1; 5]),
        rules(below).value(&5),
        rules(&collecting).value(&5),
        rules(&boxed).value(&5),
        splitting_rules(|&heap: &u32| (0..heap).map(|left| [left]).collect()).value(&5),
        splitting_rules(|&heap: &u32| (0..heap).map(|left| vec![left, 0])).value(&5),
    ];
    assert_eq!(values, [Nimber(5); 11]);
    assert!(rules(|&heap: &u32| heap.checked_sub(1)).wins(&5));
    assert!(!rules(|_: &u32| vec![]).wins(&5));
}

#[test]
fn an_iterator_is_read_only_up_to_a_move_that_is_known_to_win() {
    let made = Cell::new(0);
    let mut nim = rules(|&heap: &u64| (0..heap).inspect(|_| made.set(made.get() + 1)));
    assert!(!nim.wins(&0) && nim.wins(&u64::MAX));
    assert_eq!(made.get(), 1);
}
