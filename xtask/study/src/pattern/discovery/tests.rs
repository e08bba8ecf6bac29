//! The Rust of a rule builds without warnings, and computes what its tree does, up to 64 bits' limits.

use super::candidates::{Candidates, Cases};
use super::split::Split;
use crate::pattern::data::{Data, Names, Point, Shape, Target};
use crate::pattern::expression::{Binary, Choice, Comparison, Expr, Minus, Parity, Unary};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::process::Command;

/// It prints `stop` for a deliberate panic, and `wrap` for one that a release build would not have.
const MAIN: &str = r#"fn main() {
    std::panic::set_hook(Box::new(|info| {
        println!("{}", if info.to_string().contains("overflow") { "wrap" } else { "stop" })
    }));
    for line in include_str!("calls").lines() {
        let call: Vec<u64> = line.split(' ').map(|it| it.parse().unwrap()).collect();
        let _ = std::panic::catch_unwind(|| println!("{}", RULES[call[0] as usize](&call[1..])));
    }
}"#;

fn length(rng: &mut Rng, shape: Shape) -> usize {
    match shape {
        Shape::Numbers(count) => count,
        Shape::Pairs => 2 * rng.usize(..6),
        _ => shape.parameters() + rng.usize(..9),
    }
}

fn position(rng: &mut Rng, shape: Shape, largest: u64) -> Vec<u64> {
    let length = length(rng, shape);
    (0..length).map(|_| rng.u64(..=largest / length.max(1) as u64) >> (rng.u32(..4) * 2)).collect()
}

/// Each rule of the candidates that brings a new word, and some more with several cases.
fn rules(rng: &mut Rng, shape: Shape, sorted_from: usize, target: Target) -> Vec<Expr> {
    let mut positions = (0..600).map(|_| position(rng, shape, 400)).collect_vec();
    positions.iter_mut().filter_map(|it| it.get_mut(sorted_from..)).for_each(<[u64]>::sort);
    let positions = positions.into_iter().unique().collect_vec();
    let point = |numbers| Point { numbers, features: Vec::new(), entry: rng.i128(-2..5) };
    let data =
        Data { shape, names: Names::of(shape), points: positions.into_iter().map(point).collect() };
    let split = Split::new(&data, target);
    let candidates = Candidates::new(&split, &split.sample(&[]), 150_000);

    let (mut rules, mut pairs_of_words) = (Vec::new(), BTreeSet::new());
    for answer in candidates.answers.iter().step_by(1 + candidates.answers.len() / 30_000) {
        let rule =
            candidates.rule(&Cases { cases: Vec::new(), otherwise: answer.form, cost: 0 }, &[]);
        let rust = Names::of(shape).rust(&rule);
        let words =
            rust.split(|it: char| !it.is_alphabetic() && it != '_').filter(|it| !it.is_empty());
        let known = pairs_of_words.len();
        pairs_of_words.extend(words.tuple_windows().map(|(a, b)| format!("{a} {b}")));
        if pairs_of_words.len() > known {
            rules.push(rule);
        }
    }
    for _ in 0..20 {
        let mut answer =
            || candidates.answers[rng.usize(..candidates.answers.len()) >> rng.u32(..20)].form;
        let (forms, otherwise) = ([answer(), answer()], answer());
        let cases =
            forms.map(|form| (candidates.tests[rng.usize(..candidates.tests.len())].literal, form));
        rules.push(candidates.rule(&Cases { cases: cases.to_vec(), otherwise, cost: 0 }, &[]));
    }
    rules
}

fn extreme_position(rng: &mut Rng, shape: Shape) -> Vec<u64> {
    let length = length(rng, shape);
    let number = |_| match rng.u8(..5) {
        0 => rng.u64(..3),
        1 => rng.u64(..),
        2 => u64::MAX - rng.u64(..2),
        _ => (1 << rng.choice([6, 32, 63]).unwrap()) - rng.u64(..2),
    };
    (0..length).map(number).collect()
}

