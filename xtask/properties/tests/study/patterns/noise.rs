//! Tables that must not get a rule.

use super::rust;
use crate::support::{for_seeds, rules};
use sg_core::{Nimber, Outcome};
use sg_study::engine::Engine;
use sg_study::pattern::Table;
use sg_study::small;

#[test]
fn random_values_have_no_rule() {
    for_seeds(600, |rng| {
        let longest = [20, 60, 300, 3000][rng.usize(..4)];
        let (first, length) = (rng.u64(..2), rng.u64(1..=longest));
        let table = Table::of(first..first + length, |_| Nimber(rng.u64(..8)));
        assert_eq!(rust(&table.guess()), [None; 2], "{table}");
    });
}

#[test]
fn noise_of_other_kinds_has_no_rule() {
    for_seeds(100, |rng| {
        let wide = Table::of(0..1000, |_| Nimber(rng.u64(..1000)));
        let skewed = Table::of(0..300, |_| Nimber((rng.u8(..10) == 0).into()));
        let marks = Table::of(0..50, |_| if rng.bool() { Outcome::P } else { Outcome::N });
        let grid =
            Table::of(small::pairs(0..rng.u8(1..16), 0..rng.u8(1..16)), |_| Nimber(rng.u64(..8)));
        for findings in [wide.guess(), skewed.guess(), marks.guess(), grid.guess()] {
            assert_eq!(rust(&findings), [None; 2]);
        }
    });
}

#[test]
fn one_wrong_entry_in_the_second_half_refutes_a_rule() {
    let with_fault = |at| Table::of(0..200_u64, |&n| if n == at { 9 } else { n % 5 }).guess();
    assert_eq!(with_fault(42).values().unwrap().rust(), "if n == 42 { 9 } else { n % 5 }");
    assert!((100..200).all(|at| with_fault(at).values().is_none()));

    let grid = Table::of(small::pairs(0..16_u64, 0..16_u64), |&(a, b)| {
        Nimber(if (a, b) == (1, 8) { 1 } else { a ^ b })
    });
    assert_eq!(rust(&grid.guess()), [None, Some("a == b")]);
}

#[test]
fn lost_positions_that_come_ever_more_rarely_are_no_finite_set() {
    // Dividing by 2 to 11 loses at 0, at 11 to 21, at 242 to 483, and next at 5324.
    let divide = rules(|&n: &u32| (2..=11).filter(|_| n > 0).map(|by| vec![n / by]).collect());
    assert_eq!(Table::of_game(divide, 0..5300).unwrap().guess().losing(), None);
}

#[test]
fn exceptions_that_thin_out_are_no_finite_list() {
    for (thinning, last) in [([2, 8, 32], 100), ([4, 10, 34], 120), ([2, 20, 200], 1500)] {
        let marks = Table::of(0..=last, |&n| n % 2 == 0 && !thinning.contains(&n));
        let values = Table::of(0..=last, |&n| if thinning.contains(&n) { 7 } else { n % 5 });
        for rule in [marks.guess().losing(), values.guess().values()].into_iter().flatten() {
            assert!(!rule.rust().contains(&thinning[2].to_string()), "{rule:?}");
        }
    }
}

#[test]
fn exceptions_that_stop_or_keep_no_pace_are_a_list() {
    let losing = |exceptions: [u64; 3], last| {
        let table = Table::of(0..=last, |&n| n % 2 == 0 && !exceptions.contains(&n));
        table.guess().losing().unwrap().rust().to_owned()
    };
    assert_eq!(losing([2, 8, 32], 200), "matches!(n, 2 | 8 | 32) || n % 2 == 1");
    assert_eq!(losing([2, 4, 32], 120), "matches!(n, 2 | 4 | 32) || n % 2 == 1");
}

#[test]
fn a_rule_must_outlast_the_largest_move() {
    let guess = |game: &str, last_heap| {
        Table::of_engine(&mut Engine::new(&game.parse().unwrap()), last_heap).unwrap()
    };
    for game in ["sub:1..100000", "sub:1,20000", "sub:5000", "sub:1,2,9000000000000"] {
        let table = guess(game, 4000);
        assert_eq!(rust(&table.guess()), [None; 2], "{game}");
        assert_eq!(table.outcomes().guess().losing(), None, "{game}");
    }
    // An odd amount changes nothing.
    assert_eq!(guess("sub:1,20001", 4000).guess().values().unwrap().rust(), "n % 2");
}

#[test]
fn a_flat_run_is_no_period() {
    let root = |n: u64| (0..).take_while(|k| k * (k + 1) / 2 <= n).last().unwrap();
    for last in (20..400).step_by(7) {
        for slope in [0, 1] {
            let findings = Table::of(0..=last, |&n| root(n) + slope * n).guess();
            assert!(!findings.to_string().contains("period"), "{findings}");
        }
    }
}
