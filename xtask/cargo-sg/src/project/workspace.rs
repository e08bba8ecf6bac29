//! The workspace as Cargo describes it.

use crate::project::problem::Problem;
use crate::terminal::nearest;
use anyhow::{Context, Error, Result, anyhow, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub const NO_PROJECT: &str =
    "there is no Cargo.toml in this folder or above it; `new` starts a project";

pub struct Workspace(Metadata);

impl Workspace {
    /// The workspace around the current directory.
    pub fn find() -> Result<Self> {
        Self::around(None)?.context(NO_PROJECT)
    }

    /// The workspace of the Rust file that `word` names, or else the one around the current directory.
    /// There may be none.
    pub fn around(word: Option<&str>) -> Result<Option<Self>> {
        let file = word.filter(|it| is_rust_file(it)).map(std::path::absolute).transpose()?;
        let folders = [file.map(|file| file.with_file_name("")), Some(std::env::current_dir()?)];
        // Cargo looks upwards from where a path with `..` really leads.
        let counts = |folder: &PathBuf| folder.canonicalize().is_ok_and(|it| is_in_a_project(&it));
        let folder = folders.into_iter().flatten().find(counts);
        folder.map(|folder| Self::read(MetadataCommand::new().current_dir(folder))).transpose()
    }

    /// The workspace of a manifest, or of the folder that holds one. That folder becomes the current
    /// directory, since Cargo looks for its configuration from there and not from the manifest.
    pub fn enter(path: &Path) -> Result<Self> {
        let manifest = if path.is_dir() { path.join("Cargo.toml") } else { path.to_owned() };
        ensure!(manifest.is_file(), "manifest path `{}` does not exist", manifest.display());
        std::env::set_current_dir(std::path::absolute(&manifest)?.with_file_name(""))?;
        Self::read(MetadataCommand::new().manifest_path(manifest.file_name().unwrap_or_default()))
    }

    fn read(command: &mut MetadataCommand) -> Result<Self> {
        Ok(Self(command.no_deps().exec()?))
    }

    pub fn metadata(&self) -> &Metadata {
        &self.0
    }

    pub fn root(&self) -> &Path {
        self.0.workspace_root.as_std_path()
    }

    pub fn target(&self) -> &Path {
        self.0.target_directory.as_std_path()
    }

    pub fn problems_folder(&self) -> PathBuf {
        self.root().join("problems")
    }

    pub fn testdata(&self) -> PathBuf {
        self.root().join("testdata")
    }

    /// The path from the root if it is inside, with `/` on every system.
    pub fn spell(&self, path: &Path) -> String {
        spell(Some(self), path)
    }

    pub fn has_member(&self, name: &str) -> bool {
        self.0.packages.iter().any(|package| package.name == name)
    }

    /// The crates under `problems/`, by id.
    pub fn problems(&self) -> Vec<Problem<'_>> {
        let folder = self.problems_folder();
        let packages =
            self.0.packages.iter().filter(|package| package.manifest_path.starts_with(&folder));
        packages.map(Problem::new).sorted_by_key(Problem::id).collect()
    }

    pub fn problem(&self, id: &str) -> Result<Problem<'_>> {
        choose("problem", id, self.problems())
    }

    /// Any package of the workspace. One with no metadata is a problem of which nothing is known.
    pub fn member(&self, name: &str) -> Result<Problem<'_>> {
        choose("package", name, self.0.packages.iter().map(Problem::new).collect())
    }
}

/// The path from the workspace's root, or with none from the current folder, with `/` on every system.
pub fn spell(workspace: Option<&Workspace>, path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(workspace.map_or(&*here, Workspace::root)).unwrap_or(path);
    short.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

pub fn is_in_a_project(folder: &Path) -> bool {
    folder.ancestors().any(|folder| folder.join("Cargo.toml").is_file())
}

pub fn folder_of(package: &Package) -> &Path {
    package.manifest_path.as_std_path().parent().unwrap_or(Path::new(""))
}

pub fn is_rust_file(word: &str) -> bool {
    word.ends_with(".rs") && Path::new(word).is_file()
}

/// Takes an id, or the path that a shell completes for its folder.
fn choose<'a>(kind: &str, id: &str, known: Vec<Problem<'a>>) -> Result<Problem<'a>> {
    let id = Path::new(id).file_name().and_then(|name| name.to_str()).unwrap_or(id);
    if let Some(&problem) = known.iter().find(|problem| problem.id() == id) {
        return Ok(problem);
    }
    Err(no_such(kind, id, nearest(id, known.iter().map(Problem::id))))
}

/// The error for a `word` that names nothing of this `kind`.
pub(super) fn no_such(kind: &str, word: &str, nearest: Option<&str>) -> Error {
    match nearest {
        Some(name) => anyhow!("there is no {kind} `{word}`; did you mean `{name}`?"),
        None => anyhow!("there is no {kind} `{word}`, nor any other"),
    }
}
