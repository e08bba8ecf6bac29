//! Every integer operator on awkward values, with each kind of operand that the translator tells apart.

use crate::{COMPILERS, Call, assert_same};
use itertools::{Itertools, iproduct};
use wasmi::Val;

pub const ARITHMETIC: &str =
    "add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u rotl rotr";
pub const COMPARISONS: &str = "eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u";

pub const AWKWARD: [i64; 14] = {
    let [least, most] = [i32::MIN as i64, i32::MAX as i64];
    [0, 1, -1, 2, -7, 31, 32, 65, 0x8080, most, least, 1 << 32, i64::MAX, i64::MIN]
};

fn value(ty: &str, number: i64) -> Val {
    if ty == "i32" { Val::I32(number as i32) } else { Val::I64(number) }
}

/// A variable, expressions that C sees as signed, and constants.
fn operands(ty: &str, local: u32) -> Vec<String> {
    let variable = format!("(local.get {local})");
    let signed = format!("({ty}.shr_s {variable} ({ty}.const 0))");
    let narrow = format!("({ty}.extend8_s {variable})");
    let least = if ty == "i32" { i32::MIN.into() } else { i64::MIN };
    let constants = [0, -1, -7, 33, i32::MAX.into(), least].map(|it| format!("({ty}.const {it})"));
    [variable, signed, narrow].into_iter().chain(constants).collect()
}

/// Each body takes two values of `ty`, and gives an `i64`.
fn check(ty: &str, bodies: &[String]) {
    let define = |(index, body)| {
        format!(r#"(func (export "{index}") (param {ty} {ty}) (result i64) {body})"#)
    };
    let functions = bodies.iter().enumerate().map(define).join("");
    let data =
        r#"(memory (export "memory") 1) (data (i32.const 0) "\01\80\ff\7f\80\00\fe\81\93\11")"#;
    let wasm = wat::parse_str(format!("(module {data} {functions})")).unwrap();
    let calls_of = |(index, body): (usize, &String)| {
        let values = |local| if body.contains(local) { &AWKWARD[..] } else { &AWKWARD[..1] };
        iproduct!(values("get 0"), values("get 1"))
            .map(move |(&a, &b)| (index.to_string(), vec![value(ty, a), value(ty, b)]))
    };
    let calls: Vec<Call> = bodies.iter().enumerate().flat_map(calls_of).collect();
    assert_same(ty, &wasm, &calls, &COMPILERS);
}

fn widened(ty: &str, body: String) -> String {
    if ty == "i32" { format!("(i64.extend_i32_u {body})") } else { body }
}

fn check_binary(ty: &str, names: &str, result: &str) {
    let bodies = iproduct!(names.split(' '), operands(ty, 0), operands(ty, 1))
        .map(|(name, left, right)| widened(result, format!("({ty}.{name} {left} {right})")));
    check(ty, &bodies.collect_vec());
}

#[test]
fn arithmetic_in_32_bits() {
    check_binary("i32", ARITHMETIC, "i32");
}

#[test]
fn arithmetic_in_64_bits() {
    check_binary("i64", ARITHMETIC, "i64");
}

#[test]
fn comparisons() {
    check_binary("i32", COMPARISONS, "i32");
    check_binary("i64", COMPARISONS, "i32");
}

#[test]
fn counts_and_conversions() {
    for ty in ["i32", "i64"] {
        let mut operators = ["clz", "ctz", "popcnt", "extend8_s", "extend16_s"]
            .map(|name| (format!("{ty}.{name}"), ty))
            .to_vec();
        operators.push((format!("{ty}.eqz"), "i32"));
        let conversions = match ty {
            "i32" => [("i64.extend_i32_s", "i64"), ("i64.extend_i32_u", "i64")],
            _ => [("i64.extend32_s", "i64"), ("i32.wrap_i64", "i32")],
        };
        operators.extend(conversions.map(|(name, result)| (name.to_owned(), result)));
        let bodies = iproduct!(operators, operands(ty, 0))
            .map(|((name, result), operand)| widened(result, format!("({name} {operand})")));
        check(ty, &bodies.collect_vec());
    }
}

#[test]
fn loads_and_stores_at_every_alignment_and_at_the_edges() {
    let mut bodies = Vec::new();
    for (ty, offset) in iproduct!(["i32", "i64"], [0, 1, 3, 65_528, 65_533, u32::MAX]) {
        let widths: &[&str] = if ty == "i32" { &["8", "16"] } else { &["8", "16", "32"] };
        let loads = iproduct!(widths, ["_s", "_u"]).map(|(width, sign)| format!("{width}{sign}"));
        for kind in loads.chain([String::new()]) {
            bodies.push(widened(ty, format!("({ty}.load{kind} offset={offset} (local.get 0))")));
        }
        for width in widths.iter().chain(&[""]) {
            let stored = format!("({ty}.const -0x7e818283)");
            bodies.push(format!(
                "({ty}.store{width} offset={offset} (local.get 0) {stored}) (i64.load (i32.const 0))"
            ));
        }
    }
    for bulk in ["copy", "fill"] {
        bodies.push(format!(
            "(memory.{bulk} (local.get 0) (i32.const 1) (local.get 1)) (i64.load (i32.const 0))"
        ));
    }
    check("i32", &bodies);
}
