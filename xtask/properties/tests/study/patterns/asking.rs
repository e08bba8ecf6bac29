//! Guesses that can ask the rules. Many of these games have a rule that fits only small positions.

use sg_study::pattern::oracle::RulesError;
use sg_study::pattern::{Inquiry, Kind, Proof, Prover, Report, Rule, Rules, Solver, Statement};
use sg_study::pattern::{check, guess};

fn taking(amounts: &[u64]) -> impl Fn(&u64) -> Vec<u64> + '_ {
    |&n| amounts.iter().filter_map(|&taken| n.checked_sub(taken)).collect()
}

#[allow(clippy::ptr_arg)]
fn nim(heaps: &Vec<u8>) -> Vec<Vec<u8>> {
    let lowered = |at: usize, to| [&heaps[..at], &[to], &heaps[at + 1..]].concat();
    (0..heaps.len()).flat_map(|at| (0..heaps[at]).map(move |to| lowered(at, to))).collect()
}

fn losing(report: &Report) -> Option<&str> {
    report.losing().map(Rule::rust)
}

fn failure(result: Result<Report, RulesError>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn a_rule_says_how_far_each_test_reached() {
    let report = guess(taking(&[1, 2, 3])).unwrap();
    assert_eq!((report.values().unwrap().rust(), losing(&report)), ("n % 4", Some("n % 4 == 0")));
    let tested = report.tested();
    assert!(tested.law.largest > tested.solved.largest, "{tested:?}");
    let text = report.to_string();
    assert!(text.contains(&format!("tested on {} solved", tested.solved.positions)), "{text}");
    assert!(text.contains(&format!("positions up to {}.", tested.law.largest)), "{text}");
    assert!(!report.losing().unwrap().is_proved());
}

#[test]
fn three_heaps_that_play_apart_are_a_sum() {
    let report = guess(|&(a, b, c): &(u64, u64, u64)| {
        let first = taking(&[1, 2, 3, 4])(&a).into_iter().map(|a| (a, b, c));
        let second = taking(&[2, 3])(&b).into_iter().map(|b| (a, b, c));
        first.chain(second).chain(taking(&[1, 2])(&c).into_iter().map(|c| (a, b, c))).collect()
    });
    let words = "(a mod 5) xor floor((b mod 5) / 2) xor (c mod 3)";
    assert_eq!(report.unwrap().values().unwrap().description(), words);
}

#[test]
fn a_refuted_rule_leads_to_the_right_one() {
    // The value is the heap itself until the limit shows.
    let report = guess(|&n: &u64| (n.saturating_sub(280)..n).collect()).unwrap();
    assert_eq!(report.values().unwrap().rust(), "n % 281");
    assert_eq!(losing(&report), Some("n % 281 == 0"));
}

#[test]
fn the_law_refutes_a_rule_that_holds_on_all_that_can_be_solved() {
    let report = guess(taking(&[1, 50_000_000])).unwrap();
    assert_eq!((report.values(), report.losing()), (None, None), "{report}");
    assert!(report.to_string().contains("fitted the small positions failed at"), "{report}");
}

#[test]
fn a_brute_force_is_tested_past_its_table() {
    let wins = |&(a, b): &(u64, u64)| if a.min(b) < 150 { a != b } else { a * a % 997 > b % 911 };
    let report = Rules::answer(wins).guess().unwrap();
    assert_eq!(report.losing(), None, "{report}");
}

#[test]
fn a_rule_sorts_a_list_whose_order_does_not_matter() {
    let wins = |heaps: &Vec<u64>| {
        let mut heaps = heaps.clone();
        heaps.sort_unstable();
        heaps[heaps.len() / 2] % 2 == 1
    };
    let report = Rules::answer(wins).legal(|heaps| heaps.len() % 2 == 1).guess().unwrap();
    assert!(report.losing().unwrap().description().contains("sorted"), "{report}");

    let report = Rules::answer(|heaps: &Vec<u64>| heaps[0] % 2 == 1).guess().unwrap();
    assert!(!report.losing().unwrap().description().contains("sorted"), "{report}");
}

#[test]
fn only_legal_positions_are_asked_about() {
    let is_legal = |&(a, b): &(u64, u64)| a >= 500 && b % 5 == 0;
    let wins = |position: &(u64, u64)| {
        assert!(is_legal(position), "{position:?}");
        position.0 % 3 > 0
    };
    let report = Rules::answer(wins).legal(is_legal).named(&["left", "right"]).guess().unwrap();
    assert_eq!(report.losing().unwrap().description(), "left mod 3 = 0");
}

#[test]
fn lists_may_be_long_or_rarely_legal() {
    let is_permutation = |list: &Vec<u64>| (0..list.len() as u64).all(|it| list.contains(&it));
    let wins = |list: &Vec<u64>| list.first() > list.last();
    let report = Rules::answer(wins).legal(is_permutation).guess().unwrap();
    assert!(report.losing().is_some() && report.tested().solved.longest > 10, "{report}");

    let wins = |digits: &Vec<u64>| digits.iter().sum::<u64>() % 3 > 0;
    let is_number = |digits: &Vec<u64>| digits.len() > 12 && digits.iter().all(|&it| it < 10);
    let report = Rules::answer(wins).legal(is_number).guess().unwrap();
    assert_eq!(report.losing().map(Rule::description), Some("sum(heaps) mod 3 = 0"), "{report}");
}

#[test]
fn a_quick_brute_force_is_asked_far_past_its_table() {
    let report = Rules::answer(|&n: &u64| n % 2 == 1 || n > 100_000_000).guess().unwrap();
    assert_ne!(losing(&report), Some("n % 2 == 0"), "{report}");
}

#[test]
fn misere_play_scores_and_cycles_have_their_own_laws() {
    let report = Rules::moves(taking(&[1, 2])).misere().guess().unwrap();
    assert_eq!((report.values(), losing(&report)), (None, Some("n % 3 == 1")));

    let one_point = |&n: &u64| Vec::from_iter(n.checked_sub(1).map(|left| (1, left)));
    let report = Rules::scores(one_point).guess().unwrap();
    assert_eq!((report.values().unwrap().rust(), report.losing()), ("n % 2", None));

    // From 3k + 2 the only move is a pass.
    let moves = |&n: &u64| [vec![], vec![n - n % 3], vec![n]][n as usize % 3].clone();
    let report = guess(moves).unwrap();
    assert_eq!((report.kind(), losing(&report)), (Kind::Labels, Some("n % 3 == 0")));
    assert_eq!(report.drawn().unwrap().rust(), "n % 3 == 2");
}

#[test]
fn a_rule_may_use_a_feature_of_a_string() {
    let count = |word: &String| word.matches("ab").count() as u64;
    let rules = Rules::answer(|word: &String| count(word) % 2 == 1).alphabet("ab");
    let report = rules.feature("pairs", count).guess().unwrap();
    assert!(report.losing().unwrap().description().starts_with("pairs is even"), "{report}");
}

#[test]
fn a_claim_gets_its_least_counterexample() {
    let checked = check(nim, |heaps| heaps.iter().sum::<u8>() % 2 == 1).unwrap();
    assert_eq!(checked.counterexample(), Some(&vec![2]));

    let checked = check(taking(&[1, 700]), |n| n % 2 == 1).unwrap();
    assert_eq!(checked.counterexample(), Some(&700));
    assert!(checked.claim().is_counterexample_solved());

    let checked = check(taking(&[1, 50_000_000]), |n| n % 2 == 1).unwrap();
    assert!(checked.counterexample().is_some_and(|&n| n >= 50_000_000), "{checked}");
    assert!(!checked.claim().is_counterexample_solved());

    assert!(check(taking(&[1, 3]), |n| n % 2 == 1).unwrap().claim().holds());
}

#[test]
fn rules_that_cannot_be_solved_are_an_error() {
    assert!(failure(guess(|&n: &u64| vec![n + 1])).contains("seems never to end"));
    assert!(failure(Rules::moves(taking(&[1])).legal(|_| false).guess()).contains("allows none"));
    assert!(failure(guess(|&n: &i64| vec![n - 1])).contains("leaves -1"));
    assert!(failure(Rules::splits(|&n: &u64| vec![vec![n]]).guess()).contains("can return to 0"));
    assert!(failure(Rules::answer(|&n: &u64| n > 0).misere().guess()).contains("needs `moves`"));
}

/// Says the same of every statement.
struct Always(Proof);

impl Prover for Always {
    fn prove(&mut self, _: Statement, _: &mut Solver, _: &[Vec<u64>]) -> Proof {
        self.0.clone()
    }
}

#[test]
fn a_prover_has_the_last_word() {
    let with = |proof, amounts| {
        let inquiry = Inquiry { prover: Some(&mut Always(proof)), ..Inquiry::default() };
        inquiry.guess(&mut Solver::new(&mut Rules::moves(taking(amounts)), false).unwrap()).unwrap()
    };
    let report =
        with(Proof::Proved { scope: "every legal position".to_owned(), note: String::new() }, &[1]);
    assert!(report.losing().unwrap().is_proved());
    assert!(report.to_string().ends_with("\nProved for every legal position."), "{report}");

    let report = with(Proof::Unproved("Line 3 is not understood.".to_owned()), &[1]);
    assert!(!report.losing().unwrap().is_proved());
    assert_eq!(report.notes(), ["Line 3 is not understood."]);

    // No test goes so far.
    let report = with(Proof::Refuted(vec![1 << 60]), &[1, 1 << 60]);
    assert_eq!((report.values(), report.losing()), (None, None), "{report}");
}
