//! Runs modules as C and in `wasmi`, and compares results, traps, globals and memory.
//!
//! `cargo test -p sg-wasm-to-c --features differential` needs gcc and g++ with `-m32`, clang and tcc.

mod as_c;
mod interpreted;
mod limits;
mod operators;
mod order;
mod random;
mod refusals;
mod trees;

use wasmi::Val;

/// Each builds a C file that is named after it.
const COMPILERS: [&str; 5] = [
    "gcc -std=gnu89 -O1 -fsanitize=undefined,address -fno-sanitize-recover=all",
    "gcc -std=c89 -pedantic-errors -Wno-long-long -m32 -O2",
    "g++ -std=c++98 -pedantic-errors -Wno-long-long -O2 -x c++",
    "clang -O2",
    "tcc",
];

/// An exported function, and its arguments.
type Call = (String, Vec<Val>);

/// Makes the calls on one instance, and returns the lines that both sides printed.
#[track_caller]
fn assert_same(what: &str, wasm: &[u8], calls: &[Call], compilers: &[&str]) -> Vec<String> {
    let expected = interpreted::transcript(wasm, calls);
    for compiler in compilers {
        let found = as_c::transcript(wasm, calls, compiler);
        for (line, (found, expected)) in found.iter().zip(&expected).enumerate() {
            assert_eq!(found, expected, "{what}, {compiler}, line {line}: {:?}", calls.get(line));
        }
        assert_eq!(found.len(), expected.len(), "{what}, {compiler}");
    }
    expected
}

fn module(wasm: &[u8]) -> wasmi::Module {
    let mut config = wasmi::Config::default();
    config.set_max_recursion_depth(10_000).set_max_stack_height(1 << 26);
    wasmi::Module::new(&wasmi::Engine::new(&config), wasm).unwrap()
}

fn exported_globals(module: &wasmi::Module) -> impl Iterator<Item = &str> {
    module.exports().filter(|export| export.ty().global().is_some()).map(|export| export.name())
}

/// Without its sign.
fn bits(value: &Val) -> u64 {
    value.i32().map(|value| u64::from(value as u32)).unwrap_or_else(|| value.i64().unwrap() as u64)
}
