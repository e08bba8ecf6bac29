//! Starts a Cargo package where there is none, so that a problem has somewhere to go.

use super::manifest::Manifest;
use crate::project::workspace::{Workspace, is_in_a_project};
use anyhow::{Result, ensure};
use std::io::{ErrorKind, Write};
use std::path::Path;
use toml_edit::InlineTable;

/// Cargo refuses a package with no target, and the first problem may never come.
const LIBRARY: &str =
    "//! Code that the solutions share. A bundle takes only what its solution uses.\n";

/// The workspace around the current folder, which is made a package if there is none.
pub fn find_or_start() -> Result<Workspace> {
    let here = std::env::current_dir()?;
    if !is_in_a_project(&here) {
        // Cargo would take every folder below for part of this package.
        ensure!(
            Some(&here) != std::env::home_dir().as_ref() && here.parent().is_some(),
            "there is no Cargo project here; to start one, run this in a folder of its own"
        );
        let mut manifest = Manifest::of_package("solutions");
        manifest.set(&["package", "version"], "0.1.0");
        manifest.set(&["package", "edition"], "2021");
        manifest.set(&["package", "publish"], false);
        if let Some(source) = source_of_core() {
            manifest.set(&["dependencies", "sg-core"], source);
        }
        fs_err::create_dir_all(here.join("src"))?;
        let files = [
            ("src/lib.rs", LIBRARY),
            (".gitignore", "/target\n"),
            ("Cargo.toml", &manifest.to_string()),
        ];
        for (name, text) in files {
            match fs_err::File::create_new(here.join(name)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                file => file?.write_all(text.as_bytes())?,
            }
        }
        tell!(
            "note: there was no Cargo project here, so this folder is now the package `solutions`"
        );
    }
    Workspace::find()
}

/// Where this program came from: the repository that `cargo install` noted, or else the checkout in
/// which it was built, if that is still there.
fn source_of_core() -> Option<InlineTable> {
    let root = std::env::current_exe().ok()?.parent()?.parent()?.to_owned();
    let installed = Manifest::read(&root.join(".crates.toml")).ok();
    let mut packages = installed.iter().filter_map(|it| it.get(&["v1"])?.as_table()).flatten();
    packages.find_map(|(package, _)| repository_of(package)).or_else(|| {
        let core = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2)?.join("core");
        let path = core.to_str().filter(|_| core.join("Cargo.toml").is_file())?;
        Some(InlineTable::from_iter([("path", path)]))
    })
}

/// Cargo's note is such as `cargo-sg 0.1.0 (git+URL?tag=NAME#COMMIT)`. The commit is left to
/// `Cargo.lock`, so that `cargo add sg-study --git URL` names the same source.
fn repository_of(package: &str) -> Option<InlineTable> {
    let source = package.strip_prefix("cargo-sg ")?.split_once("(git+")?.1.rsplit_once('#')?.0;
    let (url, reference) = source.split_once('?').unwrap_or((source, ""));
    let mut table = InlineTable::from_iter([("git", url)]);
    for (kind, name) in form_urlencoded::parse(reference.as_bytes()) {
        table.insert(kind, name.as_ref().into());
    }
    Some(table)
}

#[test]
fn cargos_note_of_an_install_gives_the_dependency() {
    let dependency = |package| repository_of(package).map(|table| table.to_string());
    let branch = dependency("cargo-sg 0.1.0 (git+file:///sg?branch=a%2Fb#0123abc)");
    assert_eq!(branch.unwrap(), r#"{ git = "file:///sg", branch = "a/b" }"#);
    assert_eq!(dependency("cargo-sg 0.1.0 (path+file:///sg/xtask/cargo-sg)"), None);
    assert_eq!(dependency("other 0.1.0 (git+file:///other#0123abc)"), None);
}
