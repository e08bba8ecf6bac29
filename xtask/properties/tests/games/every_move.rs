//! Where a game has a closed form for one winning move, the list of all of them agrees with a search.

use crate::support::for_seeds;
use itertools::Itertools;
use sg_core::coin_turning::{CoinGame, MockTurtles, Ruler};
use sg_core::subtraction::OutcomeTable;
use sg_core::tartan::{Tartan, Turn};
use sg_core::{HeapGame, Solver, Take, fibonacci_nim, lasker, moore};

#[test]
fn of_fibonacci_nim() {
    for (stones, most) in itertools::iproduct!(0..150, [0, 1, 3, 20, u64::MAX]) {
        let wins = |&taken: &u64| !fibonacci_nim::outcome(stones - taken, 2 * taken).wins();
        let expected = (1..=stones.min(most)).filter(wins).collect_vec();
        assert_eq!(fibonacci_nim::winning_moves(stones, most).collect_vec(), expected);
    }
    assert_eq!(fibonacci_nim::winning_moves(u64::MAX, u64::MAX).last(), Some(u64::MAX));
}

#[test]
fn of_moores_nim() {
    for_seeds(300, |rng| {
        let heaps = (0..rng.u8(1..5)).map(|_| rng.u64(..8)).collect_vec();
        let most_heaps = rng.choice([0, 1, 2, 3, u64::MAX]).unwrap();
        let mut expected =
            heaps.iter().map(|&heap| 0..=heap).multi_cartesian_product().collect_vec();
        expected.retain(|after| {
            let touched =
                after.iter().zip(&heaps).filter(|(after, before)| after != before).count();
            (1..=most_heaps).contains(&(touched as u64))
                && !moore::outcome(after, most_heaps).wins()
        });
        let found = moore::winning_moves(&heaps, most_heaps).map(|takes| {
            let mut after = heaps.clone();
            takes.iter().for_each(|take| after[take.heap] -= take.stones);
            after
        });
        assert_eq!(found.sorted().collect_vec(), expected);
    });
    assert_eq!(moore::winning_moves(&[u64::MAX; 100], 50).take(10).count(), 10);
}

#[test]
fn of_laskers_nim() {
    let mut solver = Solver::new("lasker".parse::<HeapGame>().unwrap());
    for_seeds(200, |rng| {
        let heaps = (0..rng.u8(..4)).map(|_| rng.u64(..70)).collect_vec();
        let expected = solver.winning_moves(&heaps).unwrap().into_iter().map(|found| {
            let (heap, left) = (found.component, found.play.iter().sum::<u64>());
            match *found.play {
                [smaller, larger] => lasker::Move::Split { heap, parts: [smaller, larger] },
                _ => lasker::Move::Take(Take { heap, stones: heaps[heap] - left }),
            }
        });
        assert_eq!(lasker::winning_moves(&heaps).collect_vec(), expected.collect_vec());
    });
    let take_all = lasker::Move::Take(Take { heap: 0, stones: u64::MAX });
    assert_eq!(lasker::winning_move(&[u64::MAX]), Some(take_all));
}

#[test]
fn of_a_single_heap() {
    // With 1, 3 and 4, the lost heaps are 0 and 2 mod 7.
    let mut table = OutcomeTable::new(&[1, 3, 4]);
    assert_eq!(table.winning_moves(7_000_000_000_003).collect_vec(), [1, 3]);
}

#[test]
fn of_a_tartan_game() {
    let game = Tartan::new(Ruler, MockTurtles);
    for_seeds(100, |rng| {
        let heads = (0..3).map(|_| (rng.u64(1..6), rng.u64(..5))).unique().collect_vec();
        let mut expected = Vec::new();
        for &(row, column) in &heads {
            for rows in Ruler.companions(row).map(|rows| [rows, vec![row]].concat()) {
                for columns in MockTurtles.companions(column).map(|it| [it, vec![column]].concat())
                {
                    let turned = itertools::iproduct!(rows.clone(), columns.clone());
                    if !game.value(&turned.chain(heads.clone()).collect_vec()).wins() {
                        expected.push(Turn { rows: rows.clone(), columns });
                    }
                }
            }
        }
        assert_eq!(game.winning_moves(&heads).collect_vec(), expected);
    });
}
