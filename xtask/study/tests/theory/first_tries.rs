//! What someone who has not read the documentation writes.

use sg_core::{HeapGame, Solver, rules};
use sg_study::engine::Engine;
use sg_study::pattern::Table;

#[test]
fn true_is_a_win_in_a_table() {
    let table = Table::of(0..100_u64, |&n| n % 3 != 0);
    assert_eq!(table.guess().losing().unwrap().rust(), "n % 3 == 0");
}

#[test]
fn a_table_takes_a_closure() {
    let game = rules(|&n: &u64| (n.saturating_sub(2)..n).collect());
    assert_eq!(Table::of_game(&game, 0..99).unwrap().guess().values().unwrap().rust(), "n % 3");
}

#[test]
fn a_named_game_has_the_same_values_in_a_solver_and_in_the_engine() {
    for name in "kayles 4.3 0.137 nim lasker grundy sub:2..4,9 sub:primes sub:fibonacci".split(' ')
    {
        let game: HeapGame = name.parse().unwrap();
        let mut solver = Solver::new(&game);
        let values: Vec<_> = (0..=60).map(|heap| solver.value(&heap).unwrap()).collect();
        assert!(Engine::new(&game).values(60).unwrap().eq(values), "{name}");
        assert!(format!("{:?}", Engine::new(&game)).contains(&game.to_string()));
    }
    let fibonacci: HeapGame = "sub:fibonacci".parse().unwrap();
    assert!(Solver::with_limit(fibonacci, 1000).value(&u64::MAX).is_err());
}
