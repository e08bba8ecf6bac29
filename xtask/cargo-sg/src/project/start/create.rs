//! Puts a draft into the project: whole or not at all, and never over anything.

use super::draft::Draft;
use super::layout::Layout;
use super::manifest::Manifest;
use super::plan::{Home, Plan};
use super::used_names::require_unused;
use crate::file;
use crate::interruption;
use crate::project::cargo;
use crate::project::target::TargetLock;
use crate::project::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub fn create(workspace: &Workspace, draft: &Draft) -> Result<Plan> {
    // Two commands must not both find one name free, or both edit one manifest.
    let _lock = TargetLock::named("new-problems", workspace.target())?;
    // It may have changed while this command waited or listened.
    let workspace = &Workspace::find()?;
    let layout = Layout::find(workspace, &std::env::current_dir()?)?;
    require_unused(workspace, &layout, &draft.id)?;
    let plan = Plan::new(workspace, &layout, draft)?;

    let whole = interruption::postpone();
    let mut added = Added::default();
    place(workspace, &plan, draft, &mut added)?;
    register(workspace, &plan, draft)?;
    added.keep();
    drop(whole);

    if plan.home == Home::OwnCrate
        && let Err(error) = update_lockfile(workspace)
    {
        warn!("Cargo.lock is left for the next build to update: {error:#}");
    }
    Ok(plan)
}

fn place(workspace: &Workspace, plan: &Plan, draft: &Draft, added: &mut Added) -> Result<()> {
    // Half a crate would stop every cargo command. A rename needs one file system.
    let stage = tempfile::Builder::new().prefix(".new-problem-").tempdir_in(workspace.root())?;
    let [code, testdata] = ["code", "testdata"].map(|name| stage.path().join(name));
    fs_err::create_dir(&testdata)?;
    for (name, text) in draft.testdata_files() {
        fs_err::write(testdata.join(name), text)?;
    }
    for file in &plan.files {
        let path = code.join(&file.name);
        fs_err::create_dir_all(path.with_file_name(""))?;
        fs_err::write(&path, &file.text)?;
        if plan.home == Home::SharedPackage {
            added.rename(&path, &plan.folder.join(&file.name))?;
        }
    }
    if plan.home == Home::OwnCrate {
        added.rename(&code, &plan.folder)?;
    }
    added.rename(&testdata, &plan.testdata)
}

/// Cargo finds most new code by itself. Where it does not, a manifest gets an entry.
fn register(workspace: &Workspace, plan: &Plan, draft: &Draft) -> Result<()> {
    let is_found = || -> Result<bool> {
        let now = Workspace::find().context("Cargo would not take the new files")?;
        let mut targets = now.metadata().packages.iter().flat_map(|package| &package.targets);
        Ok(targets.any(|target| target.src_path == plan.source))
    };
    if is_found()? {
        return Ok(());
    }

    let owner = if plan.home == Home::OwnCrate { workspace.root() } else { &plan.folder };
    let path = owner.join("Cargo.toml");
    let before = fs_err::read_to_string(&path)?;
    let mut manifest = Manifest::parse(&before)?;
    match plan.home {
        Home::OwnCrate => manifest.add_member(&workspace.spell(&plan.folder))?,
        Home::SharedPackage => manifest.add_binary(draft.id.as_str())?,
    }
    file::replace(&path, &manifest.to_string())?;
    let found = is_found();
    if !matches!(found, Ok(true)) {
        file::replace(&path, &before)?;
    }
    ensure!(found?, "Cargo would not build {}", plan.source.display());
    Ok(())
}

/// Adds the new member, and keeps every dependency's version.
fn update_lockfile(workspace: &Workspace) -> Result<()> {
    if !workspace.root().join("Cargo.lock").exists() {
        return Ok(());
    }
    let cargo = cargo::command()
        .args(["update", "--workspace", "--offline", "--quiet"])
        .output()
        .context("cannot run cargo")?;
    let complaint = String::from_utf8_lossy(&cargo.stderr);
    ensure!(cargo.status.success(), "cargo ended with {}. {}", cargo.status, complaint.trim_end());
    Ok(())
}

/// The files and folders that were not there before. They go again unless they are kept.
#[derive(Default)]
struct Added {
    outermost_first: Vec<PathBuf>,
}

impl Added {
    fn rename(&mut self, from: &Path, to: &Path) -> Result<()> {
        let parents = to.ancestors().skip(1).take_while(|folder| !folder.exists()).collect_vec();
        for folder in parents.into_iter().rev() {
            fs_err::create_dir(folder)?;
            self.outermost_first.push(folder.to_owned());
        }
        fs_err::rename(from, to)?;
        self.outermost_first.push(to.to_owned());
        Ok(())
    }

    fn keep(mut self) {
        self.outermost_first.clear();
    }
}

impl Drop for Added {
    fn drop(&mut self) {
        for path in &self.outermost_first {
            // The failure that led here is the one to report.
            let _ = fs_err::remove_dir_all(path).or_else(|_| fs_err::remove_file(path));
        }
    }
}
