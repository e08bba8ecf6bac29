//! A Rust program as one C file: `Rust bundle -> wasm -> C`.
//!
//! 1. The bundler makes one Rust file, with `cfg(bundled_as_c)` set. Under it `sg-core` prints its
//!    answers before a panic.
//! 2. `rustc` compiles that to 64-bit WebAssembly, with `xtask/small-std` in the place of `std`. Its
//!    panic handler ignores the message, so the formatting code is dropped. Its allocator merges and
//!    reuses freed blocks.
//! 3. `xtask/wasm-to-c` translates the module. It folds the operand stack into expressions, writes all
//!    control flow as `if` and `goto`, and keeps only the helpers that are used. All arithmetic is
//!    unsigned or guarded, memory is reached through `memcpy`, and no line, literal, `switch` or
//!    nesting passes C89's limits. Rust checks its own indices, so the C checks only the stacks.
//! 4. The commonest runs of tokens get short names by `#define`, which changes nothing that the
//!    compiler sees.
//!
//! # Why 64-bit WebAssembly
//!
//! Rust ships its libraries only for `wasm32`, where `usize` has 32 bits. Overflow checks would not
//! make that safe: they miss casts and shifts, and cannot tell `usize::MAX` as a sentinel from
//! `usize::MAX` as a number. So the command compiles `core`, `alloc` and `compiler_builtins` for
//! `wasm64-unknown-unknown`. They and the small `std` use unstable features, so `RUSTC_BOOTSTRAP` is
//! set for them, but not for the solution. The price is that a 32-bit judge works on each index in two
//! halves: on four of the solutions, `gcc -O2 -m32` ran 1.1 to 1.7 times the instructions that it ran
//! from `wasm32`, by Cachegrind's count.
//!
//! # Why not wasm2c or w2c2
//!
//! Their C does not fit a judge. HDU and POJ are taken to allow 64,000 bytes, and ZOJ 32,000. These
//! figures are for an S-Nim solution, built with LTO and `panic=abort`:
//!
//! | build | wasm | C from wasm2c |
//! |---|---|---|
//! | With `std` | 30 to 36 KB | not measured |
//! | `no_std`, with a bump allocator and a panic handler that ignores its message | 6 to 8.5 KB | 93 to 124 KB |
//! | The same, with one `sort_unstable` | 11 to 12 KB | 165 to 186 KB |
//!
//! w2c2 makes 29 KB of a 5 KB module, and needs a header of 48 KB, which would have to be pasted in
//! too. To fit takes all of: no `std`, no `core::fmt` on the common path, expressions in the place of
//! the operand stack, and only the helpers that are used.

mod comment;
mod compiler;
mod sysroot;
mod wasm;

pub use compiler::Compiler;
pub use wasm::Sort;

use crate::project::problem::Metadata;
use anyhow::Result;
use sg_bundler::{Bundle, Project};
use sg_wasm_to_c::{Checks, Translation};

/// What to try, with rustc's level of optimisation, while the file is too long: fastest first.
const FASTEST: (Sort, &str) = (Sort::Fast, "3");
const SHORTER: [(Sort, &str); 4] =
    [(Sort::Fast, "s"), (Sort::Fast, "z"), (Sort::Heap, "s"), (Sort::Heap, "z")];

/// That of a Rust program's main thread on Linux.
const MOST_STACK_KIB: u64 = 8 << 10;

/// What `stack_size` gets at most, which a 32-bit judge can still address.
const MOST_THREAD_STACK_KIB: u64 = 1 << 20;

pub struct Translated {
    pub source: String,
    pub sort: Sort,
}

pub struct Translator(wasm::Rustc);

impl Translator {
    pub fn find() -> Result<Self> {
        wasm::Rustc::find().map(Self)
    }

    /// The fastest C that fits in `limit` bytes, or else the shortest; and the Rust behind it.
    pub fn translate(
        &self,
        project: &Project,
        metadata: &Metadata,
        limit: Option<usize>,
    ) -> Result<(Translated, Bundle)> {
        let bundle = project.bundle_for_c()?;
        let heading = heading(project.binary(), metadata, &bundle);
        // A judge may count the stack that is never touched.
        let stack_kib = metadata
            .memory_limit_kb
            .map_or(MOST_STACK_KIB, |it| (it / 8).clamp(64, MOST_STACK_KIB));
        let attempt = |(sort, level)| -> Result<Translated> {
            let module =
                self.0.compile(&bundle, project.edition(), sort, level, stack_kib << 10)?;
            Ok(Translated {
                source: heading.clone() + &link(&module, metadata.memory_limit_kb)?,
                sort,
            })
        };

        let mut shortest = attempt(FASTEST)?;
        for settings in SHORTER {
            if limit.is_some_and(|limit| shortest.source.len() > limit) {
                shortest = std::cmp::min_by_key(shortest, attempt(settings)?, |it| it.source.len());
            }
        }
        Ok((shortest, bundle))
    }
}

fn heading(binary: &str, metadata: &Metadata, bundle: &Bundle) -> String {
    let origin = format!("Generated from the Rust program {binary} by the `sg` bundler.");
    let facts = [&origin, &metadata.title, &metadata.url].into_iter().filter(|it| !it.is_empty());
    let notices = bundle.notices().lines().map(|line| line.trim_start_matches('/').trim());
    comment::of(facts.map(String::as_str).chain(notices))
}

/// The module with its host.
fn link(module: &[u8], memory_limit_kb: Option<u64>) -> Result<String> {
    let mut translation = Translation::new(module, Checks::StackPointer)?;
    let entry = translation.export(wasm::ENTRY)?.to_owned();
    let mut host = include_str!("host.c").to_owned();
    if translation.imports("sg_start_on_stack") {
        translation = Translation::new(module, Checks::BothStacks)?;
        let most_kib =
            memory_limit_kb.map_or(MOST_THREAD_STACK_KIB, |it| it / 2).min(MOST_THREAD_STACK_KIB);
        host += &format!("#define ENTRY {entry}\n#define MOST_STACK {}u\n", most_kib << 10);
        host += include_str!("thread_stack.c");
    }
    host += &format!("int main(void) {{ instantiate(); sg_exit({entry}()); return 0; }}");
    translation.link_abbreviated(&host)
}
