//! The code of a rule builds without warnings in every language, and computes what its tree does, up
//! to the limits of 64 bits. So does the tree once it is simplified.

use super::data::Shape;
use super::expression::{
    At, Binary, Call, Choice, Comparison, Connective, Expr, Lookup, Match, Membership, Minus,
    Parity, Recursion, Set, Unary, Variable,
};
use super::language::Language;
use super::names::Names;
use super::{Table, catalogue, discovery};
use fastrand::Rng;
use itertools::Itertools;
use std::io::{ErrorKind, Write, stderr};
use std::process::Command;

struct Case {
    shape: Shape,
    names: Names,
    tree: Expr,
    is_condition: bool,
}

fn case(shape: Shape, (tree, is_condition): (Expr, bool)) -> Case {
    Case { shape, names: Names::of(shape), tree, is_condition }
}

/// Of every position. Only the second is ever used.
const FEATURES: [u64; 2] = [99, 3];

const COMPARISONS: [Comparison; 6] = {
    use Comparison::*;
    [Equal, Unequal, Less, AtLeast, Greater, AtMost]
};

fn term(rng: &mut Rng, depth: u32) -> Expr {
    use {Binary::*, Unary::*};
    if depth == 0 {
        return Expr::variable(Variable::Parameter(rng.usize(..2)));
    }
    let left = term(rng, depth - 1);
    let right = match rng.u32(..=depth) {
        0 => Expr::number(rng.u8(1..8)),
        above => term(rng, above - 1),
    };
    match rng.u8(..9) {
        0..=1 => rng.choice([Add, Multiply]).unwrap().of(left, right),
        2..=3 => {
            let divisor =
                if right.as_number().is_some() { right } else { Max.of(right, Expr::number(1)) };
            rng.choice([Divide, Remainder]).unwrap().of(left, divisor)
        }
        4..=6 => {
            rng.choice([Excess, Distance, Min, Max, And, Or, Xor, Gcd]).unwrap().of(left, right)
        }
        7 => rng.choice([TrailingZeros, TrailingOnes, SetBits, BitLength]).unwrap().of(left),
        _ => rng.choice([LowestBit, SquareRoot, TriangularRoot]).unwrap().of(left),
    }
}

/// Trees in two numbers, each with whether it is a condition.
fn random_trees(rng: &mut Rng) -> [(Expr, bool); 6] {
    let [x, y, z] = [3, 2, 1].map(|depth| term(rng, depth));
    let odd = Parity::Odd.of(y.clone());
    let choice = Choice::of([[odd.clone(), x.clone()]], z.clone());
    let signed = Choice::of([[odd.clone(), Expr::new(Minus, [z.clone()])]], y.clone());
    let difference = Expr::new(Minus, [y.clone(), z.clone()]);
    let sides = [choice.clone(), difference.clone(), signed.clone(), x, y.clone(), z.clone()];
    let (side, number) = (rng.choice(sides).unwrap(), Expr::number(rng.u8(..3)));
    let with_number = rng.choice(COMPARISONS).unwrap().of(side, number);
    let connective = rng.choice([Connective::And, Connective::Or, Connective::Differ]).unwrap();
    let joined = connective.of(rng.choice(COMPARISONS).unwrap().of(z.clone(), y), odd);
    let nested = Comparison::Less.of(choice.clone(), z);
    [
        (choice, false),
        (difference, false),
        (signed, false),
        (with_number, true),
        (joined, true),
        (nested, true),
    ]
}

