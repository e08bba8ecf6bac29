//! The crates of one solution each that share a folder, and the manifest of one more.

use super::manifest::Manifest;
use crate::project::workspace::{Workspace, folder_of};
use anyhow::Result;
use cargo_metadata::{Dependency, DependencyKind, Package};
use itertools::Itertools;
use std::path::Path;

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

pub struct Siblings<'a> {
    pub folder: &'a Path,
    /// Never empty.
    crates: Vec<&'a Package>,
}

impl<'a> Siblings<'a> {
    /// The group whose folder the user has gone into, or else the largest.
    pub fn nearest(workspace: &'a Workspace, here: &Path) -> Option<Self> {
        let solutions = workspace.metadata().packages.iter().filter(|it| is_one(workspace, it));
        let by_folder = solutions
            .into_group_map_by(|package| folder_of(package).parent().unwrap_or(workspace.root()));
        let groups = by_folder.into_iter().map(|(folder, crates)| Self { folder, crates });
        groups.max_by_key(|it| (it.is_entered(workspace, here), it.crates.len(), it.folder))
    }

    pub fn is_entered(&self, workspace: &Workspace, here: &Path) -> bool {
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
pub fn is_one(workspace: &Workspace, package: &Package) -> bool {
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
