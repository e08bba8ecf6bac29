//! The Rust of what the search enumerates builds without warnings, and computes what the search does.

use super::bank::{Bank, Cases};
use super::split::Split;
use crate::study::pattern::data::{Data, Point, Shape, Target};
use crate::study::pattern::expression::{At, Expr};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::process::Command;

const LARGEST: u64 = (1 << 62) - 1;

/// The tree has no value where its own 64 bits overflow, and there the Rust need only not panic.
const CHECK: &str =
    "fn check(rule: fn(&[u64]) -> i128, name: &str, known: &[Option<i128>], at: &[&[u64]]) {
    for (known, at) in known.iter().zip(at) {
        let value = rule(at);
        assert_eq!(value, known.unwrap_or(value), \"{name} at {at:?}\");
    }
}";

fn position(rng: &mut Rng, shape: Shape, largest: u64) -> Vec<u64> {
    let length = if let Shape::Numbers(count) = shape { count } else { rng.usize(..9) };
    (0..length).map(|_| rng.u64(..=largest / length.max(1) as u64) >> (rng.u32(..4) * 2)).collect()
}

/// Each rule of a bank that brings a new word, and some more with several cases.
fn rules(rng: &mut Rng, shape: Shape, sorted_from: usize, target: Target) -> Vec<Expr> {
    let mut positions = (0..600).map(|_| position(rng, shape, 400)).collect_vec();
    positions.iter_mut().filter_map(|it| it.get_mut(sorted_from..)).for_each(<[u64]>::sort);
    let positions = positions.into_iter().unique().collect_vec();
    let point = |numbers| Point { numbers, features: Vec::new(), entry: rng.i128(-2..5) };
    let data = Data {
        shape,
        feature_names: Vec::new(),
        points: positions.into_iter().map(point).collect(),
    };
    let split = Split::new(&data, target);
    let bank = Bank::new(&split, &split.sample(&[]), 150_000);

    let (mut rules, mut pairs_of_words) = (Vec::new(), BTreeSet::new());
    for answer in bank.answers.iter().step_by(1 + bank.answers.len() / 30_000) {
        let rule = bank.rule(&Cases { cases: Vec::new(), otherwise: answer.form, cost: 0 }, &[]);
        let rust = rule.rust(&mut Default::default()).text;
        let words =
            rust.split(|it: char| !it.is_alphabetic() && it != '_').filter(|it| !it.is_empty());
        let known = pairs_of_words.len();
        pairs_of_words.extend(words.tuple_windows().map(|(a, b)| format!("{a} {b}")));
        if pairs_of_words.len() > known {
            rules.push(rule);
        }
    }
    for _ in 0..20 {
        let mut answer = || bank.answers[rng.usize(..bank.answers.len()) >> rng.u32(..20)].form;
        let (forms, otherwise) = ([answer(), answer()], answer());
        let cases = forms.map(|form| (bank.tests[rng.usize(..bank.tests.len())].literal, form));
        rules.push(bank.rule(&Cases { cases: cases.to_vec(), otherwise, cost: 0 }, &[]));
    }
    rules
}

#[test]
#[ignore = "compiles a long program; CI runs it"]
fn printed_rust_agrees_with_the_tree_and_never_overflows() {
    let (mut rng, mut functions, mut calls) = (Rng::with_seed(0), String::new(), String::new());
    let shapes = [
        (Shape::Numbers(2), usize::MAX, "(a, b) = (at[0], at[1])"),
        (Shape::List, usize::MAX, "heaps = at"),
        (Shape::List, 1, "heaps = at"),
    ];
    let targets = [Target::Entries, Target::Zeros];
    for (group, ((shape, sorted_from, parameters), target)) in
        shapes.into_iter().cartesian_product(targets).enumerate()
    {
        let small = (0..8).map(|_| position(&mut rng, shape, 60)).collect_vec();
        let large = [vec![LARGEST, 0], vec![0, LARGEST], vec![LARGEST / 2; 2], vec![0, 0]];
        for (index, rule) in rules(&mut rng, shape, sorted_from, target).into_iter().enumerate() {
            let (name, rust) =
                (format!("rule_{group}_{index}"), rule.program(&shape.variables(), &[]));
            functions += &format!(
                "fn {name}(at: &[u64]) -> i128 {{ let {parameters}; let value = {rust}; value as i128 }}\n"
            );
            // To factor the large numbers would take too long.
            let count =
                if rust.contains("prime") { small.len() } else { small.len() + large.len() };
            let known = small
                .iter()
                .chain(&large)
                .take(count)
                .map(|numbers| rule.at(At { numbers, features: &[] }));
            calls += &format!(
                "check({name}, \"{name}\", &{:?}, &POSITIONS_{group});\n",
                known.collect_vec()
            );
        }
        let positions =
            small.iter().chain(&large).map(|numbers| format!("&{numbers:?}")).join(", ");
        functions += &format!("const POSITIONS_{group}: [&[u64]; 12] = [{positions}];\n");
    }
    assert!(
        functions.lines().count() > 400 && functions.contains("u128") && functions.contains("i64")
    );

    let folder = std::env::temp_dir().join(format!("sg-rules-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let program = format!("{functions}{CHECK}\nfn main() {{\n{calls}}}");
    std::fs::write(folder.join("main.rs"), program).unwrap();
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2021", "-Dwarnings", "main.rs"]).current_dir(&folder);
    assert!(rustc.status().unwrap().success(), "see {}", folder.display());
    assert!(
        Command::new(folder.join("main")).status().unwrap().success(),
        "see {}",
        folder.display()
    );
    std::fs::remove_dir_all(folder).unwrap();
}