/// Tables and sets, short and long.
fn written_trees() -> Vec<(Expr, bool)> {
    let [a, b] = [0, 1].map(|at| Expr::variable(Variable::Parameter(at)));
    let rest = |it: &Expr, modulus: u64| Binary::Remainder.of(it.clone(), Expr::number(modulus));
    let rests = || [rest(&a, 5), rest(&b, 16)];
    let rows = (0..5).map(|x| (0..16).map(|y| x * y % 7).collect()).collect();
    let arms = [(Set::Numbers(vec![1, 4]), b.clone()), (Set::Numbers(vec![2]), Expr::number(7))];
    let matched = Match::of([rest(&a, 6)], arms, a.clone());
    let mut trees = vec![
        (Lookup::in_row((0..70).map(|it| it * it).collect(), rest(&a, 70)), false),
        (Lookup::in_row(vec![u64::MAX, 3], rest(&a, 2)), false),
        (Lookup::in_rows(rows, rests()), false),
        (Binary::Xor.of(matched.clone(), b.clone()), false),
        (matched, false),
        (Unary::PrimeFactors.of(rest(&a, 1000)), false),
        (Unary::ProperDivisor.of(rest(&a, 1000)), false),
    ];
    let next = Binary::Add.of(b.clone(), Expr::number(1));
    trees.push((Comparison::Less.of(Binary::Remainder.of(a.clone(), next), Expr::number(2)), true));
    for count in [2, 14] {
        let pairs = (0..count).map(|it| vec![it / 3, it]).collect();
        trees.push((Set::of(pairs).test(&rests()), true));
        let triples = (0..5 * count).map(|it| vec![it % 2, it / 14, it % 16]).collect();
        trees.push((Set::of(triples).test(&[&[rest(&b, 2)], &rests()[..]].concat()), true));
        for (first, is_in) in [(4..5, true), (3..9, true), (0..5, false), (4..5, false)] {
            let members = first.chain((0..count).map(|it| 11 + 3 * it)).collect();
            trees.push((Membership::of(a.clone(), members, is_in), true));
        }
    }
    trees
}

/// A loop, Euclid's algorithm that counts its steps, and a call inside a condition.
fn recursive_trees() -> Vec<(Expr, bool)> {
    use Binary::*;
    let parameters = Shape::Numbers(2).variables();
    let [a, b] = [0, 1].map(|at| move || Expr::variable(Variable::Parameter(at)));
    let (number, call) = (|it: u8| Expr::number(it), |x, y| Expr::new(Call, [x, y]));
    let ends = || vec![[Comparison::Less.of(a(), number(2)), Remainder.of(b(), number(7))]];
    let smaller = Excess.of(a(), Add.of(Divide.of(a(), Max.of(b(), number(1))), number(1)));
    let halved = Parity::Odd.of(call(Divide.of(a(), number(2)), b()));
    let bodies = [
        call(smaller, b()),
        Add.of(call(Remainder.of(b(), a()), a()), number(1)),
        Choice::of([[halved, a()]], number(1)),
    ];
    let functions = bodies.map(|body| Recursion::of(parameters.clone(), ends(), &body));
    let sorted = [(parameters[0], Min.of(a(), b())), (parameters[1], Max.of(a(), b()))];
    let zeros = Recursion::zeros_of(functions[1].with_each(&sorted));
    functions.into_iter().map(|it| (it, false)).chain([(zeros, true)]).collect()
}

fn cases(rng: &mut Rng) -> Vec<Case> {
    let trees =
        (0..25).flat_map(|_| random_trees(rng)).chain(written_trees()).chain(recursive_trees());
    let simplified = trees.map(|(tree, is_condition)| (tree.simplified(), is_condition));
    let mut cases = simplified.map(|it| case(Shape::Numbers(2), it)).collect_vec();
    cases.extend(catalogue::samples().into_iter().map(|(shape, it)| case(shape, it)));
    for (shape, fold) in discovery::sample_folds(rng) {
        let is_condition = rng.u8(..4) == 0;
        let third = Binary::Remainder.of(fold.clone(), Expr::number(3));
        let tree = if is_condition { Comparison::Equal.of(third, Expr::number(1)) } else { fold };
        let mut case = case(shape, (tree, is_condition));
        case.names.sorts = rng.u8(..4) == 0;
        if shape == Shape::List(0) && rng.u8(..6) == 0 {
            case.names.alphabet =
                rng.choice(["ab", "(\"\\?", "é#→\t"]).map(|it| it.chars().collect());
        }
        cases.push(case);
    }
    for case in cases.iter_mut().skip(1).step_by(7).filter(|it| !it.is_condition) {
        if !case.tree.ty().is_signed() {
            case.names.features = ["unused", "extra"].map(str::to_owned).into();
            case.tree = Binary::Max.of(case.tree.clone(), Expr::variable(Variable::Feature(1)));
        }
    }
    let odd =
        "x i y max sorted kept values value len int type lambda N größe a gcd std _ TABLE g 1);(";
    for case in cases.iter_mut().step_by(3) {
        let names = case.names.parts().map(|_| rng.choice(odd.split(' ').collect_vec()).unwrap());
        case.names.adopt(&names.collect_vec());
    }
    cases
}

