//! The reference side.

use crate::{Call, bits, exported_globals, module};
use wasmi::{Extern, Linker, Store, TrapCode, Val};

/// A line for each call, one for each exported global, and a hash of the exported memory.
pub fn transcript(wasm: &[u8], calls: &[Call]) -> Vec<String> {
    let module = module(wasm);
    let mut store = Store::new(module.engine(), ());
    let instance = Linker::new(module.engine()).instantiate_and_start(&mut store, &module).unwrap();

    let mut lines = Vec::new();
    for (name, arguments) in calls {
        let function = instance.get_func(&store, name).unwrap();
        let mut results = vec![Val::I32(0); function.ty(&store).results().len()];
        lines.push(match function.call(&mut store, arguments, &mut results) {
            Ok(()) => results.first().map_or(0, bits).to_string(),
            Err(error) => reason(error.as_trap_code().unwrap()).to_owned(),
        });
    }
    for name in exported_globals(&module) {
        lines.push(bits(&instance.get_global(&store, name).unwrap().get(&store)).to_string());
    }
    let memory = instance.exports(&store).map(|it| it.into_extern()).find_map(Extern::into_memory);
    let bytes = memory.map_or(&[][..], |memory| memory.data(&store));
    let add = |hash: u64, &byte| hash.wrapping_mul(31).wrapping_add(u64::from(byte));
    lines.push(bytes.iter().fold(bytes.len() as u64, add).to_string());
    lines
}

fn reason(trap: TrapCode) -> &'static str {
    match trap {
        TrapCode::UnreachableCodeReached => "unreachable code was reached",
        TrapCode::MemoryOutOfBounds => "memory access out of bounds",
        TrapCode::IntegerDivisionByZero => "division by zero",
        TrapCode::IntegerOverflow => "integer overflow",
        TrapCode::TableOutOfBounds | TrapCode::IndirectCallToNull | TrapCode::BadSignature => {
            "bad indirect call"
        }
        other => panic!("the interpreter met a limit of its own: {other}"),
    }
}
