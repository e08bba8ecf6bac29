//! Other people's solvers, and how a whole process is timed beside them.

use anyhow::{Result, ensure};
use cargo_sg::project::cargo;
use cargo_sg::project::workspace::Workspace;
use sg_harness::driver::{Ending, Execution, Program};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Builds a program under `target/`, for this processor. The peers are under the GPL, so they are
/// only ever run.
pub fn install(workspace: &Workspace, name: &str, version: &str) -> Result<PathBuf> {
    let root = workspace.target().join(format!("{name}-{version}"));
    let executable = root.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    if !executable.exists() {
        let mut cargo = cargo::command();
        cargo.args(["install", name, "--version", version, "--root"]).arg(&root);
        ensure!(
            cargo.env("RUSTFLAGS", "-C target-cpu=native").status()?.success(),
            "cannot install {name}"
        );
    }
    Ok(executable)
}

/// Runs a program that must succeed.
pub fn measure(probe: &Path, executable: &Path, arguments: &str) -> Result<Execution> {
    let program = Program {
        arguments: arguments.split_whitespace().map(str::to_owned).collect(),
        probe: Some(probe.to_owned()),
        ..Program::new(executable, Duration::from_secs(3600))
    };
    let run = program.run(b"")?;
    ensure!(run.ending == Ending::Success, "`{} {arguments}` failed", executable.display());
    Ok(run)
}
