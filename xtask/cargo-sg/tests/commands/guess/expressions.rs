//! The guessed Rust, run against independent answers far beyond the tables that it came from.

use super::program::Program;
use super::report;
use itertools::{Itertools, iproduct};
use serde_json::Value;
use sg_core::{Nimber, Outcome, bash, euclid, lasker, octal, subtraction, wythoff};
use sg_study::pattern::Table;
use sg_study::small;
use std::iter::successors;

type Sequence = fn(u128) -> u128;
type PairValue = fn(u64, u64) -> Nimber;

/// Small numbers, and those near the powers of two and the end of `u64`.
fn probes() -> impl Iterator<Item = u64> + Clone {
    let far = (9..64).flat_map(|bit| [1 << bit, 3 << (bit - 1)]).flat_map(|n: u64| n - 2..n + 2);
    (0..400).chain(far).chain(u64::MAX - 40..=u64::MAX)
}

/// Checks both rules of a report against `value`, which is `None` where it does not fit.
fn expect_rules(program: &mut Program, report: &Value, value: impl Fn(u64) -> Option<u64>) {
    let first = report["first_heap"].as_u64().unwrap();
    let answer = |n| if n < first { Some(None) } else { value(n).map(Some) };
    let answers = probes().filter_map(|n| Some(([n, 0], answer(n)?)));
    let rust = |field: &str| report[field]["rust"].as_str().unwrap_or_else(|| panic!("{report}"));
    program.expect("[n, _]", rust("values"), answers.clone());
    if report["losing"].is_null() {
        assert!(answers.clone().all(|(_, value)| value != Some(0)), "{report}");
        return;
    }
    program.expect("[n, _]", rust("losing"), answers.map(|(n, it)| (n, it.map(|it| it == 0))));
}

#[test]
fn the_rules_of_games_hold_for_every_heap() {
    let mut program = Program::default();
    expect_rules(&mut program, &report("nim", ""), Some);
    let lasker = |n| (n <= lasker::LARGEST_HEAP).then(|| lasker::value(n).0);
    expect_rules(&mut program, &report("lasker", ""), lasker);
    for code in ["0.77", "0.137", "0.07", "0.156", "0.0", "0.1", "0.51", "4.0", "4.3", "0.17"] {
        let period = octal::Table::new(code.parse().unwrap()).period(10_000).unwrap();
        expect_rules(&mut program, &report(code, ""), |n| Some(period.value(n).0));
    }
    let mut rng = fastrand::Rng::with_seed(7);
    let random = (0..20).map(|_| (0..rng.u8(1..6)).map(|_| rng.u64(1..60)).collect_vec());
    let chosen = [(1..=10).collect(), vec![2, 5, 7], vec![1, 2, 300], vec![1, 100], vec![2, 3, 4]];
    for amounts in random.chain(chosen) {
        let period = subtraction::Table::new(&amounts).period(1 << 20).unwrap();
        let report = report(&format!("sub:{} -n 1e5", amounts.iter().join(",")), "");
        expect_rules(&mut program, &report, |n| Some(period.value(n).0));
    }
    program.run();
}

/// The binary digits of `n`, lowest first.
fn digits(n: u128) -> impl Iterator<Item = u128> {
    successors(Some(n), |rest| Some(rest / 2)).take_while(|&rest| rest > 0).map(|rest| rest % 2)
}

fn zeros(n: u128) -> u128 {
    digits(n).take_while(|&digit| digit == 0).count() as u128
}

fn fibonacci() -> impl Iterator<Item = u128> + Clone {
    successors(Some((0, 1)), |&(x, y)| Some((y, x + y))).map(|(x, _)| x).take(100)
}

/// An odd position has a small value, though it is made from one that may not fit.
fn tripling(n: u128) -> u128 {
    match n {
        0 | 2 => 2,
        1 => 0,
        _ if n.is_multiple_of(2) => 3 * tripling(n / 2),
        _ => 2 * tripling(n / 2).min(1),
    }
}