fn position(rng: &mut Rng, case: &Case, largest: u64) -> Vec<u64> {
    let length = match case.shape {
        Shape::Numbers(count) => count,
        Shape::Pairs => 2 * rng.usize(..6),
        shape => shape.parameters() + rng.usize(..9),
    };
    let size = rng.u8(..4);
    let number = |_| match (&case.names.alphabet, size, rng.u8(..5)) {
        (Some(letters), ..) => rng.u64(..letters.len() as u64),
        (_, 0, _) | (_, _, 0) => rng.u64(..4),
        (_, 1, _) => rng.u64(..60),
        // To factor large numbers would take too long.
        _ if case.tree.words().text.contains("prime") => rng.u64(..999),
        (_, _, 1) => rng.u64(..=largest),
        (_, _, 2) => largest - rng.u64(..2),
        _ => (1 << rng.choice([6, 32, 62]).unwrap()) - rng.u64(..2),
    };
    (0..length).map(number).collect()
}

/// The arguments of a call, from the numbers in a list `at`.
fn arguments(case: &Case, language: Language) -> String {
    let pick = |all: [String; 3]| all[language as usize].clone();
    if let Some(letters) = &case.names.alphabet {
        let all = letters.iter().map(|&it| language.quoted(&[it])).join(", ");
        return pick([
            format!("&String::from_iter(at.iter().map(|&i| [{all}][i as usize]))"),
            format!("text(at, {{{all}}})"),
            format!("''.join([{all}][i] for i in at)"),
        ]);
    }
    pick(
        match case.shape {
            Shape::Numbers(1) => ["at[0]"; 3],
            Shape::Numbers(_) => ["at[0], at[1]"; 3],
            Shape::List(0) => ["at", "at", "*at"],
            Shape::List(_) => ["at[0], &at[1..]", "at[0], At(at.begin() + 1, at.end())", "*at"],
            _ => [
                "&Vec::from_iter(at.chunks(2).map(|it| (it[0], it[1])))",
                "pairs(at)",
                "*zip(at[::2], at[1::2])",
            ],
        }
        .map(str::to_owned),
    )
}

/// Each prints `stop` for a deliberate panic or exception, and Rust `wrap` for an overflow.
const MAINS: [&str; 3] = [
    r#"fn main() {
        std::panic::set_hook(Box::new(|info| {
            println!("{}", if info.to_string().contains("overflow") { "wrap" } else { "stop" })
        }));
        for line in std::io::stdin().lines() {
            let call: Vec<u64> = line.unwrap().split(' ').map(|it| it.parse().unwrap()).collect();
            let _ = std::panic::catch_unwind(|| println!("{}", RULES[call[0] as usize](&call[2..])));
        }
    }
    const RULES: &[fn(&[u64]) -> i128] = &[@];"#,
    r#"#include <cstdio>
    #include <stdexcept>
    #include <string>
    #include <vector>
    using At = std::vector<long long>;
    auto pairs(const At& at) {
        std::vector<std::pair<long long, long long>> all;
        for (size_t i = 0; i < at.size(); i += 2) all.push_back({at[i], at[i + 1]});
        return all;
    }
    std::string text(const At& at, std::initializer_list<const char*> letters) {
        std::string all;
        for (auto i : at) all += letters.begin()[i];
        return all;
    }
    long long run(int rule, const At& at) { switch (rule) { @ } return 0; }
    int main() {
        for (int rule, length; scanf("%d %d", &rule, &length) == 2;) {
            At at(length);
            for (auto& number : at) if (scanf("%lld", &number) != 1) return 1;
            try { printf("%lld\n", run(rule, at)); } catch (std::overflow_error&) { puts("stop"); }
        }
    }"#,
    "import sys\nRULES = [@]\nfor line in sys.stdin:\n    rule, _, *at = map(int, line.split())\n    print(int(RULES[rule](at)))",
];

