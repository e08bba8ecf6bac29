//! The names that a new problem cannot have in one workspace.

use super::home::Home;
use super::id::Id;
use crate::project::workspace::{Workspace, folder_of};
use anyhow::{Context, Result, ensure};
use cargo_metadata::Package;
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
pub fn require_unused(workspace: &Workspace, home: &Home, id: &Id) -> Result<()> {
    let all = match home {
        Home::Problems => for_a_crate(workspace, &workspace.problems_folder(), id)?,
        Home::Beside(siblings) => for_a_crate(workspace, siblings.folder, id)?,
        Home::Package(package) => for_a_binary(package)?,
    };
    match all.into_iter().find(|taken| id.clashes_with(&taken.name)) {
        Some(taken) => Err(taken.into()),
        None => Ok(()),
    }
}

fn for_a_crate(workspace: &Workspace, folder: &Path, id: &Id) -> Result<Vec<Taken>> {
    ensure!(
        id.suits_a_package(),
        "`{id}` would name a crate here, and a crate's id starts with a letter and is in lowercase"
    );
    let mut taken = entries(folder)?;
    taken.extend(entries(&workspace.testdata())?);
    for package in &workspace.metadata().packages {
        taken.extend(products(package));
        taken.push(Taken {
            name: package.name.to_string(),
            holder: package.manifest_path.to_string(),
        });
    }
    taken.extend(dependencies(&workspace.root().join("Cargo.lock"))?);
    Ok(taken)
}

/// Other packages do not count: each contest may have its `a`.
fn for_a_binary(package: &Package) -> Result<Vec<Taken>> {
    let mut taken = entries(&folder_of(package).join("src/bin"))?;
    for source in &mut taken {
        source.name = source.name.trim_end_matches(".rs").to_owned();
    }
    taken.extend(products(package));
    taken.extend(entries(&folder_of(package).join("testdata"))?);
    Ok(taken)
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

/// Its binaries and its library, which are all built into one folder.
fn products(package: &Package) -> impl Iterator<Item = Taken> {
    let products = package.targets.iter().filter(|target| target.is_bin() || target.is_lib());
    products.map(|target| Taken { name: target.name.clone(), holder: target.src_path.to_string() })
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
