//! The side under test.

use crate::{Call, bits, exported_globals, module};
use itertools::Itertools;
use sg_wasm_to_c::{Checks, Translation};
use std::process::Command;

const PRELUDE: &str = r#"
#include <setjmp.h>
#include <stdio.h>
static jmp_buf resume;
static void trap(const char *reason) { puts(reason); longjmp(resume, 1); }
static void show(W value) { if (value > 999999999) { show(value / 1000000000); printf("%09u", (U)(value % 1000000000)); } else printf("%u", (U)value); }
static void line(W value) { show(value); puts(""); }
static W hash(void) { W sum = memory_size; size_t i; for (i = 0; i < memory_size; i++) sum = sum * 31 + memory[i]; return sum; }
static volatile W argument[32];
"#;

/// The lines of `interpreted::transcript`.
pub fn transcript(wasm: &[u8], calls: &[Call], compiler: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let source = program(wasm, calls);
    crate::limits::assert_within_c89(&source);
    std::fs::write(folder.path().join("main.c"), source).unwrap();

    let succeed = |command: &mut Command| {
        let output = command.current_dir(&folder).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        assert!(
            output.status.success(),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    };
    let words = compiler.split(' ').collect_vec();
    succeed(Command::new(words[0]).args(&words[1..]).args(["main.c", "-o", "main"]));
    succeed(&mut Command::new(folder.path().join("main"))).lines().map(str::to_owned).collect()
}

/// The calls are data, so that the compiler neither folds them nor takes long over them.
fn program(wasm: &[u8], calls: &[Call]) -> String {
    let (translation, module) =
        (Translation::new(wasm, Checks::EveryAccess).unwrap(), module(wasm));
    let functions = calls.iter().map(|(name, _)| name).unique().collect_vec();
    let cases = functions.iter().enumerate().map(|(index, name)| {
        let export = module.get_export(name).unwrap();
        let signature = export.func().unwrap();
        let arguments = (0..signature.params().len()).map(|at| format!("argument[{at}]")).join(",");
        let result = if signature.results().is_empty() { ",0" } else { "" };
        format!("case {index}: return {}({arguments}){result};", translation.export(name).unwrap())
    });
    let script = calls.iter().map(|(name, arguments)| {
        let index = functions.iter().position(|other| *other == name).unwrap();
        let values = arguments.iter().map(|value| format!("{}ULL,", bits(value))).join("");
        format!("{},{values}{index},", arguments.len())
    });
    let globals = exported_globals(&module)
        .map(|name| format!("line({});", translation.export(name).unwrap()));
    let host = format!(
        "{PRELUDE}
        static W call(W index) {{ switch (index) {{\n{}\n}} return 0; }}
        static const W script[] = {{\n{}\n 99 }};
        static const W *volatile next = script;
        int main(void) {{
            static U i, count;
            instantiate();
            while ((count = (U)*next++) != 99) {{
                for (i = 0; i < count; i++) argument[i] = *next++;
                if (!setjmp(resume)) line(call(*next++));
            }}
            {}
            line(hash());
            return 0;
        }}",
        cases.format("\n"),
        script.format("\n"),
        globals.format("\n"),
    );
    translation.link(&host).unwrap()
}