/// One program of all the cases. They share their helpers, which would take long to compile many times.
fn program(cases: &[Case], language: Language) -> String {
    let (mut parts, mut calls) = (Vec::new(), String::new());
    for (index, case) in cases.iter().enumerate() {
        let code = case.names.code(&case.tree, "value", case.is_condition, language);
        assert!(code.lines().all(|line| line.chars().count() <= 100), "{code}");
        let own = ["value(", "TABLE", "MEMBERS", " g(", "(g(", " h("];
        let code = own.iter().fold(code, |code, name| {
            let (before, name) = name.split_at(name.find(char::is_alphabetic).unwrap());
            let prefix = if name.ends_with('(') { "f" } else { "F" };
            code.replace(&format!("{before}{name}"), &format!("{before}{prefix}{index}_{name}"))
        });
        let separator = if language == Language::Python { "\n\n\n" } else { "\n\n" };
        parts.extend(code.split(separator).map(str::to_owned));
        let mut call = format!("f{index}_value({}", arguments(case, language));
        if !case.names.features.is_empty() {
            let keyword = if language == Language::Python { "extra=" } else { "" };
            call += &format!(", {keyword}{}", FEATURES[1]);
        }
        call += ")";
        calls += &match language {
            Language::Rust => format!("|at| {call}.into(),\n"),
            Language::Cpp => format!("case {index}: return {call};\n"),
            Language::Python => format!("lambda at: {call},\n"),
        };
    }
    format!(
        "{}\n{}",
        parts.iter().unique().join("\n"),
        MAINS[language as usize].replace('@', &calls)
    )
}

