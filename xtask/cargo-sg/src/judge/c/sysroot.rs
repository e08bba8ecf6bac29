//! Rust's own libraries for 64-bit WebAssembly.
//!
//! They come prebuilt only for `wasm32`, whose 32-bit `usize` would change a program's answers. So they
//! are compiled from their source, once for each version of `rustc`.

use crate::judge::rustc;
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each crate's name and folder, after those that it needs.
const CRATES: [(&str, &str); 3] = [
    ("core", "core"),
    ("compiler_builtins", "compiler-builtins/compiler-builtins"),
    ("alloc", "alloc"),
];

const FLAGS: [&str; 8] = [
    "--edition=2024",
    "--crate-type=rlib",
    // Generic code is optimised with the program, for which it should arrive inlined as usual.
    "-Copt-level=s",
    "-Zinline-mir",
    "-Zforce-unstable-if-unmarked",
    // With these `compiler_builtins` defines `memcmp`, `__multi3` and the like.
    r#"--cfg=feature="compiler-builtins""#,
    r#"--cfg=feature="mem""#,
    r#"--cfg=feature="unmangled-names""#,
];

/// The folder of the compiled libraries. `rustc` gives a command for the target.
pub fn find_or_build(rustc: impl Fn() -> Command) -> Result<PathBuf> {
    let source =
        Path::new(&answer(rustc().arg("--print=sysroot"))?).join("lib/rustlib/src/rust/library");
    ensure!(
        CRATES.iter().all(|(_, folder)| source.join(folder).is_dir()),
        "C output needs Rust 1.89 or later, with its libraries' source; run: rustup component add rust-src"
    );

    let recipe = answer(rustc().arg("-vV"))? + &FLAGS.concat();
    let folder = cache()?.join(format!("wasm64-{:08x}", crc32fast::hash(recipe.as_bytes())));
    fs_err::create_dir_all(&folder)?;
    let lock = fs_err::File::create(folder.join("lock"))?;
    lock.file().lock()?;
    for (name, crate_folder) in CRATES {
        // rustc gives a library its name only when it is whole.
        if !folder.join(format!("lib{name}.rlib")).exists() {
            tell!("Compiling Rust's `{name}` for C output; this happens once.");
            let errors = rustc::errors(
                rustc()
                    .env("RUSTC_BOOTSTRAP", "1")
                    .args(FLAGS)
                    .args(["--crate-name", name, "-L"])
                    .args([&folder, Path::new("--out-dir"), &folder])
                    .arg(source.join(crate_folder).join("src/lib.rs")),
            )?;
            ensure!(errors.is_empty(), "Rust's `{name}` does not compile: {}", errors[0].message);
        }
    }
    Ok(folder)
}

fn answer(rustc: &mut Command) -> Result<String> {
    let output = rustc.output();
    let output = output.with_context(|| format!("cannot run {}", rustc.get_program().display()))?;
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    let folder = chosen.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(folder.context("there is no home folder; name a cache folder in XDG_CACHE_HOME")?.join("sg"))
}