#[test]
fn the_rules_of_sequences_hold_wherever_the_value_fits() {
    let sequences: [(u64, Sequence); 27] = [
        (1, |n| 1 << zeros(n)),
        (0, |n| 1 << zeros(n + 1)),
        (0, |n| (1 << zeros(n + 1)) - 1),
        (1, |n| n ^ (n - 1)),
        (0, |n| if n == 0 { 0 } else { zeros(n) + 1 }),
        (1, |n| zeros(n) % 2),
        (0, |n| digits(n).sum()),
        (0, |n| 1 - digits(n).sum::<u128>() % 2),
        (1, |n| digits(n).count() as u128 - 1),
        (1, |n| 1 << (digits(n).count() - 1)),
        (1, |n| 2 * (n - (1 << (digits(n).count() - 1))) + 1),
        (1, |n| (n - 1) ^ ((n - 1) / 2)),
        (0, |n| (2 * n..).find(|&it| digits(it).sum::<u128>() % 2 == 1).unwrap()),
        (0, |n| (n + 1) >> zeros(n + 1) >> 1),
        (0, |n| if n == 0 { 0 } else { n >> zeros(n) >> 1 }),
        (0, |n| if n % 2 == 1 || n == 0 { 0 } else { 2 - zeros(n) % 2 }),
        (1, |n| 2 * n - 1),
        (5, |n| (n + 2) % 7 / 2),
        (0, |n| n.div_ceil(3)),
        (3, |n| (n - 3) ^ 9),
        (0, |n| [n, 1, n + 1, 0][(n % 4) as usize]),
        (2, |n| if n < 80 { n * n % 97 } else { n % 3 }),
        (0, |n| fibonacci().nth(n.min(99) as usize).unwrap()),
        (0, |n| (1 << n.min(99)) - 1),
        (1, |n| 3_u128.pow(n.min(50) as u32)),
        (0, |n| (n / 17 * 5 + n % 17 * (n % 17) % 7).saturating_sub(1)),
        (0, tripling),
    ];
    let mut program = Program::default();
    for (first, sequence) in sequences {
        let value = |n: u64| u64::try_from(sequence(n.into())).ok();
        let b_file = (first..=300).map_while(|n| Some(format!("{n} {}\n", value(n)?))).join("");
        expect_rules(&mut program, &report("- --meaning grundy", b_file), value);
    }
    program.run();
}

#[test]
#[ignore = "slow"]
fn the_rules_of_thinning_sets_hold_at_every_member() {
    let steps = |start, next: fn(u128) -> u128| successors(Some(start), move |&x| Some(next(x)));
    let sets: [Vec<u128>; 7] = [
        steps(1, |x| 2 * x).take(64).collect(),
        steps(1, |x| 3 * x).take(41).collect(),
        steps(2, |x| 2 * x + 1).take(64).collect(),
        steps(1, |x| 4 * x + 1).take(33).collect(),
        fibonacci().collect(),
        fibonacci().skip(2).map(|x| x - 1).collect(),
        (0..=100).map(|root| root * root).collect(),
    ];
    let (mut program, mut rng) = (Program::default(), fastrand::Rng::with_seed(7));
    for set in sets {
        let is_lost = |n: u64| set.contains(&n.into());
        let values = (0..=1000).map(|n| if is_lost(n) { 0 } else { rng.u8(1..8) }).join(" ");
        let report = report("-", values);
        assert!(report["values"].is_null());
        let members = set.iter().filter_map(|&member| u64::try_from(member).ok());
        let near = members.flat_map(|member| [member.saturating_sub(1), member]).chain([u64::MAX]);
        let answers = near.map(|n| ([n, 0], Some(is_lost(n))));
        program.expect("[n, _]", report["losing"]["rust"].as_str().unwrap(), answers);
    }
    program.run();
}

/// The lost pairs of Wythoff's game when the two amounts of a move may differ by less than `gap`.
fn beatty_pairs(gap: u64) -> Vec<[u64; 2]> {
    let mut pairs: Vec<[u64; 2]> = Vec::new();
    for k in 0..200 {
        let unused = (0..).find(|heap| pairs.iter().all(|pair| !pair.contains(heap))).unwrap();
        pairs.push([unused, unused + k * gap]);
    }
    pairs
}

