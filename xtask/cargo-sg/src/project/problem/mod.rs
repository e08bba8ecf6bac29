//! A problem crate and its `[package.metadata.problem]`.

mod metadata;
pub mod text;

pub use metadata::Metadata;

use anyhow::Result;
use cargo_metadata::{Artifact, Package};

#[derive(Clone, Copy)]
pub struct Problem<'a>(&'a Package);

impl<'a> Problem<'a> {
    pub fn new(package: &'a Package) -> Self {
        Self(package)
    }

    pub fn id(&self) -> &'a str {
        &self.0.name
    }

    pub fn package(&self) -> &'a Package {
        self.0
    }

    pub fn has_judge(&self) -> bool {
        self.0.targets.iter().any(|target| target.is_test() && target.name == "judge")
    }

    pub fn has_example(&self, name: &str) -> bool {
        self.0.targets.iter().any(|target| target.is_example() && target.name == name)
    }

    pub fn built(&self, artifact: &Artifact) -> bool {
        artifact.package_id == self.0.id
    }

    pub fn metadata(&self) -> Result<Metadata> {
        Metadata::of(self.0)
    }
}

pub const HOW_TO_GET_CORE: &str = "a package gets the games and the scanner with \
    `cargo add sg-core --git URL`, from the same URL as this command";

/// Cargo builds a workspace's examples into one folder, so each bears its problem's id.
pub fn example_name(id: &str) -> String {
    format!("explore-{id}")
}

/// The example's source, within its crate.
pub fn example_file(id: &str) -> String {
    format!("examples/{}.rs", example_name(id))
}
