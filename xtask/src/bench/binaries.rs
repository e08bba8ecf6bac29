//! The binaries that are measured.

use anyhow::{Context, Result};
use cargo_metadata::Artifact;
use cargo_sg::judge::build::{build, executable};
use cargo_sg::project::cargo;
use std::path::PathBuf;

/// The packages' binaries in the release profile.
pub struct Binaries(Vec<Artifact>);

impl Binaries {
    pub fn build<'a>(packages: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let flags = ["--keep-going", "--release", "--bins"];
        build(cargo::command(), packages.into_iter().collect(), &flags).map(Self)
    }

    pub fn get(&self, name: &str) -> Result<PathBuf> {
        executable(&self.0, |artifact| artifact.target.name == name)
            .with_context(|| format!("{name} does not compile"))
    }
}
