//! The project and the binaries that the command line means.

use super::Arguments;
use crate::project::binary::Binary;
use crate::project::problem::Problem;
use crate::project::workspace::{NO_PROJECT, Workspace, is_rust_file};
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Package, Target};
use itertools::Itertools;

/// The path of a source is made absolute, so that it means the same in another folder.
pub fn absolute_if_source(word: &str) -> Result<String> {
    Ok(if is_rust_file(word) {
        std::path::absolute(word)?.display().to_string()
    } else {
        word.to_owned()
    })
}

/// Also moves into it, since Cargo looks for its configuration from the current folder.
pub fn workspace(arguments: &Arguments, program: Option<&str>) -> Result<Workspace> {
    if let Some(manifest) = &arguments.manifest_path {
        return Workspace::enter(manifest);
    }
    let workspace = Workspace::around(program)?.context(NO_PROJECT)?;
    if !std::env::current_dir()?.starts_with(workspace.root()) {
        std::env::set_current_dir(workspace.root())?;
    }
    Ok(workspace)
}

/// With no `program`, those of all problems.
pub fn binaries<'a>(
    workspace: &'a Workspace,
    program: Option<&str>,
    bin: Option<&str>,
) -> Result<Vec<Binary<'a>>> {
    let Some(word) = program else {
        let problems = workspace.problems();
        ensure!(!problems.is_empty(), "there is no problem under problems/");
        return problems.into_iter().map(|problem| of_package(workspace, problem, None)).collect();
    };
    let is_it =
        |package: &&Package| package.name == word && package.targets.iter().any(Target::is_bin);
    let binary = match workspace.metadata().packages.iter().find(is_it) {
        Some(package) => of_package(workspace, Problem::new(package), bin)?,
        None if bin.is_some() => of_package(workspace, workspace.member(word)?, bin)?,
        None => Binary::named(workspace, word)?,
    };
    Ok(vec![binary])
}

/// The one that `cargo run` would take, or else the one that bears the package's name.
fn of_package<'a>(
    workspace: &'a Workspace,
    problem: Problem<'a>,
    wanted: Option<&str>,
) -> Result<Binary<'a>> {
    let package = problem.package();
    let targets = package.targets.iter().filter(|target| target.is_bin()).collect_vec();
    let named = |name: &str| targets.iter().find(|target| target.name == name);
    let chosen = match wanted.or(package.default_run.as_deref()) {
        Some(name) => named(name),
        None => targets.iter().exactly_one().ok().or_else(|| named(&package.name)),
    };
    match chosen {
        Some(target) => Ok(Binary { workspace, problem, target }),
        None if targets.is_empty() => bail!("{} has no binary to bundle", package.name),
        None => bail!(
            "choose a binary of {} with --bin: {}",
            package.name,
            targets.iter().map(|target| &target.name).join(", ")
        ),
    }
}
