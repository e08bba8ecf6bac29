//! Right claims are proved, and those that are nearly right never are.

use super::{far_deadline, parse};
use crate::proof::samples::legal_positions;
use crate::proof::scope::Scope;
use crate::proof::search::{Failure, Search};
use crate::proof::z3::Z3;
use fastrand::Rng;
use itertools::Itertools;
use sg_study::pattern::Language::{self, Python, Rust};
use std::io::Write;

#[derive(Debug, PartialEq)]
enum Verdict {
    Proved(Scope),
    Refuted(Vec<i128>),
    Unproved(String),
}

fn has_z3() -> bool {
    let is_there = Z3::find(far_deadline()).is_some();
    if !is_there {
        // The test harness does not capture this, as it would `eprintln!`.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        writeln!(std::io::stderr(), "skipped {test}: there is no z3 on the PATH").unwrap();
    }
    is_there
}

/// `formula` says whether a position is lost, or gives its value.
fn judge(code: &str, language: Language, arity: usize, is_misere: bool) -> Verdict {
    let source = parse(code, language);
    let game = source.game(arity, code.contains("splits")).expect(code);
    let (samples, z3) = (legal_positions(&game, &[]), Z3::find(far_deadline()).unwrap());
    let mut search = Search::new(game, is_misere, samples, Vec::new(), z3);
    match search.prove(&source.formula("formula", arity).expect(code)) {
        Ok(theorem) => Verdict::Proved(theorem.scope),
        Err(Failure::Refuted(point)) => Verdict::Refuted(point[..arity].to_vec()),
        Err(Failure::Unproved(reason)) => Verdict::Unproved(reason),
    }
}

/// A subtraction game, which may have a twist at one heap.
#[derive(Clone, Debug)]
struct Case {
    steps: Vec<usize>,
    is_misere: bool,
    has_values: bool,
    /// From heap 0, for ever. Without values, 0 is lost and 1 is won.
    period: Vec<usize>,
    /// A condition on `n`, where the formula is changed.
    wrong_where: String,
    /// A condition on `n` and `k`, where the move is forbidden, or allowed though it is no step.
    twisted_where: String,
}

impl Case {
    fn random(rng: &mut Rng, is_misere: bool, has_values: bool) -> Self {
        loop {
            let steps = (1..=6).filter(|_| rng.u8(..5) < 2).collect_vec();
            let mut entries: Vec<usize> = Vec::new();
            for n in 0..100 {
                let options =
                    steps.iter().filter(|&&k| k <= n).map(|k| entries[n - k]).collect_vec();
                let mex = (0..=options.len()).find(|value| !options.contains(value)).unwrap();
                let wins = mex > 0 || is_misere && options.is_empty();
                entries.push(if has_values { mex } else { wins.into() });
            }
            let length = (1..12).find(|&it| entries[it..] == entries[..100 - it]);
            if let Some(length @ 2..) = length {
                let [wrong_where, twisted_where] = ["n != n"; 2].map(str::to_owned);
                let period = entries[..length].to_vec();
                return Self { steps, is_misere, has_values, period, wrong_where, twisted_where };
            }
        }
    }

    fn judge(&self, language: Language) -> Verdict {
        let Self { steps, period, wrong_where, twisted_where, .. } = self;
        let (ty, test) = if self.has_values { ("u64", "") } else { ("bool", " == 0") };
        let length = period.len();
        let code = match language {
            Rust => format!(
                "fn moves(n: u64) -> Vec<u64> {{
                    (0..=n.min(30)).filter(|&k| {steps:?}.contains(&k) != ({twisted_where})).map(|k| n - k).collect()
                }}
                fn formula(n: u64) -> {ty} {{
                    let entry: u64 = {period:?}[(n % {length}) as usize];
                    (if {wrong_where} {{ u64::from(entry == 0) }} else {{ entry }}){test}
                }}"
            ),
            _ => format!(
                "def moves(n):\n return [n - k for k in range(31) if (k in {steps:?}) != ({twisted_where})]\n\
                 def formula(n):\n entry = {period:?}[n % {length}]\n \
                 return (int(entry == 0) if {wrong_where} else entry){test}\n"
            ),
        };
        judge(&code, language, 1, self.is_misere)
    }
}

