//! From the moves of solved problems to the answers in their editorials.

use super::rust;
use crate::support::{Subtraction, rules};
use sg_study::pattern::{Findings, Table};
use sg_study::small;

/// The guess for a game of one heap, given what each move leaves.
fn guess(last_heap: u64, options: impl Fn(&u64) -> Vec<Vec<u64>>) -> Findings {
    Table::of_game(rules(options), 0..=last_heap).unwrap().guess()
}

#[test]
fn hdu_1846() {
    let game = rules(|&(stones, most): &(u64, u64)| {
        (1..=most.min(stones)).map(|taken| vec![(stones - taken, most)]).collect()
    });
    let findings = Table::of_game(game, small::pairs(1..=30, 1..=10)).unwrap().guess();
    assert_eq!(findings.values().unwrap().description(), "a mod (b + 1)");
    assert_eq!(findings.losing().unwrap().description(), "a mod (b + 1) = 0");
}

#[test]
fn hdu_2147() {
    let game = rules(|&(a, b): &(u32, u32)| {
        let options = [(a - 1, b), (a, b - 1), (a - 1, b - 1)].into_iter();
        options.filter(|&(a, b)| a.min(b) > 0).map(|left| vec![left]).collect()
    });
    let table = Table::of_game(game, small::pairs(1..=10, 1..=10)).unwrap();
    for findings in [table.guess(), table.outcomes().guess()] {
        assert_eq!(findings.losing().unwrap().rust(), "a % 2 == 1 && b % 2 == 1");
    }
}

#[test]
fn hdu_3032() {
    let findings = guess(40, |&heap| {
        let splits = (1..heap).map(|part| vec![part, heap - part]);
        (0..heap).map(|left| vec![left]).chain(splits).collect()
    });
    let values =
        "if n == 0 { 0 } else { if n % 4 == 0 { n - 1 } else if n % 4 == 3 { n + 1 } else { n } }";
    assert_eq!(rust(&findings), [Some(values), Some("n == 0")]);
    assert!(!findings.values().unwrap().is_proved());
}

#[test]
fn atcoder_abc297_g() {
    for (least, most) in [(2, 3), (2, 5), (3, 7), (4, 5), (5, 14), (10, 37)] {
        let table = Table::of_game(Subtraction((least..=most).collect()), 0..=200).unwrap();
        let period = least + most;
        let expected = [format!("n % {period} / {least}"), format!("n % {period} < {least}")];
        assert_eq!(rust(&table.guess()).map(Option::unwrap), expected);
    }
}

#[test]
fn zoj_2083() {
    let covers = |&row: &u64| (2..=row).map(|end| vec![end - 2, row - end]).collect();
    let findings = guess(200, covers);
    assert!(findings.values().unwrap().description().starts_with("period 34,"));
    let losing = "matches!(n, 0 | 1 | 15 | 35) || matches!(n % 34, 5 | 9 | 21 | 25 | 29)";
    assert_eq!(findings.losing().unwrap().rust(), losing);

    let too_short = guess(100, covers);
    assert_eq!(too_short.values(), None);
    assert!(too_short.to_string().contains("A period of 34 may start at n = 53."), "{too_short}");
}

#[test]
fn luogu_p2252() {
    let game = rules(|&(a, b): &(u8, u8)| {
        let from_both = (1..=a.min(b)).map(|taken| (a - taken, b - taken));
        let from_one = (0..a).map(|left| (left, b)).chain((0..b).map(|left| (a, left)));
        from_one.chain(from_both).map(|left| vec![left]).collect()
    });
    let findings = Table::of_game(game, small::pairs(0..=20, 0..=20)).unwrap().guess();
    assert_eq!(findings.values(), None);
    let pairs = "(floor(k * r), floor(k * r) + k) in either order, where r = (1 + sqrt(5)) / 2";
    assert!(findings.losing().unwrap().description().ends_with(pairs), "{findings}");
}

#[test]
fn taking_at_most_half() {
    let findings = guess(100, |&heap| (heap.div_ceil(2)..heap).map(|left| vec![left]).collect());
    assert_eq!(findings.values().unwrap().description(), "g(2k) = k, g(2k + 1) = g(k)");
    assert_eq!(findings.losing().unwrap().description(), "n + 1 is a power of 2");
}

#[test]
fn an_arithmetic_period_has_only_its_true_exceptions() {
    // The hexadecimal game 0.28 has period 53 and saltus 16 from heap 1 (Austin's thesis, 1976).
    let findings = guess(220, |&heap| {
        let mut options = Vec::from_iter((heap > 1).then(|| vec![heap - 1]));
        let rest = heap.saturating_sub(2);
        for a in 1..=rest / 3 {
            options.extend((a..=(rest - a) / 2).map(|b| vec![a, b, rest - a - b]));
        }
        options
    });
    let words = findings.values().unwrap().description();
    assert!(words.starts_with("arithmetic period 53: 16 * "), "{words}");
    assert!(words.ends_with("(53 in all), except that g(0) = 0"), "{words}");
}