/// Compiles all the `rules` as one program, and gives its source. A condition with no value must stop.
fn assert_rust_agrees(name: &str, rng: &mut Rng, rules: &[(Shape, Target, Expr)]) -> String {
    let (mut source, mut calls, mut expected) = (String::new(), String::new(), Vec::new());
    for (index, &(shape, target, ref rule)) in rules.iter().enumerate() {
        let rust = Names::of(shape).rust(rule);
        let inputs = match shape {
            Shape::List(0) => "heaps = at",
            Shape::List(_) => "(a, b, heaps) = (at[0], at[1], &at[2..])",
            Shape::Pairs => "pairs: &[_] = &Vec::from_iter(at.chunks(2).map(|it| (it[0], it[1])))",
            _ => "(a, b) = (at[0], at[1])",
        };
        let result = if target == Target::Zeros {
            "bool"
        } else if rule.ty().is_signed() {
            "_"
        } else {
            "u64"
        };
        writeln!(
            source,
            "|at| {{ let {inputs}; let value: {result} = {rust}; i128::from(value) }},"
        )
        .unwrap();

        let mut positions = (0..8).map(|_| position(rng, shape, 60)).collect_vec();
        // To factor the large numbers would take too long.
        if !rust.contains("prime") {
            positions.extend((0..40).map(|_| extreme_position(rng, shape)));
        }
        for numbers in positions {
            let point = Point { numbers, features: Vec::new(), entry: 0 };
            let answer = match rule.at(point.at()) {
                Some(value) if rule.ty().is_signed() || value <= u64::MAX.into() => {
                    value.to_string()
                }
                None if target == Target::Zeros => "stop".to_owned(),
                _ => continue,
            };
            writeln!(calls, "{}", [index as u64].iter().chain(&point.numbers).format(" ")).unwrap();
            expected.push((answer, point.numbers, rust.clone()));
        }
    }

    let folder = std::env::temp_dir().join(format!("sg-{name}-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let program = format!("const RULES: &[fn(&[u64]) -> i128] = &[\n{source}];\n{MAIN}");
    std::fs::write(folder.join("main.rs"), program).unwrap();
    std::fs::write(folder.join("calls"), calls).unwrap();
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2021", "-Dwarnings", "main.rs"]).current_dir(&folder);
    assert!(rustc.status().unwrap().success(), "see {}", folder.display());
    let output = Command::new(folder.join("main")).output().unwrap();
    std::fs::remove_dir_all(folder).unwrap();
    for (line, (answer, at, rust)) in
        String::from_utf8(output.stdout).unwrap().lines().zip_eq(expected)
    {
        assert_eq!(line, answer, "at {at:?}: {rust}");
    }
    source
}

fn random_term(rng: &mut Rng, depth: u32) -> Expr {
    use {Binary::*, Unary::*};
    if depth == 0 {
        return Expr::variable(Shape::Numbers(2).variables()[rng.usize(..2)]);
    }
    let left = random_term(rng, depth - 1);
    let right = match rng.u32(..=depth) {
        0 => Expr::number(rng.u8(2..10)),
        above => random_term(rng, above - 1),
    };
    match rng.u8(..8) {
        0..=2 => rng.choice([Add, Multiply]).unwrap().of(left, right),
        3 => {
            let divisor =
                if right.as_number().is_some() { right } else { Max.of(right, Expr::number(1)) };
            rng.choice([Divide, DivideUp, Remainder]).unwrap().of(left, divisor)
        }
        4 | 5 => {
            let others = [Excess, Distance, Min, Max, And, Or, Xor, ShiftRight, Gcd];
            rng.choice(others).unwrap().of(left, right)
        }
        6 => rng.choice([TrailingZeros, TrailingOnes, SetBits, BitLength]).unwrap().of(left),
        _ => rng.choice([LowestBit, SquareRoot, TriangularRoot, DigitSum]).unwrap().of(left),
    }
}

#[test]
fn the_rust_of_random_trees_is_exact_or_stops() {
    let (rng, mut rules) = (&mut Rng::with_seed(0), Vec::new());
    for _ in 0..60 {
        let [x, y, z] = [3, 2, 2].map(|depth| random_term(rng, depth));
        let odd = Parity::Odd.of(y.clone());
        let choice = Choice::of([[odd.clone(), x.clone()]], z.clone());
        let difference = Expr::new(Minus, [y.clone(), z.clone()]);
        let signed = Choice::of([[odd, Expr::new(Minus, [z.clone()])]], y);
        let less = Comparison::Less.of(choice.clone(), z);
        let zero = Comparison::Equal.of(x, Expr::number(0));
        rules.extend(
            [choice, difference, signed].map(|it| (Shape::Numbers(2), Target::Entries, it)),
        );
        rules.extend([less, zero].map(|it| (Shape::Numbers(2), Target::Zeros, it)));
    }
    let source = assert_rust_agrees("trees", rng, &rules);
    assert!(["checked_mul", "wrapping_sub", "isqrt_u128"].iter().all(|it| source.contains(it)));
}

#[test]
#[ignore = "compiles a long program; CI runs it"]
fn the_rust_of_all_that_the_search_enumerates_is_exact_or_stops() {
    let (rng, mut all) = (&mut Rng::with_seed(0), Vec::new());
    for (shape, sorted_from) in [
        (Shape::Numbers(2), usize::MAX),
        (Shape::List(0), usize::MAX),
        (Shape::List(0), 1),
        (Shape::List(2), 2),
        (Shape::Pairs, usize::MAX),
    ] {
        for target in [Target::Entries, Target::Zeros] {
            all.extend(
                rules(rng, shape, sorted_from, target).into_iter().map(|it| (shape, target, it)),
            );
        }
    }
    let source = assert_rust_agrees("search", rng, &all);
    assert!(all.len() > 400 && source.contains("prefix_sums_u128") && source.contains("i128"));
}
