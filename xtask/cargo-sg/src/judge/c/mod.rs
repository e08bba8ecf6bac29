//! A Rust program as one C file: `Rust bundle -> wasm -> C`. `docs/c.md` explains the route.

mod comment;
mod compiler;
mod sysroot;
mod wasm;

pub use compiler::Compiler;
pub use wasm::Library;

use crate::project::problem::{Metadata, Problem};
use anyhow::Result;
use sg_bundler::{Bundle, Project};
use sg_wasm_to_c::{Checks, Translation};

/// What to try, with rustc's level of optimisation, while the file is too long: fastest first.
const FASTEST: (Library, &str) = (Library::Fast, "3");
const SHORTER: [(Library, &str); 4] =
    [(Library::Fast, "s"), (Library::Fast, "z"), (Library::Plain, "s"), (Library::Plain, "z")];

/// That of a Rust program's main thread on Linux.
const MOST_STACK_KIB: u64 = 8 << 10;

/// What `stack_size` gets at most, which a 32-bit judge can still address.
const MOST_THREAD_STACK_KIB: u64 = 1 << 20;

pub struct Translated {
    pub source: String,
    pub library: Library,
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
        problem: Problem,
        limit: Option<usize>,
    ) -> Result<(Translated, Bundle)> {
        let (bundle, metadata) = (project.bundle_for_c()?, problem.metadata()?);
        let heading = heading(project.binary(), &metadata, &bundle);
        // A judge may count the stack that is never touched.
        let stack_kib = metadata
            .memory_limit_kb
            .map_or(MOST_STACK_KIB, |it| (it / 8).clamp(64, MOST_STACK_KIB));
        let attempt = |(library, level)| -> Result<Translated> {
            let module =
                self.0.compile(&bundle, project.edition(), library, level, stack_kib << 10)?;
            Ok(Translated {
                source: heading.clone() + &link(&module, metadata.memory_limit_kb)?,
                library,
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
