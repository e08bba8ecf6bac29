//! Reading the YAML of other tools.

use crate::case::decode;
use anyhow::{Context, Result};
use std::path::Path;
use yaml_rust2::{Yaml, YamlLoader};

/// The file's first document.
pub(super) fn read(file: &Path) -> Result<Yaml> {
    let documents = YamlLoader::load_from_str(&decode(&fs_err::read(file)?))
        .with_context(|| format!("cannot read {}", file.display()))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// A text or a number, as text.
pub(super) fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
