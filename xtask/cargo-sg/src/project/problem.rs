//! A problem crate and its `[package.metadata.problem]`.

use crate::terminal::nearest;
use anyhow::{Context, Result, bail};
use cargo_metadata::{Artifact, Package};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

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

    pub fn depends_on(&self, package: &str) -> bool {
        self.0.dependencies.iter().any(|dependency| dependency.name == package)
    }

    pub fn built(&self, artifact: &Artifact) -> bool {
        artifact.package_id == self.0.id
    }

    pub fn metadata(&self) -> Result<Metadata> {
        Metadata::of(self.0)
    }
}

/// Cargo builds a workspace's examples into one folder, so each bears its problem's id.
pub fn example_name(id: &str) -> String {
    format!("explore-{id}")
}

/// The example's source, within its crate.
pub fn example_file(id: &str) -> String {
    format!("examples/{}.rs", example_name(id))
}

/// `docs/projects.md` describes the fields.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Metadata {
    pub title: String,
    pub url: String,
    pub judge: String,
    pub techniques: Vec<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_kb: Option<u64>,
    pub interactive: bool,
    pub checker: Option<String>,
    pub interactor: Option<String>,
    pub compare: Option<Compare>,
    pub ignore_case: Option<bool>,
    pub tolerance: Option<f64>,
    pub unconfirmed: Vec<String>,
}

#[derive(Clone, Copy, Deserialize, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Compare {
    Lines,
    Tokens,
}

impl Metadata {
    /// A bad value is an error, and an unknown key a warning.
    pub fn of(package: &Package) -> Result<Self> {
        let place = format!("{}: [package.metadata.problem]", package.manifest_path);
        let table = match &package.metadata["problem"] {
            Value::Null => return Ok(Self::default()),
            Value::Object(table) => table,
            _ => bail!("{place} must be a table"),
        };
        let defaults = serde_json::to_value(Self::default())?;
        let known = Vec::from_iter(defaults.as_object().into_iter().flat_map(|it| it.keys()));
        for (key, value) in table {
            if !known.contains(&key) {
                let nearest = nearest(key, known.iter().map(|it| it.as_str()));
                warn!(
                    "{place} has no key {key:?}; did you mean `{}`?",
                    nearest.unwrap_or_default()
                );
            }
            // One at a time, since serde does not say which was bad.
            Self::deserialize(json!({ key: value }))
                .with_context(|| format!("{place} has a bad `{key}`"))?;
        }
        Ok(Self::deserialize(table)?)
    }
}
