//! Values that wait on the stack while what they were read from changes.

use crate::{COMPILERS, assert_same};
use itertools::{Itertools, iproduct};
use wasmi::Val;

/// Each pushes one value.
const EARLIER: [&str; 8] = [
    "local.get 0",
    "local.get 0 local.get 1 i32.add",
    "global.get $g",
    "i32.const 0 i32.load",
    "local.get 1 i32.load",
    "memory.size",
    "call $change",
    "i32.const 100 local.get 0 i32.div_u",
];

/// Each pushes another, and changes something or traps on the way.
const LATER: [&str; 15] = [
    "i32.const 5 local.tee 0",
    "call $change",
    "i32.const 0 call_indirect (result i32)",
    "i32.const 0 i32.load",
    "i32.const 77 global.set $g i32.const 1",
    "i32.const 0 i32.const 9 i32.store8 i32.const 1",
    "i32.const 0 i32.const 3 i32.const 4 memory.fill i32.const 1",
    "i32.const 1 memory.grow",
    "i32.const 7 local.get 0 i32.rem_s",
    "unreachable",
    "call $change local.get 1 i32.load local.get 0 select",
    "local.get 0 if call $change local.set 0 end local.get 0",
    "loop call $change drop local.get 0 i32.const 1 i32.shr_u local.tee 0 br_if 0 end i32.const 1",
    "block (result i32) call $change local.get 0 br_if 0 drop i32.const 4 local.tee 0 end",
    "block (result i32) local.get 0 call $change i32.const 1 i32.and br_table 0 1 end",
];

#[test]
fn an_earlier_operand_keeps_its_value_and_its_trap() {
    let functions = iproduct!(EARLIER, LATER).enumerate().map(|(index, (earlier, later))| {
        format!(
            r#"(func (export "{index}") (param i32 i32) (result i32) {earlier} {later} i32.sub)"#
        )
    });
    let text = format!(
        r#"(module (memory (export "memory") 1 30) (global $g (export "g") (mut i32) (i32.const 3))
            (table funcref (elem $change))
            (func $change (result i32)
                (global.set $g (i32.add (global.get $g) (i32.const 11)))
                (i32.store (i32.const 0) (i32.mul (global.get $g) (i32.const 3)))
                (global.get $g))
            {})"#,
        functions.format("")
    );
    let calls = iproduct!(0..EARLIER.len() * LATER.len(), [0, 6], [0, -1])
        .map(|(index, a, b)| (index.to_string(), vec![Val::I32(a), Val::I32(b)]));
    assert_same("order", &wat::parse_str(text).unwrap(), &calls.collect_vec(), &COMPILERS);
}
