//! Where a project keeps its solutions.

use super::manifest::Manifest;
use super::siblings::{self, Siblings};
use crate::project::workspace::{Workspace, folder_of};
use anyhow::{Result, bail};
use cargo_metadata::Package;
use std::path::Path;

pub enum Home<'a> {
    /// A crate under `problems/`, with its rules and a judge, as in this repository.
    Problems,
    /// A crate like these, in their folder.
    Beside(Siblings<'a>),
    /// A file in this package's `src/bin/`.
    Package(&'a Package),
}

impl<'a> Home<'a> {
    /// For a user who stands in the folder `here`.
    pub fn find(workspace: &'a Workspace, here: &Path) -> Result<Self> {
        let root = Manifest::read(&workspace.root().join("Cargo.toml"))?;
        let shares = |name| root.get(&["workspace", "dependencies", name]).is_some();
        if shares("sg-core") && shares("sg-harness") {
            return Ok(Self::Problems);
        }

        let packages = &workspace.metadata().packages;
        let around = packages.iter().filter(|package| here.starts_with(folder_of(package)));
        let current = around.max_by_key(|package| folder_of(package).iter().count());
        if let Some(siblings) = Siblings::nearest(workspace, here) {
            let stays_in = |package: &Package| {
                // The root's package is around every folder, so entering the siblings' says more.
                let is_left = here.starts_with(siblings.folder)
                    && !folder_of(package).starts_with(siblings.folder);
                gathers_solutions(workspace, package) && !is_left
            };
            if !current.is_some_and(stays_in) {
                let is_chosen = siblings.is_entered(workspace, here)
                    || current.is_some_and(|package| siblings::is_one(workspace, package));
                if !is_chosen {
                    require_no_other_home(workspace, &siblings)?;
                }
                return Ok(Self::Beside(siblings));
            }
        }
        match (current, &packages[..]) {
            (Some(package), _) | (None, [package]) => Ok(Self::Package(package)),
            _ => bail!(
                "this workspace has no crate of one solution to follow; \
                 run this in the folder of the package that is to hold the problem"
            ),
        }
    }
}

/// Crates of one binary may be tools, if some package gathers solutions.
fn require_no_other_home(workspace: &Workspace, siblings: &Siblings) -> Result<()> {
    let packages = &workspace.metadata().packages;
    let Some(other) = packages.iter().rfind(|it| gathers_solutions(workspace, it)) else {
        return Ok(());
    };
    let [other, sibling] = [other, siblings.first()].map(|it| workspace.spell(folder_of(it)));
    bail!(
        "which package is to hold the problem? Run this in its folder, such as ./{other}; \
         or in ./{sibling}, for a crate like that one"
    )
}

/// Whether it has binaries, and is more than the crate of one solution.
fn gathers_solutions(workspace: &Workspace, package: &Package) -> bool {
    package.targets.iter().any(|target| target.is_bin()) && !siblings::is_one(workspace, package)
}
