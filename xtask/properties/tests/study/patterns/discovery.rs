//! Rules that only the search for an expression finds, from games that are solved here by their rules.

use crate::support::for_seeds;
use sg_core::{Nimber, rules};
use sg_study::pattern::{Findings, Table};
use sg_study::small;

pub fn losing(findings: &Findings) -> &str {
    findings.losing().unwrap_or_else(|| panic!("{findings}")).description()
}

pub fn values(findings: &Findings) -> &str {
    findings.values().unwrap_or_else(|| panic!("{findings}")).description()
}

/// A move replaces one heap by any of `smaller(heap)`.
fn sums(smaller: fn(u64) -> std::ops::Range<u64>) -> impl Fn(&Vec<u64>) -> Vec<Vec<u64>> {
    move |heaps| {
        let mut options = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            for left in smaller(heap) {
                options.push([&heaps[..index], &[left], &heaps[index + 1..]].concat());
            }
        }
        options
    }
}

#[test]
fn a_list_gets_a_fold() {
    let mut nim = rules(sums(|heap| 0..heap));
    let table = Table::of(small::lists(1..=4, 0..=7), |heaps| nim.wins(heaps));
    assert_eq!(losing(&table.guess()), "xor(heaps) = 0");

    let mut one_or_two = rules(sums(|heap| heap.saturating_sub(2)..heap));
    let table = Table::of(small::multisets(1..=4, 0..=11), |heaps| one_or_two.value(heaps));
    assert_eq!(values(&table.guess()), "xor(heaps: x becomes x mod 3)");
}

#[test]
fn a_score_may_be_negative_and_has_no_losing_positions() {
    // The players take the numbers in their order.
    let lead = |row: &Vec<i64>| row.iter().rev().fold(0, |lead, taken| taken - lead);
    let findings = Table::of(small::lists(1..=5, 1..=5), lead).guess();
    assert!(findings.values().unwrap().rust().contains("as i128"), "{findings}");
    assert!(
        findings.losing().is_none() && findings.to_string().starts_with("Scores: "),
        "{findings}"
    );
}

#[test]
fn three_numbers_in_any_order_and_with_gaps_get_the_same_rule() {
    let mut positions: Vec<_> = itertools::iproduct!(0..40_u64, 1..8_u64, 1..8_u64).collect();
    positions.retain(|&(a, b, c)| (a * 7 + b * 3 + c) % 11 > 0);
    let guess =
        |positions: &[_]| Table::of(positions.to_vec(), |&(a, b, c)| a % (b + c) >= b).guess();
    let findings = guess(&positions);
    assert_eq!(losing(&findings), "a mod (b + c) < b");
    fastrand::Rng::with_seed(0).shuffle(&mut positions);
    assert_eq!(guess(&positions).losing(), findings.losing());
}

#[test]
fn a_feature_is_a_variable_of_the_rule() {
    let leaves =
        |tree: &small::Tree| tree.vertices().filter(|&v| tree.children(v).is_empty()).count();
    let table = Table::of(small::trees(1..=9), |tree| leaves(tree) % 3 > 0)
        .feature("vertices", |tree| tree.vertices().len())
        .feature("leaves", leaves);
    assert_eq!(table.guess().losing().unwrap().rust(), "leaves % 3 == 0");
}

#[test]
fn a_sequence_gets_what_the_catalogue_lacks() {
    let root = |n: u64| (0..).take_while(|k| k * (k + 1) / 2 <= n).last().unwrap();
    assert_eq!(values(&Table::of(0..=100, |&n| root(n)).guess()), "the triangular root of n");

    // The exceptions 2, 8 and 32 go on.
    let wins = |n: u64| n % 2 == 0 && ![2, 8, 32].contains(&n);
    let findings = Table::of(1..=100, |&n| wins(n)).guess();
    let odd_powers_too =
        "if the number of trailing zeros of n is odd: n is a power of 2; otherwise, n is odd";
    assert_eq!(losing(&findings), odd_powers_too);
}

#[test]
fn a_recurrence_may_be_in_any_base() {
    let mut divide = rules(|&n: &u64| (2..=5).filter(|_| n > 0).map(|by| n / by).collect());
    let findings = Table::of(0..3000, |n| divide.wins(n)).guess();
    assert!(losing(&findings).starts_with("the zeros of g(10k + r) = g(k) "), "{findings}");

    let digits = |n: &u64| n.to_string().bytes().map(|digit| u64::from(digit - b'0')).sum::<u64>();
    assert!(values(&Table::of(0..3000, digits).guess()).contains("g(10k + 9) = g(k) + 9"));
}

#[test]
fn with_no_whole_rule_it_says_what_held() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let findings =
        Table::of(0..400_u64, |&n| if n % 2 == 0 { n / 2 } else { rng.u64(1..9) }).guess();
    let lead = "Values where n is even: floor(n / 2). Elsewhere: no rule.";
    assert!(findings.values().is_none() && findings.to_string().contains(lead), "{findings}");

    let findings = Table::of(0..200_u64, |&n| if n == 190 { 9 } else { n % 5 }).guess();
    assert!(findings.to_string().contains("n mod 5. This holds but for 190."), "{findings}");
}

#[test]
fn random_tables_have_no_rule_and_no_lead() {
    assert_noise_is_refused(3);
}

#[test]
#[ignore = "slow; CI runs it"]
fn two_hundred_random_tables_have_no_rule_and_no_lead() {
    assert_noise_is_refused(50);
}

/// Tries `count` tables of each of four shapes, with outcomes, values and scores in turn.
fn assert_noise_is_refused(count: u64) {
    fn assert_none(findings: Findings) {
        let text = findings.to_string();
        assert!(findings.values().is_none() && findings.zeros().is_none(), "{text}");
        assert!(!text.contains(" where ") && !text.contains("but for"), "{text}");
    }
    macro_rules! noise {
        ($rng:ident, $kind:expr, $positions:expr) => {{
            let rarity = $rng.choice([2, 2, 5, 20]).unwrap();
            assert_none(match $kind {
                0 => Table::of($positions, |_| $rng.u8(..rarity) > 0).guess(),
                1 => Table::of($positions, |_| Nimber($rng.u64(..4))).guess(),
                _ => Table::of($positions, |_| $rng.i32(-3..=3)).guess(),
            })
        }};
    }
    let mut kinds = (0..3).cycle();
    for_seeds(count, |rng| {
        let (kind, size) = (kinds.next().unwrap(), rng.u64(2..8));
        noise!(rng, kind, (0..size.pow(3)).map(|n| 3 * n));
        noise!(rng, kind, itertools::iproduct!(0..3 * size, 1..2 * size));
        noise!(rng, kind, itertools::iproduct!(0..size, 0..size, 0..size));
        noise!(rng, kind, small::multisets(1..=4, 1..=size));
    });
}
