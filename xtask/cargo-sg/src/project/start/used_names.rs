//! The names that a new problem cannot have in one workspace.

use super::id::Id;
use super::layout::Layout;
use crate::project::workspace::{Workspace, folder_of};
use anyhow::{Context, Result, ensure};
use cargo_metadata::Package;
use std::fmt::{self, Display};
use std::path::Path;
use toml_edit::{DocumentMut, Item};

/// A name in use, and what bears it.
#[derive(Debug)]
pub struct UsedName {
    name: String,
    holder: String,
}

impl Display for UsedName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the name `{}` is taken by {}", self.name, self.holder)
    }
}

impl std::error::Error for UsedName {}

/// Fails with [`UsedName`] if anything has this name, or one too like it.
pub fn require_unused(workspace: &Workspace, layout: &Layout, id: &Id) -> Result<()> {
    let all = match layout {
        Layout::Problems => for_a_crate(workspace, &workspace.problems_folder(), id)?,
        Layout::Siblings(siblings) => for_a_crate(workspace, siblings.folder, id)?,
        Layout::Package(package) => for_a_binary(package)?,
    };
    match all.into_iter().find(|used| id.clashes_with(&used.name)) {
        Some(used) => Err(used.into()),
        None => Ok(()),
    }
}

fn for_a_crate(workspace: &Workspace, folder: &Path, id: &Id) -> Result<Vec<UsedName>> {
    ensure!(
        id.suits_a_package(),
        "`{id}` would name a crate here, and a crate's id starts with a letter and is in lowercase"
    );
    let mut used = entries(folder)?;
    used.extend(entries(&workspace.testdata())?);
    for package in &workspace.metadata().packages {
        used.extend(products(package));
        used.push(UsedName {
            name: package.name.to_string(),
            holder: package.manifest_path.to_string(),
        });
    }
    used.extend(dependencies(&workspace.root().join("Cargo.lock"))?);
    Ok(used)
}

/// Other packages do not count: each contest may have its `a`.
fn for_a_binary(package: &Package) -> Result<Vec<UsedName>> {
    let mut used = entries(&folder_of(package).join("src/bin"))?;
    for source in &mut used {
        source.name = source.name.trim_end_matches(".rs").to_owned();
    }
    used.extend(products(package));
    used.extend(entries(&folder_of(package).join("testdata"))?);
    Ok(used)
}

fn entries(folder: &Path) -> Result<Vec<UsedName>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let used = |entry: fs_err::DirEntry| UsedName {
        name: entry.file_name().to_string_lossy().into_owned(),
        holder: entry.path().display().to_string(),
    };
    fs_err::read_dir(folder)?.map(|entry| Ok(used(entry?))).collect()
}

/// Its binaries and its library, which are all built into one folder.
fn products(package: &Package) -> impl Iterator<Item = UsedName> {
    let products = package.targets.iter().filter(|target| target.is_bin() || target.is_lib());
    products
        .map(|target| UsedName { name: target.name.clone(), holder: target.src_path.to_string() })
}

/// A namesake of one would make `cargo -p` ambiguous.
fn dependencies(lockfile: &Path) -> Result<Vec<UsedName>> {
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
    Ok(names.map(|name| UsedName { name: name.to_owned(), holder: holder.to_owned() }).collect())
}