#[test]
fn no_near_miss_in_a_random_game_is_proved() {
    let mut rng = Rng::with_seed(22);
    let plays = [(false, false), (true, false), (false, true)].into_iter().filter(|_| has_z3());
    for ((is_misere, has_values), language) in plays.cartesian_product([Python, Rust]) {
        let case = Case::random(&mut rng, is_misere, has_values);
        assert_eq!(case.judge(language), Verdict::Proved(Scope::Whole), "{case:?}");

        let length = case.period.len() as i128;
        let mut far = |is_lost| {
            let start = rng.i128(10_i128.pow(12)..10_i128.pow(18));
            (start..).find(|n| (case.period[(n % length) as usize] == 0) == is_lost).unwrap()
        };
        let (lost, won, near) = (far(true), far(false), rng.i128(0..50));
        let wrong = |wrong_where| Case { wrong_where, ..case.clone() };
        let twisted = |twisted_where| Case { twisted_where, ..case.clone() };
        let is_step = case.steps.iter().map(|step| format!("(k == {step})")).join(" | ");
        let mut misses = vec![
            (near, wrong(format!("n == {near}"))),
            (lost, wrong(format!("n == {lost}"))),
            (won, wrong(format!("n == {won}"))),
            (won, wrong(format!("n >= {won}"))),
            (lost, twisted(format!("(n == {lost}) & (k == {length})"))),
        ];
        // With no move, a position is won in misère play and lost in normal play.
        let stuck = if is_misere { lost } else { won };
        misses.push((stuck, twisted(format!("(n == {stuck}) & ({is_step})"))));
        for (heap, miss) in misses {
            let verdict = miss.judge(language);
            let Verdict::Refuted(position) = &verdict else { panic!("{miss:?}: {verdict:?}") };
            assert!(position[0] >= heap, "{miss:?}: {verdict:?}");
        }
        // A pass at a won position breaks no law, and yet play need not end.
        let passing = twisted(format!("(n == {won}) & (k == 0)")).judge(language);
        assert_eq!(passing, Verdict::Unproved("no reason was found why play always ends".into()));
    }
}

#[test]
fn code_that_fails_at_one_far_position_proves_nothing() {
    let python = "def formula(n): return n % 2 == 0\ndef moves(n): return [n - 1 + 0 * EXTRA]";
    let rust = "fn formula(n: u64) -> bool { n % 2 == 0 }\n\
        fn moves(n: u64) -> Option<u64> { let _ = EXTRA; n.checked_sub(1) }";
    let cases = [
        (Python, python, "(1 // (n - 10**13))", "divides by zero"),
        (Python, python, "[0][n // 10**13]", "has an index out of range"),
        (Rust, rust, "n.abs_diff(10000000000000) - 1", "overflows"),
        (Rust, rust, "(n / 10000000000000) as u8 + 255", "overflows"),
    ];
    for (language, code, extra, what) in cases.into_iter().filter(|_| has_z3()) {
        let verdict = judge(&code.replace("EXTRA", extra), language, 1, false);
        let Verdict::Unproved(reason) = &verdict else { panic!("{extra}: {verdict:?}") };
        assert!(reason.starts_with(&format!("line 2 {what} at ")), "{reason}");
    }
}

#[test]
fn a_proof_about_bits_has_a_width_that_hides_no_constant() {
    if !has_z3() {
        return;
    }
    let nim = |formula| {
        let moves = "def moves(a, b, c):\n for k in range(a): yield k, b, c\n \
            for k in range(b): yield a, k, c\n for k in range(c): yield a, b, k\n";
        judge(&format!("{moves}def formula(a, b, c): return {formula}"), Python, 3, false)
    };
    assert_eq!(nim("a ^ b ^ c == 0"), Verdict::Proved(Scope::Each(64)));
    assert!(matches!(nim("(a ^ b ^ c) % 2**50 == 0"), Verdict::Refuted(_)));
    assert!(matches!(nim("a ^ b ^ c == 0 or a == 2**70"), Verdict::Unproved(_)));
}

#[test]
fn the_values_of_a_game_that_splits_add_by_xor() {
    if !has_z3() {
        return;
    }
    let halving = |formula| {
        let splits = "def legal(n): return n >= 1\ndef splits(n): return [(k, n - k) for k in range(1, n)]\n";
        judge(&format!("{splits}def formula(n): return {formula}"), Python, 1, false)
    };
    assert_eq!(halving("1 - n % 2"), Verdict::Proved(Scope::Whole));
    assert!(matches!(halving("2 if n == 10**13 else 1 - n % 2"), Verdict::Refuted(_)));
    assert!(matches!(halving("n % 2 == 1"), Verdict::Unproved(_)));
}
