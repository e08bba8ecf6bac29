//! Seeded modules from `wasm-smith`.

use crate::operators::AWKWARD;
use crate::{COMPILERS, Call, assert_same, module};
use arbitrary::Unstructured;
use fastrand::Rng;
use std::collections::BTreeSet;
use std::ops::Range;
use wasm_smith::{Config, MemoryOffsetChoices};
use wasmi::{Val, ValType};
use wasmparser::{Parser, Payload};

const MUST_APPEAR: &str = "I32Shl I64ShrS I32Rotl I64Rotr I32DivS I64RemU I32Extend8S \
    I64Extend32S BrTable CallIndirect Select Loop Else I64Load I32Store8 LocalTee GlobalSet";

fn generate(rng: &mut Rng) -> Vec<u8> {
    let config = Config {
        allow_floats: false,
        allow_start_export: false,
        bulk_memory_enabled: false,
        compact_imports_enabled: false,
        custom_descriptors_enabled: false,
        custom_page_sizes_enabled: false,
        exceptions_enabled: false,
        extended_const_enabled: false,
        gc_enabled: false,
        memory64_enabled: true,
        multi_value_enabled: false,
        reference_types_enabled: false,
        relaxed_simd_enabled: false,
        saturating_float_to_int_enabled: false,
        simd_enabled: false,
        tail_call_enabled: false,
        threads_enabled: false,
        wide_arithmetic_enabled: false,
        // Half of the modules cannot trap, and so run further.
        disallow_traps: rng.bool(),
        export_everything: true,
        max_imports: 0,
        min_types: 3,
        min_funcs: 8,
        max_funcs: 12,
        max_globals: 8,
        max_instructions: 400,
        min_memories: 1,
        max_memory32_bytes: 3 << 16,
        max_memory64_bytes: 3 << 16,
        memory_max_size_required: true,
        memory_offset_choices: MemoryOffsetChoices(98, 1, 1),
        min_tables: 1,
        max_table_elements: 20,
        ..Config::default()
    };
    let mut entropy = vec![0; 40_000];
    rng.fill(&mut entropy);
    let mut module = wasm_smith::Module::new(config, &mut Unstructured::new(&entropy)).unwrap();
    module.ensure_termination(3000).unwrap();
    module.to_bytes()
}

/// Segments may lie out of bounds.
fn instantiates(wasm: &[u8]) -> bool {
    let module = module(wasm);
    let mut store = wasmi::Store::new(module.engine(), ());
    wasmi::Instance::new(&mut store, &module, &[]).is_ok()
}

fn calls(wasm: &[u8], rng: &mut Rng) -> Vec<Call> {
    let mut calls = Vec::new();
    for export in module(wasm).exports() {
        for signature in export.ty().func().into_iter().cycle().take(4) {
            let argument = |ty: &ValType| {
                let number = if rng.bool() { rng.choice(AWKWARD).unwrap() } else { rng.i64(0..99) };
                if *ty == ValType::I32 { Val::I32(number as i32) } else { Val::I64(number) }
            };
            calls.push((
                export.name().to_owned(),
                signature.params().iter().map(argument).collect(),
            ));
        }
    }
    // The exports come in an order that is not promised.
    calls.sort_by(|(a, _): &Call, (b, _)| a.cmp(b));
    rng.shuffle(&mut calls);
    calls
}

fn instructions(wasm: &[u8]) -> impl Iterator<Item = String> {
    let bodies = Parser::new(0).parse_all(wasm).filter_map(|payload| match payload.unwrap() {
        Payload::CodeSectionEntry(body) => Some(body.get_operators_reader().unwrap()),
        _ => None,
    });
    bodies.flatten().map(|it| format!("{:?}", it.unwrap()).split(' ').next().unwrap().to_owned())
}

fn check(seeds: Range<u64>) {
    let (mut seen, mut endings, mut modules) = (BTreeSet::new(), BTreeSet::new(), 0);
    for seed in seeds.clone() {
        let mut rng = Rng::with_seed(seed);
        let wasm = generate(&mut rng);
        if instantiates(&wasm) {
            let compiler = COMPILERS[seed as usize % COMPILERS.len()];
            let calls = calls(&wasm, &mut rng);
            endings.extend(assert_same(&format!("seed {seed}"), &wasm, &calls, &[compiler]));
            seen.extend(instructions(&wasm));
            modules += 1;
        }
    }
    assert!(modules * 2 > seeds.count(), "only {modules} modules could run");
    for instruction in MUST_APPEAR.split(' ') {
        assert!(seen.contains(instruction), "no module has {instruction}");
    }
    let (results, traps): (Vec<_>, Vec<_>) =
        endings.iter().partition(|it| it.parse::<u64>().is_ok());
    assert!(results.len() > modules && traps.len() >= 4, "{} results, {traps:?}", results.len());
}

#[test]
fn the_first_modules_agree() {
    check(0..200);
}

#[test]
fn the_next_modules_agree() {
    check(200..400);
}
