//! What a project says once for all its solutions, in `[package.metadata.sg]` or `[workspace.metadata.sg]`.

use crate::judge::judges;
use crate::project::workspace::Workspace;
use crate::spelling::nearest;
use anyhow::{Context, Result};
use cargo_metadata::Package;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;

const KEYS: [&str; 2] = ["judge", "provided"];

#[derive(Default, Deserialize)]
#[serde(expecting = "a table")]
pub struct Settings {
    pub judge: Option<String>,
    pub provided: Option<Vec<String>>,
    #[serde(flatten)]
    unknown: BTreeMap<String, Value>,
}

impl Settings {
    /// Each of the package's keys hides the workspace's.
    pub fn of(workspace: &Workspace, package: &Package) -> Result<Self> {
        let own = Self::read(&package.metadata, package.manifest_path.as_ref(), "package")?;
        let shared = Self::shared(workspace)?;
        let provided = own.provided.or(shared.provided_by(own.judge.as_deref()));
        Ok(Self { judge: own.judge.or(shared.judge), provided, ..own })
    }

    /// The crates that one judge supplies say nothing of another.
    pub fn provided_by(&self, judge: Option<&str>) -> Option<Vec<String>> {
        match (&self.judge, judge) {
            (Some(own), Some(other)) if !own.eq_ignore_ascii_case(other) => None,
            _ => self.provided.clone(),
        }
    }

    pub fn shared(workspace: &Workspace) -> Result<Self> {
        let manifest = workspace.root().join("Cargo.toml");
        Self::read(&workspace.metadata().workspace_metadata, &manifest, "workspace")
    }

    fn read(metadata: &Value, manifest: &Path, section: &str) -> Result<Self> {
        let place = format!("{}: [{section}.metadata.sg]", manifest.display());
        let settings = Option::<Self>::deserialize(&metadata["sg"])
            .with_context(|| {
                format!("{place} takes `judge = \"NAME\"` and `provided = [\"CRATE\"]`")
            })?
            .unwrap_or_default();
        for key in settings.unknown.keys() {
            let nearest = nearest(key, KEYS).unwrap_or_default();
            warn!("{place} has no key {key:?}; did you mean `{nearest}`?");
        }
        if let Some(judge) = &settings.judge {
            let nearest = nearest(judge, judges::ALL.map(|judge| judge.name)).unwrap_or_default();
            if !nearest.eq_ignore_ascii_case(judge) {
                warn!("{place}: nothing is known of {judge:?}; did you mean `{nearest}`?");
            }
        }
        Ok(settings)
    }
}
