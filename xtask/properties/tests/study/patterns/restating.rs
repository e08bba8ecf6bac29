//! Rules that are found only on a restated table: recurrences, statistics, and a list of lost positions.

use itertools::Itertools;
use sg_study::pattern::{Language, Report, Rules, guess};

fn words(report: &Report) -> &str {
    report.values().or(report.losing()).unwrap_or_else(|| panic!("{report}")).description()
}

#[test]
fn a_long_recurrence_is_a_loop() {
    // A move takes at most one part in `k + 1`.
    let report = guess(|&(n, k): &(u64, u64)| (1..=n / (k + 1)).map(|it| (n - it, k)).collect());
    let report = report.unwrap();
    assert!(words(&report).starts_with("g(a, b) = "), "{report}");
    assert!(report.values().unwrap().code(Language::Python).contains("while True:"), "{report}");
    assert_eq!(report.losing().unwrap().description(), "the value is 0");
}

#[test]
fn a_recurrence_may_use_the_entry_that_it_calls_for() {
    // The mover takes one coin or half of them, rounded up, and wants the most.
    fn coins(n: u64) -> u64 {
        if n == 0 { 0 } else { n - coins(n / 2) }
    }
    let report = Rules::answer(|&n: &u64| coins(n)).guess().unwrap();
    let code = report.values().unwrap_or_else(|| panic!("{report}")).code(Language::Python);
    assert!(code.contains("value(n // 2)"), "{code}");
}

#[test]
fn a_recurrence_that_takes_a_step_for_each_stone_is_no_rule() {
    let triangle = |&n: &u64| (1..=n % 100_000).fold(0, |value, it| (value * value + it) % 1009);
    assert_eq!(Rules::answer(triangle).guess().unwrap().values(), None);
}

#[test]
fn a_long_term_is_found_in_the_statistics_of_a_list() {
    let wins = |row: &Vec<u64>| ((row.iter().sum::<u64>() + 1) / 7 + row.len() as u64) % 2 == 1;
    let report = Rules::answer(wins).guess().unwrap();
    assert_eq!(words(&report), "length and floor((sum(heaps) + 1) / 7) have the same parity");
}

#[test]
fn the_lost_positions_of_a_strip_are_listed() {
    // A queen that may also go two left for each one down, on five rows.
    let moves = |&(a, b): &(u64, u64)| {
        let lines = (0..a).map(|x| (x, b)).chain((0..b).map(|y| (a, y)));
        let slants = (1..=a.min(b)).map(|it| (a - it, b - it));
        lines.chain(slants).chain((1..=b.min(a / 2)).map(|it| (a - 2 * it, b - it))).collect()
    };
    let mut game = sg_core::rules(moves);
    let lost = itertools::iproduct!(0..99, 0..5).filter(|position| !game.wins(position));
    let report = Rules::moves(moves).legal(|&(_, b)| b < 5).guess().unwrap();
    let rule = report.losing().unwrap_or_else(|| panic!("{report}")).description();
    assert_eq!(rule, format!("(a, b) is one of {:?}", lost.format(", ")));
}
