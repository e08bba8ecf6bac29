//! Translates a WebAssembly module to short C that is both C89 with `long long` and C++98.
//!
//! | module | job |
//! |---|---|
//! | `module` | Reads and validates the sections |
//! | `calls` | Finds the functions that are reached, and orders them |
//! | `function` | Turns one body into statements |
//! | `control` | Turns blocks and branches into `if` and `goto`, so that little nests |
//! | `operands` | Folds the operand stack into expressions, keeping the order of their effects |
//! | `numeric`, `access`, `expression` | Writes arithmetic, loads and stores that have no undefined behaviour |
//! | `instance` | Writes the globals, the data and the table |
//! | `runtime` | Picks the helpers of `runtime.c` that are used |
//! | `abbreviate` | Names the commonest runs of tokens with `#define` |
//!
//! The caller brings the *host*: C that defines `main`, the imports, and
//! `static void trap(const char *reason)`, which must not return. It calls `instantiate()` first, and
//! may use the types and helpers of `runtime.c`.

mod abbreviate;
mod access;
mod calls;
mod control;
mod expression;
mod function;
mod instance;
mod layout;
mod module;
mod names;
mod numeric;
mod operands;
mod runtime;

pub use access::Checks;

use anyhow::{Context, Result, ensure};
use calls::Functions;
use module::Module;
use std::collections::BTreeMap;

/// A module as C, waiting for its host.
pub struct Translation {
    settings: String,
    code: String,
    instantiate: String,
    imports: Vec<String>,
    exports: BTreeMap<String, String>,
}

impl Translation {
    /// Refuses, by name, whatever goes beyond integer code with one memory and a fixed table.
    pub fn new(wasm: &[u8], checks: Checks) -> Result<Self> {
        let module = Module::read(wasm)?;
        let Functions { code, imports, .. } = Functions::of(&module, checks)?;
        let code = layout::wrap(&instance::globals(&module)) + &code;
        Ok(Self {
            settings: instance::settings(&module, checks),
            code,
            instantiate: instance::instantiate(&module),
            imports,
            exports: module.exports(),
        })
    }

    /// The C name of an exported function or global.
    pub fn export(&self, name: &str) -> Result<&str> {
        let export = self.exports.get(name).map(String::as_str);
        export.with_context(|| format!("the module does not export `{name}`"))
    }

    /// Whether the host must define this function.
    pub fn imports(&self, name: &str) -> bool {
        self.imports.iter().any(|import| import == name)
    }

    /// The whole program.
    pub fn link(&self, host: &str) -> Result<String> {
        let (before, after) = self.prologue_and_epilogue(host)?;
        Ok(before + &self.code + &after)
    }

    /// The same program, in fewer bytes that are harder to read.
    pub fn link_abbreviated(&self, host: &str) -> Result<String> {
        let (before, after) = self.prologue_and_epilogue(host)?;
        let reserved = runtime::identifiers(&before).chain(runtime::identifiers(&after)).collect();
        let code = abbreviate::abbreviate(&self.code, &reserved);
        Ok(layout::squeeze(&before) + &code + &layout::squeeze(&after))
    }

    /// What stands before and after the module's functions.
    fn prologue_and_epilogue(&self, host: &str) -> Result<(String, String)> {
        for import in &self.imports {
            let is_defined = host.lines().any(|line| {
                line.starts_with("static ") && runtime::defined_name(line) == Some(import)
            });
            ensure!(is_defined, "the external function `{import}` is not supported");
        }
        let after = self.instantiate.clone() + &layout::compact(host);
        let runtime = runtime::needed_by(&(self.code.clone() + &after));
        Ok((self.settings.clone() + &runtime, after))
    }
}