fn assert_code_agrees(language: Language, file: &str, commands: &[&str]) {
    let rng = &mut Rng::with_seed(0);
    let cases = cases(rng);
    let largest = if language == Language::Cpp { i64::MAX as u64 } else { u64::MAX };
    let (mut calls, mut expected) = (String::new(), Vec::new());
    for (index, case) in cases.iter().enumerate() {
        let least = if case.tree.ty().is_signed() { -i128::from(largest) } else { 0 };
        for _ in 0..40 {
            let numbers = position(rng, case, largest);
            let value = case.names.value(&case.tree, At::new(&numbers, &FEATURES));
            if let Some(value) = value.filter(|it| (least..=largest.into()).contains(it)) {
                calls += &format!(
                    "{}\n",
                    [index as u64, numbers.len() as u64].iter().chain(&numbers).format(" ")
                );
                expected.push((value.to_string(), numbers, case));
            }
        }
    }

    let folder = std::env::temp_dir().join(format!("sg-{file}-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(file), program(&cases, language)).unwrap();
    std::fs::write(folder.join("calls"), calls).unwrap();
    let mut printed = String::new();
    for command in commands {
        let (program, flags) = command.split_once(' ').unwrap_or((command, ""));
        let mut command =
            Command::new(if flags.is_empty() { folder.join(program) } else { program.into() });
        command.args(flags.split_whitespace()).current_dir(&folder);
        command.stdin(std::fs::File::open(folder.join("calls")).unwrap());
        let output = match command.output() {
            Err(error) if error.kind() == ErrorKind::NotFound && !flags.is_empty() => {
                // The test harness would hide an `eprintln!`.
                writeln!(stderr(), "Skipped the {language} of rules: there is no {program}")
                    .unwrap();
                return std::fs::remove_dir_all(folder).unwrap();
            }
            output => output.unwrap(),
        };
        assert!(
            output.status.success(),
            "in {}: {}",
            folder.display(),
            String::from_utf8_lossy(&output.stderr)
        );
        printed = String::from_utf8(output.stdout).unwrap();
    }
    std::fs::remove_dir_all(folder).unwrap();
    for (line, (answer, at, case)) in printed.lines().zip_eq(expected) {
        let code = || case.names.code(&case.tree, "value", case.is_condition, language);
        // C++ has one bit less than the tree for a part that may be of any size.
        let may_stop = language == Language::Cpp
            && at.iter().any(|&it| it > 1 << 30)
            && code().contains("checked_");
        assert!(
            line == answer || (line == "stop" && may_stop),
            "{line} for {answer} at {at:?}:\n{}",
            code()
        );
    }
}

#[test]
fn the_rust_of_a_tree_is_exact() {
    assert_code_agrees(
        Language::Rust,
        "main.rs",
        &["rustc --edition=2021 -Dwarnings main.rs", "main"],
    );
}

#[test]
fn the_cpp_of_a_tree_is_exact() {
    let build = "c++ -std=c++17 -Wall -Wextra -Werror -fsanitize=undefined -fno-sanitize-recover main.cpp -o main";
    assert_code_agrees(Language::Cpp, "main.cpp", &[build, "main"]);
}

#[test]
fn the_python_of_a_tree_is_exact() {
    assert_code_agrees(Language::Python, "main.py", &["python3 -W error main.py"]);
}

#[test]
fn a_simplified_tree_has_the_same_value() {
    let rng = &mut Rng::with_seed(0);
    for tree in (0..1500).flat_map(|_| random_trees(rng)).filter(|it| it.1).collect_vec() {
        let (simple, case) = (tree.0.simplified(), case(Shape::Numbers(2), tree));
        for (a, b) in (0..7).cartesian_product(0..7) {
            let words = || [&case.tree, &simple].map(|it| it.words().text);
            assert_eq!(case.tree.on(&[a, b]), simple.on(&[a, b]), "at {a}, {b}: {:?}", words());
        }
    }
}

#[test]
fn a_simplified_tree_reads_as_an_editorial_does() {
    use Binary::*;
    use {Comparison::*, Unary::*};
    let [a, b, c] = [0, 1, 2].map(|at| move || Expr::variable(Variable::Parameter(at)));
    let number = |number: u8| Expr::number(number);
    let by_case = Choice::of([[Parity::Odd.of(a()), number(1)]], Xor.of(b(), c()));
    for (term, value, words) in [
        (Min.of(Remainder.of(a(), Add.of(b(), number(1))), number(1)), 0, "a mod (b + 1) = 0"),
        (Excess.of(a(), b()), 1, "a = b + 1"),
        (Divide.of(c(), Max.of(a(), number(1))), 0, "c < a"),
        (
            Min.of(Min.of(a(), b()), Multiply.of(Multiply.of(c(), number(2)), number(2))),
            9,
            "min(a, b, c * 4) = 9",
        ),
        (Xor.of(Xor.of(b(), c()), a()), 0, "a xor b xor c = 0"),
        (Multiply.of(a(), Distance.of(b(), c())), 0, "a = 0 or b = c"),
        (Max.of(a(), Remainder.of(b(), number(2))), 0, "a = 0 and b is even"),
        (PrimeFactors.of(a()), 1, "a is prime"),
        (SetBits.of(Add.of(a(), b())), 1, "a + b is a power of 2"),
        (TrailingZeros.of(a()), 0, "a is odd"),
        (by_case, 0, "a is even and b = c"),
        (And.of(Remainder.of(a(), number(7)), number(5)), 0, "a mod 7 is 0 or 2"),
    ] {
        let rule = Equal.of(term, number(value));
        assert_eq!(rule.simplified().unguarded().phrased().text, words);
    }

    let [even, odd] = [Parity::Even, Parity::Odd].map(|parity| move |it| parity.of(it));
    let rest = || Remainder.of(a(), c());
    for (rule, words) in [
        (
            AtMost.of(Multiply.of(b(), Remainder.of(a(), number(2))), number(1)),
            "a is even or b <= 1",
        ),
        (Greater.of(Divide.of(a(), b()), number(1)), "a >= 2 * b"),
        (odd(Multiply.of(a(), b())), "a is odd and b is odd"),
        (odd(Excess.of(a(), number(1))), "a is even and not 0"),
        (even(Excess.of(a(), number(1))), "a is odd or 0"),
        (even(Divide.of(a(), number(2))), "a mod 4 < 2"),
        (Connective::Differ.of(even(a()), odd(b())), "a and b have the same parity"),
        (Connective::Differ.of(odd(a()), odd(b())), "a and b have different parities"),
        (
            Connective::And.of(AtMost.of(rest(), b()), Unequal.of(rest(), number(0))),
            "0 < a mod c <= b",
        ),
        (Greater.of(LowestBit.of(a()), b()), "b < the lowest set bit of a"),
        (AtLeast.of(PrimeFactors.of(a()), number(3)), "a has at least 3 prime factors"),
        (Choice::of([[Unequal.of(a(), b()), c()]], number(1)), "if a = b: 1; otherwise, c"),
    ] {
        assert_eq!(rule.simplified().phrased().text, words);
    }
}

#[test]
fn the_commonest_rules_have_plain_code() {
    let bash = Table::of(crate::small::pairs(1..=30_u64, 1..=9_u64), |&(a, b)| a % (b + 1) > 0);
    assert_eq!(
        bash.guess().losing().unwrap().code(Language::Cpp),
        "bool is_lost(long long a, long long b) {\n    return a % (b + 1ULL) == 0;\n}\n"
    );
    let halves = Table::of(0..64_u64, |&n| n >> (n.trailing_ones() + 1)).named(&["heap"]);
    assert!(halves.guess().values().unwrap().code(Language::Python).lines().eq([
        "def value(heap):",
        "    if heap % 2 == 0:",
        "        return heap // 2",
        "    return value(heap // 2)",
    ]));
}
