//! `Table`: any positions, their groups, and claims.

use super::rust;
use sg_core::{Nimber, bash, nim};
use sg_study::pattern::Table;
use sg_study::small;
use std::panic::{UnwindSafe, catch_unwind};

fn assert_panics<T>(expected: &str, action: impl FnOnce() -> T + UnwindSafe) {
    let payload = catch_unwind(action).err().expect("it should panic");
    let message = payload.downcast_ref::<String>().map(String::as_str);
    let message = message.or(payload.downcast_ref::<&str>().copied()).unwrap();
    assert!(message.contains(expected), "{message}");
}

#[test]
fn the_order_of_the_positions_does_not_matter() {
    let heaps = (0..60).map(|n| n * 7 % 60 + 5).chain([9, 9]);
    let table = Table::of(heaps, |&n| bash::value(n, 3));
    assert_eq!(rust(&table.guess()), [Some("n % 4"), Some("n % 4 == 0")]);

    let pairs = (1..=8).flat_map(|b| (0..=30).rev().map(move |a| [a, b]));
    let table = Table::of(pairs, |&[a, b]| bash::value(a, b));
    assert_eq!(table.guess().values().unwrap().description(), "a mod (b + 1)");
}

#[test]
fn each_kind_of_position_prints_as_its_numbers() {
    assert_eq!(Table::of([(1_u8, 2_i64, true)], |_| -5_i8).to_string(), "1 2 1 : -5");
    assert_eq!(Table::of([vec![2], vec![]], |list| list.len()).to_string(), ": 0\n2 : 1");
    assert_eq!(Table::of([u64::MAX], |&n| n).to_string(), format!("{0} : {0}", u64::MAX));
    assert_eq!(Table::of(["90"], |_| Nimber(3)).to_string(), "9 0 : 3  # \"90\"");
    assert_eq!(Table::of(["z9", "a"], |_| true).to_string(), "1 : N  # \"a\"\n2 0 : N  # \"z9\"");
    let trees = Table::of(small::trees([3]), |_| false)
        .feature("degree", |tree| tree.children(0).len())
        .feature("is_deep", |tree| tree.depth(2) == 2);
    assert_eq!(
        trees.to_string(),
        "((())) : P  # degree = 1, is_deep = 1\n(()()) : P  # degree = 2, is_deep = 0"
    );
}

#[test]
fn long_groups_are_wrapped_and_lose_nothing() {
    let text = Table::of(0..300, |n| n % 2 == 1).losing().to_string();
    assert!(text.lines().all(|line| line.len() <= 100));
    let listed = text.strip_prefix("150 of 300 lost:").unwrap().split_whitespace();
    assert!(listed.map(|word| word.parse::<u32>().unwrap()).eq((0..300).step_by(2)));
}

#[test]
fn a_counterexample_is_the_shortest_and_then_the_lightest() {
    let lists = [vec![1, 1, 1], vec![1, 9], vec![3, 2], vec![2, 3], vec![4, 4]];
    let table = Table::of(lists, |heaps| nim::value(heaps));
    assert_eq!(
        table.check(|_| false).to_string(),
        "The claim fails for 4 of 5 positions. The least is [2, 3]: the table has 1, and the claim P."
    );
    assert_eq!(table.check(|heaps| heaps[0] ^ heaps[1]).counterexample(), Some(&vec![1, 1, 1]));
    assert_eq!(table.check(|heaps| heaps != &[4, 4]).counterexample(), None);

    let opaque = Table::of_any([Some(9), None, Some(1)], |_| -1);
    assert_eq!(opaque.check(|_| 1).counterexample(), Some(&Some(9)));
}

#[test]
fn misuse_is_named() {
    let table = || Table::of(0..3, |&n| n);
    assert_panics("unlike (1, -2)", || Table::of([(1, -2)], |_| true));
    assert_panics("the position 7 has two entries, P and N", || {
        let mut entries = [false, true].into_iter();
        Table::of([7, 7], |_| entries.next().unwrap())
    });
    assert_panics("below 2^127", || Table::of([0], |_| u128::MAX));
    assert_panics("is a score", || table().losing().to_string());
    assert_panics("is a score", || table().check(|_| true).to_string());
    assert_panics("is a score", || table().outcomes());
    assert_panics("two numbers", || table().grid().to_string());
    assert_panics("has 1 parts", || table().named(&["x", "y"]));
    assert_panics("cannot be called", || table().named(&["fn"]));
    assert_panics("cannot be called", || table().named(&["size"]).feature("size", |_| 0));
    assert_panics("at least 1", || table().guess_with_effort(0));
    assert_panics("the feature less of 0 is not from 0", || table().feature("less", |n| n - 1));
    for name in ["", "2nd", "two words", "x); panic!(", "_", "match", "gen", "n", "heaps", "old"] {
        assert_panics("cannot be called", || table().feature("old", |_| 0).feature(name, |_| 0));
    }
}
