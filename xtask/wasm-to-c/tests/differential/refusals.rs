//! What is not translated is named.

use sg_wasm_to_c::{Checks, Translation};

#[test]
fn each_refusal_names_its_cause() {
    let refusals = [
        (r#"(func (export "f") (param f64))"#, "floating point"),
        (r#"(func (export "f") f32.const 1 drop)"#, "floating point"),
        (r#"(func (export "f") (result i32 i32) unreachable)"#, "several results"),
        (r#"(table 1 funcref) (func (export "f") table.size drop)"#, "TableSize"),
        (r#"(import "env" "memory" (memory 1))"#, "`memory` is not a function"),
        (r#"(import "env" "getchar" (func)) (func (export "f") call 0)"#, "`getchar`"),
        (r#"(memory 1) (data (i32.const 65535) "ab")"#, "does not fit"),
    ];
    for (fields, cause) in refusals {
        let wasm = wat::parse_str(format!("(module {fields})")).unwrap();
        let error = Translation::new(&wasm, Checks::EveryAccess)
            .and_then(|it| it.link(""))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{fields}: {error}");
    }
}
