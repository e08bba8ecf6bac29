//! What the findings say of each kind of entry.

use super::rust;
use itertools::iproduct;
use sg_core::retrograde::{self, Label};
use sg_core::{Graph, Nimber};
use sg_study::pattern::{Findings, Table};
use sg_study::small;

fn headings(findings: &Findings) -> Vec<String> {
    let text = findings.to_string();
    let lines = text.lines().filter(|line| line.starts_with(char::is_uppercase));
    lines.filter_map(|line| Some(line.split_once(':')?.0.to_owned())).collect()
}

#[test]
fn only_a_grundy_value_of_0_is_called_lost() {
    assert_eq!(headings(&Table::of(0..60, |n| Nimber(n % 3)).guess()), ["Values", "Losing"]);
    for findings in [
        Table::of(0..60, |n| n % 3).guess(),
        Table::of(small::pairs(0..12_u64, 0..12_u64), |&(a, b)| a ^ b).guess(),
    ] {
        assert_eq!(headings(&findings), ["Values", "Zero at"]);
    }
    assert_eq!(Table::of(0..60, |n| n % 3).guess().losing(), None);

    let rng = &mut fastrand::Rng::with_seed(0);
    let text = Table::of(0..60, |_| rng.u64(..4)).guess().to_string();
    assert!(text.contains("The zeros begin") && !text.contains("osing"), "{text}");
}

#[test]
fn the_number_of_the_winner_says_nothing_of_losing() {
    let winner = |n: u64| 1 + u64::from(n % 5 == 0);
    let findings = Table::of(0..60, |&n| winner(n)).guess();
    assert_eq!(headings(&findings), ["Values"]);
    assert!(findings.values().is_some() && findings.zeros().is_none(), "{findings}");
}

#[test]
fn labels_have_a_rule_for_the_lost_and_one_for_the_drawn() {
    // In each group of four, 0 has no move, 1 and 3 may move to it, and 2 may only pass.
    let moves = |n: usize| [(n + 1, n), (n + 2, n + 2), (n + 3, n)];
    let edges = Vec::from_iter((0..80).step_by(4).flat_map(moves));
    let labels = retrograde::labels(&Graph::new(80, &edges));
    let table = Table::of(0..80, |&n| labels[n]);
    let grid = Table::of(small::pairs(0..24, 0..24), |&(a, _)| labels[a]);
    let sequence = Table::of_heaps(0, &labels);
    for (findings, n) in [(table.guess(), 'n'), (sequence.guess(), 'n'), (grid.guess(), 'a')] {
        assert_eq!(headings(&findings), ["Losing", "Drawn"]);
        assert_eq!(rust(&findings)[0], None);
        assert_eq!(findings.losing().unwrap().description(), format!("{n} mod 4 = 0"));
        assert_eq!(findings.drawn().unwrap().description(), format!("{n} mod 4 = 2"));
    }
    assert!(table.to_string().starts_with("0 : P\n1 : N\n2 : D\n"));
    assert!(sequence.outcomes().folded(4).to_string().ends_with("*P  N  D  N"));

    let claim = |n: &usize| [Label::Lose(9), Label::Win(9), Label::Draw, Label::Win(9)][n % 4];
    assert_eq!(table.check(claim).counterexample(), None);
    assert_eq!(table.check(|n| n % 2 == 1).counterexample(), Some(&2));
    assert_eq!(table.check(|&n| Nimber(n as u64 % 4)).counterexample(), Some(&2));
}

#[test]
fn signed_scores_get_the_catalogue() {
    let words = |score: fn(&i64) -> i64| {
        let findings = Table::of(0..200, score).guess();
        findings.values().unwrap_or_else(|| panic!("{findings}")).description().to_owned()
    };
    assert_eq!(words(|n| if n % 4 == 0 { -1 } else { 1 }), "period 4, by n mod 4: -1, 1, 1, 1");
    assert_eq!(words(|n| n % 23 / 2 - 40), "floor((n mod 23) / 2) - 40");
    assert_eq!(words(|n| 50 - n * n), "50 - n^2");
    assert_eq!(words(|_| -7), "always -7");

    let grid = Table::of(iproduct!(0..24_i64, 0..24_i64), |(a, b)| (a ^ b) - 20).guess();
    assert_eq!(grid.values().unwrap().description(), "(a xor b) - 20");
    assert_eq!(headings(&grid), ["Scores", "Zero at"]);
}