#[test]
fn the_rules_of_two_parameters_hold_beyond_their_grids() {
    let far = [1 << 32, 1 << 63, u64::MAX / 3 * 2, u64::MAX - 1, u64::MAX];
    let golden = [102_334_155, 1 << 40, 7_046_029_254_386_353_129].map(wythoff::losing_pair);
    let golden = golden.into_iter().flatten().flat_map(|(a, b)| [a - 1, a, b]);
    let sides = (0..50).chain(far).chain(golden).collect_vec();
    let pairs = |first| {
        iproduct!(&sides, &sides).map(|(&a, &b)| [a, b]).filter(move |it| it[0].min(it[1]) >= first)
    };
    let mut program = Program::default();

    let values: [(u64, PairValue); 10] = [
        (1, bash::value),
        (0, |a, b| Nimber(a ^ b)),
        (0, |a, _| Nimber(a / 2)),
        (0, |_, b| Nimber(b % 3)),
        (0, |a, b| {
            Nimber(
                (a.checked_shr(a.trailing_ones() + 1).unwrap_or(0))
                    ^ (b.checked_shr(b.trailing_zeros() + 1).unwrap_or(0)),
            )
        }),
        (1, |a, b| Nimber((a - 1) ^ (b - 1))),
        (0, |a, b| bash::value(a, 2) + bash::value(b, 4)),
        (0, |a, b| Nimber(a) + bash::value(b, 3)),
        (0, |a, b| Nimber(((u128::from(a) + u128::from(b)) % 3) as u64)),
        (0, |a, b| Nimber(a.min(b) % 2 + 2 * (a.max(b) % 3))),
    ];
    for (first, value) in values {
        let findings = Table::of(small::pairs(first..24, first..24), |&(a, b)| value(a, b)).guess();
        let answers = pairs(first).map(|[a, b]| ([a, b], value(a, b)));
        let (values, losing) = (findings.values().unwrap(), findings.losing().unwrap());
        program.expect("[a, b]", values.rust(), answers.clone().map(|(at, it)| (at, Some(it.0))));
        program.expect("[a, b]", losing.rust(), answers.map(|(at, it)| (at, Some(!it.wins()))));
    }

    let mut expect_losing = |first, loses: &dyn Fn(u64, u64) -> bool, last| {
        let outcome = |a, b| if loses(a, b) { Outcome::P } else { Outcome::N };
        let findings =
            Table::of(small::pairs(first..24, first..24), |&(a, b)| outcome(a, b)).guess();
        let known = pairs(first).filter(|&[a, b]| a.max(b) <= last);
        let answers = known.map(|[a, b]| ([a, b], Some(loses(a, b))));
        program.expect("[a, b]", findings.losing().unwrap().rust(), answers);
    };
    expect_losing(0, &|a, b| !wythoff::outcome(a, b).wins(), u64::MAX);
    expect_losing(1, &|a, b| !euclid::positive::value(a, b).wins(), u64::MAX);
    expect_losing(1, &|a, b| !euclid::to_zero::value(a, b).wins(), u64::MAX);
    expect_losing(0, &|a, b| !sg_core::misere_nim::outcome(&[a, b]).wins(), u64::MAX);
    expect_losing(0, &|a, b| a.abs_diff(b) < 2, u64::MAX);
    for pairs in [2, 3].map(beatty_pairs) {
        expect_losing(0, &|a, b| pairs.contains(&[a.min(b), a.max(b)]), 200);
    }
    program.run();
}

#[test]
fn only_what_can_pass_64_bits_is_widened() {
    let sides = [0, 1, 3, 1 << 32, (1 << 32) + 1, 1 << 63, u64::MAX - 1, u64::MAX];
    let pairs = || iproduct!(sides, sides).map(|(a, b)| ([a, b], u128::from(a), u128::from(b)));
    let grid = |entry: fn(u64, u64) -> u64| {
        Table::of(small::pairs(0..24, 0..24), |&(a, b)| entry(a, b)).guess()
    };
    let mut program = Program::default();

    let product = grid(|a, b| a * b);
    assert_eq!(product.values().unwrap().rust(), "a * b");
    let answers = pairs().map(|(at, a, b)| (at, Some(a == 0 || b == 0)));
    program.expect("[a, b]", product.zeros().unwrap().rust(), answers);

    let squares = grid(|a, b| (a * a) ^ (b * b));
    let fitting =
        pairs().filter_map(|(at, a, b)| Some((at, u64::try_from((a * a) ^ (b * b)).ok()?)));
    program.expect(
        "[a, b]",
        squares.values().unwrap().rust(),
        fitting.map(|(at, it)| (at, Some(it))),
    );

    let bash = grid(|a, b| a % (b + 1));
    assert_eq!(bash.values().unwrap().rust(), "if a > b { a % (b + 1) } else { a }");

    let lead = Table::of(iproduct!(0..24_i64, 0..24_i64), |(a, b)| a - b).guess();
    let answers = pairs().map(|(at, a, b)| (at, Some(a as i128 - b as i128)));
    program.expect("[a, b]", lead.values().unwrap().rust(), answers);

    let period = Table::of(0..99, |n| if *n == 1 { -9 } else { [-1, 4, 1][n % 3] }).guess();
    let answers = [([1, 0], Some(-9_i64)), ([4, 0], Some(4)), ([u64::MAX, 0], Some(-1))];
    program.expect("[n, _]", period.values().unwrap().rust(), answers);

    let thirds =
        Table::of(small::multisets(1..=4, 1..=7), |heaps| heaps.iter().sum::<u64>() % 3 > 0);
    let rust = thirds.guess().losing().unwrap().rust().to_owned();
    let lists = [[10_u64.pow(18), 21], [10_u64.pow(18), 22], [u64::MAX - 1, 9_999_999]];
    let answers = lists.map(|[heap, count]| ([heap, count], Some(heap % 3 * count % 3 == 0)));
    let rust = format!("let heaps: &[u64] = &vec![heap; count as usize]; {rust}");
    program.expect("[heap, count]", &rust, answers);
    program.run();
}

