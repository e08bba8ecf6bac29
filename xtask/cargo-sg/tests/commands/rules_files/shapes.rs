//! Each shape of position and each function, in all three languages, against a known formula.

use super::Rules;
use serde_json::Value;

/// Holds each language's table of `count` positions to `entry`. Where it has only winners, a win is 1.
fn check(sources: [&str; 3], bound: u64, count: usize, entry: impl Fn(&[i64]) -> i64) {
    for (name, source) in ["game.py", "game.rs", "game.cpp"].into_iter().zip(sources) {
        let table = Rules::new(name, source).json(&format!("values -n {bound}"));
        let positions = table["positions"].as_array().unwrap();
        assert_eq!(positions.len(), count, "{name}");
        for (index, position) in positions.iter().enumerate() {
            let found = match &table["values"] {
                Value::Null => (!table["losing"].as_array().unwrap().contains(position)).into(),
                values => values[index].as_i64().unwrap(),
            };
            let numbers = match position {
                Value::String(text) => text.bytes().map(i64::from).collect(),
                Value::Number(number) => vec![number.as_i64().unwrap()],
                _ => serde_json::from_value(position.clone()).unwrap(),
            };
            assert_eq!(found, entry(&numbers), "{name} at {position}");
        }
    }
}

fn xor(values: impl Iterator<Item = i64>) -> i64 {
    values.fold(0, |sum, value| sum ^ value)
}

#[test]
fn one_number_splits() {
    let python = "
def splits(n):
    for rest in (n - 1, n - 2):
        for left in range(rest + 1):
            yield left, rest - left";
    let rust = "
fn splits(n: i32) -> impl Iterator<Item = [i32; 2]> {
    (n - 2..n).flat_map(|rest| (0..=rest).map(move |left| [left, rest - left]))
}";
    let cpp = "
#include <vector>
std::vector<std::vector<short>> splits(short n) {
    std::vector<std::vector<short>> all;
    for (short rest = n - 2; rest < n; rest++)
        for (short left = 0; left <= rest; left++) all.push_back({left, short(rest - left)});
    return all;
}";
    // Kayles (OEIS A002186)
    let values = [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4];
    check([python, rust, cpp], 12, 13, |it| values[it[0] as usize]);
}

#[test]
fn two_numbers_move_within_legal() {
    // A rook goes left or down, and may not rest on an odd file. A move below zero is no move.
    let python = "
def legal(a, b): return a % 2 == 0
def moves(a, b): return {(x, b) for x in range(a)} | {(a, y) for y in range(-1, b)}";
    let rust = "
pub fn legal(&(a, _): &(u64, u64)) -> bool { a % 2 == 0 }
pub fn moves(&(a, b): &(u64, u64)) -> Vec<(u64, u64)> {
    (0..a).map(|x| (x, b)).chain((0..b).map(|y| (a, y))).collect()
}";
    let cpp = "
#include <vector>
bool legal(int a, int) { return a % 2 == 0; }
auto moves(const int &a, long b) {
    std::vector<std::pair<int, long>> all;
    for (int x = 0; x < a; x++) all.emplace_back(x, b);
    for (int y = -1; y < b; y++) all.emplace_back(a, y);
    return all;
}";
    check([python, rust, cpp], 7, 4 * 8, |it| (it[0] / 2) ^ it[1]);
}

#[test]
fn a_list_scores() {
    // The mover takes the coin at either end.
    let python = "
def scores(*row):
    return [(row[0], row[1:]), (row[-1], row[:-1])] if row else []";
    let rust = "
fn scores(row: &[u8]) -> Vec<(i64, Vec<u8>)> {
    let ends = row.split_first().into_iter().chain(row.split_last());
    ends.map(|(&coin, rest)| (coin.into(), rest.to_vec())).collect()
}";
    let cpp = "
#include <vector>
using Row = std::vector<unsigned>;
std::vector<std::pair<int, Row>> scores(Row &row) {
    if (row.empty()) return {};
    return {{row[0], Row(row.begin() + 1, row.end())}, {row.back(), Row(row.begin(), row.end() - 1)}};
}";
    fn lead(row: &[i64]) -> i64 {
        let Some(last) = row.len().checked_sub(1) else { return 0 };
        (row[0] - lead(&row[1..])).max(row[last] - lead(&row[..last]))
    }
    check([python, rust, cpp], 3, 1 + 4 + 16 + 64 + 256, lead);
}

