//! Compiles a Rust bundle to WebAssembly, on the small std.

use super::sysroot;
use crate::judge::rustc;
use anyhow::{Result, ensure};
use cargo_metadata::Edition;
use include_dir::{Dir, include_dir};
use sg_bundler::Bundle;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// The export that runs `main`.
pub const ENTRY: &str = "sg_main";

/// Its `usize` has 64 bits, as on this computer.
const TARGET: &str = "wasm64-unknown-unknown";

static SMALL_STD: Dir = include_dir!("$CARGO_MANIFEST_DIR/../small-std/src");

/// What `sort_unstable` is: Rust's own, or a slower and shorter heapsort.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Fast,
    Heap,
}

impl Sort {
    /// For both the small std and the bundle.
    fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Fast => &[],
            Self::Heap => &["--cfg=heapsort"],
        }
    }
}

pub struct Rustc {
    program: OsString,
    sysroot: PathBuf,
    /// Holds the small std.
    folder: TempDir,
}

impl Rustc {
    pub fn find() -> Result<Self> {
        let chosen = env::var_os("SG_WASM_RUSTC").or_else(|| env::var_os("RUSTC"));
        let program = chosen.unwrap_or("rustc".into());
        let folder = tempfile::tempdir()?;
        SMALL_STD.extract(&folder)?;
        let sysroot = sysroot::find_or_build(|| for_target(&program, folder.path()))?;
        Ok(Self { program, sysroot, folder })
    }

    /// The file of the small std, which is compiled when it is first needed.
    fn small_std(&self, sort: Sort) -> Result<&'static str> {
        let file = match sort {
            Sort::Fast => "libfast_std.rlib",
            Sort::Heap => "libheapsort_std.rlib",
        };
        if !self.folder.path().join(file).exists() {
            let errors = rustc::errors(
                self.command()
                    // It grows the memory by an instruction that is not yet stable.
                    .env("RUSTC_BOOTSTRAP", "1")
                    .args(["--edition=2024", "--crate-type=rlib", "--crate-name=small_std"])
                    .args(sort.flags())
                    .args(["-Copt-level=s", "-o", file, "lib.rs"]),
            )?;
            ensure!(errors.is_empty(), "the small std does not compile: {}", errors[0].message);
        }
        Ok(file)
    }

    pub fn compile(
        &self,
        bundle: &Bundle,
        edition: Edition,
        sort: Sort,
        level: &str,
        stack_bytes: u64,
    ) -> Result<Vec<u8>> {
        let entry = format!(
            "#[unsafe(no_mangle)] extern \"C\" fn {ENTRY}() -> i32 {{ ::std::rt::start(main) }}"
        );
        let folder = self.folder.path();
        fs_err::write(folder.join(rustc::MAIN), format!("{}\n{entry}", bundle.readable()))?;
        let errors = rustc::errors(
            self.command()
                .args(["--crate-type=cdylib", "-Clto"])
                .arg(format!("--extern=std={}", self.small_std(sort)?))
                .args([format!("--edition={edition}"), format!("-Copt-level={level}")])
                .args(sort.flags())
                // `Checks::StackPointer` needs the stack first.
                .args([
                    "-Clink-arg=--stack-first",
                    &format!("-Clink-arg=-zstack-size={stack_bytes}"),
                ])
                .args(["-Cstrip=symbols", "-o", "main.wasm", rustc::MAIN]),
        )?;
        ensure!(
            errors.is_empty(),
            "it does not compile for C\n  {}\nC output has no floating point, and of \
             std only the standard streams, `exit`, the collections, and what core and alloc offer.",
            rustc::describe(&errors, bundle)
        );
        Ok(fs_err::read(folder.join("main.wasm"))?)
    }

    fn command(&self) -> Command {
        let mut command = for_target(&self.program, self.folder.path());
        command.arg("-L").arg(&self.sysroot);
        command
    }
}

fn for_target(rustc: &OsStr, folder: &Path) -> Command {
    let mut command = Command::new(rustc);
    command.args(["--target", TARGET, "-Cpanic=abort", "-Ccodegen-units=1", "--cap-lints=allow"]);
    command.current_dir(folder);
    command
}
