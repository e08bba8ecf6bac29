//! Stands between Cargo and rustc. Cargo has no flag for a binary's edition, and `RUSTFLAGS` would
//! hide the flags in the user's configuration.

use crate::judge::own_executable;
use anyhow::{Context, Result};
use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const OWN_CODE: &str = "SG_RUSTC_OWN_CODE";
const CFG: &str = "SG_RUSTC_CFG";
const BINARY_FLAGS: &str = "SG_RUSTC_BINARY_FLAGS";
/// Cargo sets it when it compiles a binary, and for nothing else.
const BINARY_NAME: &str = "CARGO_BIN_NAME";

/// Ties what `cargo` builds from the folder `own_code` to that folder. Cargo itself takes crates of
/// one name and one place in their workspaces for the same, if those share a target folder.
pub fn interpose(cargo: &mut Command, own_code: &Path) -> Result<()> {
    cargo.env("RUSTC_WRAPPER", own_executable()?).env(OWN_CODE, own_code);
    for name in [BINARY_NAME, CFG, BINARY_FLAGS] {
        cargo.env_remove(name);
    }
    Ok(())
}

/// Has the wrapper set `cfg` in every crate, and give binaries these flags in place of their edition.
/// Cargo cannot see a change of `cfg`, so each needs a profile of its own.
pub fn add_flags(cargo: &mut Command, cfg: Option<&str>, binary_flags: &[String]) {
    cargo.envs(cfg.map(|name| (CFG, name))).env(BINARY_FLAGS, binary_flags.join(" "));
}

/// Runs rustc, if this process was started in its place.
pub fn serve() -> Option<Result<ExitCode>> {
    env::var(OWN_CODE).ok().map(|folder| compile(&folder))
}

fn compile(own_code: &str) -> Result<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let mut rustc = Command::new(arguments.next().context("no compiler is named")?);
    let mut arguments: Vec<OsString> = arguments.collect();
    // Without one, it is a question about rustc, whose answer Cargo keeps for all builds.
    let dependency_list = dependency_list(&arguments);
    let mut variables = Vec::new();
    if dependency_list.is_some() {
        arguments.extend(env::var(CFG).map(|cfg| format!("--cfg={cfg}").into()));
        if env::var_os("CARGO_MANIFEST_DIR").is_some_and(|it| Path::new(&it).starts_with(own_code))
        {
            variables.push((OWN_CODE, own_code.to_owned()));
        }
        if let Ok(flags) = env::var(BINARY_FLAGS)
            && env::var_os(BINARY_NAME).is_some()
        {
            arguments.retain(|argument| !argument.to_string_lossy().starts_with("--edition="));
            arguments.extend(flags.split(' ').map(OsString::from));
            variables.push((BINARY_FLAGS, flags));
        }
    }
    if !rustc.args(arguments).status().context("cannot run rustc")?.success() {
        return Ok(ExitCode::FAILURE);
    }
    // A build script's trial of the compiler may ask for no list.
    if let Some(list) = dependency_list.filter(|list| list.exists()) {
        // As if the source had read the variables: Cargo then builds it again when one changes.
        let mut list = fs_err::OpenOptions::new().append(true).open(list)?;
        for (name, value) in variables {
            let value = value.replace('\\', r"\\").replace('\n', r"\n").replace('\r', r"\r");
            writeln!(list, "\n# env-dep:{name}={value}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The file in which rustc tells Cargo what it has read.
fn dependency_list(arguments: &[OsString]) -> Option<PathBuf> {
    let after = |flag: &str| arguments.iter().skip_while(|it| *it != flag).nth(1);
    let suffix = arguments.iter().find_map(|it| it.to_str()?.strip_prefix("extra-filename="));
    let name = format!("{}{}.d", after("--crate-name")?.display(), suffix.unwrap_or_default());
    Some(Path::new(after("--out-dir")?).join(name))
}
