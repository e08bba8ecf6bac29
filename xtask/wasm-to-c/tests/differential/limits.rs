//! Modules past the sizes that C89 promises for one construct.

use crate::{COMPILERS, assert_same};
use itertools::Itertools;
use wasmi::Val;

pub fn assert_within_c89(source: &str) {
    assert!(source.is_ascii());
    assert!(!source.contains("??"), "a trigraph may follow");
    for line in source.lines().filter(|line| !line.starts_with("data(")) {
        let depth = |opening, closing| {
            let steps = line.chars().map(|it| i32::from(it == opening) - i32::from(it == closing));
            steps.fold((0, 0), |(now, most), step| (now + step, most.max(now + step))).1
        };
        assert!(depth('(', ')') <= 31 && depth('{', '}') <= 6, "{line}");
    }
    assert!(source.lines().all(|line| line.len() <= 509));
    // The host's own is the only one with spaces.
    for switch in source.split("switch(").skip(1) {
        assert!(switch.split('}').next().unwrap().matches("case ").count() <= 257);
    }
}

fn check(what: &str, fields: &str, arguments: impl IntoIterator<Item = i32>) -> Vec<String> {
    let wasm =
        wat::parse_str(format!(r#"(module (memory (export "memory") 1) {fields})"#)).unwrap();
    let calls = arguments.into_iter().map(|it| ("f".to_owned(), vec![Val::I32(it)])).collect_vec();
    assert_same(what, &wasm, &calls, &COMPILERS)
}

fn function(body: &str) -> String {
    format!(r#"(func (export "f") (param i32) (result i32) {body})"#)
}

#[test]
fn a_deep_expression_is_cut_up() {
    let steps = "i32.const 3 i32.add i32.const 5 i32.mul i32.clz i32.load8_s local.get 0 i32.xor ";
    check("left", &function(&format!("local.get 0 {}", steps.repeat(100))), [0, 7, -1]);
    let to_the_right = "local.get 0 ".repeat(301) + &"i32.sub i32.rotl i32.mul ".repeat(100);
    check("right", &function(&to_the_right), [3, 7, -1]);
}

#[test]
fn a_wide_branch_table_in_deep_blocks() {
    let ends = (0..600).map(|block| format!("end i32.const {block} return ")).join("");
    let body =
        format!("{} local.get 0 br_table {} {ends}", "block ".repeat(600), (0..600).join(" "));
    let lines = check("br_table", &function(&body), [0, 255, 256, 257, 598, 599, 600, -1]);
    assert_eq!(lines[..8], ["0", "255", "256", "257", "598", "599", "599", "599"]);
}

#[test]
fn a_wide_table_of_functions() {
    let functions = (0..600).map(|it| format!("(func (result i32) i32.const {it})")).join("");
    let fields = format!(
        "{functions} (func) (table 700 funcref) (elem (i32.const 1) {}) {}",
        (0..=600).join(" "),
        function("local.get 0 call_indirect (result i32)")
    );
    let lines = check("call_indirect", &fields, [1, 300, 600, 0, 601, 650, 700, -1]);
    assert_eq!(lines[..3], ["0", "299", "599"]);
    assert_eq!(lines[3..8], ["bad indirect call"; 5]);
}

#[test]
fn data_of_every_byte_before_every_awkward_one() {
    let pairs = (0..=255_u8).cartesian_product(*b"\x00079a?/\\\"\n\xFF");
    let text = pairs.map(|(first, second)| format!("\\{first:02x}\\{second:02x}")).join("");
    let zeros = "\\00".repeat(300);
    let fields = format!(
        r#"(data (i32.const 5) "{text}??/{zeros}x") (data (i32.const 9) "{zeros}y") {}"#,
        function("local.get 0 i32.load")
    );
    check("data", &fields, [0, 400, 65532, 65533, -1]);
}

#[test]
fn memory_grows_zeroed_and_no_further_than_its_maximum() {
    let text = r#"(module (memory (export "memory") 1 40) (func (export "f") (param i32) (result i32)
        (i32.store (i32.sub (i32.shl (memory.size) (i32.const 16)) (i32.const 4)) (i32.const -1))
        (memory.grow (local.get 0))))"#;
    let calls = [0, 1, 1, 30, 8, -1, 7, 1].map(|pages| ("f".to_owned(), vec![Val::I32(pages)]));
    let lines = assert_same("grow", &wat::parse_str(text).unwrap(), &calls, &COMPILERS);
    let refused = "4294967295";
    assert_eq!(lines[..8], ["1", "1", "2", "3", refused, refused, "33", refused]);
}

#[test]
fn an_address_or_a_slot_of_64_bits_is_not_cut_short() {
    let text = r#"(module (memory (export "memory") i64 1 2) (data (i64.const 8) "*")
        (table i64 2 funcref) (elem (i64.const 1) 0) (func (result i64) i64.const 7)
        (func (export "load") (param i64) (result i64) (i64.load offset=4 (local.get 0)))
        (func (export "call") (param i64) (result i64) (call_indirect (result i64) (local.get 0)))
        (func (export "grow") (param i64) (result i64) (memory.grow (local.get 0))))"#;
    let calls = [("load", 4), ("call", 1), ("grow", 1)].into_iter().flat_map(|(name, small)| {
        [small + (1 << 32), -4, small].map(|it| (name.to_owned(), vec![Val::I64(it)]))
    });
    let lines =
        assert_same("wide", &wat::parse_str(text).unwrap(), &calls.collect_vec(), &COMPILERS);
    assert_eq!([&lines[2], &lines[5], &lines[8]], ["42", "7", "1"]);
}
