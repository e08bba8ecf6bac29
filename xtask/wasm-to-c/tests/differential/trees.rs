//! Seeded expression trees. `wasm-smith` drops most values that it computes; here each one counts.

use crate::operators::{ARITHMETIC, AWKWARD, COMPARISONS};
use crate::{COMPILERS, assert_same};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use wasmi::Val;

const FUNCTIONS: usize = 150;

fn one_of(rng: &mut Rng, words: &'static str) -> &'static str {
    rng.choice(words.split(' ').collect_vec()).unwrap()
}

/// Each type has a local and a global of its name.
fn tree(rng: &mut Rng, ty: &str, depth: u32) -> String {
    let Some(depth) = depth.checked_sub(1) else {
        let number = rng.choice(AWKWARD).unwrap();
        return match rng.u8(..5) {
            0 if ty == "i32" => format!("(i32.const {})", number as i32),
            0 => format!("(i64.const {number})"),
            1 => format!("(global.get ${ty})"),
            _ => format!("(local.get ${ty})"),
        };
    };
    let (shape, any) = (rng.u8(..16), one_of(rng, "i32 i64"));
    let [arithmetic, comparison] = [ARITHMETIC, COMPARISONS].map(|names| one_of(rng, names));
    let unary = one_of(rng, "clz ctz popcnt extend8_s extend16_s");
    let (sign, width) = (one_of(rng, "s u"), one_of(rng, "8 16"));
    let mut part = |ty| {
        let depth = rng.u32(depth / 2..=depth);
        tree(rng, ty, depth)
    };
    let address = |value: String| format!("(i32.and {value} (i32.const 7))");
    match (shape, ty) {
        (0, "i32") => format!("({any}.{comparison} {} {})", part(any), part(any)),
        (1, "i32") => format!("(i32.xor ({any}.eqz {}) {})", part(any), part(ty)),
        (2, "i32") => format!("(i32.wrap_i64 {})", part("i64")),
        (0..=2, _) => format!("(i64.extend_i32_{sign} {})", part("i32")),
        (3, _) => format!("({ty}.{unary} {})", part(ty)),
        (4, _) => format!("(select {} {} {})", part(ty), part(ty), part("i32")),
        (5, _) => format!("(local.tee ${ty} {})", part(ty)),
        (6, _) => format!("(call ${ty} {})", part(ty)),
        (7, _) => format!("({ty}.load{width}_{sign} {})", address(part("i32"))),
        (8, _) => format!("({any}.store {} {}) {}", address(part("i32")), part(any), part(ty)),
        (9, _) => {
            format!("(if (result {ty}) {} (then {}) (else {}))", part("i32"), part(ty), part(ty))
        }
        (10, _) => {
            let exit = format!("(br_if 0 {} {})", part(ty), address(part("i32")));
            format!("(block (result {ty}) ({ty}.sub {exit} {}))", part(ty))
        }
        _ => format!("({ty}.{arithmetic} {} {})", part(ty), part(ty)),
    }
}

fn module(rng: &mut Rng) -> String {
    let state = ["i32", "i64"].map(|ty| {
        format!(
            r#"(global ${ty} (export "{ty}") (mut {ty}) ({ty}.const 3))
            (func ${ty} (param {ty}) (result {ty}) (global.get ${ty})
                (global.set ${ty} ({ty}.add (global.get ${ty}) (local.get 0))))"#
        )
    });
    let functions = (0..FUNCTIONS).map(|index| {
        let ty = one_of(rng, "i32 i64");
        let body = tree(rng, ty, 7);
        format!(
            r#"(func (export "{index}") (param $i32 i32) (param $i64 i64) (result {ty}) {body})"#
        )
    });
    format!(
        r#"(module (memory (export "memory") 1) {})"#,
        state.into_iter().chain(functions).join("")
    )
}

#[test]
fn nested_operators_and_effects_agree() {
    for (seed, compiler) in (0..20).zip(COMPILERS.iter().cycle()) {
        let rng = &mut Rng::with_seed(seed);
        let wasm = wat::parse_str(module(rng)).unwrap();
        let calls = iproduct!(0..6, 0..FUNCTIONS).map(|(_, index)| {
            let arguments = vec![Val::I32(rng.i32(..) >> rng.u8(..32)), Val::I64(rng.i64(..))];
            (index.to_string(), arguments)
        });
        let lines = assert_same(&format!("seed {seed}"), &wasm, &calls.collect_vec(), &[compiler]);
        assert!(lines.iter().unique().count() > lines.len() / 4, "the results hardly vary");
    }
}
