//! Code whose meaning a hasty reading would get wrong. A case's line that must be named has a `!!`.

use super::far_deadline;
use crate::proof::read::Source;
use sg_study::pattern::Language::{self, Python, Rust};

const IN_PYTHON: &[&str] = &[
    // A value is carried between turns, or out of a loop.
    "def moves(n):\n m = n\n for k in range(3):\n  m -= k!!\n  yield m",
    "def moves(n):\n m = n\n for k in range(3):\n  yield m!!\n  m = k",
    "def moves(n):\n k = 1\n for k in range(n): pass\n yield n - k!!",
    "def moves(n):\n out = []\n for k in range(n):\n  if k not in out: out.append(k)!!\n return out",
    "def moves(n):\n return [k for k in (1, 2) for j in (1, 2) for k in range(k)]!!",
    // A loop stops early.
    "def moves(n):\n for k in range(n):\n  if k > 9: break!!\n  yield k",
    "def moves(n):\n for k in range(n):\n  if k > 9: return!!\n  yield k",
    "def moves(n):\n while n > 0:!!\n  n -= 1\n  yield n",
    // A generator runs late or only once, and a list may have two names.
    "def moves(n):\n left = (n - k for k in (1, 2))!!\n n = 0\n return left",
    "def moves(n):\n for m in (n - k for k in (1, 2)):!!\n  n = 0\n  yield m",
    "def moves(n):\n f = [lambda: k for k in (1, 2)]\n return [n - g() for g in f]!!",
    "def moves(n):\n a = []\n b = a\n b.append(0)!!\n return a",
    "def add(a):\n a += [0]!!\n return a\ndef moves(n):\n a = []\n b = add(a)\n return a",
    // A name means something else.
    "def min(a, b): return a!!\ndef moves(n): return range(min(n, 3))",
    "def moves(n):\n min = max\n return range(min(n, 3))!!",
    "from math import *!!\ndef moves(n): return range(n)",
    "from numpy import abs!!\ndef moves(n): return range(abs(n))",
    "K = 1\ndef moves(n): return [n - K]\nK = 2!!",
    "def moves(n): return [n - 1]\ndef moves(n): return [n - 2]!!",
    "K = 1\ndef claim(n):\n global K!!\n K = 2\ndef moves(n): return [n - K]",
    "S = [1]\nS.append(2)!!\ndef moves(n): return [n - k for k in S]",
    "S = [1]\ndef f():\n T = S\n T.append(2)!!\n return 0\nX = f()\ndef moves(n): return S",
    "def twice(f): return f\n@twice!!\ndef moves(n): return [n - 1]",
    "def moves(n, seen=[]): return [n - 1]!!",
    "def legal(p: list[int]): return p != 5!!\ndef moves(n): return [n - 1]",
    // Other arithmetic, and recursion.
    "def moves(n): return [int(n / 2)]!!",
    "def moves(n): return [2 ** n]!!",
    "def moves(n): return [n - 1] if n is 3 else []!!",
    "def moves(n): return [n - 1] + moves(n - 1) if n else []!!",
];

const IN_RUST: &[&str] = &[
    "fn moves(n: u64) -> Vec<u64> { let mut m = n;\n(0..3).map(|k| { m -= k; m }).collect() }!!",
    "fn moves(n: u64) -> Vec<u64> { let mut v = vec![];\nfor k in 0..n { if k > 9 { break }!!\nv.push(k) } v }",
    "fn moves(n: u64) -> Vec<u64> {\nfor k in 0..n { if k > 9 { return vec![k] } }!!\nvec![] }",
    "fn moves(n: u64) -> Vec<u64> { let mut v = vec![];\nfor k in 0..n { if v.is_empty() { v.push(k) } } v }!!",
    "fn moves(n: u64) -> Vec<u64> {\n(0..n).take(3).collect() }!!",
    "fn moves(n: u64) -> Vec<u64> {\n(0..n).rev().step_by(2).collect() }!!",
    "fn moves(n: u64) -> Vec<u64> {\nvec![n.wrapping_sub(1)] }!!",
    "fn moves(n: u64) -> Vec<u64> {\nvec![!n] }!!",
    "fn moves(n: u64) -> Vec<u64> {\nvec![(n as f64 / 2.0) as u64] }!!",
    "fn moves(n: u64) -> Option<u64> {\nlet all: Option<Vec<u64>> = [1, 2].iter().map(|&k| n.checked_sub(k)).collect(); None }!!",
    "fn moves(n: u64) -> Vec<u64> {\nif [3, 1].binary_search(&n).is_ok() { vec![0] } else { vec![] } }!!",
    "fn moves(n: u64) -> Vec<u64> { let mut v = vec![];\n#[cfg(windows)] v.push(0);!!\nv }",
    "#[cfg(windows)] fn legal(n: u64) -> bool { n < 9 }!!\nfn moves(n: u64) -> Vec<u64> { vec![] }",
    "fn moves(n: u64) -> Vec<u64> {\nfn legal(n: u64) -> bool { n < 9 }!!\nvec![] }",
    "macro_rules! vec { ($x:expr) => { Vec::new() } }!!\nfn moves(n: u64) -> Vec<u64> { vec![n] }",
    "trait T { fn min(self, _: u64) -> u64; }!!\nfn moves(n: u64) -> Vec<u64> { vec![n.min(1)] }",
    "use std::cmp::max as min;!!\nfn moves(n: u64) -> Vec<u64> { vec![min(n, 1)] }",
    "type u64 = u8;!!\nfn moves(n: u64) -> Vec<u64> { vec![n] }",
    "static mut K: u64 = 1;!!\nfn moves(n: u64) -> Vec<u64> { vec![n] }",
];

fn check(cases: &[&str], language: Language) {
    for case in cases {
        let line = 1 + case.lines().position(|line| line.contains("!!")).unwrap();
        let source = Source::parse(&case.replace("!!", ""), language, far_deadline());
        let refusal = source.and_then(|source| Ok(source.game(1, false)?)).err().expect(case);
        assert!(refusal.to_string().starts_with(&format!("line {line} has ")), "{refusal}\n{case}");
    }
}

#[test]
fn python_that_is_not_understood_is_named_with_its_line() {
    check(IN_PYTHON, Python);
}

#[test]
fn rust_that_is_not_understood_is_named_with_its_line() {
    check(IN_RUST, Rust);
}

#[test]
fn code_that_grows_without_measure_is_refused() {
    let doubling = "let n = (n + n % 3).min(n * n);\n".repeat(40);
    let lists = "let v: Vec<u64> = v.iter().chain(&v).copied().collect();\n".repeat(40);
    for body in [doubling, lists, format!("let n = {}n;", "n + ".repeat(300))] {
        let code = format!("fn moves(n: u64) -> Vec<u64> {{ let v = vec![n]; {body} vec![n] }}");
        let refusal = super::parse(&code, Rust).game(1, false).err().unwrap();
        assert!(refusal.what.ends_with("of this size"), "{refusal}");
    }
}
