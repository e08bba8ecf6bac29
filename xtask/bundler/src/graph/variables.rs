//! The variables that Cargo sets for a crate, as its reference lists them.

use super::crates::Crate;
use super::stand_in::read_manifest;
use anyhow::{Result, bail};
use std::collections::HashMap;

pub fn all(of: &Crate) -> HashMap<&'static str, String> {
    fn optional(field: &Option<impl ToString>) -> String {
        field.as_ref().map(ToString::to_string).unwrap_or_default()
    }
    let package = &of.package;
    let mut all = HashMap::from([
        ("CARGO", std::env::var("CARGO").unwrap_or("cargo".to_owned())),
        ("CARGO_PKG_NAME", package.name.to_string()),
        ("CARGO_PKG_VERSION", package.version.to_string()),
        ("CARGO_PKG_VERSION_MAJOR", package.version.major.to_string()),
        ("CARGO_PKG_VERSION_MINOR", package.version.minor.to_string()),
        ("CARGO_PKG_VERSION_PATCH", package.version.patch.to_string()),
        ("CARGO_PKG_VERSION_PRE", package.version.pre.to_string()),
        ("CARGO_PKG_AUTHORS", package.authors.join(":")),
        ("CARGO_PKG_DESCRIPTION", optional(&package.description)),
        ("CARGO_PKG_HOMEPAGE", optional(&package.homepage)),
        ("CARGO_PKG_REPOSITORY", optional(&package.repository)),
        ("CARGO_PKG_LICENSE", optional(&package.license)),
        ("CARGO_PKG_LICENSE_FILE", optional(&package.license_file)),
        ("CARGO_PKG_README", optional(&package.readme)),
        ("CARGO_PKG_RUST_VERSION", optional(&rust_version(of))),
        ("CARGO_CRATE_NAME", of.target.name.replace('-', "_")),
        ("CARGO_MANIFEST_DIR", of.folder().display().to_string()),
        ("CARGO_MANIFEST_PATH", package.manifest_path.to_string()),
    ]);
    all.extend(of.target.is_bin().then(|| ("CARGO_BIN_NAME", of.target.name.clone())));
    all.extend(of.is_primary.then(|| ("CARGO_PRIMARY_PACKAGE", "1".to_owned())));
    all
}

pub fn value(of: &Crate, name: &str) -> Result<String> {
    match all(of).remove(name) {
        Some(value) => Ok(value),
        None if name == "OUT_DIR" => {
            bail!("this uses the output of a build script; save that output as a source file")
        }
        None if of.has_build_script() => bail!(
            "the variable {name} may be set by the crate's build script; write its value in the source"
        ),
        None => bail!("the judge will not have the variable {name}; write its value in the source"),
    }
}

/// As it is written in the package or in its workspace: the metadata makes `1.75.0` of `1.75`.
fn rust_version(of: &Crate) -> Option<String> {
    let parsed = of.package.rust_version.as_ref()?;
    let written = of.folder().ancestors().find_map(|folder| {
        let manifest = read_manifest(&folder.join("Cargo.toml")).ok()?;
        let in_table = |table: &toml_edit::Item| {
            Some(table.get("package")?.get("rust-version")?.as_str()?.to_owned())
        };
        let own = in_table(manifest.as_item()).filter(|_| folder == of.folder());
        own.or_else(|| in_table(manifest.get("workspace")?))
    });
    Some(written.unwrap_or(parsed.to_string()))
}
