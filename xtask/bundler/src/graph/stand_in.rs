//! A package in a temporary folder, with the dependencies and features of the user's.
//!
//! Cargo writes `Cargo.lock` whenever that is missing or out of date, and has no stable way to keep it
//! elsewhere. So Cargo is asked about the stand-in, which has a copy. It runs in the current folder,
//! where it finds the user's configuration.

use super::crates::Selection;
use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Package, PackageId};
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;
use toml_edit::{Array, DocumentMut, Item, Table, value};

pub struct StandIn {
    folder: TempDir,
    feature_flags: Vec<String>,
}

impl StandIn {
    pub fn of(selection: &Selection) -> Result<Self> {
        let (root, folder) = (selection.workspace.workspace_root.as_std_path(), TempDir::new()?);
        let manifest = manifest(selection.package, root)?;
        fs_err::write(folder.path().join("Cargo.toml"), manifest.to_string())?;
        fs_err::write(folder.path().join("empty.rs"), "")?;
        if root.join("Cargo.lock").exists() {
            // Not a copy, which would be read-only if the original is.
            fs_err::write(
                folder.path().join("Cargo.lock"),
                fs_err::read(root.join("Cargo.lock"))?,
            )?;
        }
        Ok(Self { folder, feature_flags: selection.feature_flags.to_vec() })
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut command = cargo();
        command.args([subcommand, "--manifest-path"]).arg(self.folder.path().join("Cargo.toml"));
        command.args(&self.feature_flags);
        command
    }

    pub fn build(&self, dependencies: &[&PackageId]) -> Command {
        let mut command = self.cargo("build");
        // Cargo takes feature flags only along with the package that has the features.
        if self.feature_flags.is_empty() {
            command.args(dependencies.iter().map(|id| format!("--package={id}")));
        }
        command
    }
}

/// The one that the user runs, which names itself to the programs that it starts.
pub fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

pub fn output_of(cargo: &mut Command) -> Result<String> {
    let output = cargo.output().context("cannot run cargo")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "Cargo failed on the dependencies\n{}", errors.trim_end());
    Ok(String::from_utf8(output.stdout)?)
}

pub fn read_manifest(file: &Path) -> Result<DocumentMut> {
    fs_err::read_to_string(file)?.parse().with_context(|| format!("cannot read {}", file.display()))
}

/// It has no dev-dependencies, so those are not downloaded, and add no feature.
fn manifest(package: &Package, root: &Path) -> Result<DocumentMut> {
    let own = read_manifest(package.manifest_path.as_ref())?;
    let shared = read_manifest(&root.join("Cargo.toml"))?;
    let folder = package.manifest_path.as_std_path().with_file_name("");
    let of_root = |table: &str, key: &str| shared.get(table).and_then(|table| table.get(key));

    let mut manifest = DocumentMut::new();
    manifest["package"]["name"] = value(package.name.as_str());
    manifest["package"]["version"] = value(package.version.to_string());
    manifest["package"]["edition"] = value(package.edition.as_str());
    if let Some(version) = &package.rust_version {
        manifest["package"]["rust-version"] = value(version.to_string());
    }
    manifest["lib"]["name"] = value("stand_in");
    manifest["lib"]["path"] = value("empty.rs");
    manifest["features"] = features(package).into();
    manifest["workspace"]["resolver"] =
        match of_root("workspace", "resolver").or(of_root("package", "resolver")) {
            Some(resolver) => resolver.clone(),
            None => value(default_resolver(&shared)),
        };

    copy_dependencies(own.as_item(), manifest.as_item_mut(), &folder);
    for (platform, tables) in entries(own.get("target")) {
        copy_dependencies(tables, &mut manifest["target"][platform], &folder);
    }
    if let Some(workspace) = shared.get("workspace") {
        copy_dependencies(workspace, &mut manifest["workspace"], root);
    }
    for (source, patches) in entries(shared.get("patch")) {
        copy_entries(Some(patches), &mut manifest["patch"][source], root);
    }
    copy_entries(shared.get("replace"), &mut manifest["replace"], root);
    Ok(manifest)
}

/// The edition of the package at the root decides.
fn default_resolver(root: &DocumentMut) -> &'static str {
    let edition = root.get("package").and_then(|package| package.get("edition"));
    let inherited = || root.get("workspace")?.get("package")?.get("edition")?.as_str();
    match edition.and_then(|edition| edition.as_str().or_else(inherited)) {
        None | Some("2015" | "2018") => "1",
        Some("2021") => "2",
        Some(_) => "3",
    }
}

fn features(package: &Package) -> Table {
    let is_left_out = |name: &str| {
        let mut dependencies = package.dependencies.iter();
        !dependencies.any(|it| {
            it.kind != DependencyKind::Development && it.rename.as_ref().unwrap_or(&it.name) == name
        })
    };
    let mut table = Table::new();
    for (feature, implied) in &package.features {
        let kept = implied.iter().filter(|it| {
            !it.split_once('/').is_some_and(|(name, _)| is_left_out(name.trim_end_matches('?')))
        });
        table[feature] = value(Array::from_iter(kept));
    }
    table
}

fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    table.and_then(Item::as_table_like).into_iter().flat_map(|table| table.iter())
}

fn copy_dependencies(from: &Item, to: &mut Item, folder: &Path) {
    for kind in ["dependencies", "build-dependencies", "build_dependencies"] {
        copy_entries(from.get(kind), &mut to[kind], folder);
    }
}

/// Each `path` starts at `folder`.
fn copy_entries(from: Option<&Item>, to: &mut Item, folder: &Path) {
    for (name, dependency) in entries(from) {
        to[name] = dependency.clone().into_value().map_or(Item::None, Item::Value);
        if let Some(path) = dependency.get("path").and_then(Item::as_str) {
            to[name]["path"] = value(folder.join(path).to_string_lossy().as_ref());
        }
    }
}
