//! Where a project keeps its solutions, and so where one more belongs.

use super::manifest::Manifest;
use crate::project::workspace::{Workspace, folder_of};
use anyhow::{Result, bail};
use cargo_metadata::{Dependency, DependencyKind, Package};
use itertools::Itertools;
use std::path::Path;

/// Where the project keeps its solutions.
pub enum Layout<'a> {
    /// A crate under `problems/`, with its rules and a judge, as in this repository.
    Problems,
    /// A crate like these, in their folder.
    Siblings(Siblings<'a>),
    /// A file in this package's `src/bin/`.
    Package(&'a Package),
}

impl<'a> Layout<'a> {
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
                    || current.is_some_and(|package| is_single_solution(workspace, package));
                if !is_chosen {
                    require_no_other_place(workspace, &siblings)?;
                }
                return Ok(Self::Siblings(siblings));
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
fn require_no_other_place(workspace: &Workspace, siblings: &Siblings) -> Result<()> {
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
    package.targets.iter().any(|target| target.is_bin()) && !is_single_solution(workspace, package)
}

/// What a new crate takes from the first of its siblings.
const COPIED: [&[&str]; 7] = [
    &["package", "version"],
    &["package", "edition"],
    &["package", "rust-version"],
    &["package", "license"],
    &["package", "publish"],
    &["package", "metadata", "sg"],
    &["lints"],
];

/// The crates of one solution each that share a folder.
pub struct Siblings<'a> {
    pub folder: &'a Path,
    /// Never empty.
    crates: Vec<&'a Package>,
}

impl<'a> Siblings<'a> {
    /// The group whose folder the user has gone into, or else the largest.
    fn nearest(workspace: &'a Workspace, here: &Path) -> Option<Self> {
        let solutions =
            workspace.metadata().packages.iter().filter(|it| is_single_solution(workspace, it));
        let by_folder = solutions
            .into_group_map_by(|package| folder_of(package).parent().unwrap_or(workspace.root()));
        let groups = by_folder.into_iter().map(|(folder, crates)| Self { folder, crates });
        groups.max_by_key(|it| (it.is_entered(workspace, here), it.crates.len(), it.folder))
    }

    fn is_entered(&self, workspace: &Workspace, here: &Path) -> bool {
        self.folder != workspace.root() && here.starts_with(self.folder)
    }

    pub fn first(&self) -> &'a Package {
        self.crates[0]
    }

    /// What at least half of them depend on, each with a crate that does.
    pub fn usual_dependencies(&self) -> Vec<(&'a Dependency, &'a Package)> {
        let mut all = Vec::new();
        for &package in &self.crates {
            all.extend(sure_dependencies(package).map(|dependency| (dependency, package)));
        }
        let users = all.iter().counts_by(|(dependency, _)| key_of(dependency));
        all.retain(|(dependency, _)| 2 * users[key_of(dependency)] >= self.crates.len());
        all.into_iter().unique_by(|(dependency, _)| key_of(dependency)).collect()
    }

    /// Their relative paths hold for it, since it lies in the same folder.
    pub fn manifest_for(&self, name: &str) -> Result<Manifest> {
        let mut manifest = Manifest::of_package(name);
        let model = Manifest::read(self.first().manifest_path.as_ref())?;
        for key in COPIED {
            manifest.copy(key, &model);
        }
        for (dependency, user) in self.usual_dependencies() {
            let source = Manifest::read(user.manifest_path.as_ref())?;
            manifest.copy(&["dependencies", key_of(dependency)], &source);
        }
        Ok(manifest)
    }
}

/// Whether the package lies below the root, with `src/main.rs` for its only binary.
fn is_single_solution(workspace: &Workspace, package: &Package) -> bool {
    let folder = folder_of(package);
    let binaries = package.targets.iter().filter(|target| target.is_bin());
    folder.parent().is_some_and(|parent| parent.starts_with(workspace.root()))
        && binaries.exactly_one().is_ok_and(|only| only.src_path == folder.join("src/main.rs"))
}

/// Those that a binary of the package has on every system, with no feature.
pub fn sure_dependencies(package: &Package) -> impl Iterator<Item = &Dependency> {
    package.dependencies.iter().filter(|dependency| {
        dependency.kind == DependencyKind::Normal
            && !dependency.optional
            && dependency.target.is_none()
    })
}

/// The name under which a manifest lists it.
pub fn key_of(dependency: &Dependency) -> &str {
    dependency.rename.as_ref().unwrap_or(&dependency.name)
}
