//! Tables that must not get a rule.

use super::rust;
use crate::support::{for_seeds, rules};
use sg_core::Outcome;
use sg_core::pattern::{Grid, Sequence};

#[test]
fn random_values_have_no_rule() {
    for_seeds(3000, |rng| {
        let longest = [20, 60, 300, 3000][rng.usize(..4)];
        let (first, length) = (rng.u64(..2), rng.u64(1..=longest));
        let table = Sequence::from_fn(first..first + length, |_| rng.u64(..8));
        assert_eq!(rust(&table.guess()), [None; 2], "{table}");
    });
}

#[test]
fn noise_of_other_kinds_has_no_rule() {
    for_seeds(100, |rng| {
        let wide = Sequence::from_fn(0..1000, |_| rng.u64(..1000));
        let skewed = Sequence::from_fn(0..300, |_| u64::from(rng.u8(..10) == 0));
        let marks = Sequence::from_fn(0..50, |_| if rng.bool() { Outcome::P } else { Outcome::N });
        let grid = Grid::from_fn(0..rng.u8(1..16), 0..rng.u8(1..16), |_, _| rng.u64(..8));
        for findings in [wide.guess(), skewed.guess(), marks.guess(), grid.guess()] {
            assert_eq!(rust(&findings), [None; 2]);
        }
    });
}

#[test]
fn one_wrong_entry_in_the_second_half_refutes_a_rule() {
    let with_fault =
        |at| Sequence::from_fn(0..200_u64, |n| if n == at { 9 } else { n % 5 }).guess();
    assert_eq!(with_fault(42).values().unwrap().rust(), "if n == 42 { 9 } else { n % 5 }");
    assert!((100..200).all(|at| with_fault(at).values().is_none()));

    let grid = Grid::from_fn(0..16_u64, 0..16_u64, |a, b| if (a, b) == (1, 8) { 1 } else { a ^ b });
    assert_eq!(rust(&grid.guess()), [None, Some("a == b")]);
}

#[test]
fn lost_positions_that_come_ever_more_rarely_are_no_finite_set() {
    // Dividing by 2 to 9 loses at 0, at 9 to 17, at 162 to 323, and next at 2916.
    let divide = rules(|&n: &u32| (2..=9).filter(|_| n > 0).map(|by| vec![n / by]).collect());
    assert_eq!(Sequence::of_game(divide, 0..2900).unwrap().guess().losing(), None);
}
