//! Files as contestants write them. Each states the game in which a move takes one or two stones.

use super::Rules;
use serde_json::json;

#[track_caller]
fn check(rules: &Rules) {
    assert_eq!(rules.json("values -n 7")["losing"], json!([0, 3, 6]));
}

fn as_windows_saves(source: &str) -> String {
    format!("\u{FEFF}{}", source.replace('\n', "\r\n"))
}

#[test]
fn a_python_solution_is_loaded_without_its_input_and_its_main() {
    let source = "\
from __future__ import annotations
import sys, threading
from functools import lru_cache
from amounts import AMOUNTS
input = sys.stdin.readline
cases = int(input())
rest = open(0).read().split()

@lru_cache(maxsize=None)
def answer(n: int, depth: NotDefined = 0) -> bool:
    print('at', n, '石')
    return any(not answer(n - k, depth + 1) for k in AMOUNTS if k <= n)

def main():
    raise AssertionError

for _ in range(cases):
    print(answer(int(input())))
main()
thread = threading.Thread(target=main)
thread.start()
if __name__ == '__main__':
    main()";
    let rules = Rules::new("my règles.py", &as_windows_saves(source));
    rules.write("amounts.py", "AMOUNTS = [1, 2]");
    check(&rules);
    assert_eq!(fs_err::read_dir(rules.folder.path()).unwrap().count(), 2);
}

#[test]
fn a_cached_generator_lists_its_moves_every_time() {
    let source = "import functools\n@functools.lru_cache(None)\n\
        def moves(n):\n\tyield n - 1\n\tyield n - 2";
    let advice = Rules::new("game.py", source).json("move 5");
    assert_eq!(advice["moves"], json!([{"heap": 0, "leaves": [3]}]));
}

#[test]
fn a_rust_solution_is_built_without_its_main_and_again_when_a_module_changes() {
    let source = r#"//! Stones.
#![deny(warnings)]
use proconio::{fastout, input};
mod amounts;
use amounts::AMOUNTS;

#[fastout]
fn main() {
    input! { n: u64 }
    println!("é{:?}", moves(&n)); } pub fn moves(&heap: &u64) -> Vec<u64> {
    println!("at {}", dbg!(heap));
    AMOUNTS.iter().filter_map(|&k| heap.checked_sub(k)).collect()
}"#;
    let rules = Rules::new("my règles.rs", &as_windows_saves(source));
    rules.write("amounts.rs", "pub const AMOUNTS: [u64; 2] = [1, 2];");
    check(&rules);
    rules.write("amounts.rs", "pub const AMOUNTS: [u64; 2] = [1, 3];");
    assert_eq!(rules.json("values -n 5")["losing"], json!([0, 2, 4]));
    assert_eq!(fs_err::read_dir(rules.folder.path()).unwrap().count(), 2);
}

#[test]
fn the_moves_of_a_project_may_list_parts() {
    let source = "pub fn moves(&heap: &u64) -> Vec<[u64; 2]> {
        (heap.saturating_sub(2)..heap).map(|left| [left, 0]).collect()
    }";
    check(&Rules::new("rules.rs", source));
}

#[test]
fn a_cpp_solution_keeps_its_macros_and_its_main_is_not_run() {
    let source = r#"#pragma GCC optimize("O2")
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define rep(i, a, b) \
    for (int i = (a); i <= (b); i++)
#define add(x) x
int n, memo[100];
int ready = (memset(memo, -1, sizeof memo), 0);
bool answer(int n, bool is_first = true);
// bool moves(int n) {
bool answer(int n, bool is_first) {
    cout << "at " << n << endl, printf("}\n");
    if (memo[n] != -1) return memo[n];
    rep(k, 1, min(n, 2LL)) if (!answer(n - k, !is_first)) return memo[n] = 1;
    return memo[n] = 0;
}
signed main() { cin >> n; abort(); }"#;
    let rules = Rules::new("my règles.cpp", &as_windows_saves(source));
    check(&rules);
    rules.assert_refuses("move 101", &["`answer` of my règles.cpp failed at 101", "out of bounds"]);
    assert_eq!(fs_err::read_dir(rules.folder.path()).unwrap().count(), 1);
}
