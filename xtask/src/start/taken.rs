//! The names that a new problem cannot have in one workspace.

use super::id::Id;
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use std::fmt::{self, Display};
use std::path::Path;
use toml_edit::{DocumentMut, Item};

/// A name in use, and what bears it.
#[derive(Debug)]
pub struct Taken {
    name: String,
    holder: String,
}

impl Display for Taken {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the name `{}` is taken by {}", self.name, self.holder)
    }
}

impl std::error::Error for Taken {}

/// Fails with [`Taken`] if anything has this name, or one too like it.
pub fn require_unused(workspace: &Workspace, id: &Id) -> Result<()> {
    let all = [
        entries(&workspace.problems_folder())?,
        entries(&workspace.testdata())?,
        members(workspace),
        dependencies(&workspace.root().join("Cargo.lock"))?,
    ];
    match all.into_iter().flatten().find(|taken| id.clashes_with(&taken.name)) {
        Some(taken) => Err(taken.into()),
        None => Ok(()),
    }
}

fn entries(folder: &Path) -> Result<Vec<Taken>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let taken = |entry: fs_err::DirEntry| Taken {
        name: entry.file_name().to_string_lossy().into_owned(),
        holder: entry.path().display().to_string(),
    };
    fs_err::read_dir(folder)?.map(|entry| Ok(taken(entry?))).collect()
}

/// Their binaries and libraries count too, as all are built into one folder.
fn members(workspace: &Workspace) -> Vec<Taken> {
    let taken = workspace.metadata().packages.iter().flat_map(|package| {
        let products = package.targets.iter().filter(|target| target.is_bin() || target.is_lib());
        let names = products.map(|target| target.name.clone()).chain([package.name.to_string()]);
        names.map(|name| Taken { name, holder: package.manifest_path.to_string() })
    });
    taken.collect()
}

/// A namesake of one would make `cargo -p` ambiguous.
fn dependencies(lockfile: &Path) -> Result<Vec<Taken>> {
    if !lockfile.exists() {
        return Ok(Vec::new());
    }
    let lock: DocumentMut = fs_err::read_to_string(lockfile)?
        .parse()
        .with_context(|| format!("cannot read {}", lockfile.display()))?;
    let packages = lock.get("package").and_then(Item::as_array_of_tables).into_iter().flatten();
    // A package with no source is a member, or was one until its folder was deleted.
    let names = packages
        .filter(|package| package.contains_key("source"))
        .filter_map(|package| package.get("name")?.as_str());
    let holder = "a dependency in Cargo.lock";
    Ok(names.map(|name| Taken { name: name.to_owned(), holder: holder.to_owned() }).collect())
}
