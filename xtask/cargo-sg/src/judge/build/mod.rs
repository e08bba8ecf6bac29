//! Has Cargo build executables. One that fails to compile does not stop the others.

mod judge_tests;
mod solutions;
mod wrapper;

pub use judge_tests::JudgeTests;
pub use solutions::{BuildRequest, solutions};
pub use wrapper::serve as serve_as_rustc;

use crate::project::cargo;
use crate::project::problem::Problem;
use crate::project::workspace::Workspace;
use anyhow::{Context, Result};
use cargo_metadata::{Artifact, Message};
use itertools::Itertools;
use std::io::{IsTerminal, stderr};
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// An example of the problem, as fast as a release, but an overflow is a crash.
pub fn optimised_example(workspace: &Workspace, problem: Problem, name: &str) -> Result<PathBuf> {
    // An example links the dev-dependencies, and the release profile would build a problem's
    // harness again. This repository's dev profile optimises sg-core; another project's does not.
    let settings = if workspace.problems().is_empty() {
        let mut settings = own_profile(None, true);
        if problem.depends_on("sg-core") {
            // As `test` builds it, so that one build serves both.
            settings.push(profile_setting(None, "package.sg-core.overflow-checks=false"));
        }
        settings
    } else {
        ["opt-level=3", "incremental=false", "debug-assertions=false", "overflow-checks=true"]
            .map(|setting| format!("--config=profile.dev.package.{}.{setting}", problem.id()))
            .to_vec()
    };
    let flags = settings.iter().map(String::as_str).chain(["--example", name]).collect_vec();
    let artifacts = build_beside_xtask(workspace, vec![problem.id()], &flags)?;
    executable(&artifacts, |artifact| artifact.target.is_example() && problem.built(artifact))
        .with_context(|| format!("{name} does not compile"))
}

/// The flags for a profile like `release`. It has a folder of its own, so the user's builds stay as they are.
fn own_profile(cfg: Option<&str>, checks_overflow: bool) -> Vec<String> {
    let mut settings = vec!["inherits='release'"];
    if checks_overflow {
        // Macros and build scripts need not be built a second time.
        settings.extend(["overflow-checks=true", "build-override.overflow-checks=false"]);
    }
    let settings = settings.iter().map(|setting| profile_setting(cfg, setting));
    settings.chain([format!("--profile={}", profile_name(cfg))]).collect()
}

fn profile_setting(cfg: Option<&str>, setting: &str) -> String {
    format!("--config=profile.{}.{setting}", profile_name(cfg))
}

fn profile_name(cfg: Option<&str>) -> String {
    format!("sg-cfg-{}", cfg.unwrap_or("none").to_lowercase())
}

/// Naming xtask unifies features with it, so the dependencies that it was built with serve again.
fn build_beside_xtask(
    workspace: &Workspace,
    mut packages: Vec<&str>,
    flags: &[&str],
) -> Result<Vec<Artifact>> {
    if !packages.is_empty() && workspace.has_member("xtask") {
        packages.push("xtask");
    }
    // The libraries beside the problems stay as `cargo test` and `cargo sg` built them.
    let own_code = match workspace.problems().is_empty() {
        true => workspace.root().to_owned(),
        false => workspace.problems_folder(),
    };
    let mut cargo = cargo_for(workspace)?;
    wrapper::interpose(&mut cargo, &own_code)?;
    build(cargo, packages, &[flags, &[&manifest_flag(workspace)]].concat())
}

fn manifest_flag(workspace: &Workspace) -> String {
    format!("--manifest-path={}", workspace.root().join("Cargo.toml").display())
}

/// That of the first artifact that is wanted and has one.
pub fn executable(artifacts: &[Artifact], wanted: impl Fn(&Artifact) -> bool) -> Option<PathBuf> {
    artifacts
        .iter()
        .filter(|artifact| wanted(artifact))
        .find_map(|artifact| artifact.executable.clone())
        .map(Into::into)
}

/// Cargo finds a project's configuration from the current directory, which may lie outside it.
fn cargo_for(workspace: &Workspace) -> Result<Command> {
    let mut cargo = cargo::command();
    if !std::env::current_dir()?.starts_with(workspace.root()) {
        cargo.current_dir(workspace.root());
    }
    Ok(cargo)
}

/// The compiler's messages go straight to stderr.
pub fn build(mut cargo: Command, packages: Vec<&str>, flags: &[&str]) -> Result<Vec<Artifact>> {
    if packages.is_empty() {
        return Ok(Vec::new());
    }
    cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
    cargo.args(packages.into_iter().flat_map(|package| ["--package", package])).args(flags);
    if stderr().is_terminal() {
        // `--quiet` would hide the progress bar too, and a first build is long.
        cargo.args(["--config=term.progress.when='always'", "--config=term.progress.width=72"]);
    }
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    let artifacts =
        Message::parse_stream(output.stdout.as_slice()).filter_map_ok(|message| match message {
            Message::CompilerArtifact(artifact) => Some(artifact),
            _ => None,
        });
    Ok(artifacts.try_collect()?)
}