#[test]
fn a_rule_that_outgrows_its_type_is_exact_or_stops() {
    type Side = fn(u64) -> u64;
    fn ternary(n: u64) -> u64 {
        if n == 0 { 0 } else { 3 * ternary(n / 2) + n % 2 }
    }
    let mut program = Program::default();
    let sides: [(Side, u64); 3] =
        [(|n| n.pow(3), 1 << 50), (|n| (1 << n) - 1, 70), (ternary, 1 << 50)];
    for (side, far) in sides {
        let findings = Table::of(small::pairs(0..48, 0..48), |&(a, b)| side(a) ^ side(b)).guess();
        let rust = findings.values().unwrap_or_else(|| panic!("{findings}")).rust();
        // A release build has no check of overflow, so only another panic is a stop.
        let rust = format!(
            r#"match std::panic::catch_unwind(|| {rust}) {{
                Ok(value) => value.to_string(),
                Err(panic) if panic.downcast_ref::<&str>().is_some_and(|it| it.contains("overflow")) => "wrap".into(),
                Err(_) => "stop".into(),
            }}"#
        );
        let answers =
            [([60, 7], (side(60) ^ side(7)).to_string()), ([far, far], "stop".to_owned())];
        program.expect("[a, b]", &rust, answers.map(|(at, it)| (at, Some(it))));
    }
    program.run();
}

#[test]
fn bit_operators_are_bracketed_as_c_needs() {
    let table = Table::of(iproduct!(0..8, 0..8, 0..8), |&(a, b, c)| a ^ b != c);
    let rust = table.guess().losing().unwrap().rust().to_owned();
    assert!(
        rust.contains("(a ^ b)") || rust.contains("(b ^ c)") || rust.contains("(a ^ c)"),
        "{rust}"
    );
}

#[test]
fn named_parts_are_variables_that_the_code_of_a_rule_does_not_hide() {
    let mut program = Program::default();
    for [heap, most] in [["stones", "most"], ["b", "a"], ["x", "k"]] {
        let table = Table::of(small::pairs(0..30, 1..9), |&(a, b)| bash::value(a, b));
        let findings = table.named(&[heap, most]).guess();
        let answers = [([1003, 9], Some(3_u64)), ([5, u64::MAX], Some(5))];
        program.expect(&format!("[{heap}, {most}]"), findings.values().unwrap().rust(), answers);

        let positions = small::pairs(1..=5, small::multisets(1..=3, 1..=9));
        let lost =
            |(k, heaps): &(u64, Vec<u64>)| heaps.iter().fold(0, |all, x| all ^ (x % (k + 1)));
        let findings = Table::of(positions, lost).named(&[heap, most]).guess();
        let rust = findings.values().unwrap().rust();
        let rust = format!("let {most}: &[u64] = &[size, 21]; {rust}");
        let answers = [([9, 1007], Some(6_u64)), ([u64::MAX, 20], Some(1))];
        program.expect(&format!("[{heap}, size]"), &rust, answers);
    }
    program.run();
}

#[test]
fn a_feature_is_a_parameter_that_no_helper_hides() {
    let hidden = |seed: u64| fastrand::Rng::with_seed(seed).u64(1..60);
    let table = Table::of_any(0..600, |&seed| {
        (1..=60).filter(|it| hidden(seed) % it == 0 && hidden(!seed) % it == 0).max().unwrap()
    });
    let table = table.feature("gcd", |&seed| hidden(seed)).feature("other", |&seed| hidden(!seed));
    let mut program = Program::default();
    let answers = [([1 << 63, 3 << 40], Some(1_u64 << 40))];
    program.expect("[gcd, other]", table.guess().values().unwrap().rust(), answers);
    program.run();
}