#[test]
fn a_parameter_and_a_list_move() {
    // A move takes up to k stones from one heap.
    let python = "
def moves(k, *heaps):
    for i, heap in enumerate(heaps):
        for taken in range(1, min(k, heap) + 1):
            yield (k, *heaps[:i], heap - taken, *heaps[i + 1:])";
    let rust = "
fn moves((k, heaps): &(usize, Vec<usize>)) -> Vec<(usize, Vec<usize>)> {
    let mut all = Vec::new();
    for (i, &heap) in heaps.iter().enumerate() {
        for taken in 1..=heap.min(*k) {
            all.push((*k, [&heaps[..i], &[heap - taken], &heaps[i + 1..]].concat()));
        }
    }
    all
}";
    let cpp = "
#include <vector>
using namespace std;
vector<pair<int, vector<int>>> moves(int k, const vector<int> &heaps) {
    vector<pair<int, vector<int>>> all;
    for (size_t i = 0; i < heaps.size(); i++)
        for (int taken = 1; taken <= k; taken++) all.push_back({k, heaps}), all.back().second[i] -= taken;
    return all;
}";
    let value = |it: &[i64]| xor(it[1..].iter().map(|heap| heap % (it[0] + 1)));
    check([python, rust, cpp], 3, 4 + 16 + 64 + 256, value);
}

#[test]
fn a_list_of_pairs_has_an_answer() {
    // A move raises the first number of a pair, but not past the second.
    let python = "
def answer(*pairs: 'tuple[int, int]'):
    return any(not answer(*pairs[:i], (x, b), *pairs[i + 1:])
               for i, (a, b) in enumerate(pairs) for x in range(a + 1, b + 1))";
    let rust = "
fn answer(pairs: Vec<(u32, u32)>) -> bool {
    pairs.iter().enumerate().any(|(i, &(a, b))| {
        (a + 1..=b).any(|x| !answer([&pairs[..i], &[(x, b)], &pairs[i + 1..]].concat()))
    })
}";
    let cpp = "
#include <vector>
bool answer(std::vector<std::pair<int, int>> pairs, int depth = 0) {
    for (auto &[a, b] : pairs) {
        int start = a;
        while (++a <= b) if (!answer(pairs, depth + 1)) return true;
        a = start;
    }
    return false;
}";
    let wins = |it: &[i64]| (xor(it.chunks(2).map(|it| (it[1] - it[0]).max(0))) != 0).into();
    check([python, rust, cpp], 3, 1 + 16 + 256, wins);
}

#[test]
fn a_string_moves() {
    // A move turns a head to a tail, and may turn one coin before it.
    let python = "
ALPHABET = 'TH'
def turn(s, i): return s[:i] + 'TH'[s[i] == 'T'] + s[i + 1:]
def moves(s: str):
    heads = [(i, turn(s, i)) for i in range(len(s)) if s[i] == 'H']
    return [t for _, t in heads] + [turn(t, j) for i, t in heads for j in range(i)]";
    let rust = r#"
const ALPHABET: &str = "TH";
fn turn(s: &str, i: usize) -> String {
    [&s[..i], if &s[i..=i] == "T" { "H" } else { "T" }, &s[i + 1..]].concat()
}
fn moves(s: &str) -> Vec<String> {
    let heads = s.match_indices('H').map(|(i, _)| (i, turn(s, i)));
    heads.flat_map(|(i, t)| (0..=i).map(move |j| if j < i { turn(&t, j) } else { t.clone() })).collect()
}"#;
    let cpp = r#"
#include <string>
#include <vector>
const std::string ALPHABET = "TH";
std::string turn(std::string s, size_t i) { return s[i] ^= 'T' ^ 'H', s; }
std::vector<std::string> moves(const std::string &s) {
    std::vector<std::string> all;
    for (size_t i = 0; i < s.size(); i++)
        for (size_t j = 0; s[i] == 'H' && j <= i; j++) all.push_back(j < i ? turn(turn(s, i), j) : turn(s, i));
    return all;
}"#;
    let value =
        |it: &[i64]| xor((1..).zip(it).filter(|it| *it.1 == i64::from(b'H')).map(|it| it.0));
    check([python, rust, cpp], 5, 63, value);
}
