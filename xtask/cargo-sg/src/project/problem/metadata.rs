//! A problem's `[package.metadata.problem]`.

use crate::spelling;
use anyhow::{Context, Result, bail};
use cargo_metadata::Package;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// `docs/problems.md` describes the fields.
#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Metadata {
    pub title: String,
    pub url: String,
    pub judge: String,
    pub techniques: Vec<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_kb: Option<u64>,
    pub interactive: bool,
    pub unconfirmed: Vec<String>,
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
                let nearest = spelling::nearest(key, known.iter().map(|it| it.as_str()));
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
